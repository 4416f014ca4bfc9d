#include "tests/bench/bench.hpp"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace stillpoint::bench {

// Through GNU time, since a child of our own would count our memory as its.
Finished runProcess(const QString& program, const QStringList& arguments) {
    QTemporaryFile kilobytes;
    kilobytes.open();
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    const Time wall = timed([&] {
        process.start("time", QStringList{"-f", "%M", "-o", kilobytes.fileName(), program} + arguments);
        process.waitForFinished(-1);
    });
    const QString text = process.readAll();
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0) {
        throw std::runtime_error{("time " + program + " failed: " + text.right(2000)).toStdString()};
    }
    return {text, wall, kilobytes.readAll().trimmed().toULongLong() * 1024};
}

const QString& classes() {
    static const QTemporaryDir folder;
    static const QString path = [] {
        QStringList words{"--release", "17", "-g", "-d", folder.path()};
        for (const QFileInfo& file : QDir{SOURCE_DIR "/tests/bench/java"}.entryInfoList({"*.java"})) {
            words << file.filePath();
        }
        runProcess(jdkTool("javac"), words);
        return folder.path();
    }();
    return path;
}

QString jdkTool(const QString& name, const QString& home) {
    return home.isEmpty() ? name : home + "/bin/" + name;
}

} // namespace stillpoint::bench
