#include "tests/window/fixture.hpp"

namespace stillpoint {

void WindowFixture::open(const std::string& scenario, const Assignments& overrides) {
    window_.reset();
    session_ = nullptr;
    preferences_.reset();
    preferences_ = std::make_unique<Preferences>(pathOf("preferences"));
    session_ = std::make_unique<Session>(Scenario::open(scenario), overrides);
    window_ = std::make_unique<MainWindow>(*session_, *preferences_);
    window_->resize(1600, 900);
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get(), patience));
}

void WindowFixture::reset() {
    window_.reset();
    session_ = nullptr;
    preferences_.reset();
    folder_ = std::make_unique<QTemporaryDir>();
    setLanguage(Language::English);
    theme::apply();
}

std::string WindowFixture::save(const QByteArray& text, const QString& name) {
    QSaveFile file{pathOf(name)};
    file.open(QIODevice::WriteOnly);
    file.write(text);
    file.commit();
    return file.fileName().toStdString();
}

QByteArray WindowFixture::contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

void WindowFixture::click(const QString& name) {
    QVERIFY2(find(name)->isVisible() && find(name)->isEnabled(), qPrintable(name));
    QTest::mouseClick(find(name), Qt::LeftButton, {}, {12, 12});
}

void WindowFixture::settle() {
    QVERIFY(eventually([&] { return !session_->busy(); }));
}

void WindowFixture::steer(const QString& name) {
    click(name);
    settle();
}

void WindowFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (QApplication::activeModalWidget() == nullptr && !window_->isActiveWindow()) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get(), patience));
    }
    QTest::keyClick(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window_.get(), key,
                    modifiers);
    QCoreApplication::processEvents();
    QVERIFY(eventually([&] { return !session_->playback().hasGoal(); }));
}

void WindowFixture::chooseFile(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    QVERIFY(dialog != nullptr);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowFixture::choose(const QString& pane, const QString& text) {
    const std::unique_ptr<QMenu> menu{this->pane<Panel>(pane).makeMenu()};
    const QList<QAction*> actions = menu->findChildren<QAction*>();
    const auto action = std::ranges::find_if(
        actions, [&](const QAction* one) { return one->text().startsWith(text) && one->isEnabled(); });
    QVERIFY2(action != actions.end(), qPrintable(text));
    (*action)->trigger();
    settle();
}

ObjectId WindowFixture::objectNamed(std::string_view name) const {
    for (const auto& [id, object] : session_->world().heap.objects) {
        if (object.name != noName && session_->tables().program->texts[object.name] == name) {
            return id;
        }
    }
    return 0;
}

} // namespace stillpoint
