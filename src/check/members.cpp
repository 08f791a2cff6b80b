// What a component and a resource may be made of. Each member is blamed once, under the first rule it breaks.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "check/context.h"
#include "check/type_search.h"

namespace recs::gen::check {
namespace {

std::string base_name(const context& ctx, const unchecked::base_class& base) {
    return base.type ? describe(ctx, {*base.type, false, false}) : "?";
}

// Reports how a declaration breaks the rules about form. Those of an alias lie in someone else's header,
// where they may be many, so it gets only the first, at the alias.
class form_errors {
public:
    form_errors(const context& ctx, const unchecked::declaration& source, attribute_kind kind)
        : ctx_(ctx), source_(source), kind_(kind) {}

    void add(diagnostics::listed_name name, const model::position& where, const std::string& message,
             const char* advice, bool relaxed_lifts_it) {
        const bool is_alias = source_.kind == unchecked::declaration_kind::alias;
        if (std::exchange(any_, true) && is_alias) {
            return;
        }
        std::vector<note> notes;
        if (!is_alias || !relaxed_lifts_it) {
            notes.push_back(fix(advice));
        }
        if (relaxed_lifts_it) {
            notes.push_back(fix(
                fmt::format("{}allow it with [[recs::{}(relaxed)]]", is_alias ? "" : "or ", name_of(kind_))));
        }
        ctx_.problems.error(name, is_alias ? source_.where : where, message, std::move(notes));
    }

    [[nodiscard]] bool any() const { return any_; }

private:
    const context& ctx_;
    const unchecked::declaration& source_;
    attribute_kind kind_;
    bool any_ = false;
};

// Where to point, and " because of its member 'name'" if one is to blame.
template <class Predicate>
std::pair<model::position, std::string> blame(const unchecked::declaration& source, Predicate is_to_blame) {
    const auto field = std::ranges::find_if(source.field_traits, is_to_blame);
    if (field == source.field_traits.end()) {
        return {source.where, ""};
    }
    return {field->where, fmt::format(" because of its member '{}'", field->name)};
}

// An event follows them too.
class component_rules {
public:
    component_rules(const context& ctx, declaration_id id)
        : ctx_(ctx), source_(ctx.declaration(id)), type_(ctx.type(source_.type)),
          kind_(ctx.states[id].role == role::event ? attribute_kind::event : attribute_kind::component),
          subject_(fmt::format("{} '{}'", name_of(kind_), source_.name)), errors_(ctx, source_, kind_) {}

    void check_strict() {
        if (type_.origin == unchecked::library::standard) {
            check_standard_type();
            return;
        }
        check_bases();
        check_member_functions();
        for (const unchecked::data_member& field : type_.fields) {
            check_public(field);
        }
        check_field_traits();
        for (const unchecked::data_member& field : type_.fields) {
            check_pointers(field);
        }
        if (!errors_.any()) {
            check_whole_traits();
        }
    }

    void check_relaxed() {
        if (!source_.traits.brace_constructible) {
            const auto [where, cause] = blame(source_, [](const unchecked::field_with_traits& each) {
                return !each.traits.brace_constructible && !each.has_initializer;
            });
            not_constructible(where, cause);
        }
        if (!source_.traits.movable) {
            const auto [where, cause] =
                blame(source_, [](const unchecked::field_with_traits& each) { return !each.traits.movable; });
            errors_.add("component-not-movable", where, fmt::format("{} cannot be moved{}", subject_, cause),
                        "give it a move constructor and a move assignment, or hold what lacks them in a "
                        "std::unique_ptr",
                        false);
        }
    }

private:
    // Its members differ between libraries, so no message names them.
    void check_standard_type() {
        if (!source_.traits.trivially_copyable) {
            not_trivially_copyable(source_.where, "");
        } else if (!source_.traits.aggregate) {
            not_aggregate(source_.where, fmt::format("it is a '{}'", type_.name), "");
        } else {
            check_pointers({"value", {source_.type}, source_.where, true, false, false, std::nullopt});
            check_whole_traits();
        }
    }

    void check_bases() {
        for (const unchecked::base_class& base : type_.bases) {
            errors_.add(
                "component-has-base", base.where,
                fmt::format("{} has the base class '{}'", subject_, base_name(ctx_, base)),
                kind_ == attribute_kind::event
                    ? "make the base a member"
                    : "make the base a member; for a hierarchy, declare one component inside the other",
                true);
        }
    }

    void check_member_functions() {
        for (const unchecked::member_function& function : source_.member_functions) {
            if (function.breaks_aggregate) {
                not_aggregate(function.where, fmt::format("it declares '{}'", function.name),
                              "use default member initialisers and free functions instead");
            } else {
                errors_.add("component-has-member-function", function.where,
                            fmt::format("{} declares the member function '{}'", subject_, function.name),
                            "make it a free function or a friend", true);
            }
        }
    }

    void check_public(const unchecked::data_member& field) {
        if (!field.is_public && blamed_.insert(field.name).second) {
            not_aggregate(field.where, fmt::format("'{}' is not public", field.name),
                          "make every field public");
        }
    }

    void check_field_traits() {
        for (const unchecked::field_with_traits& field : source_.field_traits) {
            const auto member = std::find_if(type_.fields.begin(), type_.fields.end(),
                                             [&](const auto& each) { return each.name == field.name; });
            const bool is_reference = member != type_.fields.end() && ctx_.type(member->type.id).element &&
                                      ctx_.type(member->type.id).kind != unchecked::type_kind::array;
            if (blamed_.contains(field.name) || is_reference) {
                continue;
            }
            const std::string cause = fmt::format(" because of its member '{}'", field.name);
            if (!source_.traits.trivially_copyable && !field.traits.trivially_copyable) {
                not_trivially_copyable(field.where, cause);
            } else if (!source_.traits.assignable && !field.traits.assignable) {
                not_assignable(field.where, cause);
            } else if (!source_.traits.brace_constructible && !field.traits.brace_constructible &&
                       !field.has_initializer) {
                not_constructible(field.where, cause);
            } else {
                continue;
            }
            blamed_.insert(field.name);
        }
    }

    void check_pointers(const unchecked::data_member& field) {
        const auto path = path_to_pointer(ctx_.input, field.type.id);
        if (!path || blamed_.contains(field.name)) {
            return;
        }
        const std::string member =
            field.name.empty() && !path->empty() ? path->substr(1) : field.name + *path;
        errors_.add("component-has-pointer", field.where,
                    fmt::format("{} holds a pointer or reference in '{}'", subject_, member),
                    "store a recs::entity, or an index into a resource that owns the data",
                    source_.traits.movable);
    }

    // No single member explains the failure.
    void check_whole_traits() {
        if (!source_.traits.aggregate) {
            not_aggregate(source_.where, "the compiler says so", "keep only public fields in it");
        } else if (!source_.traits.trivially_copyable) {
            not_trivially_copyable(source_.where, "");
        } else if (!source_.traits.assignable) {
            not_assignable(source_.where, "");
        } else if (!source_.traits.brace_constructible) {
            not_constructible(source_.where, "");
        }
    }

    void not_aggregate(const model::position& where, const std::string& cause, const char* advice) {
        errors_.add("component-not-aggregate", where,
                    fmt::format("{} is not an aggregate: {}", subject_, cause), advice, true);
    }

    void not_trivially_copyable(const model::position& where, const std::string& cause) {
        errors_.add("component-not-trivially-copyable", where,
                    fmt::format("{} is not trivially copyable{}", subject_, cause),
                    "use flat data such as std::array, or keep the data in a resource and store an index",
                    true);
    }

    void not_assignable(const model::position& where, const std::string& cause) {
        errors_.add("component-not-assignable", where,
                    fmt::format("{} cannot be assigned{}", subject_, cause),
                    "remove 'const', or use a type that can be assigned", source_.traits.movable);
    }

    void not_constructible(const model::position& where, const std::string& cause) {
        errors_.add(
            "component-not-constructible", where,
            fmt::format("'{}{{}}' does not compile{}", source_.name, cause),
            cause.empty()
                ? "give it a public default constructor, or mark a struct that holds and initialises it"
                : "give the member a default initialiser",
            false);
    }

    const context& ctx_;
    const unchecked::declaration& source_;
    const unchecked::type& type_;
    attribute_kind kind_;
    std::string subject_;  // "component 'game::Health'"
    form_errors errors_;
    std::set<std::string> blamed_;
};

}  // namespace

void check_component_or_event(const context& ctx, declaration_id id, bool relaxed) {
    component_rules rules(ctx, id);
    relaxed ? rules.check_relaxed() : rules.check_strict();
}

void check_resource(const context& ctx, declaration_id id, bool relaxed) {
    const unchecked::declaration& source = ctx.declaration(id);
    const unchecked::type& type = ctx.type(source.type);
    form_errors errors(ctx, source, attribute_kind::resource);
    if (!relaxed && type.origin == unchecked::library::standard && !source.traits.aggregate) {
        errors.add("resource-has-member-function", source.where,
                   fmt::format("resource '{}' is a '{}', which has member functions", source.name, type.name),
                   "", true);
    } else if (!relaxed && type.origin == unchecked::library::user) {
        for (const unchecked::base_class& base : type.bases) {
            errors.add(
                "resource-has-base", base.where,
                fmt::format("resource '{}' has the base class '{}'", source.name, base_name(ctx, base)),
                "make the base a member", true);
        }
        for (const unchecked::member_function& function : source.member_functions) {
            errors.add(
                "resource-has-member-function", function.where,
                fmt::format("resource '{}' declares the member function '{}'", source.name, function.name),
                "make it a free function, or move it to a class that the resource holds as a member", true);
        }
    }
    if (errors.any() || type.kind != unchecked::type_kind::record) {
        return;
    }
    if (type.fields.empty() && type.bases.empty() && source.member_functions.empty()) {
        errors.add("resource-is-empty", source.where, fmt::format("resource '{}' has no field", source.name),
                   "add one; an empty [[recs::component]] is a tag, and recs::after orders systems", false);
    } else if (!source.traits.value_constructible) {
        const auto [where, cause] = blame(source, [](const unchecked::field_with_traits& each) {
            return !each.traits.value_constructible && !each.has_initializer;
        });
        errors.add(
            "resource-not-constructible", where,
            fmt::format("resource '{}' cannot be value-initialised{}", source.name, cause),
            cause.empty()
                ? "give it a public default constructor, or mark a struct that holds and initialises it"
                : "give the member a default initialiser, or hold it by pointer or in a std::optional",
            false);
    }
}

}  // namespace recs::gen::check
