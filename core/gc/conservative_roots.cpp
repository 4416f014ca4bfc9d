#include "core/gc/conservative_roots.hpp"

namespace stillpoint {

namespace {

class ConservativeScan {
public:
    ConservativeScan(const GcParts& gc, Tracer& tracer, const Roots::Visit& traceRoot)
        : gc_{gc}, tracer_{tracer}, traceRoot_{traceRoot} {}

    void scan(Mutator& mutator, Frame& frame, std::uint32_t depth) const {
        const bool innermost = &frame == mutator.context().frame;
        const OopMap truth = frame.code->workOutMap(frame.pc, !innermost);
        for (VariableId variable = 0; variable < frame.code->method().variables.size(); ++variable) {
            const auto look = [&](Location location) {
                examine(mutator.slotAt(frame, location),
                        Roots::slotOf(RootKind::Frame, mutator, depth, variable),
                        std::ranges::contains(truth.entries, Placed{variable, location}));
            };
            look(Location::slotOf(variable));
            if (const Location home = frame.code->home(variable);
                home.inRegister && innermost && !gc_.options.disabled.registerMaps) {
                look(home);
            }
        }
    }

private:
    void examine(Slot bits, RootSlot slot, bool isReference) const {
        gc_.counters.add(Counter::StackWords);
        gc_.observer.step();
        if (isReference) {
            traceRoot_(slot, static_cast<Ref>(bits));
        }
        // A reference is in a slot's low half, so we cannot rule one out for what is in the other.
        for (const Address address : {addressOf(static_cast<Ref>(bits)), bits}) {
            if (gc_.heap.isObject(address) && (!isReference || address == bits)) {
                gc_.counters.add(Counter::FalseRoots);
                gc_.observer.recordRoot(event::FalseRootFound{slot, refAt(address)});
                tracer_.keepAlive(refAt(address));
            }
        }
    }

    const GcParts& gc_;
    Tracer& tracer_;
    const Roots::Visit& traceRoot_;
};

} // namespace

void scanFramesConservatively(const GcParts& gc, Tracer& tracer, const Roots::Visit& traceRoot) {
    const ConservativeScan scan{gc, tracer, traceRoot};
    for (const auto& mutator : gc.roots.tables().mutators) {
        for (std::uint32_t depth = 0; Frame* frame : mutator->frames()) {
            scan.scan(*mutator, *frame, depth++);
        }
    }
}

} // namespace stillpoint
