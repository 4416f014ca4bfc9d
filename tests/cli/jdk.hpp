// The real `javac` and `java`, which are our oracle.
#pragma once

#include "tests/cli/shell.hpp"

#include <QDir>
#include <QStandardPaths>

struct Jdk : Shell {
    struct Result {
        int status = 0;
        QByteArray out;
        QByteArray err;
    };

    /// In JAVA_HOME, or else on PATH, as the program has it.
    static QString find(const QString& name) {
        const QString own =
            QStandardPaths::findExecutable(name, {qEnvironmentVariable("JAVA_HOME") + "/bin"});
        return own.isEmpty() || qEnvironmentVariableIsEmpty("JAVA_HOME") ? name : own;
    }

    [[nodiscard]] Result tool(const QString& name, const QStringList& arguments) const {
        QProcess other;
        other.setWorkingDirectory(folder.path());
        other.start(find(name), arguments);
        REQUIRE(other.waitForFinished(300'000));
        return {other.exitCode(), other.readAllStandardOutput(), other.readAllStandardError()};
    }

    /// Into the folder `classes`.
    void compile(const QStringList& arguments) const {
        const Result result =
            tool("javac", QStringList{"-g", "-nowarn", "-encoding", "UTF-8", "-d", "classes"} + arguments);
        REQUIRE_MESSAGE(result.status == 0, result.err.toStdString());
    }

    [[nodiscard]] Result java(const QStringList& arguments) const {
        return tool("java",
                    QStringList{"-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8",
                                "-Dstdout.encoding=UTF-8", "-cp", "classes"} +
                        arguments);
    }

    /// Such as 17.
    [[nodiscard]] int release() const {
        const Result version = tool("javac", {"-version"});
        return (version.out + version.err).trimmed().split(' ').last().split('.').first().toInt();
    }

    static QStringList sourcesIn(const QString& name) {
        QStringList paths;
        for (const QFileInfo& file :
             QDir{SOURCE_DIR "/tests/java/" + name}.entryInfoList({"*.java"}, QDir::Files, QDir::Name)) {
            paths << file.filePath();
        }
        return paths;
    }
};
