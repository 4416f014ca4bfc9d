#include "tests/window/fixture.hpp"

/// The first argument names a part. The rest are Qt Test's own.
int main(int argc, char** argv) {
    using namespace stillpoint;
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application{argc, argv};
    theme::apply();
    const std::map<QString, std::unique_ptr<QObject> (*)()> parts{
        {"basic", basicTests},       {"steering", steeringTests}, {"seeing", seeingTests},
        {"teaching", teachingTests}, {"editing", editingTests},   {"course", courseTests},
        {"java", javaTests},         {"stored", storedTests}};
    const auto part = parts.find(QApplication::arguments().value(1));
    return part != parts.end() ? QTest::qExec(part->second().get(), QApplication::arguments().mid(1)) : 2;
}
