#include "sim/scenario/built_in_threads.hpp"

#include "sim/scenario/method_builder.hpp"

namespace stillpoint {

namespace {

void addThread(const std::string& name, Realm realm, Program& program,
               const std::function<void(MethodBuilder&)>& body) {
    MethodBuilder method{name, realm};
    const std::uint32_t loop = method.beginLine("while (true)", {});
    method.indent();
    body(method);
    method.outdent();
    method.returnToLine(loop);
    method.emit({.op = Op::Jump, .cost = 0});
    method.emit({.op = Op::Return});
    program.threads.push_back({.name = name,
                               .method = static_cast<MethodId>(program.methods.size()),
                               .tier = Tier::Interpreter,
                               .daemon = true,
                               .internal = realm != Realm::Java,
                               .builtIn = true});
    program.methods.push_back(std::move(method).finish());
}

} // namespace

void addBuiltInThreads(const CollectorTraits& collector, Symbols& symbols) {
    if (std::ranges::any_of(symbols.program.classes, &ClassInfo::finalizable)) {
        addThread("Finalizer", Realm::Java, symbols.program, [&](MethodBuilder& method) {
            const VariableId next = method.hidden({.name = "next", .temporary = true}, 0);
            method.beginLine("next = the finalizer queue's first", {});
            method.emit({.op = Op::TakeFinalizable, .result = next, .cost = 0});
            method.beginLine("next.finalize()", {});
            method.emit({.op = Op::Call,
                         .a = next,
                         .index = symbols.selectors.intern("finalize"),
                         .arguments = {next}});
        });
    }
    addMarkerThread(collector, symbols.program);
}

void addMarkerThread(const CollectorTraits& collector, Program& program) {
    if (collector.hasThread) {
        addThread("Marker", Realm::Suspendible, program, [](MethodBuilder& method) {
            for (std::uint32_t step = 0; const char* line : {"await a cycle", "pause: initial mark", "mark",
                                                             "pause: remark", "sweep"}) {
                method.beginLine(line, {});
                method.emit({.op = Op::AdvanceCycle, .index = step++, .cost = 0});
            }
        });
    }
}

} // namespace stillpoint
