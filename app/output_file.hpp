#pragma once

#include <QFileDevice>

#include <memory>
#include <string>

namespace stillpoint {

/// Throws BadInput if `path` is `input`, the file that the command reads.
void refuseToOverwrite(const std::string& path, const std::string& input);

/// A file that a command writes at its end. It is opened at once, so that a bad path is reported
/// before the work, and it replaces an earlier file only when it is whole. Throws BadInput.
class OutputFile {
public:
    /// Whether a part of it is worth having. Then, unless there is an earlier file to keep, it grows in place.
    enum class Part : std::uint8_t { Useless, Useful };

    /// It refuses to be `input`.
    OutputFile(const std::string& path, const std::string& input, Part part = Part::Useless);

    [[nodiscard]] QIODevice& device() { return *file_; }
    void write(std::string_view bytes);
    void commit(const std::string& rest = {});

private:
    [[noreturn]] void fail() const;

    std::string path_;
    std::unique_ptr<QFileDevice> file_;
};

} // namespace stillpoint
