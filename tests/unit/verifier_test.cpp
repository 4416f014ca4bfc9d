#include "core/gc/verifier.hpp"
#include "core/vm/initial_heap.hpp"
#include "sim/runner/stepped_clock.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("collector");

/// An old object that refers to a young one, which refers to another.
struct SmallHeap {
    SmallHeap() { buildInitialHeap(vm); }

    [[nodiscard]] Verdict verdict() const { return verifyHeap(vm.heap, vm.roots); }
    [[nodiscard]] Ref old() const { return vm.statics[0]; }
    [[nodiscard]] Ref young() const { return vm.heap.at(old()).slot(12); }

    Setup setup = setUp(
        oneThread("", R"("objects": [{"name": "O", "class": "Node", "space": "old", "fields": {"next": "A"}},
        {"name": "A", "class": "Node", "fields": {"next": "B"}}, {"name": "B", "class": "Node"}], "statics": {"o": "O"},)"));
    SteppedClock clock{1};
    RunTables tables{
        setup.program, CodeCache{*setup.program, {}}, HeapLayout{{}}, ClockKind::Stepped, {}, {}};
    VmState vm{clock, tables, setup.settings.vm};
};

TEST_CASE_FIXTURE(SmallHeap, "the verifier passes a whole heap, and notices each kind of damage") {
    const Verdict before = verdict();
    REQUIRE_FALSE(before.damage);

    SUBCASE("a header") {
        vm.heap.at(young()).classId() = 77;
        CHECK(present(verdict().damage).damage == Damage::BadHeader);
    }
    SUBCASE("a reference into the middle of an object") {
        vm.heap.at(young()).slot(12) = refAt(addressOf(young()) + 8);
        CHECK(present(verdict().damage).damage == Damage::DanglingReference);
    }
    SUBCASE("a store without its barrier") {
        vm.heap.cards().clean(vm.heap.cardFor(old(), 12));
        CHECK(present(verdict().damage).damage == Damage::CleanCard);
    }
    SUBCASE("a lost object") {
        vm.heap.at(young()).slot(12) = Ref::Null;
        CHECK(verdict().fingerprint != before.fingerprint);
    }
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
