// Turns a value of any type that can be saved into a tree. docs/json.md lists the form of each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "recs/detail/persist/values/union_tree.h"

namespace recs::detail {

class tree_builder {
public:
    explicit tree_builder(std::function<value_node(entity)> node_of_handle)
        : node_of_handle_{std::move(node_of_handle)} {}

    // Null, or why some tree so far would not read back as its value.
    [[nodiscard]] const char* fault() const { return fault_; }

    // Whether some tree so far was cut off at `deepest_tree`.
    [[nodiscard]] bool was_too_deep() const { return was_too_deep_; }

    template <class T>
    value_node build([[maybe_unused]] const T& value) {
        using plain = std::remove_cv_t<T>;
        if constexpr (form_of<T> == saved_form::number) {
            return number_of<plain>(const_cast<const plain*>(&value));
        } else if constexpr (form_of<T> == saved_form::handle) {
            return node_of_handle_(value);
        } else if constexpr (form_of<T> == saved_form::codec) {
            return build<encoded_t<T>>(codec<plain>::encode(value));
        } else if constexpr (form_of<T> == saved_form::stand_in) {
            return build(stand_in<plain>::encode(value));
        } else if constexpr (form_of<T> == saved_form::string) {
            return text_node({reinterpret_cast<const char*>(value.data()), value.size()});
        } else if constexpr (form_of<T> == saved_form::optional) {
            return value.has_value() ? held_by_optional(*value) : value_node{};
        } else if constexpr (char_array<T>) {
            return chars_of({std::data(value), std::size(value)});
        } else if constexpr (form_of<T> == saved_form::none) {
            return {};  // require_portable() has said why.
        } else {
            value_node node{node_kind::list};
            if (descend()) {
                add_parts(node, value);
                --depth_;
            }
            return node;
        }
    }

private:
    bool descend() {
        if (depth_ == deepest_tree) {
            was_too_deep_ = true;
            return false;
        }
        ++depth_;
        return true;
    }

    // It goes by the bytes, because those of an enum may be no value of its type.
    template <class T>
    value_node number_of(const void* bytes) {
        bits_of<T> bits = 0;
        std::memcpy(&bits, bytes, sizeof bits);
        if constexpr (std::is_same_v<T, bool>) {
            return boolean_node(bits != 0);
        } else if constexpr (portable_float<T>) {
            return float_node<T>(bits);
        } else {
            const wide_integer value = wide_integer::of<T>(bits);
            std::string_view found;
            if constexpr (std::is_enum_v<T>) {
                walk_enumerators<T>([&](std::string_view name, std::uint64_t each) {
                    found = found.empty() && each == value.bits ? name : found;
                });
            }
            if constexpr (bounded_enum<T>) {
                if (!bounds_of<T>.hold(value)) {
                    fault_ =
                        "holds a value that is out of its enum's range; give the enum an underlying type";
                }
            }
            return found.empty() ? integer_node(value) : value_node{node_kind::string, std::string{found}};
        }
    }

    // A string, unless that would lose what follows the terminator.
    static value_node chars_of(std::string_view all) {
        const std::size_t end = all.find('\0');
        const bool is_text = end != std::string_view::npos && is_utf8(all.substr(0, end)) &&
                             all.find_first_not_of('\0', end) == std::string_view::npos;
        return is_text ? text_node(all.substr(0, end)) : bytes_node(all);
    }

    // Null means an empty optional, so a value that may be null itself goes in a list of one.
    template <class T>
    value_node held_by_optional(const T& held) {
        value_node wrapper{node_kind::list};
        if constexpr (final_form_of<T> == saved_form::optional) {
            if (descend()) {
                wrapper.items.push_back(build(held));
                --depth_;
            }
        } else if (value_node node = build(held); node.kind != node_kind::null) {
            return node;
        } else {
            wrapper.items.emplace_back();
        }
        return wrapper;
    }

    template <class T>
    void add_parts(value_node& node, const T& value) {
        if constexpr (form_of<T> == saved_form::array) {
            for (const auto& item : value) {
                node.items.push_back(build(item));
            }
        } else if constexpr (form_of<T> == saved_form::container) {
            for (const typename T::value_type& item : value) {
                node.items.push_back(build(item));
            }
            if constexpr (keyed_container<T>) {
                arrange_keyed(node, map_container<T> ? node_keys::map : node_keys::set,
                              unordered_container<T>, text_map<T>);
            }
        } else if constexpr (form_of<T> == saved_form::variant) {
            node.kind = node_kind::object;
            if (value.valueless_by_exception()) {
                fault_ = "holds a variant that an exception has left without a value";
            }
            with_alternative<T>(value.index(), [&](auto i) {
                node.add(keys_of_variant(argument_list<T>{})[i()], this->build(get<i()>(value)));
            });
        } else {
            node.kind = tuple_or_pair<T> ? node_kind::list : node_kind::object;
            walk_saved_fields(value, field_adder{*this, node});
        }
    }

    struct field_adder {
        tree_builder& builder;
        value_node& record;

        template <class Field>
        void operator()(name_list names, const Field& field) const {
            record.add(record.kind == node_kind::object ? *names.begin() : "", builder.build(field));
        }

        void operator()(name_list, const union_bytes& field) const { union_tree::add_to(record, field); }
    };

    static void arrange_keyed(value_node& node, node_keys keys, bool is_unordered, bool may_be_object) {
        node.keys = keys;
        if (is_unordered) {
            std::sort(node.items.begin(), node.items.end(), comes_before);
        }
        const auto has_text_key = [](const value_node& pair) {
            return !pair.items.empty() && pair.items[0].kind == node_kind::string;
        };
        if (may_be_object && std::all_of(node.items.begin(), node.items.end(), has_text_key)) {
            node.kind = node_kind::object;
            for (value_node& pair : std::exchange(node.items, {})) {
                node.add(std::move(pair.items[0].text), std::move(pair.items[1]));
            }
        }
    }

    std::function<value_node(entity)> node_of_handle_;
    std::size_t depth_ = 0;
    bool was_too_deep_ = false;
    const char* fault_ = nullptr;
};

}  // namespace recs::detail
