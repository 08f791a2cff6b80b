// Shows a profiler's times for each sweep.
#pragma once

#include <cstdio>
#include <vector>

#include <imgui.h>

#include "recs/detail/tick/profile_log.h"

namespace recs::detail {

inline void draw_sweeps(const std::vector<sweep_profile>& sweeps) {
    const auto mean = [](auto total, const sweep_profile& sweep) {
        return sweep.runs == 0 ? 0.0 : static_cast<double>(total) / static_cast<double>(sweep.runs);
    };
    double tick = 0;
    for (const sweep_profile& sweep : sweeps) {
        tick += mean(sweep.nanoseconds, sweep);
    }
    ImGui::Text("%.1f us a tick", tick / 1000);
    if (!ImGui::BeginTable("sweeps", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit)) {
        return;
    }
    ImGui::TableSetupColumn("sweep", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("mean us", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFontSize() * 7);
    ImGui::TableSetupColumn("max us");
    ImGui::TableSetupColumn("entities");
    ImGui::TableHeadersRow();
    for (const sweep_profile& sweep : sweeps) {
        const double nanoseconds = mean(sweep.nanoseconds, sweep);
        char label[32];
        std::snprintf(label, sizeof label, "%.1f", nanoseconds / 1000);
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        ImGui::TextWrapped("%s", sweep.name.c_str());
        ImGui::TableNextColumn();
        ImGui::ProgressBar(tick == 0 ? 0 : static_cast<float>(nanoseconds / tick), {-1, 0}, label);
        ImGui::TableNextColumn();
        ImGui::Text("%.1f", static_cast<double>(sweep.longest_nanoseconds) / 1000);
        ImGui::TableNextColumn();
        ImGui::Text("%.0f", mean(sweep.entities, sweep));
    }
    ImGui::EndTable();
}

}  // namespace recs::detail
