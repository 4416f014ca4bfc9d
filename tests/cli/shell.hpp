// The program as a script would use it: arguments in; output, files and exit status out.
#pragma once

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

struct Shell {
    void start(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(PROGRAM, arguments);
    }

    int finish() {
        REQUIRE(process.waitForFinished(300'000));
        REQUIRE(process.exitStatus() == QProcess::NormalExit);
        out = process.readAllStandardOutput();
        err = process.readAllStandardError();
        return process.exitCode();
    }

    int run(const QStringList& arguments) {
        start(arguments);
        return finish();
    }

    void write(const QString& name, const QByteArray& text) const {
        QFile file{folder.filePath(name)};
        REQUIRE(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file{QDir{folder.path()}.filePath(name)};
        REQUIRE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    [[nodiscard]] nlohmann::json report() const {
        return nlohmann::json::parse(read("r.json").toStdString());
    }

    QTemporaryDir folder;
    QProcess process;
    QByteArray out;
    QByteArray err;
};
