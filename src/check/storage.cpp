// Numbers a schema's components, resources and events, and gives them the names that saves use.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "check/context.h"
#include "check/links.h"
#include "check/settings.h"
#include "check/type_search.h"
#include "model/limits.h"

namespace recs::gen::check {
namespace {

using model::max_hierarchy_depth;

class storage_resolver {
public:
    storage_resolver(context& ctx, schema_draft& schema) : ctx_(ctx), schema_(schema) {}

    void run() {
        std::vector<declaration_id> roots;
        for (const declaration_id id : schema_.members) {
            if (!ctx_.states[id].valid) {
                continue;
            }
            if (ctx_.states[id].role == role::resource && claim_type(id)) {
                add_resource(id);
            } else if (ctx_.states[id].role == role::event && claim_type(id)) {
                add_event(id);
            } else if (ctx_.states[id].role == role::component && claim_type(id)) {
                check_component_or_event(ctx_, id,
                                         is_relaxed(ctx_.declaration(id), attribute_kind::component));
                const auto parent = parent_of(id);
                (parent ? children_[*parent] : roots).push_back(id);
            }
        }
        for (const declaration_id root : roots) {
            add_component(root, std::nullopt, 1);
        }
        for_each_stored_type(schema_.model,
                             [&](const model::stored_type& each) { claim_earlier_names(each); });
    }

private:
    [[nodiscard]] std::optional<declaration_id> parent_of(declaration_id id) const {
        auto outer = ctx_.declaration(id).enclosing;
        while (outer && (ctx_.states[*outer].role != role::component || !ctx_.states[*outer].valid)) {
            outer = ctx_.declaration(*outer).enclosing;
        }
        return outer;
    }

    // Calls and parameters name a type, and an alias is not one of its own.
    bool claim_type(declaration_id id) {
        const unchecked::declaration& source = ctx_.declaration(id);
        const auto [entry, is_first] = types_.emplace(source.type, id);
        if (!is_first) {
            const unchecked::declaration& first = ctx_.declaration(entry->second);
            ctx_.problems.error(
                "duplicate-type", source.where,
                fmt::format("'{}' and '{}' are one type, which schema '{}' can have only once", source.name,
                            first.name, schema_.model.name),
                {{first.where, "it is marked here: make one of them a struct that holds the type"}});
            ctx_.states[id].valid = false;
        }
        return is_first;
    }

    bool is_relaxed(const unchecked::declaration& source, attribute_kind kind) {
        return read_flag(schema_, source, kind, "relaxed", schema_.relaxed);
    }

    void read_stored_type(model::stored_type& stored, const unchecked::declaration& source,
                          attribute_kind kind) {
        static_cast<model::declaration&>(stored) = declaration_from(source);
        stored.saved_name = saved_name_of(ctx_, schema_, source.name);
        stored.was = earlier_names(source);
        stored.saved = read_flag(schema_, source, kind, "saved", true);
        stored.relaxed = is_relaxed(source, kind);
        stored.is_alias_or_enum = source.kind != unchecked::declaration_kind::structure;
        stored.reaches_scene =
            (kind == attribute_kind::resource || stored.relaxed) && reaches_scene(ctx_.input, source.type);
        stored.self_contained = is_self_contained(ctx_.input, source.type);
        stored.size = ctx_.type(source.type).size;
        claim_saved_name(stored.saved_name, stored);
    }

    void add_resource(declaration_id id) {
        const unchecked::declaration& source = ctx_.declaration(id);
        check_resource(ctx_, id, is_relaxed(source, attribute_kind::resource));
        model::resource resource;
        read_stored_type(resource, source, attribute_kind::resource);
        ctx_.states[id].index = schema_.model.resources.size();
        schema_.model.resources.push_back(std::move(resource));
    }

    void add_event(declaration_id id) {
        const unchecked::declaration& source = ctx_.declaration(id);
        check_component_or_event(ctx_, id, is_relaxed(source, attribute_kind::event));
        model::event event;
        read_stored_type(event, source, attribute_kind::event);
        event.keep = read_keep(ctx_, schema_, source).value_or(event.keep);
        ctx_.states[id].index = schema_.model.events.size();
        schema_.model.events.push_back(std::move(event));
    }

    void add_component(declaration_id id, std::optional<std::size_t> parent, std::size_t depth) {
        const unchecked::declaration& source = ctx_.declaration(id);
        if (depth > max_hierarchy_depth) {
            ctx_.problems.error("hierarchy-too-deep", source.where,
                                fmt::format("component '{}' is {} levels deep, and the limit is {}",
                                            source.name, depth, max_hierarchy_depth),
                                {fix("split the hierarchy in two")});
            return;
        }
        model::component component;
        read_stored_type(component, source, attribute_kind::component);
        component.parent = parent;
        const unchecked::type& type = ctx_.type(source.type);
        component.tag =
            type.kind == unchecked::type_kind::record && type.fields.empty() && source.traits.empty;
        component.transient = read_flag(schema_, source, attribute_kind::component, "transient", false);
        component.fresh = read_fresh(ctx_, schema_, source, attribute_kind::component);
        if (component.relaxed && (!source.traits.trivially_copyable || !source.traits.assignable)) {
            // The runtime makes such a component fresh by its type, whatever its attribute says.
            require_fresh(ctx_, component, source, "it is not flat data, so it");
            component.tag = component.self_contained = false;
        }

        std::vector<model::component>& all = schema_.model.components;
        const std::size_t index = all.size();
        ctx_.states[id].index = index;
        all.push_back(std::move(component));
        for (const declaration_id child : children_[id]) {
            add_component(child, index, depth + 1);
        }
        all[index].subtree_end = all.size();
        read_link(ctx_, schema_, source, index);
    }

    void claim_earlier_names(const model::stored_type& stored) {
        for (const std::string& name : stored.was) {
            claim_saved_name(name, stored);
        }
    }

    void claim_saved_name(const std::string& name, const model::declaration& owner) {
        const auto [entry, is_free] = owners_.emplace(name, owner);
        if (is_free) {
            return;
        }
        ctx_.problems.error(
            "duplicate-saved-name", owner.where,
            fmt::format("a save could not tell whether '{}' means '{}' or '{}'", name, owner.name,
                        entry->second.name),
            {{entry->second.where, "it is taken here: rename one, or remove the 'recs::was'"}});
    }

    context& ctx_;
    schema_draft& schema_;
    std::map<declaration_id, std::vector<declaration_id>> children_;
    std::map<std::string, model::declaration> owners_;
    std::map<unchecked::type_id, declaration_id> types_;
};

}  // namespace

void resolve_storage(context& ctx, schema_draft& schema) {
    storage_resolver(ctx, schema).run();
}

}  // namespace recs::gen::check
