// Dealing a heap that is worth tracing by hand.
//
// Deal at random, again and again, and keep the deal that has the most of what students get wrong: an object that
// is reached twice, a cycle of garbage, and garbage that refers to something alive. For reference counting, also a
// cascade that the first root holds back.

#include "sim/scenario/dealing.hpp"

#include "core/platform/random.hpp"

namespace stillpoint {

namespace {

constexpr int allMerits = 7;

struct Deal {
    std::vector<std::uint32_t> roots;
    std::vector<std::vector<InitialRef>> fields; ///< of each object

    /// How many references lead to each object, from `open` and from all that those lead to.
    [[nodiscard]] std::vector<int> visitsFrom(std::vector<InitialRef> open) const {
        std::vector<int> visits(fields.size());
        while (!open.empty()) {
            const InitialRef next = open.back();
            open.pop_back();
            if (next && visits[*next]++ == 0) {
                open.append_range(fields[*next]);
            }
        }
        return visits;
    }

    [[nodiscard]] bool hasCascade() const {
        std::vector<int> counts(fields.size());
        std::ranges::for_each(roots, [&](std::uint32_t root) { ++counts[root]; });
        for (const InitialRef target : fields | std::views::join) {
            counts[target.value_or(0)] += target ? 1 : 0;
        }
        return !roots.empty() && !std::ranges::contains(counts, 0) && counts[roots[0]] == 1 &&
               std::ranges::any_of(fields[roots[0]],
                                   [&](InitialRef target) { return target && counts[*target] == 1; });
    }

    [[nodiscard]] int merit(bool forCounting) const {
        const std::vector<int> visits = visitsFrom({roots.begin(), roots.end()});
        const auto garbage = static_cast<std::size_t>(std::ranges::count(visits, 0));
        std::vector<InitialRef> fromGarbage;
        bool cycle = false;
        for (std::size_t object = 0; object < fields.size(); ++object) {
            if (visits[object] == 0) {
                fromGarbage.append_range(fields[object]);
                cycle = cycle || (fields.size() <= 64 && visitsFrom(fields[object])[object] > 0);
            }
        }
        const std::array merits{
            garbage >= 2,
            garbage * 5 <= fields.size() * 2,
            cycle,
            !forCounting || hasCascade(),
            std::ranges::any_of(visits, [](int times) { return times > 1; }),
            std::ranges::any_of(fromGarbage,
                                [&](InitialRef target) { return target && visits[*target] > 0; }),
            std::set(roots.begin(), roots.end()).size() == roots.size()};
        return static_cast<int>(std::ranges::count(merits, true));
    }
};

bool isDealt(const StaticField& root) {
    return root.kind == RootKind::Static && root.initial;
}

std::span<const Field> dealtFieldsOf(const InitialObject& object, const Program& program) {
    const ClassInfo& info = program.classes[object.classId];
    return info.role == ClassInfo::Role::Plain ? std::span{info.fields} : std::span<const Field>{};
}

Deal dealOnce(const Program& program, Random& random) {
    const std::size_t count = program.objects.size();
    Deal deal;
    for (auto roots = std::ranges::count_if(program.statics, isDealt); roots > 0; --roots) {
        deal.roots.push_back(static_cast<std::uint32_t>(random.below(count)));
    }
    for (const InitialObject& object : program.objects) {
        std::vector<InitialRef>& fields = deal.fields.emplace_back(dealtFieldsOf(object, program).size());
        for (InitialRef& field : fields) {
            // About five references for every four objects, and none from an object to itself.
            const auto target = static_cast<std::uint32_t>(random.below(count));
            if (random.below(fields.size() * 10) < 14 && target != deal.fields.size() - 1 &&
                !std::ranges::contains(fields, InitialRef{target})) {
                field = target;
            }
        }
    }
    return deal;
}

} // namespace

void dealReferences(Program& program, std::uint64_t seed, bool forCounting) {
    Random random{seed};
    Deal best;
    int bestMerit = -1;
    for (std::size_t left = (200'000 / (program.objects.size() + 1)) + 1; left > 0 && bestMerit < allMerits;
         --left) {
        Deal deal = dealOnce(program, random);
        if (const int merit = deal.merit(forCounting); merit > bestMerit) {
            bestMerit = merit;
            best = std::move(deal);
        }
    }
    for (auto next = best.roots.begin(); StaticField& root : program.statics) {
        root.initial = isDealt(root) ? *next++ : root.initial;
    }
    for (auto targets = best.fields.begin(); InitialObject& object : program.objects) {
        const std::span<const Field> fields = dealtFieldsOf(object, program);
        if (!fields.empty()) {
            object.references.clear();
        }
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (const InitialRef target = (*targets)[index]) {
                object.references.emplace_back(fields[index].offset, target);
            }
        }
        ++targets;
    }
}

} // namespace stillpoint
