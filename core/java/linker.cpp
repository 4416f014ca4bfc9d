#include "core/java/linker.hpp"

#include "core/code/loops.hpp"
#include "core/java/byte_reader.hpp"
#include "core/java/glue.hpp"
#include "core/java/listing.hpp"
#include "core/java/lowering.hpp"

#include <algorithm>
#include <span>

namespace stillpoint::java {

namespace {

bool isSmall(const Method& method) {
    constexpr std::ptrdiff_t mostInstructions = 40;
    return std::ranges::count(method.instructions, false, &Instruction::throws) <= mostInstructions;
}

class Linker {
public:
    Linker(const ClassPath& path, const Launch& launch) : launch_{launch}, linkage_{path} {}

    Program run() && {
        addThread({.name = "main"}, "runMain");
        tables().stackOverflow = linkage_.idOf(linkage_.helper("Checks", "stackOverflow"));
        tables().runThread = linkage_.idOf(linkage_.helper("Launcher", "runThread"));
        lowerAll();
        if (std::ranges::any_of(classes().all(),
                                [this](Class& type) { return hasFinalizer(type, classes()); })) {
            addThread({.name = "Finalizer", .daemon = true, .builtIn = true}, "runFinalizer");
            lowerAll();
        }
        linkage_.bindCalls();
        describeClasses();
        describeCommandLine();
        return std::move(linkage_.program);
    }

private:
    JavaTables& tables() { return linkage_.tables(); }
    ClassTable& classes() { return linkage_.classes; }
    std::int32_t text(Name name) { return linkage_.textFor(decodeText(name)); }

    void addThread(ThreadInfo thread, Name entry) {
        thread.method = linkage_.idOf(linkage_.helper("Launcher", entry));
        thread.tier = Tier::Tiered;
        thread.object =
            linkage_.addStatic({.name = thread.name, .kind = RootKind::ThreadObject, .internal = true});
        linkage_.program.threads.push_back(std::move(thread));
    }

    /// Vm.enumConstants names every enum, so it is written anew until no more are found.
    void lowerAll() {
        std::vector<Method>& methods = linkage_.program.methods;
        for (std::size_t known = 0; std::exchange(known, classes().all().size()) != classes().all().size() ||
                                    linkage_.nextMethod() != nullptr;) {
            while (const MethodEntry* entry = linkage_.nextMethod()) {
                if (entry->name == "enumConstants" && entry->flags.has(flag::isNative)) {
                    enumConstants_ = {entry, methods.size()};
                }
                methods.push_back(lowered(*entry));
            }
            if (const auto [entry, id] = enumConstants_; entry != nullptr) {
                methods[id] = lowered(*entry);
            }
        }
    }

    Method lowered(const MethodEntry& entry) {
        const Class& owner = *entry.owner;
        const std::optional<ClassPath::File> source = classes().sourceOf(owner);
        try {
            const Body body = bodyOf(entry);
            Method method{.name = owner.layout.name + '.' + std::string{entry.name}};
            const bool isWritten = body.steps.front().mnemonic.empty();
            addListing(method, entry, body, source && !isWritten ? source->content : "");
            method.java = describeMethod(entry, body, isWritten);
            lower(entry, body, linkage_, method);
            method.inlinable = method.caught == noVariable && isSmall(method) && findLoops(method).empty() &&
                               owner.name() != "stillpoint/Checks";
            return method;
        } catch (const Unlinkable& trouble) {
            if (!trouble.file.empty()) {
                throw;
            }
            if (source && trouble.line > 0) {
                throw Unlinkable{trouble.what(), source->name, trouble.line};
            }
            const std::string line = trouble.line > 0 ? ", " + std::string{owner.file.sourceFile} + ':' +
                                                            std::to_string(trouble.line)
                                                      : "";
            throw Unlinkable{"in " + describeMember(owner.name(), entry.name, entry.descriptor) + line +
                                 ": " + trouble.what(),
                             owner.fileName};
        }
    }

    Body bodyOf(const MethodEntry& entry) {
        if (std::optional<Body> written =
                entry.written ? entry.written : writeGlue(entry, launch_, linkage_)) {
            return *std::move(written);
        }
        if (!entry.code) {
            throw Unlinkable{entry.flags.has(flag::isNative)
                                 ? "it is native, and Stillpoint runs no native code"
                                 : "it has no code"};
        }
        Body body = decode(*entry.code, entry.owner->file.pool,
                           [this](std::string name) { return classes().keep(std::move(name)); });
        // Nothing can throw an exception that the library lacks.
        std::erase_if(body.handlers, [this](const Handler& handler) {
            return !handler.catches.empty() && classes().find(handler.catches) == nullptr;
        });
        return body;
    }

    std::shared_ptr<JavaMethod> describeMethod(const MethodEntry& entry, const Body& body, bool isWritten) {
        using enum JavaMethod::Origin;
        const Class& owner = *entry.owner;
        const Name file = owner.file.sourceFile;
        auto about = std::make_shared<JavaMethod>(JavaMethod{
            .origin = owner.inLibrary ? Library : Program,
            .file = std::string{file},
            .hasLines = body.steps.front().line > 0,
            .makesThrowable = (entry.name == "<init>" || entry.name == "fillInStackTrace") &&
                              owner.isSubtypeOf(classes().load(throwableClass)),
            .about = {text(dotted(owner.name())), text(entry.name), file.empty() ? -1 : text(file)}});
        about->origin = isWritten || owner.name().starts_with("stillpoint/") ? Glue : about->origin;
        for (const Step& step : std::span{body.steps}.first(isWritten ? 0 : body.steps.size())) {
            about->bytecodes.push_back({step.offset, step.line, describe(step, body)});
        }
        return about;
    }

    static std::string simpleName(const Class& type) {
        return type.element != nullptr ? simpleName(*type.element) + "[]"
                                       : std::string{type.file.innerName.value_or(type.layout.name)};
    }

    void describeClasses() {
        const auto idOf = [](const Class* type) {
            return type != nullptr ? static_cast<std::int32_t>(type->id) : -1;
        };
        for (Class& type : classes().all()) {
            linkage_.program.classes.push_back(type.layout);
            linkage_.program.classes.back().finalizable = hasFinalizer(type, classes());
            const StaticId mirror = linkage_.addStatic(
                {.name = simpleName(type) + ".class", .kind = RootKind::SystemDictionary, .internal = true});
            tables().classes.push_back({.name = text(dotted(type.name())),
                                        .simpleName = text(simpleName(type)),
                                        .superclass = type.isInterface() ? -1 : idOf(type.superclass),
                                        .element = idOf(type.element),
                                        .flags = type.file.flags.bits,
                                        .mirror = static_cast<std::int32_t>(mirror),
                                        .state = static_cast<std::int32_t>(linkage_.stateOf(type))});
            for (const Class& other : classes().all()) {
                tables().subtypes.push_back(other.isSubtypeOf(type) ? 1 : 0);
            }
        }
    }

    void describeCommandLine() {
        auto& [arguments, names, values] = tables().commandLine;
        for (const std::u16string& argument : launch_.arguments) {
            arguments.push_back(linkage_.textFor(argument));
        }
        for (const auto& [name, value] : launch_.properties) {
            names.push_back(linkage_.textFor(name));
            values.push_back(linkage_.textFor(value));
        }
    }

    const Launch& launch_;
    Linkage linkage_;
    std::pair<const MethodEntry*, std::size_t> enumConstants_;
};

} // namespace

Program link(const ClassPath& path, const Launch& launch) {
    return Linker{path, launch}.run();
}

void addSpareThreads(Program& program) {
    constexpr std::size_t places = 512;
    while (program.java && program.threads.size() < places) {
        program.threads.push_back(
            {.name = '#' + std::to_string(program.threads.size()), // in a solution, that is
             .method = program.java->runThread,
             .tier = program.threads.front().tier,
             .dormant = true,
             .object = static_cast<StaticId>(program.statics.size()),
             .spare = true});
        program.statics.push_back({.kind = RootKind::ThreadObject, .internal = true});
    }
}

} // namespace stillpoint::java
