#include "ui/panes/code_rows.hpp"

#include "core/exec/x86/disassembler.hpp"
#include "ui/text/instruction_text.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

using Badge = CodeRow::Badge;

Badge badgeAt(const CompiledMethod& code, std::uint32_t pc) {
    const Instruction& instruction = code.instructions()[pc];
    if (instruction.op == Op::Poll) {
        return Badge::Safepoint;
    }
    if (code.isCompiled() && code.stopsAnywhere() && instruction.inJava() && instruction.isUnsafeSequence()) {
        return Badge::Unsafe;
    }
    // Native code is never stopped: its map only serves for the frame that it leaves behind.
    return code.mapAt(pc) != nullptr && instruction.state != ThreadState::InNative ? Badge::Map : Badge::None;
}

QString mapNote(const CompiledMethod& code, std::uint32_t pc) {
    const OopMap* map = code.mapAt(pc);
    return map != nullptr ? "{" + describePlaces(map->entries, code).join(", ") + "}" : QString{};
}

Badge machineBadge(const x86::MachineInstruction& one, bool last, const CompiledMethod& code,
                   const RunTables& tables) {
    const CodeRange& range = one.range;
    if (code.stopsAnywhere()) {
        const bool kept = tables.code.canPreemptAt(range.site) &&
                          (range.kind == CodeRange::Kind::Arithmetic ||
                           (range.kind == CodeRange::Kind::Sequence && one.offset == range.start));
        return kept ? Badge::Map : Badge::Unsafe;
    }
    if (range.isInstruction() && tables.code.at(range.site).op == Op::Poll) {
        return last ? Badge::Safepoint : Badge::None;
    }
    return one.text.starts_with("call") && code.mapAt(range.site.pc) != nullptr ? Badge::Map : Badge::None;
}

QString headingOf(const CodeRange& range, const CompiledMethod& code) {
    const std::uint32_t line = code.instructions()[range.site.pc].line;
    if (range.kind == CodeRange::Kind::Prologue) {
        return Ui::tr("entry");
    }
    return range.kind == CodeRange::Kind::SlowPath
               ? Ui::tr("slow path of line %1").arg(line)
               : QString::number(line) + "  " + toQt(code.method().textOf(line));
}

} // namespace

QStringList describePlaces(const std::vector<Placed>& places, const CompiledMethod& code) {
    QStringList texts;
    for (const auto& [variable, location] : places) {
        texts << locationName(location) + " " + toQt(code.method().variables[variable].name);
    }
    return texts;
}

std::vector<CodeRow> sourceRows(const CompiledMethod& code, const RunTables& tables) {
    const std::uint32_t first = code.method().firstLine;
    std::vector<CodeRow> rows;
    for (const SourceLine& source : code.method().listing) {
        const auto line = static_cast<std::uint32_t>(rows.size() + first);
        rows.push_back({.number = QString::number(line),
                        .text = toQt(source.text),
                        .line = line,
                        .indent = source.indent});
    }
    for (std::uint32_t pc = 0; pc < code.instructions().size(); ++pc) {
        Badge& badge = rows[code.instructions()[pc].line - first].badge;
        // The calls that throw are beside the point, and would give a map to nearly every line.
        badge = code.instructions()[pc].op == Op::Call && code.instructions()[pc].throws
                    ? badge
                    : std::max(badge, badgeAt(code, pc));
    }
    for (const LoopVerdict& loop : code.loops()) {
        Badge& badge = rows[loop.line - first].badge;
        badge = loop.lacksPoll() ? Badge::NoPoll : badge;
    }
    const std::vector<Instruction>& source =
        tables.program->methods[tables.methodOf({code.id(), 0})].instructions;
    for (std::size_t bci = 0; bci < source.size(); ++bci) {
        // A line of Java does many things, and is not dead just because one of them is.
        Fate& fate = rows[source[bci].line - first].fate;
        fate = code.method().java ? fate : std::max(fate, code.fates()[bci]);
    }
    if (code.method().java && std::ranges::all_of(rows, &QString::isEmpty, &CodeRow::text)) {
        rows.front().text = Ui::tr("(there is no source: see Bytecode)");
    }
    return rows;
}

std::vector<CodeRow> bytecodeRows(const CompiledMethod& code) {
    const Method& method = code.method();
    if (!method.java || method.java->bytecodes.empty()) {
        return {};
    }
    std::vector<Badge> badges(method.java->bytecodes.size());
    for (std::uint32_t pc = 0; pc < method.instructions.size(); ++pc) {
        Badge& badge = badges[method.instructions[pc].bytecode];
        badge = method.instructions[pc].throws ? badge : std::max(badge, badgeAt(code, pc));
    }
    std::vector<CodeRow> rows;
    for (std::uint32_t index = 0; const Bytecode& one : method.java->bytecodes) {
        if (one.line != 0 && (rows.empty() || rows.back().line != one.line)) {
            rows.push_back(
                {.text = QString::number(one.line) + "  " + toQt(method.textOf(one.line)), .heading = true});
        }
        rows.push_back({.number = QString::number(one.offset),
                        .text = toQt(one.text),
                        .line = one.line,
                        .pc = index,
                        .badge = badges[index]});
        ++index;
    }
    return rows;
}

std::vector<CodeRow> instructionRows(const CompiledMethod& code, const RunTables& tables) {
    const std::vector<Instruction>& source =
        tables.program->methods[tables.methodOf({code.id(), 0})].instructions;
    std::vector<CodeRow> rows;
    std::uint32_t bci = 0;
    for (std::uint32_t pc = 0; pc < code.instructions().size(); ++pc) {
        const Instruction& instruction = code.instructions()[pc];
        for (; bci < instruction.bci; ++bci) {
            if (code.fates()[bci] == Fate::Removed) {
                rows.push_back({.text = instructionText(source[bci], code, tables), .fate = Fate::Removed});
            }
        }
        const bool own = instruction.scope == 0 && instruction.onlyComputes() &&
                         instruction.result == source[instruction.bci].result;
        rows.push_back({.number = QString::number(pc),
                        .text = instructionText(instruction, code, tables),
                        .line = instruction.line,
                        .pc = pc,
                        .badge = badgeAt(code, pc),
                        .fate = own ? code.fates()[instruction.bci] : Fate::Needed,
                        .note = mapNote(code, pc)});
    }
    return rows;
}

std::vector<CodeRow> machineRows(const CompiledMethod& code, const RunTables& tables,
                                 const MachineListing& listing) {
    std::vector<x86::MachineInstruction> all = x86::disassemble(listing, code.id());
    std::erase_if(
        all, [](const x86::MachineInstruction& one) { return one.range.kind == CodeRange::Kind::Padding; });
    std::vector<CodeRow> rows;
    QString heading;
    for (auto one = all.begin(); one != all.end();) {
        const auto next = std::find_if(one, all.end(), [&](const auto& other) {
            return other.text != one->text || other.range.start != one->range.start;
        });
        const std::uint32_t pc = one->range.site.pc;
        if (const QString own = headingOf(one->range, code); std::exchange(heading, own) != own) {
            rows.push_back({.text = heading, .heading = true});
        }
        const Badge badge =
            machineBadge(*one, next == all.end() || next->range.start != one->range.start, code, tables);
        rows.push_back(
            {.number = QString::number(one->offset, 16),
             .text = toQt(one->text).replace("qword ptr ", "").replace(" ptr", "") +
                     (next - one > 1 ? QString{"  ×%1"}.arg(next - one) : ""),
             .line = code.instructions()[pc].line,
             .pc = one->range.isInstruction() ? std::optional{pc} : std::nullopt,
             .badge = badge,
             .note = badge == Badge::Map || badge == Badge::Safepoint ? mapNote(code, pc) : QString{}});
        one = next;
    }
    return rows;
}

} // namespace stillpoint
