#include "sim/scenario/class_reader.hpp"

#include "sim/scenario/words.hpp"

#include <format>

namespace stillpoint {

namespace {

Token scriptName(const Token& name, std::string_view what) {
    if (!isName(name.text)) {
        name.reject(
            std::format("\"{}\" cannot be the name of {}; use letters, digits and _", name.text, what));
    }
    return name;
}

class ClassReader {
public:
    explicit ClassReader(Symbols& symbols) : symbols_{symbols} {}

    ClassLeftovers read(std::span<const Json> classes) && {
        for (const Json& json : classes) {
            json.expectKeys("a class", {"extends", "refs", "size", "methods", "loader"});
            const ClassInfo* superclass = superclassOf(json);
            symbols_.classes.declare(scriptName(json.key, "a class"));
            ClassInfo info = ClassInfo::instance(json.key.text, readFields(json, superclass), superclass);
            if (const Json* size = json.find("size")) {
                info.baseSize = readSize(*size, info.baseSize);
            }
            readLoader(json, info);
            readMethods(json, info);
            symbols_.program.classes.push_back(std::move(info));
        }
        return std::move(leftovers_);
    }

private:
    [[nodiscard]] const ClassInfo* superclassOf(const Json& json) const {
        const Json* name = json.find("extends");
        if (name == nullptr) {
            return nullptr;
        }
        const std::optional<ClassId> found = symbols_.classes.find(name->string("\"extends\"").text);
        if (!found && name->value.text != "Object") {
            name->reject(
                std::format("a class can extend only one that is declared before it, and \"{}\" is not{}",
                            name->value.text, suggest(name->value.text, symbols_.classes.names())));
        }
        return found ? &symbols_.program.classes[*found] : nullptr;
    }

    std::vector<std::string> readFields(const Json& json, const ClassInfo* superclass) {
        NameTable references{"field"};
        for (const Json& reference : json.arrayAt("refs")) {
            const Token name = scriptName(reference.string("a field's name"), "a field");
            if (superclass != nullptr && std::ranges::contains(superclass->fields, name.text, &Field::name)) {
                name.reject(std::format("{} already inherits a field \"{}\"; leave it out", json.key.text,
                                        name.text));
            }
            references.declare(name);
            symbols_.fields.intern(name.text);
        }
        if (symbols_.classes.names().size() > Symbols::mostClasses ||
            symbols_.fields.names().size() > Symbols::mostFields) {
            json.key.reject(std::format("a scenario may declare {} classes and {} field names at most",
                                        Symbols::mostClasses, Symbols::mostFields));
        }
        return references.names();
    }

    void readLoader(const Json& json, ClassInfo& info) {
        if (const Json* loader = json.find("loader")) {
            const std::string& name = loader->string("\"loader\"").text;
            const auto [known, isNew] =
                loaders_.try_emplace(name, static_cast<StaticId>(symbols_.program.statics.size()));
            if (isNew) {
                leftovers_.loaders.emplace_back(
                    symbols_.hiddenStatic({.name = name, .kind = RootKind::ClassLoader}), loader);
            }
            if (info.loader != noStatic && info.loader != known->second) {
                loader->reject(R"(a subclass has its superclass's loader; leave "loader" out)");
            }
            info.loader = known->second;
        }
        for (StaticField& field : symbols_.program.statics) {
            if (info.loader != noStatic && field.kind == RootKind::Static &&
                field.name.starts_with(info.name + ".")) {
                field.kind = RootKind::LoadedStatic;
                field.loader = info.loader;
            }
        }
    }

    void readMethods(const Json& json, ClassInfo& info) {
        for (const Json& script : json.objectAt("methods")) {
            const std::string& name = script.key.text;
            const MethodId method = symbols_.methods.declare(
                {info.name + "." + scriptName(script.key, "a method").text, script.key.origin});
            leftovers_.methods.push_back({symbols_.methods.names().back(), &script, info.loader});
            symbols_.selectors.intern(name);
            if (const auto slot = std::ranges::find(info.methods, name, &MethodSlot::name);
                slot != info.methods.end()) {
                slot->method = method;
            } else {
                info.methods.push_back({name, method});
            }
            if (name == "finalize") {
                symbols_.requireTracing(script.key, "finalizers");
                info.finalizable = true;
            }
        }
    }

    Symbols& symbols_;
    ClassLeftovers leftovers_;
    std::map<std::string, StaticId> loaders_;
};

} // namespace

ClassLeftovers readClasses(const Json& scenario, Symbols& symbols) {
    return ClassReader{symbols}.read(scenario.objectAt("classes"));
}

std::uint32_t readSize(const Json& json, Address least) {
    const std::string what = std::format("\"{}\"", json.key.text);
    const std::int64_t size = json.scalar(what).bytes(what, 0, Symbols::largestObject);
    if (size % objectAlignment != 0 || std::cmp_less(size, least)) {
        json.reject(std::format("a size must be a multiple of 8, and here at least {}, not {}", least, size));
    }
    return static_cast<std::uint32_t>(size);
}

} // namespace stillpoint
