// What is fused, divided among threads and run side by side. plan_sketch.h explains the notation.
#include "generator/plan_sketch.h"
#include "support/catch.h"

namespace recs::gen::test {
namespace {

std::string waves_of(const std::vector<std::string>& systems, const std::vector<model::hook>& hooks = {}) {
    const sketch planned{systems, hooks};
    return planned.waves() + planned.messages();
}

schedule::run_limits limits_of(const std::string& system, const std::vector<model::hook>& hooks = {}) {
    return sketch{{system}, hooks}.plan.limits.front();
}

}  // namespace

TEST_CASE("pure systems that meet only on their own entity are fused") {
    CHECK(waves_of({"f A& R", "g A B&", "h B C& R"}) == "f+g+h");
    CHECK(waves_of({"f X& A choose", "g X B& commands", "h Y& reset"}) == "f+h+g");
    CHECK(waves_of({"f A& <C>", "g A B& <C>"}) == "f+g");
    CHECK(waves_of({"f A& R&", "g A S& cursor bool"}) == "f+g");
}

TEST_CASE("a group, an impure system and a scene pointer each end a sweep and a wave") {
    CHECK(waves_of({"f A", "g B late"}) == "f | g");
    CHECK(waves_of({"f A", "g B impure", "h C", "i C"}) == "f | g | h+i");
    CHECK(waves_of({"f A", "g B W", "h C"}) == "f | g | h");
}

TEST_CASE("systems that meet across entities are not fused") {
    CHECK(waves_of({"f A R&", "g B R cursor"}) == "f | g");
    CHECK(waves_of({"f A R&", "g B R&"}) == "f | g");
    CHECK(waves_of({"f A&", "g B <A>"}) == "f | g");
    CHECK(waves_of({"f B <A>", "g A& after:f"}) == "f | g");
    CHECK(waves_of({"f B <A&>", "g A cursor"}) == "f | g");
    CHECK(waves_of({"f X& A set", "g B <Y>"}) == "f | g");
    // Not only the last system of the sweep counts.
    CHECK(waves_of({"f A&", "g B", "h C <A>"}) == "f+g | h");
}

TEST_CASE("a count is not taken before an earlier system has finished its flips") {
    CHECK(waves_of({"f A& B choose cursor", "g A count"}) == "f | g");
    CHECK(waves_of({"f A& B cursor", "g A count"}) == "f+g");
}

TEST_CASE("a system takes copies only where nothing can tell") {
    CHECK(limits_of("f A& B C&& R").takes_copies);
    for (const char* system :
         {"f A& impure", "f A R&", "f A& <B>", "f A commands", "f A cursor", "f A& B choose", "f A W"}) {
        CAPTURE(system);
        CHECK_FALSE(limits_of(system).takes_copies);
    }
    // Beside a sweep that has the other slots of its words.
    for (const char* system : {"f A& B&&", "f A B&&"}) {
        const sketch beside{{system, "g A& B cursor"}};
        CHECK(beside.waves() == "f g");
        CHECK_FALSE(beside.plan.limits[0].takes_copies);
    }
    CHECK(sketch{{"f A& B&&", "g C& B cursor"}}.plan.limits[0].takes_copies);
}

TEST_CASE("a system is divided among threads only when no call depends on another") {
    for (const char* system : {"f A& B R", "f A& A&& set", "f A commands", "f A& <B>"}) {
        CAPTURE(system);
        CHECK(limits_of(system).why_undivided.empty());
    }
    CHECK(limits_of("f A impure").why_undivided == "is not pure");
    CHECK(limits_of("f R once").why_undivided == "runs once");
    CHECK(limits_of("f A bool").why_undivided == "can end its pass early");
    CHECK(limits_of("f A cursor").why_undivided == "takes recs::cursor");
    CHECK(limits_of("f A R&").why_undivided == "writes the resource 'R'");
    CHECK(limits_of("f A <B&>").why_undivided == "writes 'B' through a view");
    CHECK(limits_of("f A& <A>").why_undivided == "writes 'A', which its own view reads");
}

TEST_CASE("a system that can fire a hook, also by a cascade, is never pure") {
    const auto fires = [](const char* system, model::hook_kind kind, char component) {
        const schedule::run_limits limits = limits_of(system, {hook_on(kind, component)});
        CHECK(limits.observed == !limits.why_alone.empty());
        return limits.observed;
    };
    using model::hook_kind;
    CHECK(fires("f Z& A set", hook_kind::on_set, 'P'));
    CHECK(fires("f Z& A set", hook_kind::on_reset, 'Y'));
    CHECK(fires("f P& reset", hook_kind::on_reset, 'Z'));
    CHECK(fires("f A& B choose", hook_kind::on_reset, 'A'));
    CHECK_FALSE(fires("f A&", hook_kind::on_set, 'A'));
    CHECK_FALSE(fires("f A& A set", hook_kind::on_set, 'A'));
    CHECK_FALSE(fires("f A& reset", hook_kind::on_set, 'A'));
    CHECK_FALSE(fires("f Z& X set", hook_kind::on_reset, 'Y'));
    CHECK_FALSE(fires("f Z& reset", hook_kind::on_reset, 'X'));
    CHECK(waves_of({"f A& reset", "g B"}, {hook_on(hook_kind::on_reset, 'A')}) == "f | g");
}

TEST_CASE("flips that the system's own view sees are applied one by one") {
    CHECK(limits_of("f X& A choose <Y>").observed);
    CHECK(limits_of("f A& reset <B,A&&>").observed);
    CHECK_FALSE(limits_of("f A& reset <B>").observed);
}

TEST_CASE("sweeps run side by side when they are neither ordered nor ambiguous") {
    CHECK(waves_of({"f A&", "g B R&", "h S& once"}) == "f g h");
    CHECK(waves_of({"f A& X", "g A& Y R&"}) == "f g");
    CHECK(waves_of({"f A&", "g B R& after:f"}) == "f | g");
    CHECK(waves_of({"f A&", "g A& R&"}) == "f | g");
    CHECK(waves_of({"f X& A set", "g Y R&"}) == "f | g");
    CHECK(waves_of({"f R& once", "g A", "h R& once"}) == "f g | h");
}

TEST_CASE("a sweep holds at most 16 systems") {
    const sketch planned{std::vector<std::string>(17, "f A&")};
    REQUIRE(planned.plan.waves.size() == 2);
    CHECK(planned.plan.waves[0].sweeps[0].systems.size() == 16);
    CHECK(planned.plan.waves[1].sweeps[0].why_not_fused == "a sweep holds at most 16 systems");
}

}  // namespace recs::gen::test
