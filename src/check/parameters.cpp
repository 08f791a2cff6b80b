#include "check/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "check/filter.h"

namespace recs::gen::check {
namespace {

using model::access;
using model::match;
using model::parameter_form;
using model::parameter_kind;
using model::reach;
using unchecked::type_kind;

bool is_runtime(const unchecked::type& type, std::string_view name) {
    return type.origin == unchecked::library::runtime && type.name == name;
}

// "recs::index, cursor, count, entity, view or commands"
std::string runtime_parameter_list() {
    std::vector<std::string_view> spellings;
    for (const model::parameter_rule& rule : model::parameter_rules) {
        if (!rule.spelling.empty()) {
            spellings.push_back(rule.spelling);
        }
    }
    return fmt::format("recs::{} or {}", fmt::join(spellings.begin(), spellings.end() - 1, ", "),
                       spellings.back());
}

// Finds the kind of one parameter and lowers it into uses. Each step returns false after an error.
class parameter_lowering {
public:
    parameter_lowering(const context& ctx, declaration_id function, const unchecked::parameter& source)
        : ctx_(ctx), function_(function), name_(ctx.declaration(function).name), source_(source),
          schema_(ctx.schemas[*ctx.states[function].schema].model), outer_(ctx.type(source.type.id)),
          is_lvalue_(outer_.kind == type_kind::lvalue_reference),
          inner_(outer_.element.value_or(source.type)), type_(ctx.type(inner_.id)) {
        result_.where = source.where;
    }

    std::optional<model::parameter> run() { return lower() ? std::optional(result_) : std::nullopt; }

private:
    bool lower() {
        if (has_invalid_mark(ctx_, function_, inner_.id)) {
            return false;
        }
        if (inner_.is_volatile) {
            return invalid("remove 'volatile'");
        }
        const model::parameter_rule* rule = find_rule();
        if (rule == nullptr) {
            return invalid(advice_for_unknown_type());
        }
        result_.kind = rule->kind;
        switch (rule->form) {
        case parameter_form::marked_reference:
            return lower_reference();
        case parameter_form::view:
            return lower_view();
        case parameter_form::queue:
            return lower_queue();
        case parameter_form::plain_value:
            break;
        }
        return !outer_.element || invalid("take it by value");
    }

    [[nodiscard]] const model::parameter_rule* find_rule() const {
        if (has_role(ctx_, function_, inner_.id, role::component)) {
            return &rule_of(parameter_kind::component);
        }
        if (has_role(ctx_, function_, inner_.id, role::resource)) {
            return &rule_of(parameter_kind::resource);
        }
        // recs::index is an alias, so its name is gone by now.
        if (type_.kind == type_kind::index) {
            return &rule_of(parameter_kind::index);
        }
        return type_.origin == unchecked::library::runtime ? model::rule_spelled(type_.name) : nullptr;
    }

    [[nodiscard]] std::string advice_for_unknown_type() const {
        if ((type_.kind == type_kind::record || type_.kind == type_kind::enumeration) &&
            type_.origin == unchecked::library::user) {
            return fmt::format("mark {}'{}' with [[recs::component]] or [[recs::resource]]",
                               type_.from_template ? "an alias of this " : "", type_.name);
        }
        if (type_.kind == type_kind::integer) {
            return "for the entity's index, take recs::index; keep other data in a resource";
        }
        return "take a component or resource by reference, or a " + runtime_parameter_list();
    }

    bool invalid(std::string advice) {
        ctx_.problems.error(
            "invalid-parameter", source_.where,
            fmt::format("'{}' cannot take a parameter of type '{}'", name_, describe(ctx_, source_.type)),
            {fix(std::move(advice))});
        return false;
    }

    bool lower_reference() {
        const bool component = has_role(ctx_, function_, inner_.id, role::component);
        const std::string_view noun = result_.rule().name;
        const std::string& type = ctx_.declaration(*mark_of(ctx_, function_, inner_.id)).name;
        const note advice = fix(fmt::format("take 'const {0}&' to read it or '{0}&' to write it", type));
        if (!outer_.element) {
            ctx_.problems.error("parameter-by-value", source_.where,
                                fmt::format("'{}' takes the {} '{}' by value", name_, noun, type), {advice});
            return false;
        }
        if (outer_.kind == type_kind::pointer) {
            ctx_.problems.error("parameter-by-pointer", source_.where,
                                fmt::format("'{}' takes the {} '{}' by pointer", name_, noun, type),
                                {advice});
            return false;
        }
        if (is_lvalue_) {
            return add_use(inner_.id, component ? reach::own_entity : reach::any_entity, match::required,
                           inner_.is_const ? access::read : access::write);
        }
        if (!component) {
            return invalid("a resource is always there, so it cannot be rejected");
        }
        if (inner_.is_const) {
            return invalid(fmt::format("to reject it, take '{}&&'", type));
        }
        return add_use(inner_.id, reach::own_entity, match::rejected, access::none);
    }

    bool lower_view() {
        if (outer_.element && !is_lvalue_) {
            return invalid("take a view by value or by reference");
        }
        result_.passed = !is_lvalue_       ? model::passing::by_value
                         : inner_.is_const ? model::passing::by_const_reference
                                           : model::passing::by_reference;
        bool good = true;
        for (const unchecked::type_use term : type_.arguments) {
            good = add_view_term(term) && good;
        }
        return good && requires_something() &&
               can_match(ctx_, schema_, result_.uses, fmt::format("a view of '{}'", name_), source_.where) &&
               terms_are_distinct();
    }

    bool add_view_term(unchecked::type_use term) {
        const unchecked::type& type = ctx_.type(term.id);
        const bool wraps = type.arguments.size() == 1 && !term.is_const;
        if (wraps && is_runtime(type, "recs::without")) {
            return add_term(type.arguments[0], match::rejected, access::none);
        }
        if (wraps && is_runtime(type, "recs::with")) {
            return add_term(type.arguments[0], match::required, access::none);
        }
        return add_term(term, match::required, term.is_const ? access::read : access::write);
    }

    bool requires_something() {
        if (std::ranges::any_of(result_.uses, &model::use::is_required)) {
            return true;
        }
        ctx_.problems.error("view-without-requirement", source_.where,
                            fmt::format("a view of '{}' requires no component", name_),
                            {fix("list at least one component outside recs::without")});
        return false;
    }

    bool lower_queue() {
        if (!is_lvalue_ || inner_.is_const) {
            return invalid(fmt::format("take it as '{}<...>&'", qualified_spelling(result_.rule())));
        }
        bool good = true;
        for (const unchecked::type_use term : type_.arguments) {
            good = add_term(term, match::optional, access::append) && good;
        }
        return good && terms_are_distinct();
    }

    [[nodiscard]] bool is_view() const { return result_.rule().form == parameter_form::view; }
    [[nodiscard]] const char* list_name() const { return is_view() ? "a view" : "the commands"; }

    bool add_term(unchecked::type_use term, match matched, access accessed) {
        if (has_invalid_mark(ctx_, function_, term.id)) {
            return false;
        }
        if (!has_role(ctx_, function_, term.id, role::component) || term.is_volatile ||
            (term.is_const && accessed != access::read)) {
            ctx_.problems.error(
                "invalid-term", source_.where,
                fmt::format("'{}' cannot list '{}' in {}", name_, describe(ctx_, term), list_name()),
                {fix(is_view()
                         ? "list components, each as 'C', 'const C', 'recs::with<C>' or 'recs::without<C>'"
                         : "list components by their plain names")});
            return false;
        }
        return add_use(term.id, reach::any_entity, matched, accessed);
    }

    bool add_use(unchecked::type_id type, reach reached, match matched, access accessed) {
        const auto index = index_in_schema(ctx_, function_, type, source_.where);
        if (index) {
            const auto kind = has_role(ctx_, function_, type, role::component) ? model::datum_kind::component
                                                                               : model::datum_kind::resource;
            result_.uses.push_back({{kind, *index}, reached, matched, accessed});
        }
        return index.has_value();
    }

    bool terms_are_distinct() {
        std::set<model::datum> seen;
        for (const model::use& term : result_.uses) {
            if (!seen.insert(term.data).second) {
                ctx_.problems.error("duplicate-term", source_.where,
                                    fmt::format("'{}' lists '{}' twice in {}", name_,
                                                name_of(schema_, term.data), list_name()),
                                    {fix("list it once")});
                return false;
            }
        }
        return true;
    }

    const context& ctx_;
    declaration_id function_;
    const std::string& name_;
    const unchecked::parameter& source_;
    const model::schema& schema_;
    const unchecked::type& outer_;  // As written.
    bool is_lvalue_;
    unchecked::type_use inner_;  // Without the reference or pointer.
    const unchecked::type& type_;
    model::parameter result_;
};

bool parameters_are_distinct(const context& ctx, declaration_id function,
                             const std::vector<model::parameter>& all) {
    const std::string& name = ctx.declaration(function).name;
    const model::schema& schema = ctx.schemas[*ctx.states[function].schema].model;
    const std::size_t problems_before = ctx.problems.all().size();
    std::set<std::pair<model::datum, access>> seen;
    bool has_queue = false;
    for (const model::parameter& each : all) {
        if (each.rule().queues_commands && std::exchange(has_queue, true)) {
            ctx.problems.error("duplicate-commands", each.where,
                               fmt::format("'{}' takes recs::commands twice", name),
                               {fix("list all the components in one recs::commands")});
        }
        if (each.rule().form != parameter_form::marked_reference) {
            continue;
        }
        const model::use& used = each.uses.front();
        if (!seen.emplace(used.data, used.access).second) {
            const char* verb = used.is_rejected() ? "rejects" : used.writes() ? "writes" : "reads";
            ctx.problems.error(
                "duplicate-parameter", each.where,
                fmt::format("'{}' {} '{}' twice", name, verb, name_of(schema, used.data)),
                {fix(used.is_of_component() ? "take it once; to reach another entity, take a recs::view"
                                            : "take it once")});
        }
    }
    return ctx.problems.all().size() == problems_before;
}

}  // namespace

std::optional<std::vector<model::parameter>> lower_parameters(const context& ctx, declaration_id function) {
    const unchecked::declaration& source = ctx.declaration(function);
    std::vector<model::parameter> all;
    for (const unchecked::parameter& each : source.parameters) {
        if (auto lowered = parameter_lowering(ctx, function, each).run()) {
            all.push_back(std::move(*lowered));
        }
    }
    if (source.variadic) {
        ctx.problems.error("invalid-parameter", source.where,
                           fmt::format("'{}' cannot take '...'", source.name), {fix("list each parameter")});
    }
    if (!parameters_are_distinct(ctx, function, all) || source.variadic ||
        all.size() != source.parameters.size()) {
        return std::nullopt;
    }
    return all;
}

}  // namespace recs::gen::check
