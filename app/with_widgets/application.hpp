#pragma once

#include "ui/paint/theme.hpp"
#include "ui/text/language.hpp"

#include <QApplication>
#include <QLoggingCategory>

namespace stillpoint {

/// Qt, with our theme and a language. It is given none of the command line, which is ours.
class Application {
public:
    explicit Application(Language language, bool dark) {
        theme::apply({dark});
        setLanguage(language);
    }

    /// Before one is made. With no desktop, Qt warns about one thing or another that a picture does not need.
    static void doWithoutDisplay() {
        QLoggingCategory::setFilterRules("*.warning=false");
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

private:
    std::string name_ = "stillpoint";
    int count_ = 1;
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    QApplication qt_{count_, arguments_.data()};
};

} // namespace stillpoint
