#include "app/log_writer.hpp"

#include "app/output_file.hpp"
#include "sim/scenario/files.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <iostream>

namespace stillpoint {
namespace {

void requireGood(const std::ofstream& file, const std::string& path) {
    if (!file) {
        throw cannot("write", path);
    }
}

} // namespace

LogWriter::LogWriter(const LogOptions& options, const std::string& input) {
    const auto started = std::chrono::floor<std::chrono::seconds>(process_.started + process_.utcOffset);
    for (const std::string& name : options.files()) {
        std::string path = boost::replace_all_copy(name, "%p", std::to_string(process_.id));
        boost::replace_all(path, "%t", std::format("{:%F_%H-%M-%S}", started));
        refuseToOverwrite(path, input);
        requireGood(files_.try_emplace(name, path).first->second, path);
    }
}

void LogWriter::write(const LogTarget& target, std::string_view line) {
    switch (target.kind) {
    case LogTarget::Kind::StandardOutput: std::cout << line << '\n'; break;
    case LogTarget::Kind::StandardError: std::cerr << line << '\n'; break;
    case LogTarget::Kind::File: files_.at(target.path) << line << '\n'; break;
    }
}

void LogWriter::flush() {
    std::cout.flush();
    for (auto& [name, file] : files_) {
        file.flush();
        requireGood(file, name);
    }
}

} // namespace stillpoint
