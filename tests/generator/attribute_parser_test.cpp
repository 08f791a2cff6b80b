#include <random>

#include "fuzz/attribute_properties.h"
#include "support/catch.h"

using namespace recs::gen::frontend;

namespace {

std::vector<std::string> values_of(std::string_view text) {
    const parsed_mark parsed = parse_mark(text);
    REQUIRE(parsed.problems.empty());
    std::vector<std::string> values;
    for (const parsed_argument& each : parsed.attributes.at(0).arguments) {
        values.push_back(each.value);
    }
    return values;
}

}  // namespace

TEST_CASE("only a comma outside brackets and template arguments ends an argument", "[attributes]") {
    using values = std::vector<std::string>;
    CHECK(values_of("schema(entity_capacity = max<1, f(2, 3)>, .pure)") == values{"max<1, f(2, 3)>", "true"});
    CHECK(values_of("component(saved = a < b, transient = c > d)") == values{"a < b", "c > d"});
    CHECK(values_of("schema(entity_capacity = k << 1'0, pure,)") == values{"k << 1'0", "true"});
    CHECK(values_of("was(\"a,)\", \"b\")") == values{"\"a,)\"", "\"b\""});
}

TEST_CASE("rewriting touches attributes and nothing else", "[attributes]") {
    CHECK(rewrite("[[nodiscard, recs::after(a, b)]] x").text == "[[nodiscard, _Rcs(after(a, b))]] x");
    CHECK(rewrite("[[using recs: once, pure]]").text == "[[_Rcs( once, pure)     ]]");
    const std::string text =
        GENERATE("// \\\n[[recs::once]]", "R\"(\n[[recs::once]])\"", "'\"' \"[[recs::once]]\"",
                 "recs::index i = a[b[recs::null]];", "my::recs::system s;",
                 "[[gnu::aligned(sizeof(recs::entity))]]", "#if __has_cpp_attribute(recs::once)");
    CHECK(rewrite(text).text == text);
}

TEST_CASE("the fuzzer's properties hold for a seeded sample", "[attributes]") {
    const std::vector<std::string> pieces{"[[",
                                          "]]",
                                          "recs::",
                                          "using recs:",
                                          "=",
                                          "component",
                                          "schema(",
                                          "system(",
                                          "after(",
                                          "was(",
                                          "saved",
                                          "entity_capacity",
                                          ".",
                                          "(",
                                          ")",
                                          ")",
                                          "{",
                                          "}",
                                          "<",
                                          ">",
                                          ",",
                                          "##",
                                          "R\"x(",
                                          ")x\"",
                                          "/*",
                                          "*/",
                                          "//",
                                          "\"",
                                          "'",
                                          "\\",
                                          "\n",
                                          "\r",
                                          " ",
                                          "1",
                                          "\xFF",
                                          "#define M ",
                                          "#include \"out.h\""};
    std::mt19937 random(1);
    for (int round = 0; round < 20'000; ++round) {
        std::string text;
        for (auto length = random() % 12; length > 0; --length) {
            text += pieces[random() % pieces.size()];
        }
        CAPTURE(text);
        REQUIRE(std::string(recs::gen::test::broken_property(text)).empty());
    }
}
