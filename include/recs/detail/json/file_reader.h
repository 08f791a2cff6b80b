// Reads a file's entities into a batch, and its resources beside it. It finds every fault, and never sees a
// scene.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recs/detail/json/link_checker.h"
#include "recs/detail/json/readable_types.h"

namespace recs::detail {

// Empty if the entity has none.
inline std::string_view name_in(const value_node& entity_node) {
    for (const value_node& item : entity_node.items) {
        if (item.key == "name" && item.kind == node_kind::string) {
            return item.text;
        }
    }
    return {};
}

class file_reader {
public:
    enum class destination { scene, prefab };

    std::unique_ptr<entity_batch> batch = std::make_unique<entity_batch>();
    boxed_values resources;  // The `component` of each is its place among the schema's resources.

    // `room` is how many entities it may have.
    template <class Schema>
    file_reader(list<Schema>, destination to, index room)
        : layout_{schema_layout<Schema>::layout}, rows_{schema<Schema>::storage},
          component_types_{readable_types::of<Schema>("component", typename schema<Schema>::components{})},
          resource_types_{readable_types::of<Schema>("resource", typename schema<Schema>::resources{})},
          is_prefab_{to == destination::prefab}, room_{room} {}

    [[nodiscard]] read_context& context() { return context_; }
    [[nodiscard]] index entity_count() const { return static_cast<index>(batch->ends.size()); }

    bool read_entity(const value_node& node) {
        const scoped_step all{context_.place, "entities"};
        const scoped_step one{context_.place, entity_count()};
        context_.place.entity_name = name_in(node);
        if (entity_count() == room_) {
            fail_for_room();
        }
        for (field_picker keys{context_, node, "key"}; keys.next_pass();) {
            read_section(keys.take("name"), &file_reader::read_name);
            read_section(keys.take("components"), &file_reader::read_components);
            read_section(keys.take("linked"), &file_reader::read_holder_lists);
        }
        context_.place.entity_name = {};
        batch->ends.push_back(static_cast<index>(batch->values.size()));
        return context_.ok();
    }

    bool read_resources(const value_node& node) {
        const scoped_step step{context_.place, "resources"};
        if (is_prefab_ && !node.items.empty()) {
            return context_.fail("a prefab has no resources; remove them, or read the file into a scene");
        }
        return list_given(resource_types_, node) &&
               std::all_of(given_.begin(), given_.end(), [&](const given_type& each) {
                   return resource_types_.add_value(context_, resources, each.id, each.node);
               });
    }

    // The checks that need the whole file.
    bool finish() {
        if (is_prefab_ && entity_count() == 0) {
            return context_.fail_at("entities", "there is none, and a prefab needs a root; add one");
        }
        if (const auto missing = context_.names.find_missing(); missing.first_use != nullptr) {
            const std::vector<std::string_view> known = context_.names.given();
            return context_.fail_at(
                missing.first_use,
                "there is no entity named " + quoted_excerpt(missing.name) + "; " +
                    (known.empty() ? "give one that \"name\"" : suggestion_for(missing.name, known)));
        }
        batch->positions = context_.names.positions;
        for (std::size_t number = 0; number != layout_.link_count && context_.ok(); ++number) {
            const link_row& link = layout_.links[number];
            if (link_checker checker{context_, *batch, link, component_types_.name(link.component)};
                checker.check_for_cycle()) {
                checker.apply(holder_lists_);
            }
        }
        return context_.ok();
    }

    bool fail_for_room() {
        return context_.fail(std::string{is_prefab_ ? "a scene" : "the scene"} + " has room for only " +
                             std::to_string(room_) + (is_prefab_ ? " entities" : " more entities") +
                             "; raise entity_capacity");
    }

private:
    struct given_type {
        component_id id;
        const value_node* node;  // Null for an ancestor that the file leaves out.
    };

    void read_section(const value_node* node, bool (file_reader::*read)(const value_node&)) {
        if (node != nullptr) {
            const scoped_step step{context_.place, node->key};
            (this->*read)(*node);
        }
    }

    bool read_name(const value_node& node) {
        if (node.kind != node_kind::string || node.text.empty()) {
            return context_.fail_type(node, "a string that is not empty");
        }
        const index owner = context_.names.give(node.text, entity_count());
        return owner == entity_count() ||
               context_.fail("entities[" + std::to_string(owner) + "] has this name already; rename one");
    }

    // Fills given_, by rising id.
    bool list_given(const readable_types& types, const value_node& object) {
        given_.clear();
        if (!context_.expect(object, node_kind::object, "an object")) {
            return false;
        }
        for (const value_node& item : object.items) {
            component_id id = 0;
            if (!types.find(context_, item.key, id)) {
                return false;
            }
            if (const given_type* const earlier = add_given({id, &item})) {
                return context_.fail(quoted_excerpt(earlier->node->key) + " and " + quoted_excerpt(item.key) +
                                     " are the same type; remove one");
            }
        }
        return true;
    }

    // Null, or the entry that has its id already.
    const given_type* add_given(given_type added) {
        const auto place = std::partition_point(given_.begin(), given_.end(),
                                                [&](const given_type& each) { return each.id < added.id; });
        if (place != given_.end() && place->id == added.id) {
            return &*place;
        }
        given_.insert(place, added);
        return nullptr;
    }

    bool read_components(const value_node& object) {
        if (!list_given(component_types_, object)) {
            return false;
        }
        // A parent has a lower id than its child, so it lands before `i`, and has its own turn.
        for (std::size_t i = given_.size(); i-- != 0;) {
            const component_id parent = rows_[given_[i].id].parent;
            i += parent != no_parent && add_given({parent, nullptr}) == nullptr ? 1U : 0U;
        }
        for (std::size_t i = 0; i != given_.size(); ++i) {
            if (!has_no_sibling(i) ||
                !component_types_.add_value(context_, batch->values, given_[i].id, given_[i].node) ||
                !has_target(given_[i], batch->values.end()[-1].object)) {
                return false;
            }
        }
        return true;
    }

    // An only child follows its parent at once.
    bool has_no_sibling(std::size_t i) {
        const component_id parent = rows_[given_[i].id].parent;
        if (parent == no_parent || given_[i - 1].id == parent) {
            return true;
        }
        component_id sibling = given_[i - 1].id;
        while (rows_[sibling].parent != parent) {
            sibling = rows_[sibling].parent;
        }
        return context_.fail(quoted_text(component_types_.name(sibling)) + " and " +
                             quoted_text(component_types_.name(given_[i].id)) +
                             " are siblings, and an entity holds only one; remove the other");
    }

    bool has_target(const given_type& given, const void* value) {
        const auto number = layout_.columns[given.id].link;
        if (number == no_link || is_provisional(layout_.links[number].target_in(value))) {
            return true;
        }
        const scoped_step step{context_.place, given.node->key};
        return context_.fail("the link has no target; name an entity in its first field, or remove it");
    }

    bool read_holder_lists(const value_node& object) {
        if (!list_given(component_types_, object)) {
            return false;
        }
        for (const given_type& each : given_) {
            if (layout_.columns[each.id].link == no_link) {
                return context_.fail(quoted_excerpt(each.node->key) + " is not a link; remove it");
            }
            const scoped_step step{context_.place, each.node->key};
            std::vector<entity> holders;
            context_.expect_list(*each.node, nowhere);
            for (const value_node& item : each.node->items) {
                const scoped_step element{context_.place, holders.size()};
                if (!context_.ok() || !context_.expect(item, node_kind::string, "the name of an entity")) {
                    return false;
                }
                context_.read_handle(item, holders.emplace_back());
            }
            holder_lists_.push_back({each.id, entity_count(), std::move(holders)});
        }
        return context_.ok();
    }

    const scene_layout& layout_;
    const component_row* rows_;
    readable_types component_types_, resource_types_;
    bool is_prefab_;
    index room_;
    read_context context_;
    std::vector<given_type> given_;
    std::vector<holder_list> holder_lists_;
};

}  // namespace recs::detail
