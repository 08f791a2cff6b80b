// What a component and a resource may be made of. Each member is blamed once, under the first rule it breaks.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/context.h"
#include "check/pointers.h"

namespace recs::gen::check {
namespace {

std::string base_name(const context& ctx, const unchecked::base_class& base) {
    return base.type ? describe(ctx, {*base.type, false, false}) : "?";
}

class component_rules {
public:
    component_rules(const context& ctx, declaration_id id)
        : ctx_(ctx), source_(ctx.declaration(id)), type_(ctx.type(source_.type)) {}

    void run() {
        const std::size_t problems_before = ctx_.problems.all().size();
        check_bases();
        check_member_functions();
        for (const unchecked::data_member& field : type_.fields) {
            check_public(field);
        }
        check_field_traits();
        for (const unchecked::data_member& field : type_.fields) {
            check_pointers(field);
        }
        if (ctx_.problems.all().size() == problems_before) {
            check_whole_traits();
        }
    }

private:
    void check_bases() {
        for (const unchecked::base_class& base : type_.bases) {
            ctx_.problems.error(
                "component-has-base", base.where,
                fmt::format("component '{}' has the base class '{}'", source_.name, base_name(ctx_, base)),
                {fix("make the base a member; for a hierarchy, declare one component inside the other")});
        }
    }

    void check_member_functions() {
        for (const unchecked::member_function& function : source_.member_functions) {
            if (function.breaks_aggregate) {
                not_aggregate(function.where, fmt::format("it declares '{}'", function.name),
                              "use default member initialisers and free functions instead");
            } else {
                ctx_.problems.error("component-has-member-function", function.where,
                                    fmt::format("component '{}' declares the member function '{}'",
                                                source_.name, function.name),
                                    {fix("make it a free function or a friend")});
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
        ctx_.problems.error(
            "component-has-pointer", field.where,
            fmt::format("component '{}' holds a pointer or reference in '{}'", source_.name, member),
            {fix("store a recs::entity, or an index into a resource that owns the data")});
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
        ctx_.problems.error("component-not-aggregate", where,
                            fmt::format("component '{}' is not an aggregate: {}", source_.name, cause),
                            {fix(advice)});
    }

    void not_trivially_copyable(const model::position& where, const std::string& cause) {
        ctx_.problems.error(
            "component-not-trivially-copyable", where,
            fmt::format("component '{}' is not trivially copyable{}", source_.name, cause),
            {fix("use flat data such as std::array, or keep the data in a resource and store an index")});
    }

    void not_assignable(const model::position& where, const std::string& cause) {
        ctx_.problems.error("component-not-assignable", where,
                            fmt::format("component '{}' cannot be assigned{}", source_.name, cause),
                            {fix("remove 'const', or use a type that can be assigned")});
    }

    void not_constructible(const model::position& where, const std::string& cause) {
        ctx_.problems.error("component-not-constructible", where,
                            fmt::format("'{}{{}}' does not compile{}", source_.name, cause),
                            {fix("give the member a default initialiser")});
    }

    const context& ctx_;
    const unchecked::declaration& source_;
    const unchecked::type& type_;
    std::set<std::string> blamed_;
};

}  // namespace

void check_component(const context& ctx, declaration_id id) {
    component_rules(ctx, id).run();
}

void check_resource(const context& ctx, declaration_id id) {
    const unchecked::declaration& source = ctx.declaration(id);
    const unchecked::type& type = ctx.type(source.type);
    for (const unchecked::base_class& base : type.bases) {
        ctx.problems.error(
            "resource-has-base", base.where,
            fmt::format("resource '{}' has the base class '{}'", source.name, base_name(ctx, base)),
            {fix("make the base a member")});
    }
    for (const unchecked::member_function& function : source.member_functions) {
        ctx.problems.error(
            "resource-has-member-function", function.where,
            fmt::format("resource '{}' declares the member function '{}'", source.name, function.name),
            {fix("make it a free function, or move it to a class that the resource holds as a member")});
    }
    if (!type.bases.empty() || !source.member_functions.empty()) {
        return;
    }
    if (type.fields.empty()) {
        ctx.problems.error(
            "resource-is-empty", source.where, fmt::format("resource '{}' has no field", source.name),
            {fix("add one; an empty [[recs::component]] is a tag, and recs::after orders systems")});
    } else if (!source.traits.value_constructible) {
        const auto field =
            std::find_if(source.field_traits.begin(), source.field_traits.end(), [](const auto& each) {
                return !each.traits.value_constructible && !each.has_initializer;
            });
        const bool named = field != source.field_traits.end();
        ctx.problems.error(
            "resource-not-constructible", named ? field->where : source.where,
            fmt::format("resource '{}' cannot be value-initialised{}", source.name,
                        named ? fmt::format(" because of its member '{}'", field->name) : ""),
            {fix("give the member a default initialiser, or hold it by pointer or in a std::optional")});
    }
}

}  // namespace recs::gen::check
