// What keeps a thread unsafe with no poll in reach, although it is in no loop of the program's.
//
// - An array copy is one call to a stub, which neither polls nor changes state, however long it is.
// - A new array is zeroed in the VM before any map knows of it.
// - A thread that waits for a page or for a processor keeps its state: the VM is never told.
//
// The first two can be done in pieces, with a poll between. The arrays are then held by handles.
// The last two are modelled: the thread sleeps, and takes no signal meanwhile.
#pragma once

#include "core/exec/environment.hpp"

namespace stillpoint {

class Stalls {
public:
    /// With a processor, the thread is in compiled code under the stepped clock.
    Stalls(const Environment& environment, Mutator& mutator, Processor* processor)
        : vm_{environment}, mutator_{mutator}, processor_{processor} {}

    struct Elements {
        Address from = 0;
        Address to = 0;
        Address count = 0;
    };

    /// The arrays are of the same kind, and may be the same one.
    void copy(Ref from, Ref to, Elements elements);
    /// Zeroes all but the header, and returns where the object is by then.
    [[nodiscard]] Ref zero(Ref object);
    void lose(Ticks ticks, Reason why);

private:
    /// Calls `piece(offset, bytes)` until so many bytes are done, and polls after each `chunk` unless it is 0.
    template <class Piece> void inPieces(Address bytes, Address chunk, Reason why, Piece piece);
    void copyReference(Ref& from, Ref to, Address offset);

    const Environment& vm_;
    Mutator& mutator_;
    Processor* processor_;
};

} // namespace stillpoint
