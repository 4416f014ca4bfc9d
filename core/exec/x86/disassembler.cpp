#include "core/exec/x86/disassembler.hpp"

#include "core/platform/check.hpp"

#include <capstone/capstone.h>

#include <span>

namespace stillpoint::x86 {

std::vector<MachineInstruction> disassemble(const MachineListing& listing, CodeId code) {
    csh capstone = 0;
    check(cs_open(CS_ARCH_X86, CS_MODE_64, &capstone) == CS_ERR_OK, "Capstone knows x86-64");
    std::vector<MachineInstruction> instructions;
    for (std::size_t index = 0; index + 1 < listing.ranges.size(); ++index) {
        const CodeRange& range = listing.ranges[index];
        if (range.site.code != code) {
            continue;
        }
        cs_insn* decoded = nullptr;
        const std::size_t count =
            cs_disasm(capstone, listing.bytes.data() + range.start,
                      listing.ranges[index + 1].start - range.start, range.start, 0, &decoded);
        for (const cs_insn& one : std::span{decoded, count}) {
            instructions.push_back(
                {static_cast<std::uint32_t>(one.address),
                 std::string{one.mnemonic} + (one.op_str[0] != '\0' ? " " : "") + one.op_str, range});
        }
        cs_free(decoded, count);
    }
    cs_close(&capstone);
    return instructions;
}

} // namespace stillpoint::x86
