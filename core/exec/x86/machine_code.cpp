#include "core/exec/x86/machine_code.hpp"

#include "core/exec/x86/generator.hpp"
#include "core/exec/x86/stubs.hpp"
#include "core/platform/check.hpp"
#include "core/platform/stopwatch.hpp"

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
    : memory_{std::make_unique<Memory>()}, heapBase_{environment.heap.base()},
      entries_(environment.code.methods().size()), starts_(entries_.size()) {
    for (const ClassInfo& info : environment.program.classes) {
        isReferenceArray_.push_back(info.shape == ClassInfo::Shape::ReferenceArray ? 1 : 0);
    }
    if (const std::optional<JavaTables>& java = environment.program.java) {
        for (const JavaClass& type : java->classes) {
            elementSubtypes_.push_back(type.element >= 0 ? java->subtypesOf(type.element) : nullptr);
        }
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
                    .elementSubtypes = elementSubtypes_.data(),
                    .entryAddresses = entries_.data(),
                    .slowPath = stubs.slowPath};
    MachineListing listing{.ranges = {CodeRange{}}};
    std::generate_n(std::back_inserter(linkage.entries), environment.code.methods().size(),
                    [&] { return assembler.newLabel(); });
    for (const CompiledMethod& method : environment.code.methods()) {
        const Stopwatch stopwatch;
        if (method.isCompiled()) {
            generate(assembler, linkage, method, listing.ranges);
        }
        listing.generationTime.push_back(stopwatch.elapsed());
    }
    listing.ranges.push_back({.start = static_cast<std::uint32_t>(assembler.offset())});

    void* executable = nullptr;
    void* writable = nullptr;
    if (memory_->allocator.alloc(&executable, &writable, holder.codeSize()) != asmjit::kErrorOk) {
        throw std::runtime_error{"this system does not allow generated code; use clock=stepped"};
    }
    executable_ = reinterpret_cast<std::uint64_t>(executable);
    writable_ = static_cast<std::uint8_t*>(writable);
    holder.relocateToBase(executable_);
    holder.copyFlattenedData(writable, holder.codeSize());

    listing.bytes.assign(writable_, writable_ + holder.codeSize());
    listing_ = std::make_shared<MachineListing>(std::move(listing));
    findSites(environment.code);
}

void MachineCode::findSites(const CodeCache& code) {
    for (const CodeRange& range : listing_->ranges) {
        if (range.kind == CodeRange::Kind::Prologue) {
            entries_[range.site.code] = startOf(range);
        } else if (range.isInstruction()) {
            starts_[range.site.code].push_back(range.start);
            if (code.canPreemptAt(range.site)) {
                trapSites_.push_back(range.start);
            }
        }
    }
}

MachineCode::~MachineCode() = default;

MachineRunner::Exit MachineCode::run(Mutator& mutator, void* thread) const {
    const Site site = mutator.context().frame->site();
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a signal handler needs these addresses as integers
    return reinterpret_cast<EntryStub>(executable_)(&mutator.context(), heapBase_,
                                                    executable_ + starts_[site.code][site.pc], thread);
}

const CodeRange* MachineCode::rangeAt(std::uint64_t pc) const {
    if (pc < executable_ || pc >= startOf(listing_->ranges.back())) {
        return nullptr;
    }
    return &*std::prev(std::ranges::upper_bound(listing_->ranges, pc - executable_, {}, &CodeRange::start));
}

// One byte at a time, so a thread that is running this code sees each instruction whole, old or new.
void MachineCode::plantTraps() {
    constexpr std::uint8_t int3 = 0xCC;
    for (const std::uint32_t site : trapSites_) {
        std::atomic_ref{writable_[site]}.store(int3, std::memory_order_relaxed);
    }
}

void MachineCode::removeTraps() {
    for (const std::uint32_t site : trapSites_) {
        std::atomic_ref{writable_[site]}.store(listing_->bytes[site], std::memory_order_relaxed);
    }
}

} // namespace stillpoint::x86
