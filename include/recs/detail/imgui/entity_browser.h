// The inspector's list of entities, and the components of the selected one.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <imgui.h>

#include "recs/detail/imgui/field_editor.h"
#include "recs/detail/imgui/tree_list.h"
#include "recs/reflect.h"

namespace recs::detail {

// Lives for one frame.
template <class Schema>
class entity_browser {
public:
    entity_browser(scene<Schema>& target, entity& selected) : scene_{target}, selected_{selected} {
        for_each_component_type<Schema>([this]<class C>(std::string_view name, std::type_identity<C>) {
            types_.push_back(
                {label_of(name), scene_.template count<C>(), is_link_of<Schema, C>,
                 [](scene<Schema>& s, entity e) { return s.template has<C>(e); },
                 [](scene<Schema>& s, entity e) { s.template set<C>(e, std::move(*scratch_value<C>{})); },
                 [](scene<Schema>& s, entity e) { s.template reset<C>(e); }, edit<C>});
        });
    }

    void draw() {
        const component_type* const filter = choose_filter();
        ImGui::SameLine();
        if (ImGui::Button("Create")) {
            selected_ = scene_.create();
        }
        draw_panes(10, [&] { draw_list(filter); });
    }

    void draw_tree(link_table link) {
        draw_panes(14, [&] { tree_list{link, selected_}.draw(); });
    }

private:
    // `width` is in letters' heights.
    template <class DrawList>
    void draw_panes(float width, DrawList draw_entities) {
        if (ImGui::BeginChild("list", {ImGui::GetFontSize() * width, 0}, {},
                              ImGuiWindowFlags_HorizontalScrollbar)) {
            draw_entities();
        }
        ImGui::EndChild();
        ImGui::SameLine();
        if (ImGui::BeginChild("selected")) {
            draw_selected();
        }
        ImGui::EndChild();
    }

    // A link changes only through `set`.
    template <class C>
    static void edit(scene<Schema>& target, entity e, field_editor editor) {
        if constexpr (is_link_of<Schema, C> && !managed<C>) {
            scratch_value<C> copy;
            editor.edit_fields(*copy = target.template get<C>(e));
            target.set(e, *copy);
        } else {
            editor.edit_fields(target.template get<C>(e));
        }
    }

    // With the types erased, the widgets are compiled once and not for each component.
    struct component_type {
        const char* name;
        index count;
        bool needs_target;
        bool (*has)(scene<Schema>&, entity);
        void (*add)(scene<Schema>&, entity);
        void (*remove)(scene<Schema>&, entity);
        void (*edit)(scene<Schema>&, entity, field_editor);
    };

    // Null for all entities.
    const component_type* choose_filter() const {
        ImGuiStorage& storage = *ImGui::GetStateStorage();
        const ImGuiID key = ImGui::GetID("filter choice");
        const auto type_of = [this](std::size_t choice) {
            return choice == 0 || choice > types_.size() ? nullptr : &types_[choice - 1];
        };
        const auto label_of = [&](std::size_t choice) {
            const component_type* const type = type_of(choice);
            std::string label = type != nullptr ? type->name : "all entities";
            return label.append(" (")
                .append(std::to_string(type != nullptr ? type->count : scene_.size()))
                .append(")");
        };

        const auto chosen = static_cast<std::size_t>(storage.GetInt(key));
        if (ImGui::BeginCombo("##filter", label_of(chosen).c_str(), ImGuiComboFlags_HeightLarge)) {
            for (std::size_t choice = 0; choice <= types_.size(); ++choice) {
                // The count changes between the press and the release, so it must stay out of the id.
                const std::string label = label_of(choice).append("###").append(std::to_string(choice));
                if (ImGui::Selectable(label.c_str(), choice == chosen)) {
                    storage.SetInt(key, static_cast<int>(choice));
                }
            }
            ImGui::EndCombo();
        }
        return type_of(chosen);
    }

    void draw_list(const component_type* filter) {
        const entity_range all = scene_.entities();
        entity_range::iterator next = all.begin();
        int row = 0;
        ImGuiListClipper visible;
        visible.Begin(static_cast<int>(filter != nullptr ? filter->count : all.size()),
                      ImGui::GetTextLineHeightWithSpacing());
        while (visible.Step()) {
            for (; row < visible.DisplayEnd && next != all.end(); ++next) {
                const bool listed = filter == nullptr || filter->has(scene_, *next);
                if (listed && row++ >= visible.DisplayStart &&
                    ImGui::Selectable(entity_label(*next).c_str(), *next == selected_)) {
                    selected_ = *next;
                }
            }
        }
    }

    void draw_selected() {
        const entity e = selected_;
        if (!scene_.alive(e)) {
            ImGui::TextDisabled(e == null ? "Select an entity." : "%s is gone.", entity_label(e).c_str());
            return;
        }
        ImGui::AlignTextToFramePadding();
        ImGui::Text("Entity %s", entity_label(e).c_str());
        ImGui::SameLine();
        if (ImGui::Button("Destroy")) {
            scene_.destroy(e);
        }
        ImGui::SameLine();
        offer_absent_components(e);
        for (const component_type& type : types_) {
            if (type.has(scene_, e)) {
                draw_component(type, e);
            }
        }
    }

    void offer_absent_components(entity e) {
        if (ImGui::Button("Add")) {
            ImGui::OpenPopup("absent");
        }
        if (ImGui::BeginPopup("absent")) {
            for (const component_type& type : types_) {
                if (!type.needs_target && !type.has(scene_, e) && ImGui::Selectable(type.name)) {
                    type.add(scene_, e);
                }
            }
            ImGui::EndPopup();
        }
    }

    void draw_component(const component_type& type, entity e) {
        bool keep = true;
        ImGui::PushID(type.name);
        if (ImGui::CollapsingHeader(type.name, &keep, ImGuiTreeNodeFlags_DefaultOpen)) {
            type.edit(scene_, e, field_editor{selected_});
        }
        ImGui::PopID();
        if (!keep) {
            type.remove(scene_, e);
        }
    }

    scene<Schema>& scene_;
    entity& selected_;
    std::vector<component_type> types_;
};

}  // namespace recs::detail
