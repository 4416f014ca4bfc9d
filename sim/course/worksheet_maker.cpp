// Making a worksheet: watch one run, keep the world before and after, and note where each answer appears.

#include "sim/course/worksheet.hpp"
#include "sim/runner/run.hpp"

namespace stillpoint {

namespace {

using Ask = Worksheet::Ask;

constexpr Ticks patience = 100'000;

class Maker {
public:
    Maker(const Scenario& scenario, const Assignments& overrides)
        : origin_{Origin::named(scenario.source().name)},
          setup_{scenario.setUp(overrides + Assignments{Assignment::of("clock", "stepped")})},
          counts_{!setup_.settings.vm.collector.traits().traces} {}

    Worksheet make() && {
        const std::unique_ptr<Run> run = Run::start(setup_);
        sheet_.tables = run->tables();
        WorldState world{*sheet_.tables};
        Driver{patience, [&](const Event& event) { return watch(event, world); }}.drive(*run);
        if (!sheet_.before || !sheet_.after) {
            refuse(
                counts_
                    ? "a worksheet on reference counting needs a program that ends"
                    : R"(a worksheet needs a collection, and this run finishes none; add a "gc" to a script)");
        }
        if (!sheet_.heapBefore().objectsKnown) {
            refuse("a worksheet needs a heap of 1 MB at most");
        }
        addRows();
        counts_ ? askAboutCounts() : askAboutTrace();
        if (sheet_.cells.empty()) {
            refuse("this collection leaves every object alone, so there is nothing to ask");
        }
        // What is never come to is known at the end of its phase.
        for (Worksheet::Cell& cell : sheet_.cells) {
            const Moment end = phaseEnds_.contains(sheet_.columns[cell.column].phase)
                                   ? phaseEnds_.at(sheet_.columns[cell.column].phase)
                                   : now_;
            std::tie(cell.position, cell.time) = cell.position == 0 ? end : Moment{cell.position, cell.time};
        }
        std::ranges::stable_sort(sheet_.cells, {}, &Worksheet::Cell::position);
        return std::move(sheet_);
    }

private:
    using Moment = std::pair<EventIndex, Time>;

    [[noreturn]] void refuse(std::string_view cause) const { throw BadInput{origin_, cause}; }

    bool watch(const Event& event, WorldState& world) {
        world.apply(event);
        now_ = {now_.first + 1, event.time};
        if (!sheet_.before) {
            if (counts_ ? event.is<event::StateChanged>() : event.is<event::CollectionBegan>()) {
                sheet_.before = std::make_shared<WorldState>(world);
                began_ = now_;
            }
            return true;
        }
        note(event, world);
        const bool over =
            counts_ ? world.threads.outcome == Outcome::Completed : event.is<event::CollectionEnded>();
        if (over) {
            sheet_.after = std::make_shared<WorldState>(world);
        }
        return !over;
    }

    void note(const Event& event, const WorldState& world) {
        const ObjectId object = world.subjectOf(event);
        if (const auto* began = event.as<event::PhaseBegan>()) {
            phase_ =
                began->phase == Phase::Roots || began->phase == Phase::Cards ? tracingPhase() : began->phase;
        } else if (const auto* root = event.as<event::RootFound>();
                   root != nullptr && root->value != Ref::Null) {
            if (!std::ranges::contains(roots_, root->slot, &std::pair<RootSlot, ObjectId>::first)) {
                roots_.emplace_back(root->slot, object);
            }
        } else if (const auto* rewritten = event.as<event::RootRewritten>()) {
            rootMoments_[rewritten->slot] = now_;
        } else if (!counts_ && event.is<event::FieldStored, event::ObjectPlaced>() &&
                   event.thread != vmThreadId) {
            refuse("a worksheet needs a heap that the program leaves alone during the collection");
        } else if (event.is<event::ObjectScanned>()) {
            sheet_.scanned.push_back(object);
        }
        phaseEnds_[phase_] = now_;
        for (const auto& [shows, ask] :
             {std::pair{event.is<event::ObjectMarked, event::ObjectMoved>(), Ask::Order},
              {event.is<event::ObjectForwarded, event::ObjectMoved>(), Ask::NewAddress},
              {tracingPhase() == Phase::Copy ? event.is<event::ObjectScanned>()
                                             : event.is<event::FieldsAdjusted>(),
               Ask::Field},
              {event.is<event::ObjectFreed, event::ObjectKept>(), Ask::ChunkStart}}) {
            if (shows) {
                moments_.try_emplace({object, ask}, now_);
            }
        }
        if (event.is<event::CountChanged, event::ObjectFreed>()) {
            moments_[{object, Ask::CountAfter}] = now_;
        }
    }

    [[nodiscard]] Phase tracingPhase() const {
        return sheet_.heapBefore().isCollecting(Technique::Copying) ? Phase::Copy : Phase::Mark;
    }

    void addRows() {
        const HeapState& heap = sheet_.heapBefore();
        for (const auto& [address, id] : heap.byAddress) {
            const ObjectView& object = heap.objects.at(id);
            if (heap.classOf(object).isReference() ||
                sheet_.fieldsOf(id).size() != object.references.size()) {
                refuse("a worksheet asks about plain fields, so it can have no reference objects, and no "
                       "arrays of references");
            }
            sheet_.rows.push_back(
                {object.name != noName ? setup_.program->texts[object.name] : std::format("#{}", id), id});
        }
        for (const auto& [slot, root] : sheet_.before->roots.roots) {
            if (counts_ && root.object != 0) {
                roots_.emplace_back(slot, root.object);
            }
        }
        const std::size_t objects = sheet_.rows.size();
        if (objects == 0 || objects > Worksheet::mostObjects || roots_.size() > Worksheet::mostRoots) {
            refuse(std::format(
                "a worksheet has room for 1 to {} objects and {} roots, and this heap has {} and {}",
                Worksheet::mostObjects, Worksheet::mostRoots, objects, roots_.size()));
        }
        for (const auto& [slot, object] : roots_) {
            if (heap.find(object) == nullptr) {
                refuse("a worksheet needs a heap that the program leaves alone during the collection");
            }
            sheet_.rows.push_back({std::format("root {}", sheet_.rows.size() - objects + 1), object, slot});
        }
    }

    /// A column, with a cell for each object that `answer` has something to say of: a number, or null for a dash.
    using Answer = std::optional<std::int64_t>;
    void ask(Worksheet::Column column, Ask shownWith, const std::function<Answer(ObjectId)>& answer,
             const std::function<bool(ObjectId)>& asked = {}) {
        const std::size_t before = sheet_.cells.size();
        for (std::size_t index = 0; index < sheet_.rows.size(); ++index) {
            const Worksheet::Row& row = sheet_.rows[index];
            if (row.root.has_value() == (column.ask == Ask::Root) && (!asked || asked(row.object))) {
                const Moment usual = column.ask == Ask::Count ? began_ : moments_[{row.object, shownWith}];
                const auto [position, time] = row.root ? rootMoments_[*row.root] : usual;
                sheet_.cells.push_back({index, sheet_.columns.size(), answer(row.object), position, time});
            }
        }
        if (sheet_.cells.size() > before) {
            sheet_.columns.push_back(std::move(column));
        }
    }

    /// Of an object that is still there afterwards.
    [[nodiscard]] std::function<Answer(ObjectId)> ofSurvivor(std::int64_t (*read)(const ObjectView&)) const {
        return [this, read](ObjectId id) {
            const ObjectView* object = sheet_.heapAfter().find(id);
            return object != nullptr ? Answer{read(*object)} : std::nullopt;
        };
    }

    void askAboutCounts() {
        ask({Ask::Count, {}, "count"}, Ask::Count,
            [&](ObjectId id) { return sheet_.heapBefore().objects.at(id).count; });
        ask({Ask::CountAfter, {}, "countAfter"}, Ask::CountAfter,
            ofSurvivor([](const ObjectView& object) { return object.count; }));
    }

    void askAboutTrace() {
        const HeapState& heap = sheet_.heapBefore();
        const auto judged = [&](ObjectId id) { return heap.isToBeJudged(heap.objects.at(id)); };
        ask(
            {Ask::Order, tracingPhase(), "order"}, Ask::Order,
            [&](ObjectId id) { return sheet_.placeOf(id) > 0 ? Answer{sheet_.placeOf(id)} : std::nullopt; },
            judged);
        if (heap.isCollecting(Technique::MarkSweep) || heap.isCollecting(Technique::Concurrent)) {
            if (heap.layout.hasGenerations()) {
                refuse(
                    "a worksheet cannot ask about a sweep of the old generation; use collector=mark-sweep");
            }
            askAboutChunks();
            return;
        }
        const bool copies = tracingPhase() == Phase::Copy;
        const auto address = ofSurvivor(
            [](const ObjectView& object) { return static_cast<std::int64_t>(addressOf(object.address)); });
        ask({Ask::NewAddress, copies ? Phase::Copy : Phase::Forward, "address"}, Ask::NewAddress, address,
            judged);
        if (copies && heap.layout.hasGenerations()) {
            ask(
                {Ask::Age, Phase::Copy, "age"}, Ask::NewAddress,
                [&](ObjectId id) {
                    const ObjectView* object = sheet_.heapAfter().find(id);
                    return object != nullptr && heap.layout.spaceOf(object->address) != SpaceId::Old
                               ? Answer{object->age}
                               : std::nullopt;
                },
                judged);
        }
        askAboutSlots(copies ? Phase::Copy : Phase::Adjust, address);
    }

    void askAboutChunks() {
        const auto ofChunk = [this](bool size) {
            return [=, this](ObjectId id) -> Answer {
                const Address address = addressOf(sheet_.heapBefore().objects.at(id).address);
                for (const auto& [start, chunk] : sheet_.heapAfter().freeList.chunks) {
                    if (chunk.extent.contains(address)) {
                        return size ? chunk.extent.size() : start;
                    }
                }
                return std::nullopt;
            };
        };
        ask({Ask::ChunkStart, Phase::Sweep, "chunkStart"}, Ask::ChunkStart, ofChunk(false));
        ask({Ask::ChunkSize, Phase::Sweep, "chunkSize"}, Ask::ChunkStart, ofChunk(true));
    }

    void askAboutSlots(Phase phase, const std::function<Answer(ObjectId)>& address) {
        std::vector<std::string> names;
        for (const Worksheet::Row& row : sheet_.rows) {
            for (const Field& field :
                 sheet_.heapBefore().classOf(sheet_.heapBefore().objects.at(row.object)).fields) {
                if (!std::ranges::contains(names, field.name)) {
                    names.push_back(field.name);
                }
            }
        }
        if (names.size() > Worksheet::mostFields) {
            refuse(std::format("a worksheet has room for {} names of fields, and these objects have {}",
                               Worksheet::mostFields, names.size()));
        }

        for (const std::string& name : names) {
            const auto target = [&](ObjectId id) {
                const auto fields = sheet_.fieldsOf(id);
                const auto field = std::ranges::find(fields, name, &std::pair<std::string, ObjectId>::first);
                return field != fields.end() ? field->second : 0;
            };
            ask(
                {Ask::Field, phase, "." + name}, Ask::Field,
                [&](ObjectId id) { return address(id) ? address(target(id)) : std::nullopt; },
                [&](ObjectId id) { return target(id) != 0; });
        }
        ask({Ask::Root, phase, "holds"}, Ask::Root, address);
    }

    Origin origin_;
    Setup setup_;
    bool counts_;
    Worksheet sheet_;
    Moment now_;
    Moment began_;
    std::optional<Phase> phase_;
    std::map<std::optional<Phase>, Moment> phaseEnds_;
    std::map<std::pair<ObjectId, Ask>, Moment> moments_;
    std::map<RootSlot, Moment> rootMoments_;
    std::vector<std::pair<RootSlot, ObjectId>> roots_;
};

} // namespace

Worksheet Worksheet::of(const Scenario& scenario, const Assignments& overrides) {
    return Maker{scenario, overrides}.make();
}

} // namespace stillpoint
