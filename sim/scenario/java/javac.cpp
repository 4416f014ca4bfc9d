#include "sim/scenario/java/javac.hpp"

#include "sim/scenario/files.hpp"
#include "sim/scenario/java/jdk.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <fstream>

namespace stillpoint {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestOutput = std::size_t{64} << 20;

} // namespace

std::map<std::string, std::string> compileJava(const Compilation& job) {
    const Origin origin = Origin::named(job.file.string());
    const TemporaryFolder folder;
    const fs::path classes = folder.path / "classes";
    fs::create_directory(classes);
    fs::path source = fs::absolute(job.file);
    // Windows editors write a byte-order mark, which javac takes for part of the program.
    if (const std::string text = readFile(job.file.string(), "a Java file", largestOutput);
        text.starts_with("\xEF\xBB\xBF")) {
        source = folder.path / job.file.filename();
        std::ofstream{source, std::ios::binary} << text.substr(3);
    }
    const std::optional<bool> compiled =
        runJdkTool({"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-g", "-proc:none", "-nowarn",
                    "-encoding", job.encoding, "-d", classes.string(), "-cp",
                    searchPath(job.classPath.empty() ? std::vector{classes} : job.classPath), "-sourcepath",
                    searchPath(job.sourcePath), source.string()},
                   folder.path / "messages");
    if (!compiled) {
        throw BadInput{origin,
                       "there is no javac in JAVA_HOME or on PATH to compile it with; install a JDK, such as "
                       "Debian's default-jdk-headless, or give a .class file"};
    }
    if (!*compiled) {
        const std::string messages = boost::replace_all_copy(
            readFile((folder.path / "messages").string(), "javac's output", largestOutput), source.string(),
            job.file.string());
        throw BadInput{origin,
                       (messages.contains("unmappable character")
                            ? "it is not in " + job.encoding + "; give its encoding, as in -encoding GBK"
                            : "javac cannot compile it") +
                           ":\n" + messages.substr(0, messages.find_last_not_of('\n') + 1)};
    }
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{classes}) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(classes).string()] =
                readFile(entry.path().string(), "a class file", largestOutput);
        }
    }
    return files;
}

} // namespace stillpoint
