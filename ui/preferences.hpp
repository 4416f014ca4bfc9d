#pragma once

#include <QSettings>
#include <QVariantMap>

#include <memory>

namespace stillpoint {

/// What the window remembers from one time to the next.
class Preferences {
public:
    /// With no folder, it remembers only while it lasts.
    explicit Preferences(const QString& folder = {})
        : folder_{folder},
          file_{folder.isEmpty()
                    ? nullptr
                    : std::make_unique<QSettings>(folder + "/window.ini", QSettings::IniFormat)} {}

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] QVariant operator[](const QString& key) const {
        return file_ ? file_->value(key) : values_.value(key);
    }
    void set(const QString& key, const QVariant& value) {
        file_ ? file_->setValue(key, value) : void(values_.insert(key, value));
    }

private:
    QString folder_;
    std::unique_ptr<QSettings> file_;
    QVariantMap values_;
};

} // namespace stillpoint
