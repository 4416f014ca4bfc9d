// The real window, driven by clicks and keys.
#pragma once

#include "ui/compare/compare_view.hpp"
#include "ui/main_window.hpp"
#include "ui/run_view.hpp"
#include "ui/text/language.hpp"

#include <QTemporaryDir>
#include <QTest>
#include <QtWidgets>

namespace stillpoint {

class WindowFixture : public QObject {
    Q_OBJECT

protected:
    static constexpr int patience = 240'000; ///< in ms; enough for a comparison under AddressSanitizer

    static bool eventually(const std::function<bool()>& holds) { return QTest::qWaitFor(holds, patience); }

    /// As a user who starts the program again would: the preferences stay.
    void open(const std::string& scenario, const Assignments& overrides = {});
    std::string save(const QByteArray& text, const QString& name = "my scenario.json");
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] static QByteArray contentOf(const QString& path);

    template <class Widget = QWidget> Widget* find(const QString& name) {
        return window_->findChild<Widget*>(name);
    }
    template <class Kind> Kind& pane(const QString& name) {
        static_cast<void>(window_->grab());
        return *static_cast<Kind*>(find(name));
    }

    void click(const QString& name);
    /// Waits until the cursor is where it was sent.
    void settle();
    void steer(const QString& name);
    /// To whatever has the keyboard. It waits for what the key sets off.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// In the file dialog that is open.
    static void chooseFile(const QString& path);
    /// From the pane's menu.
    void choose(const QString& pane, const QString& text);

    QString textOf(const QString& label) {
        return QTextDocumentFragment::fromHtml(find<QLabel>(label)->text()).toPlainText();
    }
    QString caption() { return textOf("caption"); }
    [[nodiscard]] Pause pause() const { return session_->world().threads.pause.value_or(Pause{}); }
    [[nodiscard]] ObjectId objectNamed(std::string_view name) const;

    std::unique_ptr<QTemporaryDir> folder_ = std::make_unique<QTemporaryDir>();
    std::unique_ptr<Preferences> preferences_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<MainWindow> window_;

    void reset();

private Q_SLOTS:
    void cleanup() { reset(); }
};

std::unique_ptr<QObject> basicTests();
std::unique_ptr<QObject> steeringTests();
std::unique_ptr<QObject> seeingTests();
std::unique_ptr<QObject> teachingTests();
std::unique_ptr<QObject> editingTests();
std::unique_ptr<QObject> courseTests();
std::unique_ptr<QObject> javaTests();
std::unique_ptr<QObject> storedTests();

} // namespace stillpoint
