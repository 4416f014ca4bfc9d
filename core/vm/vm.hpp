#pragma once

#include "core/event/event_stream.hpp"
#include "core/vm/hand_store.hpp"
#include "core/vm/run_tables.hpp"
#include "core/vm/vm_options.hpp"

namespace stillpoint {

/// One virtual machine. Commands go in, from any thread, and events come out.
/// Its threads belong to the clock, and must have returned before it is destroyed.
class Vm : Pinned {
public:
    /// Compiles the program and builds the heap.
    Vm(Clock& clock, std::shared_ptr<const Program> program, const VmOptions& options);
    ~Vm();

    [[nodiscard]] const std::shared_ptr<const RunTables>& tables() const { return tables_; }
    [[nodiscard]] EventStream& events();

    /// Starts the threads. If the system refuses one, this ends those that started, and throws.
    void start();
    void requestCollection();
    /// Stepped, between two ticks: does the VM's part of what the user has done, and announces it.
    void steer(Steering how, ThreadId target, const HandStore& store);
    [[nodiscard]] bool isEnding() const;
    /// Ends the run, after the collection in progress if there is one.
    void stop();
    /// Ends the run as soon as can be, for somebody who wants nothing more from it.
    void abandon();

private:
    struct Parts;

    bool addMutator();
    void runMutator(Mutator& mutator);
    void live(Mutator& mutator);

    std::shared_ptr<const RunTables> tables_;
    std::unique_ptr<Parts> parts_;
};

} // namespace stillpoint
