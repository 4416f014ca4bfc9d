// Class files that are damaged are refused, or else run safely.

#include "core/java/byte_reader.hpp"
#include "core/java/linker.hpp"
#include "sim/runner/run.hpp"
#include "sim/scenario/files.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

std::optional<java::ClassPath::File> bundledAt(const std::string& path) {
    const BundledFile* found = bundledFileAt(path);
    return found != nullptr ? std::optional{java::ClassPath::File{found->content, path}} : std::nullopt;
}

std::string leakClass() {
    return std::string{bundledAt("lessons/Leak.class").value_or(java::ClassPath::File{}).content};
}

/// Why it is refused, or else "ran".
std::string fateOf(const std::string& bytes) {
    const java::ClassPath path{[](const std::string& name) { return bundledAt("library/" + name); },
                               [&](const std::string& name) {
                                   return name == "Leak.class" ? java::ClassPath::File{bytes, name}
                                                               : bundledAt("lessons/" + name);
                               }};
    try {
        const auto program =
            std::make_shared<Program>(java::link(path, {.mainClass = "Leak", .arguments = {u"3"}}));
        program->threads.front().tier = Tier::Interpreter;
        const Setup setup{program, javaSettings(settings("clock=stepped heap=96k verify=true"))};
        Driver{.limit = 20'000,
               .onEvent =
                   [](const Event& event) {
                       CHECK_FALSE(event.is<event::HeapDamaged>());
                       return true;
                   }}
            .drive(*Run::start(setup));
        return "ran";
    } catch (const java::Unlinkable& refusal) {
        return refusal.what();
    }
}

TEST_SUITE("class-files") {

    TEST_CASE("a class file that is cut short anywhere is refused") {
        const std::string whole = leakClass();
        REQUIRE(fateOf(whole) == "ran");
        for (std::size_t length = 0; length < whole.size(); ++length) {
            CHECK_THROWS_WITH_AS(java::ClassFile::read(whole.substr(0, length)),
                                 doctest::Contains{"cut short"}, java::Unlinkable);
        }
        CHECK(fateOf(whole + "x").contains("goes on after its end"));
    }

    TEST_CASE("types that do not check, and a version that is too new, are named") {
        std::string bytes = leakClass();
        // In main: aload_0, iconst_0, aaload. Now the array's elements are taken for ints.
        const std::size_t load = bytes.find("\x2a\x03\x32");
        REQUIRE(load != std::string::npos);
        bytes[load + 2] = '\x2e';
        CHECK(fateOf(bytes) == "its types do not check: an array's elements are of the wrong type");
        bytes[7] = 70;
        CHECK(fateOf(bytes).contains("for Java 26"));
    }

    TEST_CASE("a class file with any byte changed is refused, or runs with the heap whole") {
        const std::string whole = leakClass();
        const std::size_t code = whole.find("\x2a\x03\x32");
        Random random{1};
        std::set<bool> fates;
        for (int trial = 0; trial < 400; ++trial) {
            std::string bytes = whole;
            bytes[trial % 2 == 0 ? random.below(bytes.size()) : code + random.below(64)] =
                static_cast<char>(random.below(256));
            fates.insert(fateOf(bytes) == "ran");
        }
        CHECK(fates.size() == 2);
    }
}

} // namespace
} // namespace stillpoint::testing
