// A Dear ImGui widget for each kind of field.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>

#include <imgui.h>

#include "recs/reflect.h"

namespace recs::detail {

// Reflected names are whole string literals, so they end in a null as ImGui needs.
inline const char* label_of(std::string_view name) {
    return name.data();
}

// "#12", or "#12 v3" for a later generation.
inline std::string entity_label(entity e) {
    if (e == null) {
        return "null";
    }
    std::string label{"#"};
    label.append(std::to_string(e.index()));
    return e.generation() == 0 ? label : label.append(" v").append(std::to_string(e.generation()));
}

class field_editor {
public:
    // A click on a handle selects its entity.
    explicit field_editor(entity& selected) : selected_{selected} {}

    template <class T>
    void edit_fields(T& record) const {
        for_each_field(record,
                       [this](std::string_view name, auto& field) { this->edit(label_of(name), field); });
    }

    template <class T>
    void edit(const char* name, T& value) const {
        using plain = std::remove_const_t<T>;
        if constexpr (std::is_same_v<plain, entity>) {
            follow(name, value);
        } else if constexpr (has_fields<T>) {
            if (ImGui::TreeNodeEx(name, ImGuiTreeNodeFlags_DefaultOpen)) {
                edit_fields(value);
                ImGui::TreePop();
            }
        } else if constexpr (has_elements<T>) {
            if (ImGui::TreeNode(name, "%s [%zu]", name, std::size(value))) {
                edit_elements(value, 0, std::size(value));
                ImGui::TreePop();
            }
        } else if constexpr (!std::is_arithmetic_v<T> && !std::is_enum_v<T> &&
                             !std::is_same_v<plain, std::string>) {
            ImGui::TextDisabled("%s: not shown", name);
        } else if constexpr (std::is_const_v<T>) {
            plain copy = value;
            ImGui::BeginDisabled();
            edit_value(name, copy);
            ImGui::EndDisabled();
        } else {
            edit_value(name, value);
        }
    }

private:
    void follow(const char* name, entity target) const {
        ImGui::PushID(name);
        if (ImGui::Button(entity_label(target).c_str()) && target != null) {
            selected_ = target;
        }
        ImGui::SameLine();
        ImGui::TextUnformatted(name);
        ImGui::PopID();
    }

    // A long sequence folds into ranges, so that a frame's cost does not grow with it.
    template <class Sequence>
    void edit_elements(Sequence& sequence, std::size_t first, std::size_t end) const {
        constexpr std::size_t most_rows = 100;
        std::size_t step = 1;
        while (end - first > step * most_rows) {
            step *= most_rows;
        }
        for (std::size_t i = first; i < end; i += step) {
            const std::string name = std::to_string(i);
            const std::size_t stop = (std::min)(i + step, end);
            if (step == 1) {
                edit_element(name.c_str(), sequence[i]);
            } else if (ImGui::TreeNode(name.c_str(), "%zu to %zu", i, stop - 1)) {
                edit_elements(sequence, i, stop);
                ImGui::TreePop();
            }
        }
    }

    template <class Element>
    void edit_element(const char* name, Element&& element) const {
        if constexpr (std::is_lvalue_reference_v<Element>) {
            edit(name, element);
        } else {  // Of a std::vector<bool>.
            bool copy = element;
            edit(name, copy);
            element = copy;
        }
    }

    static void edit_value(const char* name, bool& value) { ImGui::Checkbox(name, &value); }

    static void edit_value(const char* name, std::string& value) {
        const auto resize = [](ImGuiInputTextCallbackData* event) {
            std::string& text = *static_cast<std::string*>(event->UserData);
            text.resize(static_cast<std::size_t>(event->BufTextLen));
            event->Buf = text.data();
            return 0;
        };
        ImGui::InputText(name, value.data(), value.size() + 1, ImGuiInputTextFlags_CallbackResize, resize,
                         &value);
    }

    template <std::integral T>
    static void edit_value(const char* name, T& value) {
        using wide = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
        // NOLINTBEGIN(bugprone-signed-char-misuse): these are numbers, not characters.
        const auto least = static_cast<wide>((std::numeric_limits<T>::min)());
        const auto most = static_cast<wide>((std::numeric_limits<T>::max)());
        auto edited = static_cast<wide>(value);
        // NOLINTEND(bugprone-signed-char-misuse)
        if (ImGui::DragScalar(name, std::is_signed_v<T> ? ImGuiDataType_S64 : ImGuiDataType_U64, &edited,
                              0.25F, &least, &most, nullptr, ImGuiSliderFlags_AlwaysClamp)) {
            value = static_cast<T>(edited);
        }
    }

    template <std::floating_point T>
    static void edit_value(const char* name, T& value) {
        auto edited = static_cast<double>(value);
        // A pixel of dragging is a hundredth of the value at its start, so any scale works and zero can be
        // crossed.
        float& speed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(name), 0.01F);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            speed = std::isnormal(edited) ? static_cast<float>(std::clamp(std::abs(edited) / 100, 1e-6, 1e30))
                                          : 0.01F;
        }
        if (ImGui::DragScalar(name, ImGuiDataType_Double, &edited, speed, nullptr, nullptr, "%.6g",
                              ImGuiSliderFlags_NoRoundToFormat)) {
            value = static_cast<T>(edited);
        }
    }

    template <class T>
        requires std::is_enum_v<T>
    static void edit_value(const char* name, T& value) {
        const std::string_view current = enumerator_name(value);
        const std::string number = std::to_string(+static_cast<std::underlying_type_t<T>>(value));
        if (ImGui::BeginCombo(name, current.empty() ? number.c_str() : label_of(current))) {
            for_each_enumerator<T>([&](std::string_view choice, T each) {
                if (ImGui::Selectable(label_of(choice), each == value)) {
                    value = each;
                }
            });
            ImGui::EndCombo();
        }
    }

    entity& selected_;
};

}  // namespace recs::detail
