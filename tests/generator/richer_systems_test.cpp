// How filters, changes, events, conditions and sums are ordered, fused and reported. plan_sketch.h explains
// the notation.
#include <nlohmann/json.hpp>

#include "emit/reports.h"
#include "generator/plan_sketch.h"
#include "support/catch.h"

namespace recs::gen::test {
namespace {

std::string stages(const std::vector<std::string>& systems) {
    return sketch{systems}.stages();
}

std::string waves(const std::vector<std::string>& systems) {
    return sketch{systems}.waves();
}

template <class Report>
std::string report_of(Report write, const std::vector<std::string>& systems) {
    const sketch game{systems};
    std::string text;
    write({{game.schema}, {}, {}, {}}, {game.plan}, [&](std::string_view piece) { text += piece; });
    return text;
}

}  // namespace

TEST_CASE("each filter, optional read and condition waits for the writers of what it names") {
    for (const char* word :
         {"A*", "with<A>", "without<A>", "any_of<C,A>", "added<A>", "changed<A>", "removed<A>", "if<<A>>"}) {
        CAPTURE(word);
        CHECK(stages({std::string("f B ") + word, "g A&"}) == "g | f");
    }
    CHECK(stages({"f B if<R>", "g A R&"}) == "g | f");
    CHECK(stages({"f B R", "g A reduce<R>"}) == "g | f");
    CHECK(stages({"f A", "g B A&*"}) == "g | f");
    CHECK(stages({"f B A&*", "g A&"}) == "f g");
}

TEST_CASE("a reader waits for every sender, whatever rules 3 and 4 say, unless it is put first") {
    CHECK(stages({"f X inbox<E>", "g Y send<E>", "h A send<E>"}) == "g h | f");
    CHECK(stages({"f A&& B events<E>", "g A send<E>"}) == "g | f");
    CHECK(stages({"f inbox<E> before:g", "g A send<E>"}) == "f | g");
    CHECK(stages({"f inbox<F>", "g A send<E>"}) == "f g");
    CHECK(sketch({"f A send<E>", "g A send<E>"}).ambiguities().empty());
}

TEST_CASE("senders and readers fuse and divide, but not with each other") {
    CHECK(waves({"f A send<E>", "g B send<E>", "h inbox<E>", "i A events<E>"}) == "f+g | h+i");
    CHECK(waves({"f inbox<E> before:g", "g A send<E>"}) == "f | g");
    CHECK(sketch({"f inbox<E> send<E>"}).plan.limits[0].why_undivided.empty());
}

TEST_CASE("a system that reduces divides, and fuses with those that do not use its resource") {
    CHECK(sketch({"f A reduce<R> R"}).plan.limits[0].why_undivided.empty());
    CHECK(waves({"f A reduce<R>", "g B& S"}) == "f+g");
    CHECK(waves({"f A reduce<R>", "g B reduce<R>"}) == "f | g");
    CHECK(waves({"f A reduce<R>", "g B if<R>"}) == "f | g");
}

TEST_CASE("a condition's view does not keep its system on one thread") {
    CHECK(sketch({"f A& if<<A>>"}).plan.limits[0].why_undivided.empty());
    CHECK(sketch({"f A& reset if<<A>>"}).plan.limits[0].why_undivided.empty());
}

TEST_CASE("nothing adds to a watcher's record after it in a sweep, or beside another that does") {
    CHECK(waves({"f A&", "g changed<A>"}) == "f+g");
    CHECK(waves({"f changed<A>", "g A& after:f"}) == "f | g");
    CHECK(waves({"f added<A>", "g A& after:f"}) == "f+g");
    CHECK(waves({"f A& X", "g A& Y cursor"}) == "f g");
    CHECK(waves({"f A& X", "g A& Y cursor", "h changed<A> late"}) == "f | g | h");
    CHECK(waves({"f A& R&", "g changed<A> count"}) == "f | g");
    CHECK(sketch({"f A& with<B>"}).plan.limits[0].takes_copies);
    CHECK_FALSE(sketch({"f A&", "g changed<A>"}).plan.limits[0].takes_copies);
}

TEST_CASE("a system that tests for presence or for life runs beside no flip that it could see") {
    CHECK(waves({"f B& reset", "g inbox<E> A R&"}) == "f g");
    CHECK(waves({"f B& reset", "g inbox<E> R&"}) == "f | g");
    CHECK(waves({"f X& reset", "g A Z* R&"}) == "f | g");
}

TEST_CASE("the reports show the new edges, lonely events, and where recs::reduce would help") {
    const std::vector<std::string> systems{"f A& send<E> send<F>", "g inbox<E> R&", "h changed<A> if<R>",
                                           "i any_of<A,B> S& cursor"};
    const std::string text = report_of(emit::explanation, systems);
    for (const char* part :
         {"after f: it reads 'E', which 'f' sends\n", "after f: it watches 'A', which 'f' writes\n",
          "after f: it tests for 'A', which 'f' writes\n",
          "after g: its condition 'ready' reads 'R', which 'g' writes\n",
          "  E, kept for 64 ticks\n    sent by f\n    read by g\n",
          "  F, kept for 64 ticks\n    sent by f\n    no system reads it",
          "if 'g' only adds to 'R', recs::reduce would let it divide\n"}) {
        CHECK_THAT(text, ContainsSubstring(part));
    }
    CHECK_THAT(text, !ContainsSubstring("if 'i' only adds"));
    CHECK_THAT(report_of(emit::explanation, {"g inbox<E>"}), ContainsSubstring("no system or hook sends it"));
    CHECK_THAT(report_of(emit::dot, systems),
               ContainsSubstring(R"(system0 -> system1 [label=" E", style=dotted])"));

    using nlohmann::json;
    const json schema = json::parse(report_of(emit::json, systems))["schemas"].at(0);
    CHECK(schema["events"].at(0)["readers"] == json::array({"g"}));
    CHECK(schema["events"].at(1)["senders"] == json::array({"f"}));
    const json& reader = schema["systems"].at(1);
    CHECK(reader["waits_for"].at(0)["rule"] == 7);
    CHECK(reader["could_reduce"] == "R");
    CHECK(reader["parameters"].at(0) ==
          json::parse(R"({"kind": "inbox", "terms": [{"type": "E", "access": "read"}]})"));
    CHECK(schema["systems"].at(3)["conditions"].at(0)["name"] == "ready");
}

}  // namespace recs::gen::test
