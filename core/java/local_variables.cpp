#include "core/java/local_variables.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <format>

namespace stillpoint::java {

namespace {

struct Store {
    std::uint32_t id;
    std::uint32_t slot;
    Type type;
    Name name;
};

Name nameAt(const Body& body, std::uint32_t slot, std::uint32_t offset) {
    const auto found = std::ranges::find_if(body.locals, [&](const LocalName& local) {
        return local.slot == slot && local.start <= offset && offset <= local.start + local.length;
    });
    return found != body.locals.end() ? found->name : Name{};
}

std::vector<Store> storesIn(const Body& body, const MethodTypes& types, const std::vector<Type>& parameters) {
    const auto steps = static_cast<std::uint32_t>(body.steps.size());
    std::vector<Store> stores;
    for (std::uint32_t slot = 0; const Type type : parameters) {
        stores.push_back({steps + slot, slot, type, nameAt(body, slot, 0)});
        slot += wordsOf(type);
    }
    for (std::uint32_t at = 0; at + 1 < steps; ++at) {
        if (const Step& step = body.steps[at]; step.action == Action::StoreLocal && types.before[at]) {
            const auto slot = static_cast<std::uint32_t>(step.operand);
            stores.push_back({at, slot, step.type, nameAt(body, slot, body.steps[at + 1].offset)});
        }
    }
    return stores;
}

} // namespace

LocalVariables::LocalVariables(const Body& body, const MethodTypes& types,
                               const std::vector<Type>& parameters, Method& method)
    : variables_(body.steps.size() + body.maxLocals, noVariable) {
    const std::vector<Store> stores = storesIn(body, types, parameters);
    boost::disjoint_sets_with_storage<> shared{variables_.size()};
    for (const auto& [one, other] : types.meetings) {
        shared.union_set(one, other);
    }
    std::map<std::tuple<std::uint32_t, Type, Name>, std::uint32_t> first;
    for (const Store& store : stores) {
        shared.union_set(store.id,
                         first.try_emplace({store.slot, store.type, store.name}, store.id).first->second);
    }

    std::map<std::size_t, VariableId> bySet;
    std::set<std::pair<VariableId, Name>> named;
    for (const Store& store : stores) {
        const auto [place, isNew] =
            bySet.try_emplace(shared.find_set(store.id), static_cast<VariableId>(method.variables.size()));
        if (isNew) {
            method.variables.push_back({"local" + std::to_string(store.slot), store.type});
        }
        const VariableId id = variables_[store.id] = place->second;
        const auto earlier = named.lower_bound({id, {}});
        const bool hasName = earlier != named.end() && earlier->first == id;
        if (!store.name.empty() && named.emplace(id, store.name).second) {
            std::string& name = method.variables[id].name;
            name = std::format("{}{}{}", hasName ? name : "", hasName ? "/" : "", store.name);
        }
    }
}

} // namespace stillpoint::java
