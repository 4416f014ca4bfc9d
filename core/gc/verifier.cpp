#include "core/gc/verifier.hpp"

#include <boost/container_hash/hash.hpp>

#include <unordered_map>

namespace stillpoint {
namespace {

class Verifier {
public:
    Verifier(const Heap& heap, const std::function<void()>& step)
        : heap_{heap}, step_{step}, starts_{(heap.layout().end() / objectAlignment / 8) + 1} {}

    Verdict verify(const Roots& roots) {
        for (const SpaceId space : allSpaces) {
            walk(heap_.usedPart(space));
        }
        followRoots(roots);
        followDiscovered();
        const std::uint64_t fingerprint = verdict_.fingerprint;
        while (!weak_.empty() && !verdict_.damage) {
            std::ranges::for_each(std::exchange(weak_, {}), [this](Ref ref) { follow(ref); });
            followDiscovered();
        }
        return {verdict_.damage, fingerprint};
    }

private:
    void followDiscovered() {
        for (; followed_ < discovered_.size() && !verdict_.damage; ++followed_) {
            followFields(discovered_[followed_]);
        }
    }

    void report(Damage damage, Ref near) {
        if (!verdict_.damage) {
            verdict_.damage = {damage, near};
        }
    }

    [[nodiscard]] std::uint8_t& startBits(Ref ref) const {
        return starts_.as<std::uint8_t>()[static_cast<std::size_t>(ref) / 8];
    }
    static std::uint8_t startBit(Ref ref) {
        return static_cast<std::uint8_t>(1U << (static_cast<unsigned>(ref) % 8));
    }

    void walk(Extent extent) {
        for (Address address = extent.start; address < extent.end;) {
            step_();
            const Ref ref = refAt(address);
            const MarkWord mark = heap_.at(ref).mark();
            Address size = mark.isFiller() ? mark.fillerSize() : 0;
            if (mark.isOrdinary() && heap_.at(ref).classId() < heap_.classes().size()) {
                size = heap_.sizeOf(ref);
                startBits(ref) |= startBit(ref);
            }
            if (size == 0 || size > extent.end - address) {
                report(Damage::BadHeader, ref);
                return;
            }
            address += size;
        }
    }

    [[nodiscard]] bool dangles(Ref ref) const {
        return ref != Ref::Null &&
               (addressOf(ref) >= heap_.layout().end() || (startBits(ref) & startBit(ref)) == 0);
    }

    void follow(Ref ref) {
        if (ref == Ref::Null) {
            boost::hash_combine(verdict_.fingerprint, -1);
        } else if (dangles(ref)) {
            report(Damage::DanglingReference, ref);
        } else {
            const auto [place, isNew] = numbers_.try_emplace(ref, discovered_.size());
            if (isNew) {
                discovered_.push_back(ref);
            }
            boost::hash_combine(verdict_.fingerprint, place->second);
        }
    }

    void followRoots(const Roots& roots) {
        const Roots::Tables& tables = roots.tables();
        for (std::size_t index = 0; index < tables.statics.size(); ++index) {
            if (roots.options().strengthOf(tables.program.statics[index].kind) == RootStrength::Strong) {
                follow(tables.statics[index]);
            } else {
                weak_.push_back(tables.statics[index]);
            }
        }
        tables.monitors.forEachObject([this](Ref& ref) { weak_.push_back(ref); });
        weak_.append_range(tables.finalizers.registered());
        weak_.append_range(tables.finalizers.queue());
        for (const auto& mutator : tables.mutators) {
            std::ranges::for_each(mutator->handles(), [this](Ref ref) { follow(ref); });
            for (Frame* frame = mutator->context().frame; frame != nullptr; frame = frame->caller) {
                followLocals(*mutator, *frame);
            }
        }
    }

    void followLocals(Mutator& mutator, Frame& frame) {
        const CompiledMethod& code = *frame.code;
        const std::vector<Variable>& variables = code.method().variables;
        for (VariableId id = 0; id < variables.size(); ++id) {
            const bool innermost = &frame == mutator.context().frame;
            const bool mayBeDead = variables[id].temporary || code.omitsDeadLocals() || code.method().java;
            if (variables[id].type == Type::Reference &&
                (!mayBeDead || (innermost ? code.holds(frame.pc, id) : code.holdsAcross(frame.pc, id)))) {
                follow(static_cast<Ref>(
                    mutator.slotAt(frame, innermost ? code.home(id) : Location::slotOf(id))));
            }
        }
    }

    void followFields(Ref holder) {
        step_();
        const ClassInfo& info = heap_.classOf(holder);
        boost::hash_combine(verdict_.fingerprint, heap_.at(holder).classId());
        boost::hash_combine(verdict_.fingerprint, heap_.lengthOf(holder));
        boost::hash_combine(verdict_.fingerprint, heap_.at(holder).mark().withAge(0).bits());
        for (const Field& field : info.fields) {
            followSlot(holder, field.offset);
        }
        if (info.shape == ClassInfo::Shape::ReferenceArray) {
            for (std::uint32_t index = 0; index < heap_.lengthOf(holder); ++index) {
                followSlot(holder, elementOffset(index));
            }
        }
    }

    void followSlot(Ref holder, Address offset) {
        const Ref value = heap_.at(holder).slot(offset);
        if (heap_.classOf(holder).role == ClassInfo::Role::Plain) {
            follow(value);
        } else {
            weak_.push_back(value);
        }
        if (!heap_.isYoung(holder) && heap_.isYoung(value) &&
            !heap_.cards().isDirty(heap_.cardFor(holder, offset))) {
            report(Damage::CleanCard, holder);
        }
    }

    const Heap& heap_;
    const std::function<void()>& step_;
    Pages starts_;
    std::vector<Ref> discovered_;
    std::size_t followed_ = 0;
    std::vector<Ref> weak_;
    std::unordered_map<Ref, std::size_t> numbers_;
    Verdict verdict_;
};

} // namespace

Verdict verifyHeap(const Heap& heap, const Roots& roots, const std::function<void()>& step) {
    return Verifier{heap, step}.verify(roots);
}

} // namespace stillpoint
