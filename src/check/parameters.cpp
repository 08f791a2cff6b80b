#include "check/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "check/filter.h"
#include "check/links.h"
#include "check/repeats.h"
#include "model/limits.h"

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

// "recs::index, cursor, count, ... or reduce"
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

access access_to(unchecked::type_use type) {
    return type.is_const ? access::read : access::write;
}

role role_of(model::datum_kind kind) {
    return kind == model::datum_kind::component  ? role::component
           : kind == model::datum_kind::resource ? role::resource
                                                 : role::event;
}

// Finds the kind of one parameter and lowers it into uses. Each step returns false after an error.
class parameter_lowering {
public:
    parameter_lowering(const context& ctx, declaration_id function, declaration_id member,
                       const unchecked::parameter& source)
        : ctx_(ctx), member_(member), name_(ctx.declaration(function).name), source_(source),
          schema_(ctx.schemas[*ctx.states[member].schema].model), outer_(ctx.type(source.type.id)),
          is_lvalue_(outer_.kind == type_kind::lvalue_reference),
          inner_(outer_.element.value_or(source.type)), type_(ctx.type(inner_.id)) {
        result_.where = source.where;
    }

    std::optional<model::parameter> run() {
        return lower() && writes_no_link(ctx_, schema_, name_, result_) ? std::optional(result_)
                                                                        : std::nullopt;
    }

private:
    bool lower() {
        if (has_invalid_mark(ctx_, member_, inner_.id)) {
            return false;
        }
        if (inner_.is_volatile) {
            return invalid("remove 'volatile'");
        }
        const model::parameter_rule* rule = find_rule();
        if (rule == nullptr) {
            return invalid(advice_for_unknown_type());
        }
        // The front end has not read its template arguments.
        if (type_.too_deep) {
            return invalid(fmt::format("it nests types more than {} deep: flatten those that it names",
                                       model::max_nesting));
        }
        result_.kind = rule->kind;
        switch (rule->form) {
        case parameter_form::marked_reference:
            return lower_reference();
        case parameter_form::marked_pointer:
            return add_use(inner_.id, {{}, reach::own_entity, match::nullable, access_to(inner_)});
        case parameter_form::view:
            return read_passing() && lower_view();
        case parameter_form::link_target:
        case parameter_form::link_holders:
            return read_passing() && lower_along_link();
        case parameter_form::event_range:
            return read_passing() && lower_arguments();
        case parameter_form::output:
            return ((is_lvalue_ && !inner_.is_const) ||
                    invalid(fmt::format("take it as '{}<...>&'", qualified_spelling(*rule)))) &&
                   lower_arguments();
        case parameter_form::filter:
            return (!outer_.element || invalid("take it by value")) && has_alternatives(type_) &&
                   lower_arguments();
        case parameter_form::plain_value:
            break;
        }
        return !outer_.element || invalid("take it by value");
    }

    [[nodiscard]] const model::parameter_rule* find_rule() const {
        if (has_role(ctx_, member_, inner_.id, role::component)) {
            return &rule_of(outer_.kind == type_kind::pointer ? parameter_kind::optional
                                                              : parameter_kind::component);
        }
        if (has_role(ctx_, member_, inner_.id, role::resource)) {
            return &rule_of(parameter_kind::resource);
        }
        // recs::index is an alias, so its name is gone by now.
        if (type_.kind == type_kind::index) {
            return &rule_of(parameter_kind::index);
        }
        return type_.origin == unchecked::library::runtime ? model::rule_spelled(type_.name) : nullptr;
    }

    [[nodiscard]] std::string advice_for_unknown_type() const {
        if (has_role(ctx_, member_, inner_.id, role::event)) {
            return fmt::format(
                "to read it, take 'recs::inbox<{0}>' or 'recs::events<{0}>'; to send it, 'recs::send<{0}>&'",
                ctx_.declaration(*mark_of(ctx_, member_, inner_.id)).name);
        }
        if (is_runtime(type_, "recs::maybe")) {
            return "it belongs in a view; for the system's own entity, take 'const C*' or 'C*'";
        }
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
        const bool component = has_role(ctx_, member_, inner_.id, role::component);
        const std::string_view noun = result_.rule().name;
        const std::string& type = ctx_.declaration(*mark_of(ctx_, member_, inner_.id)).name;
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
            return add_use(
                inner_.id,
                {{}, component ? reach::own_entity : reach::any_entity, match::required, access_to(inner_)});
        }
        if (!component) {
            return invalid("a resource is always there, so it cannot be rejected");
        }
        if (inner_.is_const) {
            return invalid(fmt::format("to reject it, take '{}&&'", type));
        }
        return add_use(inner_.id, {{}, reach::own_entity, match::rejected, access::none});
    }

    bool read_passing() {
        result_.passed = !is_lvalue_       ? model::passing::by_value
                         : inner_.is_const ? model::passing::by_const_reference
                                           : model::passing::by_reference;
        return !outer_.element || is_lvalue_ ||
               invalid(fmt::format("take {} by value or by reference", is_view() ? "a view" : "it"));
    }

    bool lower_view() {
        return add_view_terms(0) && requires_something() && view_can_match() && terms_are_distinct();
    }

    bool lower_along_link() {
        const auto link = find_link(ctx_, member_, type_.arguments[0], list_name(), source_.where);
        const bool is_target = result_.rule().form == parameter_form::link_target;
        const unchecked::type_use last = type_.arguments.back();
        if (!link ||
            !(is_target ? add_term(last, {{}, reach::any_entity, match::nullable, access_to(last), {}, 1})
                        : add_view_terms(1) && terms_are_distinct())) {
            return false;
        }
        result_.uses.insert(result_.uses.begin(), {model::component_datum(*link), reach::any_entity,
                                                   is_target ? match::nullable : match::required});
        for (model::use& used : result_.uses) {
            used.along = link;
        }
        return is_target || view_can_match();
    }

    bool view_can_match() {
        return can_match(ctx_, schema_, result_.uses, fmt::format("a view of '{}'", name_), source_.where);
    }

    bool add_view_terms(std::size_t first) {
        bool good = true;
        for (std::size_t term = first; term < type_.arguments.size(); ++term) {
            good = add_view_term(type_.arguments[term], term) && good;
        }
        return good;
    }

    bool add_view_term(unchecked::type_use written, std::size_t term) {
        const unchecked::type& type = ctx_.type(written.id);
        const auto add = [&](unchecked::type_use component, match matched, access accessed) {
            return add_term(component, {{}, reach::any_entity, matched, accessed, model::watch::none, term});
        };
        if (!written.is_const && is_runtime(type, "recs::maybe")) {
            return add(type.arguments[0], match::nullable, access_to(type.arguments[0]));
        }
        const model::parameter_rule* rule =
            type.origin == unchecked::library::runtime ? model::rule_spelled(type.name) : nullptr;
        if (written.is_const || rule == nullptr || rule->form != parameter_form::filter ||
            rule->each.watches()) {
            return add(written, match::required, access_to(written));
        }
        return has_alternatives(type) && std::ranges::all_of(type.arguments, [&](unchecked::type_use each) {
                   return add(each, rule->each.match, access::none);
               });
    }

    bool has_alternatives(const unchecked::type& filter) {
        if (filter.arguments.empty()) {
            ctx_.problems.error("filter-never-matches", source_.where,
                                fmt::format("'{}' lists no component in recs::any_of", name_),
                                {fix("list at least one")});
        }
        return !filter.arguments.empty();
    }

    bool requires_something() {
        if (std::ranges::any_of(result_.uses, &model::use::needs_presence)) {
            return true;
        }
        ctx_.problems.error("view-without-requirement", source_.where,
                            fmt::format("a view of '{}' requires no component", name_),
                            {fix("list at least one component outside recs::without and recs::maybe")});
        return false;
    }

    bool lower_arguments() {
        bool good = true;
        for (const unchecked::type_use term : type_.arguments) {
            good = add_term(term, result_.rule().each) && good;
        }
        return good && terms_are_distinct() && (!result_.rule().each.reduces() || resource_is_movable());
    }

    bool resource_is_movable() {
        const unchecked::declaration& resource =
            ctx_.declaration(*mark_of(ctx_, member_, type_.arguments[0].id));
        if (!resource.traits.movable) {
            ctx_.problems.error(
                "reduce-not-movable", source_.where,
                fmt::format("'{}' reduces '{}', which cannot be moved", name_, resource.name),
                {fix("keep what it adds up in a resource of its own, with no const or atomic member")});
        }
        return resource.traits.movable;
    }

    [[nodiscard]] bool is_view() const { return result_.rule().form == parameter_form::view; }

    [[nodiscard]] std::string list_name() const {
        return is_view()                        ? "a view"
               : result_.rule().queues_commands ? "the commands"
                                                : qualified_spelling(result_.rule());
    }

    [[nodiscard]] const char* advice_for_term(role wanted) const {
        if (result_.rule().form == parameter_form::link_target) {
            return "name one component after the link, as 'const C' or 'C'";
        }
        if (result_.rule().has_terms()) {
            return "list components, each as 'C' or 'const C', or inside recs::with, without, maybe or "
                   "any_of";
        }
        return wanted == role::component  ? "list components by their plain names"
               : wanted == role::resource ? "name a [[recs::resource]], without const"
                                          : "name a [[recs::event]], without const";
    }

    bool add_term(unchecked::type_use term, const model::use& pattern) {
        if (has_invalid_mark(ctx_, member_, term.id)) {
            return false;
        }
        const role wanted = role_of(pattern.data.kind);
        if (!has_role(ctx_, member_, term.id, wanted) || term.is_volatile ||
            (term.is_const && (!result_.rule().has_terms() || pattern.access != access::read))) {
            ctx_.problems.error(
                "invalid-term", source_.where,
                fmt::format("'{}' cannot list '{}' in {}", name_, describe(ctx_, term), list_name()),
                {fix(advice_for_term(wanted))});
            return false;
        }
        return add_use(term.id, pattern);
    }

    bool add_use(unchecked::type_id type, model::use used) {
        const bool found = index_in_schema(ctx_, member_, type, source_.where).has_value();
        if (found) {
            used.data = datum_of(ctx_.states[*mark_of(ctx_, member_, type)]);
            result_.uses.push_back(used);
        }
        return found;
    }

    // A component of an any_of may also stand in another term, so that the view can yield it.
    bool terms_are_distinct() {
        std::set<std::pair<model::datum, std::size_t>> seen;
        for (const model::use& term : result_.uses) {
            if (!seen.emplace(term.data, term.is_alternative() ? term.term + 1 : 0).second) {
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
    declaration_id member_;
    const std::string& name_;
    const unchecked::parameter& source_;
    const model::schema& schema_;
    const unchecked::type& outer_;  // As written.
    bool is_lvalue_;
    unchecked::type_use inner_;  // Without the reference or pointer.
    const unchecked::type& type_;
    model::parameter result_;
};

}  // namespace

std::optional<std::vector<model::parameter>> lower_parameters(const context& ctx, declaration_id function,
                                                              declaration_id member) {
    const unchecked::declaration& source = ctx.declaration(function);
    std::vector<model::parameter> all;
    for (const unchecked::parameter& each : source.parameters) {
        if (auto lowered = parameter_lowering(ctx, function, member, each).run()) {
            all.push_back(std::move(*lowered));
        }
    }
    if (source.variadic) {
        ctx.problems.error("invalid-parameter", source.where,
                           fmt::format("'{}' cannot take '...'", source.name), {fix("list each parameter")});
    }
    if (!parameters_are_distinct(ctx, source.name, ctx.schemas[*ctx.states[member].schema].model, all) ||
        source.variadic || all.size() != source.parameters.size()) {
        return std::nullopt;
    }
    return all;
}

std::string describe_parameter(const context& ctx, const model::parameter& parameter,
                               unchecked::type_use written) {
    return parameter.rule().form == parameter_form::plain_value ? qualified_spelling(parameter.rule())
                                                                : describe(ctx, written);
}

}  // namespace recs::gen::check
