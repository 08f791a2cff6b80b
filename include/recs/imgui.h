// A live inspector, drawn with Dear ImGui, which the program brings. See docs/inspector.md.
#pragma once

#include <imgui.h>

// Only now, because the program's imconfig.h may use or define those macros.
#include "recs/detail/base/macros_begin.h"

#include <string_view>

#include "recs/detail/imgui/entity_browser.h"
#include "recs/detail/imgui/event_list.h"
#include "recs/detail/imgui/field_editor.h"
#include "recs/detail/imgui/stored_entity.h"
#include "recs/detail/imgui/sweep_table.h"
#include "recs/profile.h"
#include "recs/reflect.h"
#include "recs/scene.h"

namespace recs {

struct inspector_options {
    const char* title = "Inspector";  // Each scene needs its own.
    bool* open = nullptr;             // Gives the window a close button, which clears it.
    entity* selected = nullptr;       // Shares the selection, so that a click in the game can make it.
};

namespace detail {

template <class Draw>
void draw_tab(const char* name, bool to_front, Draw draw) {
    if (ImGui::BeginTabItem(name, nullptr, to_front ? ImGuiTabItemFlags_SetSelected : 0)) {
        draw();
        ImGui::EndTabItem();
    }
}

template <class Schema>
void draw_inspector_tabs(scene<Schema>& target, profiler<Schema>* times, entity& selected,
                         bool newly_selected) {
    draw_tab("Entities", newly_selected, [&] { entity_browser<Schema>{target, selected}.draw(); });
    for_each_link(core_of(target), [&](link_table link) {
        if (link.row().is_tree()) {
            draw_tab(link.tables().row(link.row().component).name, false,
                     [&] { entity_browser<Schema>{target, selected}.draw_tree(link); });
        }
    });
    draw_tab("Resources", false, [&] {
        for_each_resource(target, [&](std::string_view name, auto& resource) {
            ImGui::PushID(label_of(name));
            if (ImGui::CollapsingHeader(label_of(name), ImGuiTreeNodeFlags_DefaultOpen)) {
                field_editor{selected}.edit_fields(resource);
            }
            ImGui::PopID();
        });
    });
    if constexpr (has_events<Schema>) {
        draw_tab("Events", false, [&] { draw_events(target, selected); });
    }
    draw_tab("Sweeps", false, [&] {
        if (times == nullptr) {
            ImGui::TextWrapped("Run the scene through a recs::profiler and pass that to draw_inspector.");
            return;
        }
        if (ImGui::SmallButton("Measure afresh")) {
            times->clear();
        }
        ImGui::SameLine();
        draw_sweeps(times->sweeps());
    });
}

template <class Schema>
void draw_inspector_window(scene<Schema>& target, profiler<Schema>* times, const inspector_options& options) {
    if (options.open != nullptr && !*options.open) {
        return;
    }
    ImGui::SetNextWindowSize({ImGui::GetFontSize() * 40, ImGui::GetFontSize() * 40}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin(options.title, options.open)) {
        const stored_entity stored;
        entity own_selection = stored.get();
        entity& selected = options.selected != nullptr ? *options.selected : own_selection;
        const bool newly_selected = selected != stored.get();
        if (ImGui::BeginTabBar("tabs")) {
            draw_inspector_tabs(target, times, selected, newly_selected);
            ImGui::EndTabBar();
        }
        stored.set(selected);
    }
    ImGui::End();
}

}  // namespace detail

// Call it between ImGui::NewFrame() and ImGui::Render(), outside a tick. Edits take effect at once.
template <class Schema>
void draw_inspector(scene<Schema>& target, profiler<Schema>& times, const inspector_options& options = {}) {
    detail::draw_inspector_window(target, &times, options);
}

// Without the times of the sweeps.
template <class Schema>
void draw_inspector(scene<Schema>& target, const inspector_options& options = {}) {
    detail::draw_inspector_window<Schema>(target, nullptr, options);
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
