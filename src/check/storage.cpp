// Numbers a schema's components and resources, and gives them the names that saves use.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "check/context.h"
#include "check/pointers.h"
#include "model/code.h"
#include "model/limits.h"

namespace recs::gen::check {
namespace {

using model::max_hierarchy_depth;

class storage_resolver {
public:
    storage_resolver(context& ctx, schema_draft& schema) : ctx_(ctx), schema_(schema) {
        for (const std::string& name : ctx.declaration(schema.source).scope) {
            if (!name.empty() && !name.starts_with(model::inline_prefix)) {
                prefix_length_ += name.size() + std::string_view("::").size();
            }
        }
    }

    void run() {
        std::vector<declaration_id> roots;
        for (const declaration_id id : schema_.members) {
            if (!ctx_.states[id].valid) {
                continue;
            }
            if (ctx_.states[id].role == role::resource) {
                add_resource(id);
            } else if (ctx_.states[id].role == role::component) {
                check_component(ctx_, id);
                const auto parent = parent_of(id);
                (parent ? children_[*parent] : roots).push_back(id);
            }
        }
        for (const declaration_id root : roots) {
            add_component(root, std::nullopt, 1);
        }
        for (const model::stored_type& each : schema_.model.components) {
            claim_earlier_names(each);
        }
        for (const model::stored_type& each : schema_.model.resources) {
            claim_earlier_names(each);
        }
    }

private:
    [[nodiscard]] std::optional<declaration_id> parent_of(declaration_id id) const {
        auto outer = ctx_.declaration(id).enclosing;
        while (outer && (ctx_.states[*outer].role != role::component || !ctx_.states[*outer].valid)) {
            outer = ctx_.declaration(*outer).enclosing;
        }
        return outer;
    }

    void read_stored_type(model::stored_type& stored, const unchecked::declaration& source,
                          attribute_kind kind) {
        static_cast<model::declaration&>(stored) = declaration_from(source);
        stored.saved_name = source.name.substr(std::min(prefix_length_, source.name.size()));
        stored.was = earlier_names(source);
        stored.saved = read_flag(schema_, source, kind, "saved", true);
        stored.self_contained = is_self_contained(ctx_.input, source.type);
        stored.size = ctx_.type(source.type).size;
        claim_saved_name(stored.saved_name, stored);
    }

    void add_resource(declaration_id id) {
        check_resource(ctx_, id);
        const unchecked::declaration& source = ctx_.declaration(id);
        model::resource resource;
        read_stored_type(resource, source, attribute_kind::resource);
        resource.reaches_scene = reaches_scene(ctx_.input, source.type);
        ctx_.states[id].index = schema_.model.resources.size();
        schema_.model.resources.push_back(std::move(resource));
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
        component.tag = ctx_.type(source.type).fields.empty();
        component.transient = read_flag(schema_, source, attribute_kind::component, "transient", false);
        component.fresh = read_fresh(ctx_, schema_, source, attribute_kind::component);

        std::vector<model::component>& all = schema_.model.components;
        const std::size_t index = all.size();
        ctx_.states[id].index = index;
        all.push_back(std::move(component));
        for (const declaration_id child : children_[id]) {
            add_component(child, index, depth + 1);
        }
        all[index].subtree_end = all.size();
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
    std::size_t prefix_length_ = 0;  // Of the schema's namespace in a name, which saves leave out.
    std::map<declaration_id, std::vector<declaration_id>> children_;
    std::map<std::string, model::declaration> owners_;
};

}  // namespace

void resolve_storage(context& ctx, schema_draft& schema) {
    storage_resolver(ctx, schema).run();
}

}  // namespace recs::gen::check
