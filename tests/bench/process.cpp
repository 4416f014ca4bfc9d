#include "tests/bench/bench.hpp"

#include <QDir>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stillpoint::bench {

// QProcess does not say how much memory a child used.
Finished runProcess(const QString& program, const QStringList& arguments) {
    QList<QByteArray> words;
    for (const QString& word : QStringList{program} + arguments) {
        words << word.toLocal8Bit();
    }
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](QByteArray& word) { return word.data(); });
    QTemporaryFile output;
    output.open();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_adddup2(&files, output.handle(), stream);
    }
    int status = -1;
    rusage usage{};
    const Time wall = timed([&] {
        if (pid_t child = 0;
            posix_spawnp(&child, pointers[0], &files, nullptr, pointers.data(), environ) == 0) {
            wait4(child, &status, 0, &usage);
        }
    });
    posix_spawn_file_actions_destroy(&files);
    output.seek(0);
    const QString text = output.readAll();
    if (status != 0) {
        throw std::runtime_error{(program + " failed: " + text.right(2000)).toStdString()};
    }
    return {text, wall, static_cast<Address>(usage.ru_maxrss) * 1024};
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
