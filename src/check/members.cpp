// What a component and a resource may be made of. Each member is blamed once, under the first rule it breaks.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/context.h"
#include "check/pointers.h"

namespace recs::gen::check {
namespace {

std::string base_name(const context& in, const unchecked::base_class& base) {
    return base.type ? describe(in, {*base.type, false, false}) : "?";
}

class component_rules {
public:
    component_rules(const context& in, declaration_id id)
        : in_(in), source_(in.declaration(id)), type_(in.type(source_.type)) {}

    void run() {
        const std::size_t known = in_.problems.all().size();
        bases();
        member_functions();
        for (const unchecked::data_member& field : type_.fields) {
            hidden(field);
        }
        field_traits();
        for (const unchecked::data_member& field : type_.fields) {
            pointers(field);
        }
        if (in_.problems.all().size() == known) {
            whole_traits();
        }
    }

private:
    void bases() {
        for (const unchecked::base_class& base : type_.bases) {
            in_.problems.error(
                "component-has-base", base.where,
                fmt::format("component '{}' has the base class '{}'", source_.name, base_name(in_, base)),
                {fix("make the base a member; for a hierarchy, declare one component inside the other")});
        }
    }

    void member_functions() {
        for (const unchecked::member_function& function : source_.member_functions) {
            if (function.breaks_aggregate) {
                not_aggregate(function.where, fmt::format("it declares '{}'", function.name),
                              "use default member initialisers and free functions instead");
            } else {
                in_.problems.error("component-has-member-function", function.where,
                                   fmt::format("component '{}' declares the member function '{}'",
                                               source_.name, function.name),
                                   {fix("make it a free function or a friend")});
            }
        }
    }

    void hidden(const unchecked::data_member& field) {
        if (!field.is_public && blamed_.insert(field.name).second) {
            not_aggregate(field.where, fmt::format("'{}' is not public", field.name),
                          "make every field public");
        }
    }

    void field_traits() {
        for (const unchecked::suspect_field& field : source_.suspects) {
            const auto member = std::find_if(type_.fields.begin(), type_.fields.end(),
                                             [&](const auto& each) { return each.name == field.name; });
            const bool is_reference = member != type_.fields.end() && in_.type(member->type.id).element &&
                                      in_.type(member->type.id).kind != unchecked::type_kind::array;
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

    void pointers(const unchecked::data_member& field) {
        const auto path = path_to_pointer(in_.input, field.type.id);
        if (!path || blamed_.contains(field.name)) {
            return;
        }
        const std::string member =
            field.name.empty() && !path->empty() ? path->substr(1) : field.name + *path;
        in_.problems.error(
            "component-has-pointer", field.where,
            fmt::format("component '{}' holds a pointer or reference in '{}'", source_.name, member),
            {fix("store a recs::entity, or an index into a resource that owns the data")});
    }

    // No single member explains the failure.
    void whole_traits() {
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
        in_.problems.error("component-not-aggregate", where,
                           fmt::format("component '{}' is not an aggregate: {}", source_.name, cause),
                           {fix(advice)});
    }

    void not_trivially_copyable(const model::position& where, const std::string& cause) {
        in_.problems.error(
            "component-not-trivially-copyable", where,
            fmt::format("component '{}' is not trivially copyable{}", source_.name, cause),
            {fix("use flat data such as std::array, or keep the data in a resource and store an index")});
    }

    void not_assignable(const model::position& where, const std::string& cause) {
        in_.problems.error("component-not-assignable", where,
                           fmt::format("component '{}' cannot be assigned{}", source_.name, cause),
                           {fix("remove 'const', or use a type that can be assigned")});
    }

    void not_constructible(const model::position& where, const std::string& cause) {
        in_.problems.error("component-not-constructible", where,
                           fmt::format("'{}{{}}' does not compile{}", source_.name, cause),
                           {fix("give the member a default initialiser")});
    }

    const context& in_;
    const unchecked::declaration& source_;
    const unchecked::type& type_;
    std::set<std::string> blamed_;
};

}  // namespace

void check_component(const context& in, declaration_id id) {
    component_rules(in, id).run();
}

void check_resource(const context& in, declaration_id id) {
    const unchecked::declaration& source = in.declaration(id);
    const unchecked::type& type = in.type(source.type);
    for (const unchecked::base_class& base : type.bases) {
        in.problems.error(
            "resource-has-base", base.where,
            fmt::format("resource '{}' has the base class '{}'", source.name, base_name(in, base)),
            {fix("make the base a member")});
    }
    for (const unchecked::member_function& function : source.member_functions) {
        in.problems.error(
            "resource-has-member-function", function.where,
            fmt::format("resource '{}' declares the member function '{}'", source.name, function.name),
            {fix("make it a free function, or move it to a class that the resource holds as a member")});
    }
    if (!type.bases.empty() || !source.member_functions.empty()) {
        return;
    }
    if (type.fields.empty()) {
        in.problems.error(
            "resource-is-empty", source.where, fmt::format("resource '{}' has no field", source.name),
            {fix("add one; an empty [[recs::component]] is a tag, and recs::after orders systems")});
    } else if (!source.traits.value_constructible) {
        const auto field = std::find_if(source.suspects.begin(), source.suspects.end(), [](const auto& each) {
            return !each.traits.value_constructible && !each.has_initializer;
        });
        const bool named = field != source.suspects.end();
        in.problems.error(
            "resource-not-constructible", named ? field->where : source.where,
            fmt::format("resource '{}' cannot be value-initialised{}", source.name,
                        named ? fmt::format(" because of its member '{}'", field->name) : ""),
            {fix("give the member a default initialiser, or hold it by pointer or in a std::optional")});
    }
}

}  // namespace recs::gen::check
