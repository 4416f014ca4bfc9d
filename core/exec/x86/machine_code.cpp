#include "core/exec/x86/machine_code.hpp"

#include "core/exec/x86/generator.hpp"
#include "core/exec/x86/stubs.hpp"
#include "core/platform/check.hpp"

#include <stdexcept>

namespace stillpoint::x86 {
namespace {

class FailOnError final : public asmjit::ErrorHandler {
public:
    void handleError(asmjit::Error /*error*/, const char* message, asmjit::BaseEmitter* /*origin*/) override {
        brokenInvariant(message);
    }
};

} // namespace

struct MachineCode::Memory {
    static constexpr asmjit::JitAllocator::CreateParams dualMapping{
        .options = asmjit::JitAllocatorOptions::kUseDualMapping};
    asmjit::JitAllocator allocator{&dualMapping};
};

MachineCode::MachineCode(const Environment& environment, const void* pollingPage, SlowPath slowPath)
    : memory_{std::make_unique<Memory>()}, heapBase_{environment.heap.base()}, ranges_(1) {
    for (const ClassInfo& info : environment.program.classes) {
        isReferenceArray_.push_back(info.shape == ClassInfo::Shape::ReferenceArray ? 1 : 0);
    }
    FailOnError errors;
    asmjit::CodeHolder holder;
    holder.init(asmjit::Environment::host());
    holder.setErrorHandler(&errors);
    reg::Assembler assembler{&holder};

    const Stubs stubs = emitStubs(assembler, slowPath);
    exitOffset_ = static_cast<std::uint32_t>(holder.labelOffset(stubs.exit));
    Linkage linkage{.vm = environment,
                    .pollingPage = pollingPage,
                    .isReferenceArray = isReferenceArray_.data(),
                    .slowPath = stubs.slowPath};
    std::generate_n(std::back_inserter(linkage.entries), environment.code.methods().size(),
                    [&] { return assembler.newLabel(); });
    for (const CompiledMethod& method : environment.code.methods()) {
        if (method.tier() != Tier::Interpreter) {
            generate(assembler, linkage, method, ranges_);
        }
        entries_.push_back(static_cast<std::uint32_t>(holder.labelOffset(linkage.entries[method.id()])));
    }
    ranges_.push_back({.start = static_cast<std::uint32_t>(assembler.offset())});

    void* executable = nullptr;
    void* writable = nullptr;
    if (memory_->allocator.alloc(&executable, &writable, holder.codeSize()) != asmjit::kErrorOk) {
        throw std::runtime_error{"this system does not allow generated code; use clock=stepped"};
    }
    executable_ = reinterpret_cast<std::uint64_t>(executable);
    writable_ = static_cast<std::uint8_t*>(writable);
    holder.relocateToBase(executable_);
    holder.copyFlattenedData(writable, holder.codeSize());

    for (const CodeRange& range : ranges_) {
        if (range.kind >= CodeRange::Kind::Sequence && environment.code.canPreemptAt(range.site)) {
            trapSites_.push_back({range.start, writable_[range.start]});
        }
    }
}

MachineCode::~MachineCode() = default;

void MachineCode::run(CodeId method, Mutator& mutator, void* thread) const {
    auto* frame = new (mutator.stack()) Frame{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a signal handler needs these addresses as integers
    reinterpret_cast<EntryStub>(executable_)(&mutator.context(), heapBase_, frame,
                                             executable_ + entries_[method], thread);
}

const CodeRange* MachineCode::rangeAt(std::uint64_t pc) const {
    if (pc < executable_ || pc >= startOf(ranges_.back())) {
        return nullptr;
    }
    return &*std::prev(std::ranges::upper_bound(ranges_, pc - executable_, {}, &CodeRange::start));
}

// One byte at a time, so a thread that is running this code sees each instruction whole, old or new.
void MachineCode::plantTraps() {
    constexpr std::uint8_t int3 = 0xCC;
    for (const TrapSite site : trapSites_) {
        std::atomic_ref{writable_[site.offset]}.store(int3, std::memory_order_relaxed);
    }
}

void MachineCode::removeTraps() {
    for (const TrapSite site : trapSites_) {
        std::atomic_ref{writable_[site.offset]}.store(site.original, std::memory_order_relaxed);
    }
}

} // namespace stillpoint::x86
