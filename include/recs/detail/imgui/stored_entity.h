// Keeps a handle in the current window's storage, which holds only ints.
#pragma once

#include <cstdint>

#include <imgui.h>

#include "recs/entity.h"

namespace recs::detail {

class stored_entity {
public:
    [[nodiscard]] entity get() const {
        const auto half = [](const int* stored) {
            return std::uint64_t{static_cast<std::uint32_t>(*stored)};
        };
        const std::uint64_t high = half(storage_->GetIntRef(high_));
        return entity::from_bits(high << 32U | half(storage_->GetIntRef(low_)));
    }

    void set(entity e) const {
        storage_->SetInt(high_, static_cast<int>(e.bits() >> 32U));
        storage_->SetInt(low_, static_cast<int>(e.bits()));
    }

private:
    ImGuiStorage* storage_ = ImGui::GetStateStorage();
    ImGuiID high_ = ImGui::GetID("selected index");
    ImGuiID low_ = ImGui::GetID("selected generation");
};

}  // namespace recs::detail
