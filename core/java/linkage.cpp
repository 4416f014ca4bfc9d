#include "core/java/linkage.hpp"

#include "core/platform/check.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint::java {

namespace {

template <class Map, class Make> auto remembered(Map& map, const typename Map::key_type& key, Make make) {
    const auto found = map.find(key);
    return found != map.end() ? found->second : map.emplace(key, make()).first->second;
}

template <class Item> std::uint32_t append(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<std::uint32_t>(items.size() - 1);
}

} // namespace

MethodId Linkage::idOf(MethodEntry& method) {
    return remembered(methodIds_, &method, [&] { return append(methods_, &method); });
}

MethodEntry& Linkage::helper(Name className, Name name) {
    Class& type = classes.load(classes.keep("stillpoint/" + std::string{className}));
    const auto found = std::ranges::find_if(type.methods, [name](const MethodEntry& method) {
        return method.name == name && method.flags.has(flag::isPublic);
    });
    check(found != type.methods.end(), "the library has what the linker calls");
    return *found;
}

std::uint32_t Linkage::selectorFor(Class& receiver, MethodEntry& resolved) {
    const auto found = std::ranges::find_if(
        wanted_, [&](const Wanted& one) { return one.receiver == &receiver && one.resolved == &resolved; });
    if (found != wanted_.end()) {
        return static_cast<std::uint32_t>(found - wanted_.begin());
    }
    wanted_.push_back({&receiver, &resolved});
    return append(program.selectors, {.name = std::string{resolved.name}});
}

void Linkage::instantiate(Class& type) {
    if (!std::ranges::contains(instantiated_, &type)) {
        instantiated_.push_back(&type);
    }
}

std::uint32_t Linkage::addNumber(std::string name) {
    return append(tables().numbers, std::move(name));
}

StaticId Linkage::addStatic(StaticField field) {
    return append(program.statics, std::move(field));
}

std::uint32_t Linkage::slotOf(const FieldEntry& field) {
    return remembered(slots_, &field, [&] {
        const Class& owner = *field.owner;
        std::string name = describeMember(owner.name(), field.name, field.descriptor);
        return typeOf(field.descriptor) == Type::Reference
                   ? addStatic({.name = std::move(name), .internal = owner.inLibrary || owner.isWritten})
                   : addNumber(std::move(name));
    });
}

std::uint32_t Linkage::stateOf(const Class& type) {
    return remembered(states_, type.id, [&] { return addNumber(type.layout.name + ".<initialised>"); });
}

StaticId Linkage::literalFor(Name text) {
    return remembered(tables().literals, decodeText(text), [&] {
        return addStatic(
            {.name = '"' + std::string{text} + '"', .kind = RootKind::ClassMetadata, .internal = true});
    });
}

std::int32_t Linkage::textFor(const std::u16string& text) {
    return remembered(texts_, text, [&] { return static_cast<std::int32_t>(append(tables().texts, text)); });
}

std::uint32_t Linkage::nameFor(Name name) {
    return remembered(names_, name, [&] { return append(program.texts, std::string{name}); });
}

MethodEntry* Linkage::nextMethod() {
    if (program.methods.size() < methods_.size()) {
        return methods_[program.methods.size()];
    }
    MethodEntry& missing = helper("Checks", "abstractMethod");
    // The library can make an array of any class that it is shown.
    for (Class& type : classes.all()) {
        if (type.element != nullptr) {
            instantiate(type);
        }
    }
    for (auto [wanted, selector] : std::views::zip(wanted_, program.selectors)) {
        selector.methodInClass.resize(classes.all().size(), Selector::noMethod);
        for (; wanted.seen < instantiated_.size(); ++wanted.seen) {
            if (Class& type = *instantiated_[wanted.seen]; type.isSubtypeOf(*wanted.receiver)) {
                MethodEntry* chosen = classes.select(type, *wanted.resolved);
                selector.methodInClass[type.id] = idOf(chosen != nullptr ? *chosen : missing);
            }
        }
    }
    return program.methods.size() < methods_.size() ? methods_[program.methods.size()] : nullptr;
}

void Linkage::bindCalls() {
    std::vector<MethodId> only;
    for (const Selector& selector : program.selectors) {
        std::set<MethodId> targets{std::from_range, selector.methodInClass};
        targets.erase(Selector::noMethod);
        only.push_back(targets.size() == 1 ? *targets.begin() : Selector::noMethod);
    }
    for (Method& method : program.methods) {
        for (Instruction& call : method.instructions) {
            if (call.callsVirtually() && only[call.index] != Selector::noMethod) {
                call.a = noVariable;
                call.index = only[call.index];
            }
        }
    }
}

} // namespace stillpoint::java
