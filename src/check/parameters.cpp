#include "check/parameters.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace recs::gen::check {
namespace {

using model::access;
using model::parameter_kind;
using unchecked::type_kind;

bool is_runtime(const unchecked::type& type, std::string_view name) {
    return type.origin == unchecked::library::runtime && type.name == name;
}

std::optional<parameter_kind> value_parameter(const unchecked::type& type) {
    if (type.kind == type_kind::index) {
        return parameter_kind::index;
    }
    if (is_runtime(type, "recs::cursor")) {
        return parameter_kind::cursor;
    }
    if (is_runtime(type, "recs::count")) {
        return parameter_kind::count;
    }
    if (is_runtime(type, "recs::entity")) {
        return parameter_kind::entity;
    }
    return std::nullopt;
}

class parameter_resolver {
public:
    parameter_resolver(const context& in, declaration_id function, const unchecked::parameter& source)
        : in_(in), function_(function), name_(in.declaration(function).name), source_(source),
          schema_(in.schemas[*in.subjects[function].schema].model), outer_(in.type(source.type.id)),
          is_lvalue_(outer_.kind == type_kind::lvalue_reference), use_(outer_.element.value_or(source.type)),
          type_(in.type(use_.id)) {
        result_.where = source.where;
    }

    std::optional<model::parameter> run() { return resolve() ? std::optional(result_) : std::nullopt; }

private:
    bool resolve() {
        if (is_in_doubt(in_, use_.id)) {
            return false;
        }
        if (use_.is_volatile) {
            return invalid("remove 'volatile'");
        }
        if (has_role(in_, use_.id, role::component) || has_role(in_, use_.id, role::resource)) {
            return stored();
        }
        if (const auto kind = value_parameter(type_)) {
            result_.kind = *kind;
            return !outer_.element || invalid("take it by value");
        }
        if (is_runtime(type_, "recs::view")) {
            return view();
        }
        if (is_runtime(type_, "recs::commands")) {
            return commands();
        }
        if (type_.kind == type_kind::record && type_.origin == unchecked::library::user &&
            !type_.from_template) {
            return invalid(
                fmt::format("mark '{}' with [[recs::component]] or [[recs::resource]]", type_.name));
        }
        if (type_.kind == type_kind::integer) {
            return invalid("for the entity's index, take recs::index; keep other data in a resource");
        }
        return invalid(
            "take a component or resource by reference, or a recs::index, cursor, count, entity, view "
            "or commands");
    }

    bool invalid(std::string advice) {
        in_.problems.error(
            "invalid-parameter", source_.where,
            fmt::format("'{}' cannot take a parameter of type '{}'", name_, describe(in_, source_.type)),
            {fix(std::move(advice))});
        return false;
    }

    bool stored() {
        const bool component = has_role(in_, use_.id, role::component);
        const char* noun = component ? "component" : "resource";
        const note advice =
            fix(fmt::format("take 'const {0}&' to read it or '{0}&' to write it", type_.name));
        if (!outer_.element) {
            in_.problems.error("parameter-by-value", source_.where,
                               fmt::format("'{}' takes the {} '{}' by value", name_, noun, type_.name),
                               {advice});
            return false;
        }
        if (outer_.kind == type_kind::pointer) {
            in_.problems.error("parameter-by-pointer", source_.where,
                               fmt::format("'{}' takes the {} '{}' by pointer", name_, noun, type_.name),
                               {advice});
            return false;
        }
        if (!is_lvalue_ && !component) {
            return invalid("a resource is always there, so it cannot be rejected");
        }
        if (!is_lvalue_ && use_.is_const) {
            return invalid(fmt::format("to reject it, take '{}&&'", type_.name));
        }
        const auto index = index_in_schema(in_, function_, use_.id, source_.where);
        result_.kind = component ? parameter_kind::component : parameter_kind::resource;
        result_.target = index.value_or(0);
        result_.mode = !is_lvalue_ ? access::reject : use_.is_const ? access::read : access::write;
        return index.has_value();
    }

    bool view() {
        if (outer_.element && !is_lvalue_) {
            return invalid("take a view by value or by reference");
        }
        result_.kind = parameter_kind::view;
        result_.passed = !is_lvalue_     ? model::passing::by_value
                         : use_.is_const ? model::passing::by_const_reference
                                         : model::passing::by_reference;
        bool good = true;
        for (const unchecked::type_use term : type_.arguments) {
            const unchecked::type& type = in_.type(term.id);
            const bool wraps = type.arguments.size() == 1 && !term.is_const;
            if (wraps && is_runtime(type, "recs::without")) {
                good = add_term(type.arguments[0], access::reject) && good;
            } else if (wraps && is_runtime(type, "recs::with")) {
                good = add_term(type.arguments[0], access::read, true) && good;
            } else {
                good = add_term(term, term.is_const ? access::read : access::write) && good;
            }
        }
        return good && requires_something() &&
               can_match(in_, schema_, result_.terms, fmt::format("a view of '{}'", name_), source_.where) &&
               terms_are_distinct();
    }

    bool requires_something() {
        if (std::any_of(result_.terms.begin(), result_.terms.end(),
                        [](const model::term& term) { return term.mode != access::reject; })) {
            return true;
        }
        in_.problems.error("view-without-requirement", source_.where,
                           fmt::format("a view of '{}' requires no component", name_),
                           {fix("list at least one component outside recs::without")});
        return false;
    }

    bool commands() {
        if (!is_lvalue_ || use_.is_const) {
            return invalid("take it as 'recs::commands<...>&'");
        }
        result_.kind = parameter_kind::commands;
        bool good = true;
        for (const unchecked::type_use term : type_.arguments) {
            good = add_term(term, access::write) && good;
        }
        return good && terms_are_distinct();
    }

    [[nodiscard]] const char* list_name() const {
        return result_.kind == parameter_kind::view ? "a view" : "the commands";
    }

    bool add_term(unchecked::type_use term, access mode, bool presence_only = false) {
        if (is_in_doubt(in_, term.id)) {
            return false;
        }
        if (!has_role(in_, term.id, role::component) || term.is_volatile ||
            (term.is_const && (mode != access::read || presence_only))) {
            in_.problems.error(
                "invalid-term", source_.where,
                fmt::format("'{}' cannot list '{}' in {}", name_, describe(in_, term), list_name()),
                {fix(result_.kind == parameter_kind::view
                         ? "list components, each as 'C', 'const C', 'recs::with<C>' or 'recs::without<C>'"
                         : "list components by their plain names")});
            return false;
        }
        const auto index = index_in_schema(in_, function_, term.id, source_.where);
        result_.terms.push_back({index.value_or(0), mode, presence_only});
        return index.has_value();
    }

    bool terms_are_distinct() {
        std::set<std::size_t> seen;
        const auto twice =
            std::find_if(result_.terms.begin(), result_.terms.end(),
                         [&](const model::term& term) { return !seen.insert(term.component).second; });
        if (twice == result_.terms.end()) {
            return true;
        }
        in_.problems.error("duplicate-term", source_.where,
                           fmt::format("'{}' lists '{}' twice in {}", name_,
                                       schema_.components[twice->component].name, list_name()),
                           {fix("list it once")});
        return false;
    }

    const context& in_;
    declaration_id function_;
    const std::string& name_;
    const unchecked::parameter& source_;
    const model::schema& schema_;
    const unchecked::type& outer_;
    bool is_lvalue_;
    unchecked::type_use use_;  // Without the reference or pointer.
    const unchecked::type& type_;
    model::parameter result_;
};

bool parameters_are_distinct(const context& in, declaration_id function,
                             const std::vector<model::parameter>& all) {
    const std::string& name = in.declaration(function).name;
    const model::schema& schema = in.schemas[*in.subjects[function].schema].model;
    std::set<std::tuple<parameter_kind, std::size_t, access>> seen;
    bool good = true;
    for (const model::parameter& each : all) {
        const bool component = each.kind == parameter_kind::component;
        const bool stored = component || each.kind == parameter_kind::resource;
        if ((!stored && each.kind != parameter_kind::commands) ||
            seen.emplace(each.kind, each.target, each.mode).second) {
            continue;
        }
        good = false;
        if (!stored) {
            in.problems.error("duplicate-commands", each.where,
                              fmt::format("'{}' takes recs::commands twice", name),
                              {fix("list all the components in one recs::commands")});
            continue;
        }
        in.problems.error(
            "duplicate-parameter", each.where,
            fmt::format("'{}' {} '{}' twice", name,
                        each.mode == access::read    ? "reads"
                        : each.mode == access::write ? "writes"
                                                     : "rejects",
                        component ? schema.components[each.target].name : schema.resources[each.target].name),
            {fix(component ? "take it once; to reach another entity, take a recs::view" : "take it once")});
    }
    return good;
}

}  // namespace

bool has_role(const context& in, unchecked::type_id type, role wanted) {
    return in.type(type).marked && in.subjects[*in.type(type).marked].role == wanted;
}

bool is_in_doubt(const context& in, unchecked::type_id type) {
    return in.type(type).marked && !in.subjects[*in.type(type).marked].sound;
}

std::optional<std::size_t> index_in_schema(const context& in, declaration_id function,
                                           unchecked::type_id type, const model::position& where) {
    const subject& used = in.subjects[*in.type(type).marked];
    const std::size_t own = *in.subjects[function].schema;
    if (!used.schema || used.schema == own) {
        return used.index;
    }
    in.problems.error("foreign-type", where,
                      fmt::format("'{}' of schema '{}' uses '{}' of schema '{}'",
                                  in.declaration(function).name, in.schemas[own].model.name,
                                  in.type(type).name, in.schemas[*used.schema].model.name),
                      {fix("move one of the two, or reach the other scene through a pointer in a resource")});
    return std::nullopt;
}

std::optional<std::vector<model::parameter>> resolve_parameters(const context& in, declaration_id function) {
    const unchecked::declaration& source = in.declaration(function);
    std::vector<model::parameter> all;
    for (const unchecked::parameter& each : source.parameters) {
        if (auto resolved = parameter_resolver(in, function, each).run()) {
            all.push_back(std::move(*resolved));
        }
    }
    if (source.variadic) {
        in.problems.error("invalid-parameter", source.where,
                          fmt::format("'{}' cannot take '...'", source.name), {fix("list each parameter")});
    }
    if (!parameters_are_distinct(in, function, all) || source.variadic ||
        all.size() != source.parameters.size()) {
        return std::nullopt;
    }
    return all;
}

}  // namespace recs::gen::check
