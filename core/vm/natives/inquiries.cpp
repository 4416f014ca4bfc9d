// Natives that tell the library about classes, methods, the stack and the run.
#include "core/vm/natives/native_call.hpp"

#include <chrono>
#include <thread>

namespace stillpoint {

namespace {

enum class AboutRun : std::uint8_t {
    Argument,
    PropertyName,
    PropertyValue,
    TotalMemory,
    FreeMemory,
    Processors,
    NanoTime,
    EpochMillis,
    Seed,
    Place,
    ThreadSlot
};

std::int64_t freeMemory(const NativeCall& call, Address total) {
    const Tlab& own = call.mutator.context().tlab;
    const std::scoped_lock lock{call.vm.heap.allocationLock()};
    return static_cast<std::int64_t>(total - std::min(total, call.vm.heap.used() - (own.end - own.top)));
}

// Stepped, nothing may depend on the host.
std::int64_t aboutRun(const NativeCall& call) {
    const VmState& vm = call.vm;
    const bool live = vm.clock.kind() == ClockKind::Live;
    const HeapLayout& layout = vm.heap.layout();
    const Address total = layout.young().size() + layout[SpaceId::Old].size() - layout.reserve();
    const Time now = live ? vm.clock.now() : nanosecondsOf(vm.clock.now(), vm.options.instructionTime);
    const auto sinceEpoch = [&] {
        constexpr Time year2020 = 1'577'836'800 * second;
        return live ? std::chrono::nanoseconds{std::chrono::system_clock::now().time_since_epoch()}.count()
                    : year2020 + now;
    };
    switch (static_cast<AboutRun>(call.argument(0))) {
    case AboutRun::TotalMemory: return static_cast<std::int64_t>(total);
    case AboutRun::FreeMemory: return freeMemory(call, total);
    case AboutRun::Processors: return live ? std::thread::hardware_concurrency() : 2;
    case AboutRun::NanoTime: return now;
    case AboutRun::EpochMillis: return sinceEpoch() / millisecond;
    case AboutRun::Seed: return live ? sinceEpoch() : static_cast<std::int64_t>(vm.options.suspension.seed);
    case AboutRun::Place: return call.mutator.id();
    case AboutRun::ThreadSlot: return vm.program.threads[call.mutator.id()].object;
    default: {
        const std::vector<std::int32_t>& texts = call.java().commandLine[call.argument(0)];
        return call.argument<std::uint32_t>(1) < texts.size() ? texts[call.argument(1)] : -1;
    }
    }
}

std::size_t backtrace(const NativeCall& call) {
    constexpr std::size_t deepest = 1024;
    const std::span<std::int32_t> into = call.elements<std::int32_t>(0);
    std::size_t count = 0;
    const auto note = [&](MethodId id, std::uint32_t line) {
        const JavaMethod& method = *call.vm.program.methods[id].java;
        if (method.origin == JavaMethod::Origin::Glue || (count == 0 && method.makesThrowable) ||
            count == deepest) {
            return;
        }
        if ((2 * count) + 1 < into.size()) {
            into[2 * count] = static_cast<std::int32_t>(id);
            into[(2 * count) + 1] = method.hasLines ? static_cast<std::int32_t>(line) : -1;
        }
        ++count;
    };
    for (const Frame* frame = call.mutator.context().frame; frame != nullptr && count < deepest;
         frame = frame->caller) {
        const std::vector<Scope>& scopes = frame->code->method().scopes;
        for (std::uint32_t scope = frame->instruction().scope; scope != 0; scope = scopes[scope - 1].caller) {
            note(scopes[scope - 1].method, scopes[scope - 1].line);
        }
        note(call.vm.tables.methodOf(frame->site()), frame->instruction().line);
    }
    return count;
}

} // namespace

Slot performInquiry(const NativeCall& call) {
    switch (call.which()) {
    case Native::AboutClass: {
        const JavaClass& type = call.java().classes[call.argument(0)];
        return slotFor(std::array{type.name, type.simpleName, type.superclass, type.element, type.flags,
                                  type.mirror, type.state}[call.argument(1)]);
    }
    case Native::IsSubclass: return call.java().subtypesOf(call.argument(1))[call.argument(0)];
    case Native::AboutMethod:
        return slotFor(call.vm.program.methods[call.argument(0)].java->about[call.argument(1)]);
    case Native::Backtrace: return backtrace(call);
    default: return slotFor(aboutRun(call));
    }
}

} // namespace stillpoint
