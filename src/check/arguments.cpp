#include "check/arguments.h"

#include <fmt/core.h>

#include <algorithm>

#include "diagnostics/suggest.h"

namespace recs::gen::check {
namespace {

using model::argument_kind;
using unchecked::value_kind;

class argument_checker {
public:
    argument_checker(context& ctx, declaration_id id)
        : ctx_(ctx), source_(ctx.declaration(id)), state_(ctx.states[id]) {}

    void run() {
        for (const unchecked::attribute& attribute : source_.attributes) {
            for (const unchecked::argument& argument : attribute.arguments) {
                if (check_value(attribute, argument) && argument.kind != argument_kind::function &&
                    argument.kind != argument_kind::text) {
                    check_repetition(attribute, argument);
                }
            }
        }
    }

private:
    bool check_value(const unchecked::attribute& attribute, const unchecked::argument& argument) {
        const unchecked::value& value = argument.value;
        const bool names_condition = attribute.kind == attribute_kind::run_if;
        if (value.kind == value_kind::invalid && argument.kind == argument_kind::function) {
            names_condition ? report_unknown_condition(argument) : report_unknown_system(attribute, argument);
            return false;
        }
        std::string problem;
        std::string advice;
        if (value.kind == value_kind::invalid) {
            problem = fmt::format("is not {} in this scope",
                                  argument.kind == argument_kind::type ? "a type" : "a constant");
            advice = "check its spelling, and declare it where this declaration can see it";
        } else if (argument.kind == argument_kind::flag && value.kind != value_kind::boolean &&
                   (value.kind != value_kind::integer || value.number < 0 || value.number > 1)) {
            problem = "is neither true nor false";
            advice = fmt::format("write '{0}' or '{0} = false'", argument.name);
        } else if (argument.kind == argument_kind::function && value.kind != value_kind::functions) {
            problem = names_condition ? "is not the name of a function" : "is not the name of a system";
            advice = "write the function's name alone, with no quotes, '&' or parentheses";
        } else if (argument.kind == argument_kind::text &&
                   (value.kind != value_kind::text || value.text.empty())) {
            problem = "is not a name in a string";
            advice = "write it like [[recs::was(\"old_name\")]]";
        } else {
            return true;
        }
        std::vector<note> notes{fix(advice)};
        if (value.kind == value_kind::invalid && !value.text.empty()) {
            notes.insert(notes.begin(), note{model::position{}, value.text});
        }
        ctx_.problems.error(
            "invalid-argument", argument.where,
            fmt::format("'{}' in 'recs::{}' {}", argument.expanded, name_of(attribute.kind), problem), notes);
        return false;
    }

    void report_unknown_condition(const unchecked::argument& argument) {
        ctx_.problems.error("unknown-condition", argument.where,
                            fmt::format("'recs::run_if' on '{}' names '{}', which is not declared",
                                        source_.name, argument.expanded),
                            {fix("declare it in one of the headers given to recs-gen")});
    }

    void report_unknown_system(const unchecked::attribute& attribute, const unchecked::argument& argument) {
        std::vector<const unchecked::declaration*> systems;
        std::vector<std::string_view> names;
        for (const unchecked::declaration& each : ctx_.input.declarations) {
            if (&each != &source_ && find_attribute(each, attribute_kind::system) != nullptr) {
                systems.push_back(&each);
                names.push_back(last_part(each.name));
            }
        }
        std::string advice = "declare it in one of the headers given to recs-gen";
        // Each guess compares every name, which a flood of errors is not worth.
        constexpr std::size_t max_problems_with_guesses = 100;
        if (ctx_.problems.all().size() > max_problems_with_guesses) {
            names.clear();
        }
        if (const auto guess = diagnostics::suggest(last_part(argument.expanded), names)) {
            const auto index =
                static_cast<std::size_t>(std::find(names.begin(), names.end(), *guess) - names.begin());
            // libclang 14 cannot look up a declaration that did not compile.
            if (systems[index]->broken && *guess == last_part(argument.expanded)) {
                state_.valid = false;
                return;
            }
            advice = fmt::format("did you mean '{}'?", systems[index]->name);
        }
        ctx_.problems.error("unknown-system", argument.where,
                            fmt::format("'recs::{}' on '{}' names '{}', which is not declared",
                                        name_of(attribute.kind), source_.name, argument.expanded),
                            {fix(advice)});
    }

    // A declaration and its definition may both carry the attribute, if they agree.
    void check_repetition(const unchecked::attribute& attribute, const unchecked::argument& argument) {
        const unchecked::argument& first = *find_argument(source_, attribute.kind, argument.name);
        if (first.value.kind == value_kind::invalid ||
            (first.value.number == argument.value.number && first.value.type == argument.value.type)) {
            return;
        }
        ctx_.problems.error("conflicting-attributes", argument.where,
                            fmt::format("'recs::{}' on '{}' says both '{}' and '{}'", name_of(attribute.kind),
                                        source_.name, first.expanded, argument.expanded),
                            {{first.where, "make it agree with this one, or remove one of the two"}});
    }

    context& ctx_;
    const unchecked::declaration& source_;
    declaration_state& state_;
};

}  // namespace

void check_arguments(context& ctx, declaration_id id) {
    argument_checker(ctx, id).run();
}

}  // namespace recs::gen::check
