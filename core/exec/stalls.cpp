#include "core/exec/stalls.hpp"

#include "core/exec/operations.hpp"
#include "core/gc/collectors/reference_counting.hpp"
#include "core/platform/signals.hpp"
#include "core/thread/handle_scope.hpp"

#include <cstring>

namespace stillpoint {

template <class Piece> void Stalls::inPieces(Address bytes, Address chunk, Reason why, Piece piece) {
    const bool stepped = vm_.clock.kind() == ClockKind::Stepped;
    // With a safeguard off, a collector could otherwise move the arrays under us, or find one half zeroed.
    if (vm_.staleCheck != nullptr) {
        piece(0, bytes);
        mutator_.owed() += static_cast<Ticks>(bytes / vm_.stalls.bytesPerTick);
        return;
    }
    // Live, only so that the end of the run need not wait for a gigabyte.
    const Address slice = stepped ? vm_.stalls.bytesPerTick : Address{4} << 20;
    for (Address done = 0; done < bytes && !mutator_.mustExit();) {
        if (bytes >= vm_.stalls.bytesPerTick && !mutator_.events().crowded()) {
            mutator_.beginStall(why);
        }
        const Address end =
            std::min({bytes, alignUp(done + 1, slice), chunk > 0 ? alignUp(done + 1, chunk) : bytes});
        piece(done, end - done);
        done = end;
        if (stepped && done % slice == 0) {
            vm_.clock.spend(1);
        }
        if (processor_ != nullptr && why == Reason::ArrayCopy) {
            processor_->insideStub(mutator_);
        }
        if (chunk > 0 && done % chunk == 0 && done < bytes) {
            if (vm_.announcesInstructions) {
                mutator_.events().record(event::Polled{});
            }
            mutator_.poll(Reason::VmCall);
        }
    }
}

void Stalls::copy(Ref from, Ref to, Elements elements) {
    Heap& heap = vm_.heap;
    const ClassInfo& info = heap.classOf(from);
    const Address bytes = info.elementSize * elements.count;
    const bool live = vm_.clock.kind() == ClockKind::Live;
    // Most copies are of a few characters, and over before anyone could ask about them.
    if (live && info.shape != ClassInfo::Shape::ReferenceArray && bytes < vm_.stalls.bytesPerTick &&
        vm_.code.options().bulkChunk == 0) {
        std::memmove(heap.at(to).bytes() + firstElementOffset + (info.elementSize * elements.to),
                     heap.at(from).bytes() + firstElementOffset + (info.elementSize * elements.from), bytes);
        return;
    }
    const bool backwards = from == to && elements.to > elements.from;
    const HandleScope source{mutator_, from};
    const HandleScope destination{mutator_, to};
    inPieces(bytes, vm_.code.options().bulkChunk, Reason::ArrayCopy, [&](Address done, Address length) {
        const Address piece = firstElementOffset + (backwards ? bytes - done - length : done);
        const Address read = piece + (info.elementSize * elements.from);
        const Address written = piece + (info.elementSize * elements.to);
        if (info.shape != ClassInfo::Shape::ReferenceArray) {
            std::memmove(heap.at(destination.object()).bytes() + written,
                         heap.at(source.object()).bytes() + read, length);
            return;
        }
        if (live &&
            vm_.gc.barriers.copyAtOnce(mutator_, {&heap.at(source.object()).slot(read), length / sizeof(Ref)},
                                       destination.object(), written)) {
            return;
        }
        for (Address step = 0; step < length; step += sizeof(Ref)) {
            const Address offset = backwards ? length - step - sizeof(Ref) : step;
            copyReference(heap.at(source.object()).slot(read + offset), destination.object(),
                          written + offset);
        }
    });
    mutator_.resume();
}

void Stalls::copyReference(Ref& from, Ref to, Address offset) {
    Barriers& barriers = vm_.gc.barriers;
    const Ref value = barriers.load(mutator_, from);
    if (barriers.counts() != nullptr || value != loadShared(vm_.heap.at(to).slot(offset))) {
        barriers.store(mutator_, to, offset, value);
    }
    if (barriers.counts() != nullptr) {
        barriers.counts()->drop(mutator_, value);
    }
}

Ref Stalls::zero(Ref object) {
    const ClassInfo& info = vm_.heap.classOf(object);
    const Address header = info.isArray() ? firstElementOffset : firstFieldOffset;
    // A collector would follow whatever lay in references that had not been zeroed yet.
    const Address chunk = info.shape == ClassInfo::Shape::PrimitiveArray ? vm_.code.options().bulkChunk : 0;
    const HandleScope handle{mutator_, object};
    inPieces(vm_.heap.sizeOf(object) - header, chunk, Reason::Zeroing, [&](Address done, Address length) {
        const Address start = addressOf(handle.object()) + header + done;
        vm_.heap.zero({start, start + length});
    });
    return handle.object();
}

void Stalls::lose(Ticks ticks, Reason why) {
    if (why == Reason::PageFault ? vm_.stalls.pageFaults : vm_.stalls.descheduling) {
        const InterruptsDeferred deferred;
        mutator_.beginStall(why);
        mutator_.parkUntil(vm_.clock.now() + vm_.clock.duration(ticks), [] { return false; });
        mutator_.resume();
    }
}

} // namespace stillpoint
