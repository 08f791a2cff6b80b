// The six rules, stages, cycles and ambiguities. plan_sketch.h explains the notation.
#include "generator/plan_sketch.h"
#include "support/catch.h"

namespace recs::gen::test {
namespace {

std::string stages_of(const std::vector<std::string>& systems) {
    const sketch planned{systems};
    return planned.stages() + planned.messages();
}

std::string ambiguities_of(const std::vector<std::string>& systems) {
    const sketch planned{systems};
    return planned.ambiguities() + planned.messages();
}

}  // namespace

TEST_CASE("rule 1: an earlier group goes first, whatever the data says") {
    CHECK(stages_of({"f A& late", "g A"}) == "g | f");
    CHECK(stages_of({"f C late", "g A& B", "h B& A late", "i B&"}) == "i | g | f h");
    CHECK(stages_of({"f A after:g late", "g B before:f"}) == "g | f");
}

TEST_CASE("an order against the groups draws a warning, and the groups win") {
    const std::string warning =
        " warning: 'g' cannot run after 'f': its group 'Early' comes before 'Late' [order-against-groups]\n"
        "0:0 the groups decide; move one of the systems, or remove this order\n";
    CHECK(stages_of({"f A late", "g B after:f"}) == "g | f2:3" + warning);
    CHECK(stages_of({"f A late before:g", "g B"}) == "g | f1:4" + warning);
}

TEST_CASE("rule 2: an order alone decides, in both directions") {
    CHECK(stages_of({"f A after:g", "g B"}) == "g | f");
    CHECK(stages_of({"f A", "g B before:f"}) == "g | f");
    CHECK(stages_of({"f A& after:g", "g A"}) == "g | f");
    CHECK(stages_of({"f A& B", "g B& <A> before:f"}) == "g | f");
    CHECK(stages_of({"f X after:g", "g Y before:f"}) == "g | f");
}

TEST_CASE("rule 3: different branches of one hierarchy do not wait") {
    CHECK(stages_of({"f A X", "g A& Y"}) == "f g");
    CHECK(stages_of({"f R Z", "g R& Y&"}) == "f g");
    CHECK(stages_of({"f A Z", "g A& X"}) == "g | f");
    CHECK(stages_of({"f A B", "g A& C"}) == "g | f");
    // A component that is returned to be set is not required.
    CHECK(stages_of({"f A X", "g Y& A& set"}) == "g | f");
    CHECK(stages_of({"f A X", "g Y& A& reset"}) == "f g");
}

TEST_CASE("rule 4: rejecting what the other requires cancels the wait, unless the awaited writes it") {
    CHECK(stages_of({"f A B&&", "g A& B"}) == "f g");
    CHECK(stages_of({"f R B", "g R& B&&"}) == "f g");
    CHECK(stages_of({"f A B&", "g A& B&&"}) == "f | g");
    CHECK(stages_of({"f A B&&", "g B& A&"}) == "g | f");
    CHECK(stages_of({"f B", "g B& B&& set"}) == "g | f");
}

TEST_CASE("rule 5: a reader waits for a writer, and a write is not a read") {
    CHECK(stages_of({"f A", "g A&"}) == "g | f");
    CHECK(stages_of({"f R once", "g R& once"}) == "g | f");
    CHECK(stages_of({"f A& R&", "g A& R&"}) == "f g");
    CHECK(stages_of({"f A R", "g A R"}) == "f g");
    CHECK(stages_of({"f A& A set"}) == "f");
    // The first component and the first resource share a number.
    CHECK(stages_of({"f A", "g B R&", "h B R late", "i A& late"}) == "f g | h i");
}

TEST_CASE("rule 6: a system that rejects waits for a writer") {
    CHECK(stages_of({"f A&&", "g A& reset"}) == "g | f");
    CHECK(stages_of({"f A&& B", "g A& C choose"}) == "g | f");
}

TEST_CASE("cascades and commands add no edges") {
    CHECK(stages_of({"f P", "g Y", "h Z& A set"}) == "f g h");
    CHECK(stages_of({"f Z&&", "g P& reset"}) == "f g");
    CHECK(stages_of({"f A", "g B commands"}) == "f g");
    CHECK(stages_of({"f A", "g B commands<A>"}) == "f g");
}

TEST_CASE("rules 3 and 4 never cancel an edge of a view") {
    CHECK(stages_of({"f X <A>", "g Y A&"}) == "g | f");
    CHECK(stages_of({"f X A", "g Y <A&>"}) == "g | f");
    CHECK(stages_of({"f B <C,A&&>", "g B&& A&"}) == "g | f");
    CHECK(stages_of({"f B A&&", "g B&& <A&>"}) == "g | f");
    CHECK(stages_of({"f X <A>", "g Y <A&>"}) == "g | f");
    CHECK(stages_of({"f X <C,A&&>", "g Y <A&>"}) == "g | f");
    // Other edges between the two are still cancelled, and a view's terms are not filters.
    CHECK(stages_of({"f X A <B>", "g Y A& <B>"}) == "f g");
    CHECK(stages_of({"f A <X>", "g A& <Y>"}) == "g | f");
}

TEST_CASE("recs::with is scheduled as a read of its component") {
    CHECK(stages_of({"f X <A?>", "g Y A&"}) == "g | f");
    CHECK(stages_of({"f B <A?>", "g C A"}) == "f g");
    CHECK(sketch{{"f B <A?>", "g A&"}}.waves() == "g | f");
    CHECK(sketch{{"f A& <A?>"}}.plan.limits[0].why_undivided == "writes 'A', which its own view requires");
    CHECK_THAT(stages_of({"f B& <A?>", "g A& B"}), ContainsSubstring("it requires 'A', which 'g' writes"));
    CHECK(ambiguities_of({"f A <Z?>", "g P& reset"}) == "f/g:Z");
}

TEST_CASE("a system is in the first stage after all that it waits for, in declaration order") {
    CHECK(stages_of({"e A C", "f B C&", "g A B&", "h A", "i A&", "j P"}) == "i j | g h | f | e");
    CHECK(stages_of({}).empty());
}

TEST_CASE("a cycle shows its path, the rule and line behind each edge, and the order that breaks it") {
    CHECK(stages_of({"f A& R", "g B& A&&", "h R& <B> once", "bystander B"}) ==
          "1:1 error: systems wait in a cycle: 'f' -> 'h' -> 'g' -> 'f' [schedule-cycle]\n"
          "1:3 'f' waits for 'h': it reads 'R', which 'h' writes (rule 5)\n"
          "3:3 'h' waits for 'g': it reads 'B', which 'g' writes, and a view joins them (rule 5)\n"
          "2:3 'g' waits for 'f': it rejects 'A', which 'f' writes (rule 6)\n"
          "3:1 to break the cycle, add [[recs::after(f)]] to 'h'\n");
    CHECK(stages_of({"f A& R", "g B& A&&", "h R& <B> once after:f", "bystander B"}) == "f | g | h bystander");
}

TEST_CASE("orders that contradict each other are a cycle") {
    CHECK(stages_of({"f A after:g before:g", "g B"}) ==
          "1:1 error: systems wait in a cycle: 'f' -> 'g' -> 'f' [schedule-cycle]\n"
          "1:3 'f' waits for 'g': it is marked after(g) (rule 2)\n"
          "1:4 'g' waits for 'f': 'f' is marked before(g) (rule 2)\n"
          "0:0 remove one of these orders\n");
}

TEST_CASE("every cycle is reported in one run") {
    const sketch planned{{"f A& B", "g B& A", "h R& S once late", "i S& R once late"}};
    REQUIRE(planned.problems.all().size() == 2);
    CHECK_THAT(planned.messages(),
               ContainsSubstring("'f' -> 'g' -> 'f'") && ContainsSubstring("'h' -> 'i' -> 'h'"));
    CHECK(planned.plan.order.empty());
}

TEST_CASE("the suggested order does break the cycle") {
    // Turning f's edge to g round would only close another cycle through h.
    std::vector<std::string> systems{"f A& B C", "g B& A", "h C& B"};
    for (int round = 0; round < 3 && sketch{systems}.problems.has_errors(); ++round) {
        const sketch planned{systems};
        for (const diagnostics::diagnostic& cycle : planned.problems.all()) {
            const diagnostics::note& fix = cycle.notes.back();
            REQUIRE(fix.where.line != 0);
            systems[fix.where.line - 1] += " after:" + fix.message.substr(fix.message.find('(') + 1, 1);
        }
    }
    CHECK(sketch{systems}.messages().empty());
}

TEST_CASE("two systems are ambiguous when their order matters and no path decides it") {
    CHECK(ambiguities_of({"f A&", "g A&"}) == "f/g:A");
    CHECK(ambiguities_of({"f R& once", "g R& once"}) == "f/g:R");
    CHECK(ambiguities_of({"f X R", "g Y R&"}) == "f/g:R");
    CHECK(ambiguities_of({"f A R", "g A&& R&"}) == "f/g:R");
    CHECK(ambiguities_of({"f X A&", "g Y <A&>"}) == "f/g:A");
    CHECK(ambiguities_of({"f Y", "g X& A set"}) == "f/g:Y");
    CHECK(ambiguities_of({"f P&&", "g X& A set"}) == "f/g:P");
    CHECK(ambiguities_of({"f A <Z>", "g P& reset"}) == "f/g:Z");
    CHECK_THAT(ambiguities_of({"f X& A set", "g Y& B set"}), ContainsSubstring("f/g:"));
}

TEST_CASE("two systems are not ambiguous when they are ordered or cannot meet") {
    CHECK(ambiguities_of({"f A&", "g A& after:f"}).empty());
    CHECK(ambiguities_of({"f A& B&", "g B C&", "h C A&"}).empty());
    CHECK(ambiguities_of({"f A&", "g A& late"}).empty());
    CHECK(ambiguities_of({"f A& X", "g A& Y"}).empty());
    CHECK(ambiguities_of({"f A& B", "g A& B&&"}).empty());
    CHECK(ambiguities_of({"f A R", "g A R"}).empty());
}

}  // namespace recs::gen::test
