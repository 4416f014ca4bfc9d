#include "app/output_file.hpp"

#include "sim/scenario/bad_input.hpp"

#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace stillpoint {

OutputFile::OutputFile(const std::string& path, const std::string& input)
    : path_{path}, file_{QFile::decodeName(path.c_str())} {
    if (std::error_code unused; std::filesystem::equivalent(path, input, unused)) {
        throw BadInput{Origin::named(path), "this is the scenario itself; choose another name"};
    }
    // A device or a pipe, such as /dev/stdout, is written to and not replaced.
    const QFileInfo existing{file_.fileName()};
    file_.setDirectWriteFallback(existing.exists() && !existing.isFile());
    if (!file_.open(QIODevice::WriteOnly)) {
        fail();
    }
}

void OutputFile::commit(std::string_view rest) {
    file_.write(rest.data(), static_cast<qint64>(rest.size()));
    if (!file_.flush() || !file_.commit()) {
        fail();
    }
}

void OutputFile::fail() const {
    throw BadInput{Origin::named(path_), "cannot write it: " + file_.errorString().toStdString()};
}

} // namespace stillpoint
