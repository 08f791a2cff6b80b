#include "emit/reports.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "plan_sketch.h"
#include "schedule/early_reads.h"
#include "support/catch.h"

namespace recs::gen::test {
namespace {

using report = void (*)(const model::program&, const std::vector<schedule::plan>&, const emit::sink&);

std::string written(report write, const sketch& game) {
    std::string text;
    write({{game.schema}, {}, {}, {}}, {game.plan}, [&](std::string_view piece) { text += piece; });
    return text;
}

// The systems w0, w1... write A, and r0, r1... read it.
sketch crowd(int writers, int readers) {
    std::vector<std::string> systems;
    systems.reserve(static_cast<std::size_t>(writers) + static_cast<std::size_t>(readers));
    for (int i = 0; i < writers + readers; ++i) {
        systems.push_back(i < writers ? fmt::format("w{} A&", i) : fmt::format("r{} A", i - writers));
    }
    return sketch(systems);
}

// With the component A made transient.
sketch with_transient(const std::vector<std::string>& systems) {
    sketch game(systems);
    game.schema.components[0].transient = true;
    return game;
}

// "reader/setter", for each.
std::string early_reads(const std::vector<std::string>& systems) {
    const sketch game = with_transient(systems);
    std::string all;
    for (const schedule::early_read& read : schedule::find_early_reads(game.schema, game.plan)) {
        all += game.schema.systems[read.reader].name + '/' +
               (read.late_setter ? game.schema.systems[*read.late_setter].name : "") + ' ';
    }
    return all;
}

}  // namespace

TEST_CASE("a transient that is read before it can be set is found") {
    CHECK(early_reads({"f A"}) == "f/ ");
    CHECK(early_reads({"f B <A>"}) == "f/ ");
    CHECK(early_reads({"f A", "g A& B set late"}) == "f/g ");
    CHECK(early_reads({"f A", "g A& B set"}).empty());
    CHECK(early_reads({"f A&& B"}).empty());
    CHECK(early_reads({"f A late", "g B W&"}).empty());
}

TEST_CASE("commands set a transient for later groups, or from the last group for the next tick") {
    const auto reported = [](const char* reader, const char* queuer) {
        const sketch game = with_transient({reader, queuer});
        return schedule::find_early_reads(game.schema, game.plan).size();
    };
    CHECK(reported("f A", "g B commands<A>") == 1);
    CHECK(reported("f A late", "g B commands<A>") == 0);
    CHECK(reported("f A", "g B commands<A> late") == 0);
}

TEST_CASE("a transient that a hook can queue is never read too early") {
    sketch game = with_transient({"f A", "g B commands<A>"});
    game.schema.hooks.push_back(hook_on(model::hook_kind::on_set, 'B'));
    CHECK(schedule::find_early_reads(game.schema, game.plan).size() == 1);
    game.schema.hooks[0].parameters = game.schema.systems[1].parameters;
    CHECK(schedule::find_early_reads(game.schema, game.plan).empty());
}

TEST_CASE("the explanation does not call recs::with a read of a transient") {
    CHECK_THAT(written(emit::explanation, with_transient({"f B <A?>"})),
               ContainsSubstring("  f requires A, which only code outside the tick can set"));
}

TEST_CASE("the explanation gives the reason for each decision") {
    const std::string text =
        written(emit::explanation, with_transient({"f B&", "g C& R", "h B A", "i C& cursor after:h",
                                                   "j A& B set impure late", "k C& late"}));
    CHECK_THAT(text, ContainsSubstring("  stage 1, group Early\n"
                                       "    h (sketch.h:3)\n"
                                       "      after f: it reads 'B', which 'f' writes\n"));
    CHECK_THAT(text, ContainsSubstring("  stage 3, group Late, which waits for all of Early\n"));
    CHECK_THAT(text,
               ContainsSubstring("  g and i, over C: one writes it and the other uses it on the same entity\n"
                                 "    they run in this order; to pin it, mark i [[recs::after(g)]]\n"));
    CHECK_THAT(text, ContainsSubstring("  h reads A, which j sets too late"));
    CHECK_THAT(text, ContainsSubstring("  1. f + g + h\n    can be spread over threads\n"));
    CHECK_THAT(text, ContainsSubstring("    runs on one thread: 'i' takes recs::cursor\n"));
    CHECK_THAT(text, ContainsSubstring("    runs alone on the calling thread: 'j' is not pure\n"));
    CHECK_THAT(text, ContainsSubstring("  4. k\n    not fused with sweep 3: 'j' is not pure\n"));
}

TEST_CASE("a drawing leaves out the edges that others imply") {
    const std::string text =
        written(emit::dot, sketch({"f A&", "g A B&", "h A B", "i C A&& after:h", "j C <B>"}));
    CHECK_THAT(text, ContainsSubstring("system0 -> system1 [label=\" A\"]"));
    CHECK_THAT(text, ContainsSubstring("system1 -> system2 [label=\" B\"]"));
    CHECK_THAT(text, ContainsSubstring("system2 -> system3 [label=\" order\", style=dashed]"));
    CHECK_THAT(text, ContainsSubstring("system1 -> system4 [label=\" B (view)\"]"));
    CHECK_THAT(text, !ContainsSubstring("system0 -> system2") && !ContainsSubstring("system0 -> system3"));
}

TEST_CASE("a wide stage wraps") {
    const std::string text = written(emit::dot, sketch(std::vector<std::string>(17, "f A")));
    CHECK_THAT(text, ContainsSubstring("row1 -> row2") && !ContainsSubstring("row3"));
}

TEST_CASE("up to 10,000 pairs are listed one by one") {
    const sketch game = crowd(100, 100);
    CHECK_THAT(written(emit::explanation, game),
               ContainsSubstring("      after w0: it reads 'A', which 'w0' writes\n") &&
                   ContainsSubstring("  w98 and w99, over A") && !ContainsSubstring("summarised"));
    CHECK_THAT(written(emit::dot, game),
               ContainsSubstring("system0 -> system199 ") && !ContainsSubstring("arrows,"));
}

TEST_CASE("more pairs are summarised for people, and the summary says so") {
    const sketch game = crowd(150, 100);
    const std::string text = written(emit::explanation, game);
    CHECK(text.size() < 30'000);
    CHECK_THAT(text,
               ContainsSubstring("Stages, with 15000 edges summarised by reason; --emit json lists each\n"));
    CHECK_THAT(text, ContainsSubstring(
                         "    r0 (sketch.h:151)\n"
                         "      after w149: it reads 'A', which 'w149' writes; and 149 more like it\n"));
    CHECK_THAT(text, ContainsSubstring(
                         "Ambiguous pairs: 11175, summarised by cause; --emit json lists each\n"
                         "  11175 pairs over A: one writes it and the other uses it on the same entity\n"
                         "    among w0, w1, w2, w3, w4, w5, w6, w7 and 142 more\n"));
    CHECK_THAT(
        written(emit::dot, game),
        ContainsSubstring("of 15000 arrows, only those from the latest 40 that each system waits for") &&
            ContainsSubstring("system110 -> system150 ") && !ContainsSubstring("system109 -> "));
}

TEST_CASE("the JSON has every pair, and comes in small pieces") {
    sketch game = crowd(150, 100);
    game.schema.systems[0].name = "w\"\u00e9";
    std::string text;
    std::size_t largest_piece = 0;
    emit::json({{game.schema}, {}, {}, {}}, {game.plan}, [&](std::string_view piece) {
        text += piece;
        largest_piece = std::max(largest_piece, piece.size());
    });
    CHECK(largest_piece < 100'000);
    const auto document = nlohmann::ordered_json::parse(text);
    CHECK(document["schemas"].at(0)["ambiguities"].size() == 11175);
    CHECK(document["schemas"].at(0)["systems"].at(249)["waits_for"].size() == 150);
    CHECK((document.dump(2) + '\n' == text));
}

TEST_CASE("the JSON holds the model and the plan") {
    using nlohmann::json;
    const json document =
        json::parse(written(emit::json, sketch({"f B A <C&&>", "g A& R choose C", "h A& C"})));
    CHECK(document["version"] == 1);
    const json& schema = document["schemas"].at(0);
    CHECK(schema["components"].at(4)["parent"] == "P");
    CHECK(schema["systems"].at(0)["result"] == "set_or_reset");
    CHECK(schema["systems"].at(0)["result_type"] == "A");
    const json& last = schema["systems"].at(2);
    CHECK(last["name"] == "f");
    CHECK(last["stage"] == 1);
    CHECK(last["requires"] == json::array({"A", "B"}));
    CHECK(last["parameters"].at(2) ==
          json::parse(R"({"kind": "view", "terms": [{"type": "C", "access": "reject"}]})"));
    CHECK(last["waits_for"].at(0) ==
          json::parse(R"({"system": "g", "rule": 5, "type": "A", "through_view": false,
                                                     "reason": "it reads 'A', which 'g' writes"})"));
    CHECK(schema["ambiguities"] ==
          json::parse(R"([{"first": "g", "second": "h", "kind": "flip", "type": "A"}])"));
    CHECK(schema["waves"].at(0)["sweeps"].at(0)["systems"] == json::array({"g", "h", "f"}));
}

}  // namespace recs::gen::test
