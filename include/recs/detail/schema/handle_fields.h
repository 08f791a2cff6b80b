// Rewrites the provisional handles in a value, wherever a save would see a handle.
//
// It enters only the classes for which a generated header declares holds_handles(), so that nothing is
// compiled for the others.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "recs/detail/base/provisional.h"
#include "recs/detail/schema/library_types.h"

namespace recs::detail {

// Through codecs a type can hold itself with no struct between, so `Codecs` bounds how many are followed.
template <class Qualified, int Codecs = 8>
constexpr bool may_hold_handles() {
    using type = std::remove_cv_t<Qualified>;
    if constexpr (std::is_same_v<type, entity> || requires { holds_handles(list<type>{}); }) {
        return true;
    } else if constexpr (has_codec<type>) {
        if constexpr (Codecs != 0) {
            return may_hold_handles<encoded_t<type>, Codecs - 1>();
        }
    } else if constexpr (array_length<type> != 0) {
        return may_hold_handles<array_element_t<type>, Codecs>();
    } else if constexpr (container_type<type> || container_adaptor<type> || optional_type<type>) {
        return may_hold_handles<typename type::value_type, Codecs>();
    } else if constexpr (variant_type<type> || tuple_or_pair<type>) {
        return []<class... Ts>(list<Ts...>) {
            return (may_hold_handles<Ts, Codecs>() || ...);
        }(argument_list<type>{});
    }
    return false;
}

class handle_rewriter {
public:
    explicit handle_rewriter(const handle_map& map) : map_{map} {}

    template <class T>
    RECS_INLINE void operator()(name_list, T& field) {
        visit(field);
    }

    template <class T>
    RECS_INLINE void visit([[maybe_unused]] T& value) {
        if constexpr (std::is_same_v<T, entity>) {
            changed_ |= map_.rewrite(value);
        } else if constexpr (!std::is_const_v<T> && !std::is_volatile_v<T> && may_hold_handles<T>()) {
            enter(value);
        }
    }

    [[nodiscard]] bool changed() const { return changed_; }

private:
    // A union of differing types is only bytes.
    struct walker : field_walker<handle_rewriter> {
        template <std::size_t Number, class Record>
        static void recs_union(Record&) {}
    };

    template <class T>
    void enter(T& value) {
        if constexpr (has_codec<T>) {
            enter_encoded(value);
        } else if constexpr (keyed_container<T>) {
            enter_keyed(value);
        } else if constexpr (array_length<T> != 0 || container_type<T>) {
            for (auto& item : value) {
                visit(item);
            }
        } else if constexpr (container_adaptor<T>) {
            enter_adaptor(value);
        } else if constexpr (optional_type<T>) {
            value.has_value() ? visit(*value) : void();
        } else if constexpr (variant_type<T>) {
            with_alternative<T>(value.index(), [&](auto i) { this->visit(get<i()>(value)); });
        } else if constexpr (is_tuple<T>) {
            walk_tuple(value, *this);
        } else {
            walker fields{{*this}};
            if constexpr (requires { saved_shape(list<T>{}); }) {
                decltype(saved_shape(list<T>{}))::recs_fields(value, fields);
            } else {
                shape_of<T>::recs_fields(value, fields);
            }
            if constexpr (has_private_shape<T>) {
                private_shape_of<T>::recs_fields(value, fields);
            }
        }
    }

    template <class T>
    bool changes(T& value) {
        handle_rewriter inner{map_};
        inner.visit(value);
        changed_ |= inner.changed_;
        return inner.changed_;
    }

    template <class T>
    void enter_encoded([[maybe_unused]] T& value) {
        if constexpr (requires(encoded_t<T>& saved) { value = codec<T>::decode(saved); } &&
                      std::is_constructible_v<encoded_t<T>, decltype(codec<T>::encode(value))>) {
            if (encoded_t<T> saved = codec<T>::encode(value); changes(saved)) {
                value = codec<T>::decode(saved);
            }
        }
    }

    // A key cannot change in its place, so those that must are taken out and put back.
    template <class T>
    void enter_keyed(T& items) {
        std::vector<typename T::node_type> taken;
        for (auto item = items.begin(); item != items.end();) {
            const auto current = item++;
            if constexpr (map_container<T>) {
                visit(current->second);
                would_change(current->first) ? taken.push_back(items.extract(current)) : void();
            } else {
                would_change(*current) ? taken.push_back(items.extract(current)) : void();
            }
        }
        for (typename T::node_type& node : taken) {
            if constexpr (map_container<T>) {
                visit(node.key());
            } else {
                visit(node.value());
            }
            items.insert(std::move(node));
        }
    }

    template <class Key>
    [[nodiscard]] bool would_change(const Key& key) const {
        bool found = false;
        const auto try_map = [&](const entity e) {
            entity copy = e;
            found = map_.rewrite(copy) || found;
            return e;
        };
        handle_fields<Key>::rewrite(const_cast<Key&>(key), map_.with(&try_map));
        return found;
    }

    template <class T>
    void enter_adaptor(T& adaptor) {
        auto& items = adaptor.*adaptor_access<T>::container;
        if ([[maybe_unused]] const bool changed = changes(items); changed) {
            if constexpr (requires { typename T::value_compare; }) {
                for (auto& item : std::exchange(items, {})) {
                    adaptor.push(std::move(item));
                }
            }
        }
    }

    const handle_map& map_;
    bool changed_ = false;
};

template <class T>
struct handle_fields {
    // Whether any changed.
    static RECS_INLINE bool rewrite(T& value, const handle_map& map) {
        handle_rewriter handles{map};
        handles.visit(value);
        return handles.changed();
    }

    // It changes nothing.
    static bool has_provisional(T& value) {
        bool found = false;
        const auto notice = [&](entity e) {
            found = true;
            return e;
        };
        rewrite(value, handle_map{&notice});
        return found;
    }
};

}  // namespace recs::detail
