#include "app/output_file.hpp"

#include "sim/scenario/bad_input.hpp"

#include <QFile>
#include <QSaveFile>

#include <filesystem>

namespace stillpoint {

void refuseToOverwrite(const std::string& path, const std::string& input) {
    if (std::error_code unused; std::filesystem::equivalent(path, input, unused)) {
        throw BadInput{Origin::named(path), "this is the input itself; choose another name"};
    }
}

OutputFile::OutputFile(const std::string& path, const std::string& input, Part part) : path_{path} {
    refuseToOverwrite(path, input);
    std::error_code unused;
    // A device or a pipe, such as /dev/stdout, is written to and not replaced.
    if (const QString name = QFile::decodeName(path.c_str());
        std::filesystem::is_other(path, unused) ||
        (part == Part::Useful && !std::filesystem::exists(path, unused))) {
        file_ = std::make_unique<QFile>(name);
    } else {
        file_ = std::make_unique<QSaveFile>(name);
    }
    if (!file_->open(QIODevice::WriteOnly)) {
        fail();
    }
}

void OutputFile::write(std::string_view bytes) {
    if (file_->write(QByteArray{bytes.data(), static_cast<qsizetype>(bytes.size())}) < 0 || !file_->flush()) {
        fail();
    }
}

void OutputFile::commit(const std::string& rest) {
    auto* replacement = qobject_cast<QSaveFile*>(file_.get());
    write(rest);
    if (replacement != nullptr && !replacement->commit()) {
        fail();
    }
}

void OutputFile::fail() const {
    throw BadInput{Origin::named(path_), "cannot write it: " + file_->errorString().toStdString()};
}

} // namespace stillpoint
