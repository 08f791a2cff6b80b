#include "frontend/attribute_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "diagnostics/suggest.h"
#include "frontend/lexer.h"

namespace recs::gen::frontend {
namespace {

using model::argument_kind;
using model::argument_rule;
using model::attribute_kind;

struct token_range {
    std::size_t first = 0;
    std::size_t last = 0;
};

std::vector<argument_rule> rules_of(attribute_kind kind) {
    std::vector<argument_rule> rules;
    std::copy_if(model::argument_rules.begin(), model::argument_rules.end(), std::back_inserter(rules),
                 [&](const argument_rule& rule) { return rule.attribute == kind; });
    return rules;
}

std::string_view example_of(attribute_kind kind) {
    switch (kind) {
    case attribute_kind::component:
        return "[[recs::component(transient, saved = false)]]";
    case attribute_kind::resource:
        return "[[recs::resource(saved = false)]]";
    case attribute_kind::event:
        return "[[recs::event(keep = 64)]]";
    case attribute_kind::run_if:
        return "[[recs::run_if(first_condition, second_condition)]]";
    case attribute_kind::schema:
        return "[[recs::schema(entity_capacity = 1024)]]";
    case attribute_kind::system:
        return "[[recs::system(Group::Update)]]";
    case attribute_kind::after:
        return "[[recs::after(first_system, second_system)]]";
    case attribute_kind::before:
        return "[[recs::before(first_system, second_system)]]";
    case attribute_kind::link:
        return "[[recs::link(tree, cascade)]]";
    case attribute_kind::parents_first:
        return "[[recs::parents_first(Parent)]]";
    case attribute_kind::children_first:
        return "[[recs::children_first(Parent)]]";
    case attribute_kind::was:
        return "[[recs::was(\"old_name\")]]";
    default:
        return {};
    }
}

std::string usage_of(attribute_kind kind) {
    const std::string_view example = example_of(kind);
    return example.empty() ? fmt::format("write [[recs::{}]]", name_of(kind))
                           : fmt::format("write it like {}", example);
}

class parser {
public:
    explicit parser(std::string_view text) : tokens_(text) {}

    parsed_mark run() && {
        if (!well_formed()) {
            error("malformed-attribute", 0, "the brackets or quotes of this attribute do not balance",
                  "close each one inside the attribute");
        } else {
            for (const token_range item : split({0, tokens_.size()})) {
                if (item.first != item.last) {
                    attribute(item);
                }
            }
        }
        return std::move(result_);
    }

private:
    void error(diagnostics::listed_name name, std::size_t token, std::string message, std::string fix) {
        result_.problems.push_back({name, token, std::move(message), std::move(fix)});
    }

    [[nodiscard]] bool well_formed() const {
        std::vector<std::size_t> expected;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const token& each = tokens_[i];
            const bool quoted = each.kind == token_kind::string || each.kind == token_kind::character;
            if (quoted && (each.text.size() < 2 || (each.text.back() != '"' && each.text.back() != '\'') ||
                           each.text.find_first_of("\r\n") != std::string_view::npos)) {
                return false;
            }
            if (tokens_.opens(i)) {
                expected.push_back(tokens_.partner(i).value_or(0));
            } else if (tokens_.closes(i)) {
                if (expected.empty() || expected.back() != i) {
                    return false;
                }
                expected.pop_back();
            }
        }
        return expected.empty();
    }

    [[nodiscard]] std::size_t skip_dot(std::size_t i) const { return tokens_.is(i, ".") ? i + 1 : i; }
    [[nodiscard]] bool is_named(std::size_t i) const {
        return tokens_.is_identifier(skip_dot(i)) && tokens_.is(skip_dot(i) + 1, "=");
    }

    // A '<' after a name hides commas only if a '>' closes it before the next `name =`.
    [[nodiscard]] std::vector<token_range> split(token_range all) const {
        std::vector<std::size_t> commas;
        std::vector<std::size_t> commas_before_angle;
        for (std::size_t i = all.first; i < all.last; i = tokens_.partner(i).value_or(i) + 1) {
            if (tokens_.is(i, ",")) {
                commas.push_back(i);
                if (is_named(i + 1)) {
                    commas_before_angle.clear();
                }
            } else if (tokens_.is(i, "<") && tokens_.is_identifier(i - 1)) {
                commas_before_angle.push_back(commas.size());
            } else if (tokens_.is(i, ">") && !commas_before_angle.empty()) {
                commas.resize(commas_before_angle.back());
                commas_before_angle.pop_back();
            }
        }
        std::vector<token_range> items;
        commas.push_back(all.last);
        items.reserve(commas.size());
        for (const std::size_t comma : commas) {
            items.push_back({std::exchange(all.first, comma + 1), comma});
        }
        if (items.back().first == items.back().last) {
            items.pop_back();
        }
        return items;
    }

    void attribute(token_range item) {
        const bool cpp26 = tokens_.is(item.first, "=");
        const std::size_t name = cpp26 ? item.first + 1 : item.first;
        if (name == item.last || !tokens_.is_identifier(name)) {
            error("malformed-attribute", item.first, "expected the name of an attribute after 'recs::'",
                  "write it like [[recs::component]]");
            return;
        }
        const auto kind = attribute_named(name);
        if (!kind) {
            return;
        }
        parsed_attribute& parsed = result_.attributes.emplace_back(parsed_attribute{*kind, {}, item.first});
        const bool bracketed = tokens_.partner(name + 1) == item.last - 1;
        const token_range inside = bracketed ? token_range{name + 2, item.last - 1} : token_range{};
        if (cpp26) {
            error("cpp26-spelling", item.first,
                  fmt::format("'= recs::{}' is a C++26 annotation, which recs does not read", name_of(*kind)),
                  cpp20_spelling(*kind, inside));
        } else if (name + 1 != item.last && !(bracketed && tokens_.is(name + 1, "("))) {
            error("malformed-attribute", name + 1,
                  fmt::format("unexpected '{}' after 'recs::{}'", tokens_[name + 1].text, name_of(*kind)),
                  usage_of(*kind));
        } else if (tokens_[name].text == name_of(*kind)) {
            arguments(parsed, inside);
        }
    }

    std::optional<attribute_kind> attribute_named(std::size_t token) {
        const std::string_view name = tokens_[token].text;
        if (const auto kind = model::attribute_named(name)) {
            return kind;
        }
        const auto guess =
            diagnostics::suggest(name, {model::attribute_names.begin(), model::attribute_names.end()});
        error("unknown-attribute", token, fmt::format("unknown attribute 'recs::{}'", name),
              guess ? fmt::format("did you mean 'recs::{}'?", *guess)
                    : fmt::format("the attributes are {}", fmt::join(model::attribute_names, ", ")));
        return guess ? model::attribute_named(*guess) : std::nullopt;
    }

    [[nodiscard]] std::string cpp20_spelling(attribute_kind kind, token_range inside) const {
        std::string text = tokens_.join(inside.first, inside.last);
        for (std::size_t at = 0; (at = text.find("^^", at)) != std::string::npos;) {
            text.erase(at, 2);
        }
        return text.empty() ? fmt::format("write [[recs::{}]]", name_of(kind))
                            : fmt::format("write [[recs::{}({})]]", name_of(kind), text);
    }

    void arguments(parsed_attribute& parsed, token_range inside) {
        const std::vector<argument_rule> rules = rules_of(parsed.kind);
        const std::size_t known_problems = result_.problems.size();
        for (const token_range item : split(inside)) {
            if (item.first == item.last) {
                error("malformed-attribute", item.first, "expected an argument before ','",
                      usage_of(parsed.kind));
            } else if (rules.empty() || rules[0].name.empty()) {
                positional(parsed, rules, item);
            } else {
                named(parsed, rules, item);
            }
        }
        for (const argument_rule& rule : rules) {
            if (rule.required && result_.problems.size() == known_problems && !has(parsed, rule.name)) {
                error("missing-argument", parsed.token,
                      fmt::format("'recs::{}' needs {}", name_of(parsed.kind),
                                  rule.name.empty() ? "an argument" : fmt::format("'{}'", rule.name)),
                      usage_of(parsed.kind));
            }
        }
    }

    static bool has(const parsed_attribute& parsed, std::string_view name) {
        return std::any_of(parsed.arguments.begin(), parsed.arguments.end(),
                           [&](const parsed_argument& each) { return each.name == name; });
    }

    void positional(parsed_attribute& parsed, const std::vector<argument_rule>& rules, token_range item) {
        std::string text = tokens_.join(item.first, item.last);
        if (rules.empty() || is_named(item.first) || (!rules[0].repeats && !parsed.arguments.empty())) {
            error("unexpected-argument", item.first,
                  fmt::format("'recs::{}' does not take the argument '{}'", name_of(parsed.kind), text),
                  usage_of(parsed.kind));
            return;
        }
        parsed.arguments.push_back({"", rules[0].kind, std::move(text), item.first});
    }

    void named(parsed_attribute& parsed, const std::vector<argument_rule>& rules, token_range item) {
        const std::size_t at = skip_dot(item.first);
        const bool bare = at + 1 == item.last;
        if (!tokens_.is_identifier(at) || (!bare && !is_named(item.first))) {
            error("malformed-attribute", item.first,
                  fmt::format("expected 'name = value', found '{}'", tokens_.join(item.first, item.last)),
                  usage_of(parsed.kind));
            return;
        }
        const std::string_view name = tokens_[at].text;
        const auto rule =
            std::find_if(rules.begin(), rules.end(), [&](const argument_rule& r) { return r.name == name; });
        if (rule == rules.end()) {
            unknown_argument(parsed.kind, rules, at);
        } else if (has(parsed, name)) {
            error("duplicate-argument", at, fmt::format("'{}' is given twice", name),
                  "remove one of the two");
        } else if (bare ? rule->kind != argument_kind::flag : at + 2 == item.last) {
            error("missing-argument", at, fmt::format("'{}' needs a value", name),
                  fmt::format("write '{} = ...'", name));
        } else {
            parsed.arguments.push_back(
                {std::string(name), rule->kind, bare ? "true" : tokens_.join(at + 2, item.last), at});
        }
    }

    void unknown_argument(attribute_kind kind, const std::vector<argument_rule>& rules, std::size_t at) {
        std::vector<std::string_view> names(rules.size());
        std::transform(rules.begin(), rules.end(), names.begin(),
                       [](const argument_rule& r) { return r.name; });
        const auto guess = diagnostics::suggest(tokens_[at].text, names);
        error("unknown-argument", at,
              fmt::format("'recs::{}' has no argument '{}'", name_of(kind), tokens_[at].text),
              guess ? fmt::format("did you mean '{}'?", *guess)
                    : fmt::format("it takes {}", fmt::join(names, ", ")));
    }

    token_list tokens_;
    parsed_mark result_;
};

}  // namespace

parsed_mark parse_mark(std::string_view text) {
    return parser(text).run();
}

}  // namespace recs::gen::frontend
