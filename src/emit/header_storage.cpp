// The components, resources, events and hooks of a schema.
#include <algorithm>
#include <iterator>
#include <set>

#include "emit/header_names.h"
#include "emit/header_parts.h"
#include "emit/header_signatures.h"

namespace recs::gen::emit {
namespace {

template <class Types>
void write_type_list(text& out, std::string_view name, const Types& types) {
    const std::vector<std::string> codes =
        strings_of(types, [](const model::declaration& type) { return type.code; });
    out.line("    using {} = list<{}>;", name, wrapped(codes, member_indent));
}

std::string flag_list(std::initializer_list<std::pair<bool, const char*>> all) {
    std::vector<std::string> flags;
    for (const auto& [applies, flag] : all) {
        if (applies) {
            flags.emplace_back(flag);
        }
    }
    return flags.empty() ? "0" : joined(flags, " | ");
}

std::string flags_of(const model::schema& schema, std::size_t id, bool hooked) {
    // A child follows its parent.
    bool transient = false;
    for (std::optional<std::size_t> c = id; c; c = schema.components[*c].parent) {
        transient = transient || schema.components[*c].transient;
    }
    return flag_list({{hooked, "hooked"},
                      {schema.components[id].fresh, "fresh"},
                      {schema.components[id].relaxed, "relaxed"},
                      {schema.components[id].compared, "compared"},
                      {schema.components[id].opaque, "opaque"},
                      {schema.components[id].uncopyable, "uncopyable"},
                      {schema.components[id].link.has_value(), "link_component"},
                      {schema.packed && !is_saved(schema, id), "unsaved"},
                      {schema.packed && transient, "transient"}});
}

void write_rows(text& out, const model::schema& schema) {
    std::set<std::size_t> hooked;
    for (const model::hook& hook : schema.hooks) {
        hooked.insert(hook.component);
    }
    std::vector<std::string> transients;
    out.line(
        "    // For each component an array and a presence bitset: name, parent, end of descendants, flags.");
    out.line("    static constexpr component_row storage[] = {{");
    for (std::size_t id = 0; id < schema.components.size(); ++id) {
        const model::component& component = schema.components[id];
        out.line("        row<{}>({}, {}, {}, {}),  // {}{}", component.code, string_literal(component.name),
                 component.parent ? std::to_string(*component.parent) : "no_parent", component.subtree_end,
                 flags_of(schema, id, hooked.contains(id)), id, component.tag ? ", a tag: no array" : "");
        if (component.transient) {
            transients.push_back(std::to_string(id));
        }
    }
    out.line("        {{}}}};");
    out.line("    using transients = ids<{}>;", wrapped(transients, member_indent));
}

void write_links(text& out, const model::schema& schema) {
    std::vector<std::string> rows;
    for (std::size_t id = 0; id < schema.components.size(); ++id) {
        if (const std::optional<model::link>& link = schema.components[id].link) {
            rows.push_back(fmt::format("{{{}, RECS_TARGET_FIELD({}, {}), {}}}", id, link->target_field,
                                       schema.components[id].code,
                                       flag_list({{link->tree, "tree_link"},
                                                  {link->cascade, "cascading_link"},
                                                  {link->orders_visits, "ordering_link"}})));
        }
    }
    if (!rows.empty()) {
        out.line("    // For each link: component, where its target lies, flags.");
        out.line("    static constexpr link_row links[] = {{\n        {}}};", joined(rows, ",\n        "));
    }
}

void write_events(text& out, const model::schema& schema) {
    const std::vector<std::string> keeps =
        strings_of(schema.events, [](const model::event& event) { return std::to_string(event.keep); });
    if (!keeps.empty()) {
        write_type_list(out, "event_types", schema.events);
        out.line("    static constexpr index ticks_kept[] = {{{}}};", wrapped(keeps, member_indent));
    }
}

void write_compared(text& out, const model::schema& schema) {
    std::vector<model::component> compared;
    std::ranges::copy_if(schema.components, std::back_inserter(compared), &model::component::compared);
    if (!compared.empty()) {
        write_type_list(out, "compared_types", compared);
    }
}

void write_hooks(text& out, const model::schema& schema) {
    std::vector<std::string> hooks = strings_of(schema.hooks, [&](const model::hook& hook) {
        return fmt::format("hook<moment::{}, {}, {}, {}>",
                           hook.kind == model::hook_kind::on_set ? "on_set" : "on_reset", hook.component,
                           signature_of(schema, hook), hook.code);
    });
    out.line("    using hooks = list<{}>;", wrapped(hooks, member_indent));
    hooks.clear();
    for (const model::load_hook& hook : schema.load_hooks) {
        hooks.push_back(fmt::format("hook<moment::on_load, {}, {}, {}>",
                                    hook.component ? std::to_string(*hook.component) : "no_component",
                                    signature_of(schema, hook), hook.code));
    }
    if (!hooks.empty()) {
        out.line("    using load_hooks = list<{}>;", wrapped(hooks, member_indent));
    }
}

}  // namespace

void write_marks(text& out, const model::schema& schema) {
    const std::map<std::string, saved_names> names = saved_names_of(schema);
    const auto write_mark = [&](const model::stored_type& type, const std::string& role) {
        if (!type.is_alias_or_enum) {
            out.line("template <> struct marked<{}> : {} {{}};", type.code, role);
            return;
        }
        const saved_names& own = names.at(type.code);
        out.line("template <> struct marked_in<{}, {}> : {}, stored_shape<{}> {{", schema.code, type.code,
                 role, own.saved);
        out.line("    {}", own.macro);
        out.line("}};");
        out.line("marked_in<{0}, {1}> any_mark(list<{1}>, list<{0}> = {{}});", schema.code, type.code);
    };
    for (std::size_t id = 0; id < schema.components.size(); ++id) {
        write_mark(schema.components[id], fmt::format("component<{}, {}>", schema.code, id));
        if (schema.components[id].link) {
            out.line("void link_mark(list<{}, {}>);", schema.code, schema.components[id].code);
        }
    }
    for (const model::resource& resource : schema.resources) {
        write_mark(resource, fmt::format("resource<{}>", schema.code));
    }
    for (std::size_t id = 0; id < schema.events.size(); ++id) {
        write_mark(schema.events[id], fmt::format("event<{}, {}>", schema.code, id));
    }
}

void write_storage(text& out, const model::schema& schema) {
    out.line("    static constexpr index capacity = {};", schema.capacity);
    if (schema.packed) {
        out.line("    static constexpr bool packed = true;");
    }
    write_type_list(out, "components", schema.components);
    write_type_list(out, "resources", schema.resources);
    write_events(out, schema);
    write_compared(out, schema);
    out.blank();
    write_rows(out, schema);
    write_links(out, schema);
    write_hooks(out, schema);
}

}  // namespace recs::gen::emit
