// Which attributes may stand on what, and together with which others.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "check/arguments.h"
#include "check/context.h"

namespace recs::gen::check {
namespace {

using unchecked::declaration_kind;

role role_given_by(attribute_kind kind) {
    switch (kind) {
    case attribute_kind::component:
        return role::component;
    case attribute_kind::resource:
        return role::resource;
    case attribute_kind::event:
        return role::event;
    case attribute_kind::schema:
        return role::schema;
    case attribute_kind::system:
        return role::system;
    case attribute_kind::on_set:
    case attribute_kind::on_reset:
    case attribute_kind::on_load:
        return role::hook;
    default:
        return role::none;
    }
}

bool is_for_structs(attribute_kind kind) {
    return kind == attribute_kind::component || kind == attribute_kind::resource ||
           kind == attribute_kind::event || kind == attribute_kind::schema || kind == attribute_kind::was ||
           kind == attribute_kind::link;
}

const char* place_for(attribute_kind kind) {
    if (kind == attribute_kind::was) {
        return "a component, a resource, an event or a field";
    }
    if (kind == attribute_kind::schema) {
        return "a struct";
    }
    if (kind == attribute_kind::link) {
        return "a component";
    }
    return is_for_structs(kind) ? "a struct, an enum or an alias" : "a free function";
}

constexpr std::pair<attribute_kind, attribute_kind> exclusive_attributes[] = {
    {attribute_kind::pure, attribute_kind::impure},
    {attribute_kind::parents_first, attribute_kind::children_first},
    {attribute_kind::once, attribute_kind::parents_first},
    {attribute_kind::once, attribute_kind::children_first}};

class attribute_rules {
public:
    attribute_rules(context& ctx, declaration_id id)
        : ctx_(ctx), id_(id), source_(ctx.declaration(id)), state_(ctx.states[id]) {}

    void run() {
        const std::size_t problems_before = ctx_.problems.all().size();
        choose_role();
        if (!source_.broken) {
            if (is_placed_well()) {
                check_modifiers();
                check_declaration();
            }
            check_arguments(ctx_, id_);
        }
        state_.valid = state_.valid && !source_.broken && ctx_.problems.all().size() == problems_before;
    }

private:
    void choose_role() {
        const unchecked::attribute* chosen = nullptr;
        for (const unchecked::attribute& attribute : source_.attributes) {
            const role given = role_given_by(attribute.kind);
            if (given == role::none || given == state_.role) {
                continue;
            }
            if (chosen != nullptr) {
                report_conflict(*chosen, attribute);
            } else {
                chosen = &attribute;
                state_.role = given;
            }
        }
        if (chosen == nullptr && source_.kind == declaration_kind::field) {
            state_.role = role::field;
        }
    }

    void report_conflict(const unchecked::attribute& first, const unchecked::attribute& second) {
        ctx_.problems.error("conflicting-attributes", second.where,
                            fmt::format("'{}' cannot be both 'recs::{}' and 'recs::{}'", source_.name,
                                        name_of(first.kind), name_of(second.kind)),
                            {fix("remove one of the two")});
    }

    bool is_placed_well() {
        const auto misplaced =
            std::find_if(source_.attributes.begin(), source_.attributes.end(), [&](const auto& each) {
                if (source_.kind == declaration_kind::field) {
                    return each.kind != attribute_kind::was;
                }
                if (each.kind == attribute_kind::schema) {
                    return source_.kind != declaration_kind::structure;
                }
                return is_for_structs(each.kind) ? !source_.names_type()
                                                 : source_.kind != declaration_kind::function;
            });
        if (misplaced == source_.attributes.end()) {
            return true;
        }
        const std::string_view name = name_of(misplaced->kind);
        if (source_.kind == declaration_kind::templated) {
            ctx_.problems.error(
                "marked-template", source_.where,
                fmt::format("'recs::{}' cannot mark '{}', which is a template or part of one", name,
                            source_.name),
                {fix(is_for_structs(misplaced->kind)
                         ? "mark an alias of one specialisation, or a plain struct that holds it"
                         : "mark a plain function, with no 'auto' parameter, that calls the template")});
        } else if (source_.kind == declaration_kind::member_function && !is_for_structs(misplaced->kind)) {
            ctx_.problems.error(
                "marked-member-function", source_.where,
                fmt::format("'recs::{}' cannot mark the member function '{}'", name, source_.name),
                {fix("make it a free function, and keep its state in a resource")});
        } else {
            ctx_.problems.error("misplaced-attribute", misplaced->where,
                                fmt::format("'recs::{}' cannot mark '{}', which is {}", name, source_.name,
                                            source_.description),
                                {fix(fmt::format("put it on {}", place_for(misplaced->kind)))});
        }
        return false;
    }

    void check_modifiers() {
        for (const unchecked::attribute& attribute : source_.attributes) {
            if (attribute.kind == attribute_kind::was) {
                require_role(attribute, state_.role != role::none && state_.role != role::schema,
                             "a component or resource", "add [[recs::component]] or [[recs::resource]]");
            } else if (attribute.kind == attribute_kind::link) {
                require_role(attribute, state_.role == role::component, "a component",
                             "add [[recs::component]]");
            } else if (role_given_by(attribute.kind) == role::none) {
                require_role(attribute, state_.role == role::system, "a system", "add [[recs::system]]");
            }
        }
        for (const auto& [one, other] : exclusive_attributes) {
            const unchecked::attribute* first = find_attribute(source_, one);
            const unchecked::attribute* second = find_attribute(source_, other);
            if (first != nullptr && second != nullptr) {
                report_conflict(*first, *second);
            }
        }
    }

    void require_role(const unchecked::attribute& attribute, bool fits, const char* wanted,
                      const char* advice) {
        if (!fits) {
            ctx_.problems.error("orphan-attribute", attribute.where,
                                fmt::format("'recs::{}' marks '{}', which is not {}", name_of(attribute.kind),
                                            source_.name, wanted),
                                {fix(state_.role != role::none ? "remove this attribute" : advice)});
        }
    }

    void check_declaration() {
        if (state_.role == role::field || state_.role == role::none) {
            return;
        }
        if (source_.kind == declaration_kind::alias && !names_own_type()) {
            ctx_.problems.error(
                "invalid-alias", source_.where,
                fmt::format("'{}' stands for '{}', which cannot be marked", source_.name,
                            describe(ctx_, {source_.type, source_.is_qualified, false})),
                {fix("mark a struct that holds it; an alias must name a class or an enum, without const, "
                     "that is not part of recs")});
        } else if (!source_.defined) {
            ctx_.problems.error("undefined-struct", source_.where,
                                fmt::format("'{}' is declared but never defined", source_.name),
                                {fix("give recs-gen the header that defines it")});
        } else if (source_.deleted) {
            ctx_.problems.error("deleted-function", source_.where,
                                fmt::format("'{}' is deleted, so it cannot be called", source_.name),
                                {fix("give it a body, or remove the attribute")});
        } else if (source_.is_consteval) {
            ctx_.problems.error(
                "consteval-function", source_.where,
                fmt::format("'{}' is consteval, so it cannot be called at run time", source_.name),
                {fix("make it constexpr or inline")});
        } else if (source_.code.empty()) {
            ctx_.problems.error(
                "unnameable-declaration", source_.where,
                fmt::format("the generated code cannot name '{}'", source_.name),
                {fix("give it a public name that no macro, and nothing in an enclosing namespace, hides")});
        }
    }

    [[nodiscard]] bool names_own_type() const {
        const unchecked::type& type = ctx_.type(source_.type);
        return (type.kind == unchecked::type_kind::record || type.kind == unchecked::type_kind::enumeration ||
                type.too_deep) &&
               type.origin != unchecked::library::runtime && !source_.is_qualified;
    }

    context& ctx_;
    declaration_id id_;
    const unchecked::declaration& source_;
    declaration_state& state_;
};

}  // namespace

void assign_roles(context& ctx) {
    ctx.states.resize(ctx.input.declarations.size());
    for (declaration_id id = 0; id < ctx.states.size(); ++id) {
        attribute_rules(ctx, id).run();
        if (ctx.declaration(id).names_type()) {
            ctx.marks.emplace(ctx.declaration(id).type, id);
        }
    }
}

}  // namespace recs::gen::check
