// A Dear ImGui widget for each kind of single value. Each returns whether it changed the value.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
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

inline bool edit_value(const char* name, bool& value) {
    return ImGui::Checkbox(name, &value);
}

inline bool edit_value(const char* name, std::string& value) {
    const auto resize = [](ImGuiInputTextCallbackData* event) {
        std::string& text = *static_cast<std::string*>(event->UserData);
        text.resize(static_cast<std::size_t>(event->BufTextLen));
        event->Buf = text.data();
        return 0;
    };
    return ImGui::InputText(name, value.data(), value.size() + 1, ImGuiInputTextFlags_CallbackResize, resize,
                            &value);
}

template <std::integral T>
bool edit_value(const char* name, T& value) {
    using wide = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
    // NOLINTBEGIN(bugprone-signed-char-misuse): these are numbers, not characters.
    const auto least = static_cast<wide>((std::numeric_limits<T>::min)());
    const auto most = static_cast<wide>((std::numeric_limits<T>::max)());
    auto edited = static_cast<wide>(value);
    // NOLINTEND(bugprone-signed-char-misuse)
    if (ImGui::DragScalar(name, std::is_signed_v<T> ? ImGuiDataType_S64 : ImGuiDataType_U64, &edited, 0.25F,
                          &least, &most, nullptr, ImGuiSliderFlags_AlwaysClamp)) {
        value = static_cast<T>(edited);
        return true;
    }
    return false;
}

template <std::floating_point T>
bool edit_value(const char* name, T& value) {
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
        return true;
    }
    return false;
}

template <class T>
    requires std::is_enum_v<T>
bool edit_value(const char* name, T& value) {
    const std::string_view current = enumerator_name(value);
    const std::string number = std::to_string(+static_cast<std::underlying_type_t<T>>(value));
    const T before = value;
    if (ImGui::BeginCombo(name, current.empty() ? number.c_str() : label_of(current))) {
        for_each_enumerator<T>([&](std::string_view choice, T each) {
            if (ImGui::Selectable(label_of(choice), each == value)) {
                value = each;
            }
        });
        ImGui::EndCombo();
    }
    return value != before;
}

}  // namespace recs::detail
