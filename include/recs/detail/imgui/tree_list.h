// The inspector's list of the entities in a tree link.
#pragma once

#include <cstddef>
#include <vector>

#include <imgui.h>

#include "recs/detail/imgui/field_editor.h"
#include "recs/detail/storage/links.h"

namespace recs::detail {

// Lives for one frame. It has a row for each root and for the children of each open row, and never recurses.
class tree_list {
public:
    tree_list(link_table link, entity& selected) : link_{link}, selected_{selected} {}

    void draw() {
        link_.for_each_target([&](index i) { link_.target_of(i) == no_index ? add_rows(i) : void(); });
        if (rows_.empty()) {
            ImGui::TextDisabled("Nothing is linked.");
        }
        ImGuiListClipper visible;
        visible.Begin(static_cast<int>(rows_.size()), ImGui::GetTextLineHeightWithSpacing());
        while (visible.Step()) {
            for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
                draw_row(rows_[static_cast<std::size_t>(i)]);
            }
        }
    }

private:
    struct row {
        entity own;
        index depth;
    };

    void add_rows(index root) {
        subtree_cursor tree{link_.nodes(), root};
        for (bool more = true; more;) {
            const entity own = slots{link_.tables()}.handle_at_index(tree.at);
            rows_.push_back({own, tree.depth});
            // A tree node keeps whether it is open under its id.
            more = tree.advance(link_.is_target(tree.at) &&
                                ImGui::GetStateStorage()->GetBool(ImGui::GetID(entity_label(own).c_str())));
        }
    }

    void draw_row(row shown) const {
        ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_OpenOnArrow |
                                   ImGuiTreeNodeFlags_OpenOnDoubleClick;
        flags |= link_.is_target(shown.own.index()) ? 0 : ImGuiTreeNodeFlags_Leaf;
        flags |= shown.own == selected_ ? ImGuiTreeNodeFlags_Selected : 0;
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + static_cast<float>(shown.depth) * ImGui::GetFontSize());
        ImGui::TreeNodeEx(entity_label(shown.own).c_str(), flags);
        if (ImGui::IsItemClicked()) {
            selected_ = shown.own;
        }
    }

    link_table link_;
    entity& selected_;
    std::vector<row> rows_;
};

}  // namespace recs::detail
