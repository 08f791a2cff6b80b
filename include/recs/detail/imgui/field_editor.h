// Edits a value of any type, part by part.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>

#include <imgui.h>

#include "recs/detail/base/provisional.h"
#include "recs/detail/imgui/value_widgets.h"
#include "recs/detail/persist/stand_ins.h"

namespace recs::detail {

// "#12", or "#12 v3" for a later generation.
inline std::string entity_label(entity e) {
    if (e == null || is_provisional(e)) {
        return e == null ? "null" : "provisional";
    }
    std::string label{"#"};
    label.append(std::to_string(e.index()));
    return e.generation() == 0 ? label : label.append(" v").append(std::to_string(e.generation()));
}

class field_editor {
public:
    // A click on a handle selects its entity.
    explicit field_editor(entity& selected) : selected_{selected} {}

    // A component or resource, under its own heading.
    template <class T>
    void edit_fields(T& stored) {
        if constexpr (record_type<T> && !has_codec<T> && !fixed_eigen_matrix<T>) {
            edit_parts(stored);
        } else {
            edit("value", stored);
        }
    }

    // A button that selects the entity.
    void follow(const char* name, entity target) const {
        ImGui::PushID(name);
        if (ImGui::Button(entity_label(target).c_str()) && target != null) {
            selected_ = target;
        }
        ImGui::SameLine();
        ImGui::TextUnformatted(name);
        ImGui::PopID();
    }

private:
    template <class T>
    void edit(const char* name, T& value) {
        using plain = std::remove_const_t<T>;
        if constexpr (std::is_same_v<plain, entity>) {
            follow(name, value);
        } else if constexpr (has_codec<T>) {
            edit_copy<T>(name, codec<plain>::encode(value), [&](const auto& edited) {
                if constexpr (std::is_move_assignable_v<T>) {
                    value = codec<plain>::decode(edited);
                }
            });
        } else if constexpr (numbered_parts<plain>) {
            if (ImGui::TreeNode(name, "%s [%zu]", name, count_parts(value))) {
                edit_elements(value, 0, count_parts(value));
                ImGui::TreePop();
            }
        } else if constexpr (has_parts<T>) {
            if (ImGui::TreeNodeEx(name, ImGuiTreeNodeFlags_DefaultOpen)) {
                choose_state(value);
                edit_parts(value);
                ImGui::TreePop();
            }
        } else if constexpr (random_engine<plain>) {
            plain copy = value;
            ImGui::TextDisabled("%s: gives %s next", name, std::to_string(copy()).c_str());
        } else if constexpr (has_stand_in<plain>) {
            edit_copy<T>(name, stand_in<plain>::encode(value), [&](const auto& edited) {
                if constexpr (!std::is_const_v<T>) {
                    stand_in<plain>::decode(edited, value);
                }
            });
        } else if constexpr (!std::is_arithmetic_v<T> && !std::is_enum_v<T> &&
                             !std::is_same_v<plain, std::string>) {
            ImGui::TextDisabled("%s: not shown", name);
        } else if constexpr (std::is_const_v<T>) {
            plain copy = value;
            ImGui::BeginDisabled();
            edit_value(name, copy);
            ImGui::EndDisabled();
        } else {
            changed_ = edit_value(name, value) || changed_;
        }
    }

    template <class T>
    void edit_parts(T& value) {
        walk_parts(value, [this](const char* name, auto& part) { this->edit(name, part); });
    }

    // What stands in for a T. store(copy) runs only after an edit, since a codec may be slow or lossy.
    template <class T, class Copy, class Store>
    void edit_copy(const char* name, Copy copy, Store store) {
        const bool changed_before = std::exchange(changed_, false);
        edit(name, static_cast<like<T, Copy>&>(copy));
        if (changed_) {
            store(copy);
        }
        changed_ = changed_ || changed_before;
    }

    // Whether an optional has a value, and which one a variant has.
    template <class T>
    void choose_state([[maybe_unused]] T& value) {
        if constexpr (!std::is_const_v<T> && optional_type<T>) {
            if (bool held = value.has_value(); ImGui::Checkbox("has value", &held)) {
                changed_ = true;
                value.reset();
                if constexpr (std::is_default_constructible_v<typename T::value_type>) {
                    held ? static_cast<void>(value.emplace()) : void();
                }
            }
        } else if constexpr (!std::is_const_v<T> && variant_type<T>) {
            if (ImGui::BeginCombo("alternative", alternative_name<T>(value.index()).c_str())) {
                for (std::size_t choice = 0; choice != argument_list<T>::size; ++choice) {
                    if (ImGui::Selectable(alternative_name<T>(choice).c_str(), choice == value.index())) {
                        choose_alternative(value, choice);
                    }
                }
                ImGui::EndCombo();
            }
        }
    }

    template <class Variant>
    void choose_alternative(Variant& value, std::size_t choice) {
        with_alternative<Variant>(choice, [&](auto i) {
            if constexpr (std::is_default_constructible_v<argument_t<Variant, i()>>) {
                if (choice != value.index()) {
                    value.template emplace<i()>();
                    changed_ = true;
                }
            }
        });
    }

    // "0", or "1 Circle".
    template <class Variant>
    static std::string alternative_name(std::size_t place) {
        std::string name = "none";
        with_alternative<Variant>(place, [&](auto i) {
            using alternative = list<argument_t<Variant, i()>>;
            name = std::to_string(place);
            if constexpr (requires { name_shape(alternative{}); }) {
                name.append(" ").append(decltype(name_shape(alternative{}))::recs_names[0]);
            }
        });
        return name;
    }

    // A long sequence folds into ranges, so that the rows of a frame do not grow with it.
    template <class Sequence>
    void edit_elements(Sequence& sequence, std::size_t first, std::size_t end) {
        constexpr std::size_t most_rows = 100;
        std::size_t step = 1;
        while (end - first > step * most_rows) {
            step *= most_rows;
        }
        if (step == 1) {
            walk_numbered_parts(sequence, first, end,
                                [this](const char* name, auto& part) { this->edit(name, part); });
            return;
        }
        for (std::size_t i = first; i < end; i += step) {
            const std::size_t stop = (std::min)(i + step, end);
            if (ImGui::TreeNode(std::to_string(i).c_str(), "%zu to %zu", i, stop - 1)) {
                edit_elements(sequence, i, stop);
                ImGui::TreePop();
            }
        }
    }

    entity& selected_;
    bool changed_ = false;
};

}  // namespace recs::detail
