// Numbers a schema's components and resources, and gives them the names that saves use.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "check/context.h"
#include "check/pointers.h"
#include "model/code.h"

namespace recs::gen::check {
namespace {

using model::deepest_hierarchy;

class storage_resolver {
public:
    storage_resolver(context& in, schema_draft& schema) : in_(in), schema_(schema) {
        for (const std::string& name : in.declaration(schema.source).scope) {
            if (!name.empty() && !name.starts_with(model::inline_prefix)) {
                prefix_length_ += name.size() + 2;
            }
        }
    }

    void run() {
        std::vector<declaration_id> roots;
        for (const declaration_id id : schema_.members) {
            if (!in_.subjects[id].sound) {
                continue;
            }
            if (in_.subjects[id].role == role::resource) {
                add_resource(id);
            } else if (in_.subjects[id].role == role::component) {
                check_component(in_, id);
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
        auto outer = in_.declaration(id).enclosing;
        while (outer && (in_.subjects[*outer].role != role::component || !in_.subjects[*outer].sound)) {
            outer = in_.declaration(*outer).enclosing;
        }
        return outer;
    }

    void fill(model::stored_type& stored, const unchecked::declaration& source, attribute_kind kind) {
        static_cast<model::declaration&>(stored) = name_and_place(source);
        stored.saved_name = source.name.substr(std::min(prefix_length_, source.name.size()));
        stored.was = earlier_names(source);
        stored.saved = read_flag(schema_, source, kind, "saved", true);
        stored.size = in_.type(source.type).size;
        claim(stored.saved_name, stored);
    }

    void add_resource(declaration_id id) {
        check_resource(in_, id);
        const unchecked::declaration& source = in_.declaration(id);
        model::resource resource;
        fill(resource, source, attribute_kind::resource);
        resource.reaches_scene = reaches_scene(in_.input, source.type);
        in_.subjects[id].index = schema_.model.resources.size();
        schema_.model.resources.push_back(std::move(resource));
    }

    void add_component(declaration_id id, std::optional<std::size_t> parent, std::size_t depth) {
        const unchecked::declaration& source = in_.declaration(id);
        if (depth > deepest_hierarchy) {
            in_.problems.error("hierarchy-too-deep", source.where,
                               fmt::format("component '{}' is {} levels deep, and the limit is {}",
                                           source.name, depth, deepest_hierarchy),
                               {fix("split the hierarchy in two")});
            return;
        }
        model::component component;
        fill(component, source, attribute_kind::component);
        component.parent = parent;
        component.tag = in_.type(source.type).fields.empty();
        component.transient = read_flag(schema_, source, attribute_kind::component, "transient", false);

        std::vector<model::component>& all = schema_.model.components;
        const std::size_t index = all.size();
        in_.subjects[id].index = index;
        all.push_back(std::move(component));
        for (const declaration_id child : children_[id]) {
            add_component(child, index, depth + 1);
        }
        all[index].subtree_end = all.size();
    }

    void claim_earlier_names(const model::stored_type& stored) {
        for (const std::string& name : stored.was) {
            claim(name, stored);
        }
    }

    void claim(const std::string& name, const model::declaration& owner) {
        const auto [entry, is_free] = owners_.emplace(name, owner);
        if (is_free) {
            return;
        }
        in_.problems.error(
            "duplicate-saved-name", owner.where,
            fmt::format("a save could not tell whether '{}' means '{}' or '{}'", name, owner.name,
                        entry->second.name),
            {{entry->second.where, "it is taken here: rename one, or remove the 'recs::was'"}});
    }

    context& in_;
    schema_draft& schema_;
    std::size_t prefix_length_ = 0;
    std::map<declaration_id, std::vector<declaration_id>> children_;
    std::map<std::string, model::declaration> owners_;
};

}  // namespace

void resolve_storage(context& in, schema_draft& schema) {
    storage_resolver(in, schema).run();
}

}  // namespace recs::gen::check
