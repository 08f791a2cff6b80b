// A schema's components or its resources, as reading a file needs them: by name, and without their types.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "recs/detail/json/value_reader.h"
#include "recs/detail/persist/encode.h"
#include "recs/detail/persist/name_table.h"
#include "recs/detail/scene/boxed_values.h"

namespace recs::detail {

class readable_types {
public:
    template <class Schema, class... Ts>
    static readable_types of(const char* noun, list<Ts...>) {
        return {noun, {row_of<Schema, Ts>()...}};
    }

    [[nodiscard]] const char* name(component_id id) const { return rows_[id].names[0]; }

    // Today's name wins over another type's earlier one.
    bool find(read_context& context, std::string_view name, component_id& id) const {
        const index number = names_.find(name);
        if (number == no_index) {
            std::vector<std::string_view> known;
            for (const row& each : rows_) {
                if (each.make != nullptr) {
                    known.emplace_back(each.names[0]);
                }
            }
            return context.fail_unknown(noun_, name, known);
        }
        id = ids_[number];
        return rows_[id].make != nullptr ||
               context.fail(quoted_excerpt(name) +
                            " is marked 'saved = false', so a file cannot hold it; remove it");
    }

    // Adds a value with its defaults, and reads the tree into that if there is one.
    bool add_value(read_context& context, boxed_values& values, component_id id,
                   const value_node* given) const {
        void*& object = values.add_empty(id, rows_[id].dispose);
        object = rows_[id].make();
        rows_[id].flat.construct(static_cast<std::byte*>(object));
        if (given == nullptr) {
            return true;
        }
        const scoped_step step{context.place, given->key};
        return rows_[id].read(context, *given, object);
    }

private:
    struct row {
        std::span<const char* const> names;  // In saves, and then the earlier ones.
        // Null for a type that is `saved = false`.
        void* (*make)() = nullptr;
        void (*dispose)(void*) = nullptr;
        bool (*read)(read_context&, const value_node&, void*) = nullptr;
        // Flat data is constructed in zeros, as in a scene, because a checksum sees all of a union's bytes.
        storage_policy flat{};
    };

    template <class Schema, class T>
    static row row_of() {
        row made{saved_names<Schema, T>()};
        if constexpr (stored_as<Schema, T>::saved) {
            require_portable<T>();
            if constexpr (managed<T>) {
                made.make = [] { return boxed_value::make<T>(std::move(*scratch_value<T>{})); };
                made.dispose = boxed_value::dispose_as<T>;
            } else {
                using bytes = aligned_bytes<sizeof(T), alignof(T)>;
                made.make = []() -> void* { return new bytes{}; };
                made.dispose = [](void* object) { delete static_cast<bytes*>(object); };
                made.flat = storage_policy::of<T>(true);
            }
            made.read = [](read_context& context, const value_node& node, void* object) {
                return value_reader{context}.read(node, *static_cast<T*>(object));
            };
        }
        return made;
    }

    readable_types(const char* noun, std::vector<row> rows) : noun_{noun}, rows_{std::move(rows)} {
        for (const bool earlier : {false, true}) {
            for (component_id id = 0; id != rows_.size(); ++id) {
                for (const char* const name :
                     earlier ? rows_[id].names.subspan(1) : rows_[id].names.first(1)) {
                    if (names_.find_or_add(name) == ids_.size()) {
                        ids_.push_back(id);
                    }
                }
            }
        }
    }

    const char* noun_;
    std::vector<row> rows_;
    name_table names_;
    std::vector<component_id> ids_;  // By the number of a name.
};

}  // namespace recs::detail
