#include "core/java/call_sites.hpp"

#include "core/java/byte_reader.hpp"
#include "core/java/code_writer.hpp"

#include <algorithm>

namespace stillpoint::java {

namespace {

constexpr const char* malformedSite = "an invokedynamic is malformed; compile it again";
constexpr Name builderClass = "java/lang/StringBuilder";
constexpr Name anyObject = "Ljava/lang/Object;";

class CallSite {
    using Kind = Constant::Kind;

public:
    CallSite(const Constant& site, Class& host, ClassTable& classes)
        : site_{site}, host_{host}, classes_{classes}, bootstrap_{bootstrapOf(site)},
          code_{classes, site.descriptor, true}, parameters_{code_.signature().parameters} {}

    MethodEntry& write() {
        const Name factory = bootstrap_.method.owner.substr(packageOf(bootstrap_.method.owner).size());
        if (factory == "LambdaMetafactory") {
            return lambda();
        }
        if (factory == "StringConcatFactory") {
            concatenate();
        } else if (factory == "ObjectMethods") {
            recordMethod();
        } else if (factory == "SwitchBootstraps") {
            patternSwitch();
        } else {
            throw Unlinkable{"Stillpoint does not know the bootstrap method " +
                             dotted(bootstrap_.method.owner) + '.' + std::string{bootstrap_.method.name}};
        }
        return code_.leave().finishIn(host_, classes_.keep('<' + std::string{site_.name} + '>'));
    }

private:
    [[nodiscard]] const Bootstrap& bootstrapOf(const Constant& constant) const {
        require(std::cmp_less(constant.number, host_.file.bootstraps.size()), malformedSite);
        return host_.file.bootstraps[constant.number];
    }

    static const Constant& argumentOf(const Bootstrap& bootstrap, std::size_t index, Kind kind) {
        require(index < bootstrap.arguments.size() && bootstrap.arguments[index].kind == kind, malformedSite);
        return bootstrap.arguments[index];
    }

    [[nodiscard]] const Constant& argument(std::size_t index, Kind kind) const {
        return argumentOf(bootstrap_, index, kind);
    }

    // Lambdas

    MethodEntry& lambda() {
        const Name name =
            classes_.keep(std::string{host_.name()} + "$$Lambda$" + std::to_string(classes_.all().size()));
        ClassFile file{.flags = {flag::isPublic | flag::isFinal},
                       .name = name,
                       .superclass = objectClass,
                       .interfaces = {classNameOf(code_.signature().result)}};
        std::vector<Name> descriptors{argument(0, Kind::MethodType).descriptor};
        if (bootstrap_.method.name == "altMetafactory") {
            readExtras(file, descriptors);
        }
        for (std::size_t index = 0; index < parameters_.size(); ++index) {
            file.fields.push_back({{flag::isPublic}, captured(index), parameters_[index]});
        }
        file.fields.push_back({{flag::isPublic | flag::isStatic}, "instance", code_.signature().result});
        Class& made = classes_.define(std::move(file), host_.fileName, false);
        made.isWritten = true;
        for (const Name descriptor : descriptors) {
            forward(made, descriptor);
        }
        CodeWriter{classes_, "()V", false}
            .self()
            .member(Action::InvokeSpecial, objectClass, "<init>", "()V")
            .leave()
            .finishIn(made, "<init>");
        makeLambda(name);
        return code_.leave().finishIn(made, "<make>");
    }

    Name captured(std::size_t index) { return classes_.keep("arg$" + std::to_string(index + 1)); }

    void readExtras(ClassFile& file, std::vector<Name>& descriptors) const {
        std::size_t next = 3;
        const std::int64_t flags = argument(next++, Kind::Int).number;
        if ((flags & 1) != 0) {
            file.interfaces.emplace_back("java/io/Serializable");
        }
        for (std::int64_t left = (flags & 2) != 0 ? argument(next++, Kind::Int).number : 0; left > 0;
             --left) {
            file.interfaces.push_back(argument(next++, Kind::Class).owner);
        }
        for (std::int64_t left = (flags & 4) != 0 ? argument(next++, Kind::Int).number : 0; left > 0;
             --left) {
            descriptors.push_back(argument(next++, Kind::MethodType).descriptor);
        }
    }

    /// As in HotSpot, a lambda that captures nothing is made only once.
    void makeLambda(Name className) {
        if (parameters_.empty()) {
            const std::string type{code_.signature().result};
            code_.member(Action::GetStatic, className, "instance", type)
                .unless({.action = Action::IfZero, .condition = Condition::NotEqual},
                        [&] {
                            code_.construct(className).member(Action::PutStatic, className, "instance", type);
                        })
                .member(Action::GetStatic, className, "instance", type);
            return;
        }
        code_.construct(className);
        for (std::size_t index = 0; index < parameters_.size(); ++index) {
            code_.duplicate().parameter(index).member(Action::PutField, className, captured(index),
                                                      std::string{parameters_[index]});
        }
    }

    /// Writes the interface's method, which passes what was captured, and then its own arguments.
    void forward(Class& made, Name descriptor) {
        constexpr std::int64_t staticCall = 6;
        constexpr std::int64_t constructorCall = 8;
        const Constant& target = argument(1, Kind::Handle);
        const Signature declared{argument(2, Kind::MethodType).descriptor};
        Signature actual{target.descriptor};
        const Name owner = classes_.keep(descriptorOf(target.owner));
        CodeWriter code{classes_, descriptor, false};
        Action action = target.number == staticCall ? Action::InvokeStatic : Action::InvokeVirtual;
        if (target.number == constructorCall) {
            code.add(Action::New, Constant::ofClass(target.owner)).duplicate();
            action = Action::InvokeSpecial;
            actual.result = owner;
        } else if (action == Action::InvokeVirtual) {
            actual.parameters.insert(actual.parameters.begin(), owner);
        }
        const std::vector<Name>& own = code.signature().parameters;
        require(declared.parameters.size() == own.size() &&
                    actual.parameters.size() == parameters_.size() + own.size(),
                malformedSite);
        for (std::size_t index = 0; index < parameters_.size(); ++index) {
            code.self().member(Action::GetField, made.name(), captured(index),
                               std::string{parameters_[index]});
        }
        for (std::size_t index = 0; index < own.size(); ++index) {
            code.parameter(index)
                .convert(own[index], declared.parameters[index])
                .convert(declared.parameters[index], actual.parameters[parameters_.size() + index]);
        }
        code.member(action, target.owner, target.name, std::string{target.descriptor});
        require(actual.returns() || !code.signature().returns(), malformedSite);
        code.convert(actual.result, code.signature().result).leave().finishIn(made, site_.name);
    }

    // Strings

    void append(Name descriptor) {
        Name taken = descriptor == "B" || descriptor == "S" ? "I" : descriptor;
        taken = primitiveOf(taken) != nullptr || classNameOf(taken) == stringClass ? taken : anyObject;
        code_.member(Action::InvokeVirtual, builderClass, "append",
                     '(' + std::string{taken} + ')' + descriptorOf(builderClass));
    }

    void appendText(Name text) {
        if (!text.empty()) {
            code_.push(text);
            append("Ljava/lang/String;");
        }
    }

    void finishText() {
        code_.member(Action::InvokeVirtual, builderClass, "toString", "()Ljava/lang/String;");
    }

    /// In the recipe, 1 stands for the next argument and 2 for the next constant.
    void concatenate() {
        Name recipe = bootstrap_.arguments.empty() ? classes_.keep(std::string(parameters_.size(), '\1'))
                                                   : argument(0, Kind::String).name;
        code_.construct(builderClass);
        std::size_t parameter = 0;
        std::size_t constant = 1;
        for (std::size_t mark = 0; (mark = recipe.find_first_of("\1\2")) != Name::npos;
             recipe.remove_prefix(mark + 1)) {
            appendText(recipe.substr(0, mark));
            if (recipe[mark] == '\2') {
                appendText(argument(constant++, Kind::String).name);
            } else {
                require(parameter < parameters_.size(), malformedSite);
                code_.parameter(parameter);
                append(parameters_[parameter++]);
            }
        }
        appendText(recipe);
        finishText();
    }

    // Records

    void recordMethod() {
        require(parameters_.size() == (site_.name == "equals" ? 2 : 1), malformedSite);
        std::vector<Constant> fields;
        for (std::size_t index = 2; index < bootstrap_.arguments.size(); ++index) {
            fields.push_back(argument(index, Kind::Handle));
            checkDescriptor(fields.back().descriptor);
        }
        if (site_.name == "toString") {
            recordText(fields);
        } else if (site_.name == "equals") {
            recordEquals(fields);
        } else {
            code_.push(0);
            for (const Constant& field : fields) {
                code_.push(31).add({.action = Action::Compute, .type = Type::Int, .op = Op::Multiply});
                code_.parameter(0).add(Action::GetField, field);
                callFor(field.descriptor, "hashCode", 1);
                code_.add({.action = Action::Compute, .type = Type::Int, .op = Op::Add});
            }
        }
    }

    /// Calls the static method of a primitive's box, or of Objects, on so many values.
    void callFor(Name descriptor, Name name, std::size_t values) {
        const Primitive* primitive = primitiveOf(descriptor);
        const std::string one{primitive != nullptr ? descriptor : anyObject};
        code_.member(Action::InvokeStatic, primitive != nullptr ? primitive->box : "java/util/Objects", name,
                     '(' + one + (values == 2 ? one : "") + (name == "equals" ? ")Z" : ")I"));
    }

    void recordText(const std::vector<Constant>& fields) {
        code_.construct(builderClass);
        std::string text = std::string{host_.file.innerName.value_or(host_.layout.name)} + '[';
        for (const Constant& field : fields) {
            appendText(classes_.keep(text + std::string{field.name} + '='));
            code_.parameter(0).add(Action::GetField, field);
            append(field.descriptor);
            text = ", ";
        }
        appendText(fields.empty() ? classes_.keep(text + ']') : "]");
        finishText();
    }

    void recordEquals(const std::vector<Constant>& fields) {
        const auto insist = [this](Condition condition) {
            code_.unless({.action = Action::IfZero, .type = Type::Int, .condition = condition},
                         [this] { code_.push(0).leave(); });
        };
        code_.parameter(1).add(Action::InstanceOf, Constant::ofClass(host_.name()));
        insist(Condition::NotEqual);
        for (const Constant& field : fields) {
            code_.parameter(0).add(Action::GetField, field);
            code_.parameter(1)
                .add(Action::CheckCast, Constant::ofClass(host_.name()))
                .add(Action::GetField, field);
            const bool number = primitiveOf(field.descriptor) != nullptr;
            callFor(field.descriptor, number ? "compare" : "equals", 2);
            insist(number ? Condition::Equal : Condition::NotEqual);
        }
        code_.push(1);
    }

    // Patterns

    /// Returns the first label that matches, from the one that its second parameter names; or -1 for null.
    void patternSwitch() {
        require(parameters_.size() == 2, malformedSite);
        code_.parameter(0).unless({.action = Action::IfZero, .condition = Condition::NotEqual},
                                  [this] { code_.push(-1).leave(); });
        std::int64_t index = 0;
        for (const Constant& label : bootstrap_.arguments) {
            code_.parameter(1).push(index).unless(
                {.action = Action::If, .type = Type::Int, .condition = Condition::Greater},
                [&] { ifMatches(label, index); });
            ++index;
        }
        code_.push(index);
    }

    void ifMatches(const Constant& label, std::int64_t index) {
        const auto answer = [&] { code_.push(index).leave(); };
        const auto ifOfClass = [&](Name className, const std::function<void()>& write) {
            code_.parameter(0)
                .add(Action::InstanceOf, Constant::ofClass(className))
                .unless({.action = Action::IfZero, .type = Type::Int}, write);
        };
        const auto ifConstant = [&](Name enumClass, Name name) {
            code_.parameter(0)
                .member(Action::GetStatic, enumClass, name, descriptorOf(enumClass))
                .unless({.action = Action::If, .condition = Condition::NotEqual}, answer);
        };
        if (label.kind == Kind::Class) {
            ifOfClass(label.owner, answer);
        } else if (label.kind == Kind::Int) {
            for (const auto& [box, letter] :
                 {std::pair{"Ljava/lang/Number;", "I"}, std::pair{"Ljava/lang/Character;", "C"}}) {
                ifOfClass(classNameOf(box), [&] {
                    code_.parameter(0)
                        .convert(anyObject, box)
                        .member(Action::InvokeVirtual, classNameOf(box),
                                *letter == 'I' ? "intValue" : "charValue", std::string{"()"} + letter);
                    code_.push(label.number)
                        .unless({.action = Action::If, .type = Type::Int, .condition = Condition::NotEqual},
                                answer);
                });
            }
        } else if (label.kind == Kind::Dynamic) {
            const Bootstrap& constant = bootstrapOf(label);
            std::string enumClass{
                argumentOf(bootstrapOf(argumentOf(constant, 1, Kind::Dynamic)), 1, Kind::String).name};
            std::ranges::replace(enumClass, '.', '/');
            checkClassName(enumClass);
            ifConstant(classes_.keep(enumClass), argumentOf(constant, 2, Kind::String).name);
        } else if (bootstrap_.method.name == "enumSwitch") {
            ifConstant(classNameOf(parameters_[0]), label.name);
        } else {
            code_.add(Action::Push, label).parameter(0);
            callFor(anyObject, "equals", 2);
            code_.unless({.action = Action::IfZero, .type = Type::Int}, answer);
        }
    }

    const Constant& site_;
    Class& host_;
    ClassTable& classes_;
    const Bootstrap& bootstrap_;
    CodeWriter code_;
    std::vector<Name> parameters_;
};

} // namespace

MethodEntry& writeCallSite(const Constant& site, Class& host, ClassTable& classes) {
    return CallSite{site, host, classes}.write();
}

} // namespace stillpoint::java
