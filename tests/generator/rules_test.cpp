// The rules on models built by hand, without libclang.
#include <random>

#include "check/check.h"
#include "support/catch.h"

using namespace recs::gen;
using namespace recs::gen::model::unchecked;
using model::attribute_kind;
using names = std::vector<std::string>;

namespace {

// As `const T&`, `T&` or `T&&`.
enum class taken { read, write, reject };

struct builder {
    program input;
    diagnostics::collector problems;

    builder() {
        argument capacity;
        capacity.name = "entity_capacity";
        capacity.value.kind = value_kind::integer;
        capacity.value.number = 8;
        input.declarations[add_struct(attribute_kind::schema)].attributes[0].arguments.push_back(capacity);
    }

    type_use add_type(type_kind kind, std::optional<type_use> element = {}) {
        input.types.emplace_back().kind = kind;
        input.types.back().element = element;
        return {input.types.size() - 1, false, false};
    }

    declaration& add(declaration_kind kind, attribute_kind mark) {
        declaration& added = input.declarations.emplace_back();
        added.kind = kind;
        added.name = added.code = "::d" + std::to_string(input.declarations.size());
        added.attributes.push_back({mark, {}, {}});
        return added;
    }

    declaration_id add_struct(attribute_kind mark, std::optional<declaration_id> enclosing = {}) {
        declaration& added = add(declaration_kind::structure, mark);
        added.enclosing = enclosing;
        added.type = add_type(type_kind::record).id;
        return input.declarations.size() - 1;
    }

    void add_field(type_id owner, const std::string& name, type_use type) {
        input.types[owner].fields.push_back({name, type, {}, true, false, false, {}});
    }

    type_use reference(declaration_id target, taken mode) {
        return add_type(mode == taken::reject ? type_kind::rvalue_reference : type_kind::lvalue_reference,
                        type_use{input.declarations[target].type, mode == taken::read, false});
    }

    declaration& add_system(const std::vector<type_use>& parameters, std::optional<type_use> result = {}) {
        declaration& added = add(declaration_kind::function, attribute_kind::system);
        added.result = result ? *result : add_type(type_kind::nothing);
        for (const type_use each : parameters) {
            added.parameters.push_back({each, {}});
        }
        return added;
    }

    names reported() {
        check::apply_rules(input, problems);
        names all;
        for (const diagnostics::diagnostic& each : problems.all()) {
            all.emplace_back(each.name);
        }
        return all;
    }
};

}  // namespace

TEST_CASE_METHOD(builder, "components are numbered in pre-order", "[rules]") {
    const declaration_id first = add_struct(attribute_kind::component);
    add_struct(attribute_kind::component);
    add_struct(attribute_kind::component, first);
    const auto components = check::apply_rules(input, problems)->schemas.at(0).components;
    CHECK(components.at(0).subtree_end == 2);
    CHECK(components.at(1).parent == 0U);
    CHECK(!components.at(2).parent);
}

TEST_CASE_METHOD(builder, "a faulty system is left out, so that the rest can be scheduled", "[rules]") {
    const declaration_id health = add_struct(attribute_kind::component);
    add_system({});
    const std::string sound = add_system({reference(health, taken::read)}).name;
    const auto systems = check::apply_rules(input, problems)->schemas.at(0).systems;
    CHECK(problems.has_errors());
    REQUIRE(systems.size() == 1);
    CHECK(systems[0].name == sound);
}

TEST_CASE_METHOD(builder, "returning a component lifts its requirement", "[rules]") {
    const declaration_id health = add_struct(attribute_kind::component);
    const type_use write = reference(health, taken::write);
    const type_use reject = reference(health, taken::reject);
    add_system({write, reject}, reference(health, taken::read));
    add_system({write}, reference(health, taken::read));
    add_system({write, reject});
    CHECK(reported() == names{"system-without-filter", "filter-never-matches"});
}

TEST_CASE_METHOD(builder, "a pointer is found at any depth, in a type that points to itself", "[rules]") {
    const type_use node = add_type(type_kind::record);
    add_field(node.id, "next", add_type(type_kind::pointer, node));
    const type_use nodes = add_type(type_kind::array, node);
    add_field(input.declarations[add_struct(attribute_kind::component)].type, "nodes", nodes);
    add_field(input.declarations[add_struct(attribute_kind::resource)].type, "nodes", nodes);
    REQUIRE(reported() == names{"component-has-pointer"});
    CHECK_THAT(problems.all()[0].message, ContainsSubstring("'nodes.next'"));
}

TEST_CASE_METHOD(builder, "an effect is found through recursive calls", "[rules]") {
    input.bodies = {{"a", {}, {{1, {}}}},
                    {"b", {}, {{0, {}}, {2, {}}}},
                    {"c", side_effect{"prints", {}}, {}},
                    {"d", {}, {{3, {}}}}};
    const type_use read = reference(add_struct(attribute_kind::component), taken::read);
    for (const std::size_t body : {0U, 3U}) {
        declaration& system = add_system({read});
        system.body = body;
        system.attributes.push_back({attribute_kind::pure, {}, {}});
    }
    CHECK(reported() == names{"impure-body"});
}

TEST_CASE("a filter is refused exactly when no entity can match it", "[rules]") {
    std::mt19937 random(7);
    for (int round = 0; round < 500; ++round) {
        constexpr unsigned count = 6;
        builder made;
        std::vector<std::optional<std::size_t>> parents;
        std::vector<declaration_id> ids;
        for (unsigned i = 0; i < count; ++i) {
            const std::size_t pick = random() % (i + 1);
            parents.push_back(pick < i ? std::optional(pick) : std::nullopt);
            ids.push_back(made.add_struct(attribute_kind::component,
                                          pick < i ? std::optional(ids[pick]) : std::nullopt));
        }
        const auto any_one = [&] { return 1U << random() % count; };
        unsigned required = any_one();
        required |= any_one();
        const unsigned rejected = any_one();
        const auto has = [](unsigned set, std::size_t i) { return (set >> i & 1U) != 0; };

        bool matches = false;
        for (unsigned present = 0; present < 1U << count; ++present) {
            bool legal = (present & required) == required && (present & rejected) == 0;
            for (unsigned i = 0; i < count; ++i) {
                if (!has(present, i) || !parents[i]) {
                    continue;
                }
                legal = legal && has(present, *parents[i]);
                for (unsigned sibling = 0; sibling < i; ++sibling) {
                    legal = legal && !(has(present, sibling) && parents[sibling] == parents[i]);
                }
            }
            matches = matches || legal;
        }

        std::vector<type_use> parameters;
        for (unsigned i = 0; i < count; ++i) {
            if (has(required, i)) {
                parameters.push_back(made.reference(ids[i], taken::read));
            }
            if (has(rejected, i)) {
                parameters.push_back(made.reference(ids[i], taken::reject));
            }
        }
        made.add_system(parameters);
        CAPTURE(round);
        REQUIRE(made.reported() == (matches ? names{} : names{"filter-never-matches"}));
    }
}
