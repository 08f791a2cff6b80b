#include "check/context.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/code.h"

namespace recs::gen::check {

const unchecked::attribute* find_attribute(const unchecked::declaration& owner, attribute_kind kind) {
    const auto match = std::find_if(owner.attributes.begin(), owner.attributes.end(),
                                    [&](const unchecked::attribute& each) { return each.kind == kind; });
    return match == owner.attributes.end() ? nullptr : &*match;
}

const unchecked::argument* find_argument(const unchecked::declaration& owner, attribute_kind kind,
                                         std::string_view name) {
    for (const unchecked::attribute& attribute : owner.attributes) {
        for (const unchecked::argument& argument : attribute.arguments) {
            if (attribute.kind == kind && argument.name == name) {
                return &argument;
            }
        }
    }
    return nullptr;
}

std::vector<std::string> earlier_names(const unchecked::declaration& owner) {
    std::vector<std::string> names;
    for (const unchecked::attribute& attribute : owner.attributes) {
        for (const unchecked::argument& argument : attribute.arguments) {
            const std::string& name = argument.value.text;
            if (argument.value.kind == unchecked::value_kind::text && !name.empty() &&
                std::find(names.begin(), names.end(), name) == names.end()) {
                names.push_back(name);
            }
        }
    }
    return names;
}

model::declaration declaration_from(const unchecked::declaration& source) {
    return {source.name, source.code, source.where};
}

std::string_view last_part(std::string_view name) {
    return name.substr(name.find_last_of(':') + 1);
}

std::string describe(const context& ctx, unchecked::type_use use) {
    using unchecked::type_kind;
    const unchecked::type& type = ctx.type(use.id);
    if (type.element) {
        const char* suffix = type.kind == type_kind::pointer            ? "*"
                             : type.kind == type_kind::lvalue_reference ? "&"
                             : type.kind == type_kind::rvalue_reference ? "&&"
                                                                        : "[]";
        return describe(ctx, *type.element) + suffix;
    }
    std::string text = use.is_const ? "const " : "";
    text += use.is_volatile ? "volatile " : "";
    text += type.name.empty() ? "(unnamed)" : type.name;
    return type.arguments.empty() ? text : text + "<...>";
}

std::optional<declaration_id> mark_of(const context& ctx, declaration_id function, unchecked::type_id type) {
    const auto [first, last] = ctx.marks.equal_range(type);
    const auto own = std::find_if(first, last, [&](const auto& entry) {
        return ctx.states[entry.second].schema == ctx.states[function].schema;
    });
    return first == last ? std::nullopt : std::optional((own != last ? own : first)->second);
}

bool has_role(const context& ctx, declaration_id function, unchecked::type_id type, role wanted) {
    const auto mark = mark_of(ctx, function, type);
    return mark && ctx.states[*mark].role == wanted;
}

bool has_invalid_mark(const context& ctx, declaration_id function, unchecked::type_id type) {
    const auto mark = mark_of(ctx, function, type);
    return mark && !ctx.states[*mark].valid;
}

std::optional<std::size_t> index_in_schema(const context& ctx, declaration_id function,
                                           unchecked::type_id type, const model::position& where) {
    const declaration_id mark = *mark_of(ctx, function, type);
    const declaration_state& used = ctx.states[mark];
    const std::size_t own = *ctx.states[function].schema;
    if (!used.schema || used.schema == own) {
        return used.index;
    }
    ctx.problems.error("foreign-type", where,
                       fmt::format("'{}' of schema '{}' uses '{}' of schema '{}'",
                                   ctx.declaration(function).name, ctx.schemas[own].model.name,
                                   ctx.declaration(mark).name, ctx.schemas[*used.schema].model.name),
                       {fix("move one of the two, mark an alias of the type in this schema, or reach the "
                            "other scene through a pointer in a resource")});
    return std::nullopt;
}

model::datum datum_of(const declaration_state& state) {
    return {state.role == role::component  ? model::datum_kind::component
            : state.role == role::resource ? model::datum_kind::resource
                                           : model::datum_kind::event,
            *state.index};
}

std::string saved_name_of(const context& ctx, const schema_draft& schema, const std::string& name) {
    std::size_t prefix_length = 0;
    for (const std::string& outer : ctx.declaration(schema.source).scope) {
        if (!outer.empty() && !outer.starts_with(model::inline_prefix)) {
            prefix_length += outer.size() + std::string_view("::").size();
        }
    }
    return name.substr(std::min(prefix_length, name.size()));
}

}  // namespace recs::gen::check
