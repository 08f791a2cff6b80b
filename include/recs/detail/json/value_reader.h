// Reads a tree into a value of any type that can be saved. It undoes tree_builder.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>

#include "recs/detail/json/union_reader.h"
#include "recs/detail/persist/container_filler.h"
#include "recs/detail/schema/handle_fields.h"

namespace recs::detail {

class value_reader {
public:
    explicit value_reader(read_context& context) : context_{context} {}

    // What the tree leaves out keeps the value that it has.
    template <class T>
    bool read(const value_node& node, [[maybe_unused]] T& value) {
        static_assert(!std::is_const_v<T>,
                      "recs: read_json cannot assign to a const member; remove 'const', specialise "
                      "recs::codec for its class, or " RECS_LEAVE_IT_OUT);
        if constexpr (std::is_const_v<T>) {
            return false;
        } else if constexpr (form_of<T> == saved_form::number) {
            read_number(node, const_cast<std::remove_volatile_t<T>&>(value));
        } else if constexpr (form_of<T> == saved_form::handle) {
            context_.read_handle(node, value);
        } else if constexpr (form_of<T> == saved_form::string) {
            if (std::string text; context_.read_text(node, text)) {
                value.assign(text.begin(), text.end());
            }
        } else if constexpr (form_of<T> == saved_form::codec) {
            read_new<T>(node, [&](T&& decoded) { value = std::move(decoded); });
        } else if constexpr (form_of<T> == saved_form::stand_in) {
            read_stand_in(node, value);
        } else if constexpr (form_of<T> == saved_form::optional) {
            read_optional(node, value);
        } else if constexpr (form_of<T> == saved_form::variant) {
            read_variant(node, value);
        } else if constexpr (form_of<T> == saved_form::array) {
            read_array(node, value);
        } else if constexpr (form_of<T> == saved_form::container) {
            read_container(node, value);
        } else if constexpr (tuple_or_pair<T>) {
            read_tuple(node, value);
        } else if constexpr (form_of<T> == saved_form::record) {
            for (field_picker fields{context_, node}; fields.next_pass();) {
                walk_saved_fields(value, field_reader{*this, fields}, [&] { fields.fail_bit_field(); });
            }
        }
        return context_.ok();
    }

private:
    struct field_reader {
        value_reader& reader;
        field_picker& fields;

        template <class Field>
        void operator()(name_list names, Field& field) const {
            if (const value_node* const given = fields.take({names.begin(), names.size()})) {
                const scoped_step step{reader.context_.place, given->key};
                reader.read(*given, field);
            }
        }

        void operator()(name_list, union_bytes& field) const {
            union_reader{reader.context_}.read(fields, field);
        }
    };

    // Calls use(T&&) with a new value, unless it is refused.
    template <class T, class Use>
    void read_new(const value_node& node, Use use) {
        scratch_value<typename built_as<T>::type> made;
        if (read(node, *made)) {
            use(built_as<T>::finish(std::move(*made)));
        }
    }

    template <class T>
    void read_number(const value_node& node, T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            context_.read_boolean(node, value);
        } else if constexpr (portable_float<T>) {
            if (bits_of<T> bits = 0; context_.read_float<T>(node, bits)) {
                std::memcpy(&value, &bits, sizeof bits);
            }
        } else {
            std::uint64_t highest = (std::numeric_limits<integer_of<T>>::max)();
            bool may_be_negative = std::is_signed_v<integer_of<T>>;
            if constexpr (bounded_enum<T>) {
                highest = bounds_of<T>.largest;
                may_be_negative = bounds_of<T>.any_negative;
            }
            const std::int64_t lowest = may_be_negative ? static_cast<std::int64_t>(~highest) : 0;
            if (wide_integer found; context_.read_enum(node, enumerators<T>(), lowest, highest, found)) {
                value = static_cast<T>(static_cast<integer_of<T>>(found.bits));
            }
        }
    }

    // Never destroyed, so that a static object's destructor can still read.
    template <class T>
    RECS_PER_LIBRARY static const enumerator_list& enumerators() {
        struct table {
            arena memory;
            enumerator_list all;
        };
        static const table* const found = [] {
            auto* const made = new table;
            if constexpr (std::is_enum_v<T>) {
                made->all = enumerators_of<T>(made->memory);
            }
            return made;
        }();
        return found->all;
    }

    template <class T>
    void read_stand_in(const value_node& node, T& value) {
        scratch_value<typename stand_in<T>::type> saved;
        if constexpr (fixed_eigen_matrix<T> || calendar_type<T>) {
            *saved = stand_in<T>::encode(value);  // A short array leaves the rest as it is.
        }
        if (const char* const misfit = read(node, *saved) ? stand_in<T>::decode(*saved, value) : nullptr) {
            context_.fail(std::string{misfit} + "; leave it out to keep the default");
        }
    }

    template <class T>
    void read_optional(const value_node& node, T& value) {
        using held = std::remove_cv_t<typename T::value_type>;
        value.reset();
        if (node.kind == node_kind::null) {
            return;
        }
        const bool is_list_of_one = node.kind == node_kind::list && node.items.size() == 1;
        const bool is_wrapped = final_form_of<held> == saved_form::optional ||
                                (final_form_of<held> == saved_form::handle && is_list_of_one);
        if (is_wrapped && !is_list_of_one) {
            context_.fail_type(node, "null, or the inner optional in an array of one");
            return;
        }
        read_new<held>(is_wrapped ? node.items[0] : node,
                       [&](held&& made) { value.emplace(std::move(made)); });
    }

    template <class T>
    void read_variant(const value_node& node, T& value) {
        with_alternative<T>(find_alternative(node, keys_of_variant(argument_list<T>{})), [&](auto i) {
            using alternative = std::remove_cv_t<argument_t<T, i()>>;
            const scoped_step step{context_.place, node.items[0].key};
            this->template read_new<alternative>(node.items[0], [&](alternative&& made) {
                value.template emplace<decltype(i)::value>(std::move(made));
            });
        });
    }

    std::size_t find_alternative(const value_node& node, const std::vector<std::string>& keys) {
        if (node.kind != node_kind::object || node.items.size() != 1) {
            context_.fail_type(node, "an object with one key that names the alternative, such as " +
                                         quoted_text(keys[0]));
            return nowhere;
        }
        for (std::size_t i = 0; i != keys.size(); ++i) {
            if (node.items[0].key == keys[i] || node.items[0].key == std::to_string(i)) {
                return i;
            }
        }
        context_.fail_unknown("alternative", node.items[0].key, {keys.begin(), keys.end()});
        return nowhere;
    }

    template <class T>
    void read_array(const value_node& node, T& items) {
        constexpr std::size_t length = array_length<std::remove_cv_t<T>>;
        if constexpr (char_array<T>) {
            if (node.kind != node_kind::list) {
                read_chars(node, std::data(items), length);
                return;
            }
        }
        context_.expect_list(node, length);
        for (std::size_t i = 0; i != node.items.size() && context_.ok(); ++i) {
            const scoped_step step{context_.place, i};
            read(node.items[i], items[i]);
        }
    }

    void read_chars(const value_node& node, char* chars, std::size_t length) {
        if (node.kind != node_kind::string || node.text.size() >= length) {
            context_.fail_type(node, "a string of at most " + std::to_string(length - 1) + " bytes");
        } else {
            std::fill(std::copy(node.text.begin(), node.text.end(), chars), chars + length, '\0');
        }
    }

    template <class T>
    void read_tuple(const value_node& node, T& parts) {
        if (!is_tuple<T> && (node.kind != node_kind::list || node.items.size() != 2)) {
            context_.fail_type(node, "an array of two elements");
        }
        context_.expect_list(node, std::tuple_size_v<T>);
        std::size_t next = 0;
        walk_saved_fields(parts, [&](name_list, auto& part) {
            if (next < node.items.size() && context_.ok()) {
                const scoped_step step{context_.place, next};
                this->read(node.items[next++], part);
            }
        });
    }

    template <class T>
    void read_container(const value_node& node, T& items) {
        using item = typename loose_element<T>::type;
        items.clear();
        container_filler<T> filler{items};
        if constexpr (text_map<T>) {
            if (node.kind != node_kind::list) {
                read_text_map<T>(node, filler);
                return;
            }
        }
        context_.expect_list(node, nowhere);
        for (std::size_t i = 0; i != node.items.size() && context_.ok(); ++i) {
            const scoped_step step{context_.place, i};
            const value_node& given = node.items[i];
            if constexpr (container_filler<T>::fills_in_place) {
                read(given, items.emplace_back());
            } else {
                read_new<item>(given, [&](item&& made) {
                    if (!filler.add(std::move(made)) && !has_dead_key<T>(given)) {
                        fail_repeated_key();
                    }
                });
            }
        }
    }

    template <class T>
    void read_text_map(const value_node& node, container_filler<T>& filler) {
        using key = typename T::key_type;
        using mapped = typename T::mapped_type;
        context_.expect(node, node_kind::object, "an object");
        for (std::size_t i = 0; i != node.items.size() && context_.ok(); ++i) {
            const value_node& given = node.items[i];
            const scoped_step step{context_.place, given.key};
            read_new<key>(value_node{node_kind::string, given.key}, [&](key&& its_key) {
                read_new<mapped>(given, [&](mapped&& its_value) {
                    if (!filler.add({std::move(its_key), std::move(its_value)})) {
                        fail_repeated_key();
                    }
                });
            });
        }
    }

    void fail_repeated_key() { context_.fail("an earlier element has the same key; remove one"); }

    // Dead handles are all written as null, so keys that differed only in those now collide.
    template <class T>
    static bool has_dead_key([[maybe_unused]] const value_node& element) {
        if constexpr (keyed_container<T>) {
            return may_hold_handles<typename T::key_type>() &&
                   holds_null(map_container<T> ? element.items[0] : element);
        } else {
            return false;
        }
    }

    static bool holds_null(const value_node& node) {
        return node.kind == node_kind::null || std::any_of(node.items.begin(), node.items.end(), holds_null);
    }

    read_context& context_;
};

}  // namespace recs::detail
