// Shows the latest events of each type, newest first.
#pragma once

#include <cstddef>
#include <type_traits>

#include <imgui.h>

#include "recs/detail/imgui/field_editor.h"
#include "recs/reflect.h"
#include "recs/scene.h"

namespace recs::detail {

template <class E>
void draw_latest(const event_log& log, entity& selected) {
    const std::span<sent<E>> kept = log.kept.as<sent<E>>();
    if (kept.empty()) {
        ImGui::TextDisabled("none lately");
    }
    std::size_t sent_in = log.tick_ends.size();
    for (std::size_t place = kept.size(); place != 0 && kept.size() - place != event_log::shown; --place) {
        while (sent_in != log.oldest_end && log.tick_ends[sent_in - 1].end >= log.first + place) {
            --sent_in;
        }
        ImGui::PushID(static_cast<int>(kept.size() - place));
        ImGui::Separator();
        field_editor{selected}.follow("target", kept[place - 1].target);
        ImGui::SameLine();
        ImGui::TextDisabled("age %llu",
                            static_cast<unsigned long long>(log.tick - log.tick_ends[sent_in].tick));
        field_editor{selected}.edit_fields(std::as_const(kept[place - 1].value));
        ImGui::PopID();
    }
}

template <class Schema>
void draw_events(const scene<Schema>& source, entity& selected) {
    ImGui::Text("%llu dropped unread", static_cast<unsigned long long>(source.dropped_events()));
    for_each_type(typename schema_extras<Schema>::event_types{}, [&]<class E>(std::type_identity<E>) {
        const char* const name = name_of<E, Schema>.data();
        ImGui::PushID(name);
        if (ImGui::CollapsingHeader(name, ImGuiTreeNodeFlags_DefaultOpen)) {
            draw_latest<E>(core_of(source).state().template log_of<E>(), selected);
        }
        ImGui::PopID();
    });
}

}  // namespace recs::detail
