// How the interpreter runs a Java program under the live clock: direct threading.
//
// 1. Before the run, each instruction is decoded into a cell: its operands, and the function that performs
//    that kind of instruction on that type.
// 2. Each of those functions ends by jumping to the next cell's. Nothing is compiled, and every variable stays
//    in its slot.
// 3. On the way it reads the thread's poll word, and says where the thread is.
// 4. An armed poll, and whatever involves another tier, an exception or the VM, is left to the Interpreter.
//
// HotSpot's interpreter is threaded too, but stops by having its table of those functions swapped.
#pragma once

#include "core/exec/environment.hpp"

namespace stillpoint {

class ThreadedCode : Pinned {
public:
    explicit ThreadedCode(const Environment& environment);
    ~ThreadedCode();

    /// Runs the innermost frame, which must be interpreted, and those that it calls or returns to. Afterwards the
    /// innermost frame is at an instruction for the Interpreter.
    void run(Mutator& mutator, const std::byte* stackLimit) const;

    struct Cell;
    struct Method;

private:
    const Environment& vm_;
    std::vector<Method> methods_; ///< by CodeId
};

} // namespace stillpoint
