// A union of differing types as fields of its record. Nothing says which member is live, so it goes by the
// first that gives back all its bits, or else as bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "recs/detail/persist/values/json_forms.h"
#include "recs/detail/persist/values/value_text.h"

namespace recs::detail {

// Calls f(number or handle, the offset of what holds it) for those in a member, but for shadowed parts.
template <class F>
void for_each_leaf(const member_layout& member, std::size_t holder, const F& f) {
    if (member.kind == member_kind::record) {
        for (const member_layout& part : member.parts) {
            part.shadowed ? void() : for_each_leaf(part, holder + member.offset(), f);
        }
    } else if (member.kind == member_kind::array) {
        for (std::size_t at = 0; at < member.size; at += member.parts[0].size) {
            for_each_leaf(member.parts[0], holder + member.offset() + at, f);
        }
    } else if (member.kind != member_kind::opaque) {
        f(member, holder);
    }
}

// The union's bytes, with zeros outside one alternative. That is a member, or those of an anonymous struct.
inline std::vector<std::byte> bytes_of_alternative(const union_bytes& value, std::size_t alternative) {
    std::vector<std::byte> kept(value.layout.mask.size());
    for (const member_layout& member : value.layout.members) {
        if (member.alternative == alternative) {
            for_each_leaf(member, 0, [&](const member_layout& leaf, std::size_t at) {
                write_member(leaf, kept.data() + at, read_member(leaf, value.bytes + at));
            });
        }
    }
    return kept;
}

class union_tree {
public:
    static void add_to(value_node& record, const union_bytes& value) {
        const union_layout& layout = value.layout;
        std::vector<std::byte> whole(layout.mask.size());
        for (std::size_t i = 0; i != whole.size(); ++i) {
            whole[i] = value.bytes[i] & layout.mask[i];
        }
        for (const member_layout& member : layout.members) {
            if (bytes_of_alternative(value, member.alternative) == whole &&
                add_alternative(record, value, member.alternative)) {
                return;
            }
        }
        record.add(key_of_bytes(layout),
                   bytes_node({reinterpret_cast<const char*>(whole.data()), whole.size()}));
    }

private:
    static bool add_alternative(value_node& record, const union_bytes& value, std::size_t alternative) {
        const std::size_t before = record.items.size();
        union_tree maker;
        for (const member_layout& member : value.layout.members) {
            if (member.alternative == alternative) {
                record.add(member.names[0], maker.node_of(member, value.bytes));
            }
        }
        record.items.resize(maker.is_plausible_ ? record.items.size() : before);
        return maker.is_plausible_;
    }

    value_node node_of(const member_layout& member, const std::byte* holder) {
        if (member.kind == member_kind::record) {
            value_node record{node_kind::object};
            for (const member_layout& part : member.parts) {
                part.shadowed ? void() : record.add(part.names[0], node_of(part, holder + member.offset()));
            }
            return record;
        }
        if (member.kind == member_kind::array) {
            value_node list{node_kind::list};
            for (std::size_t at = 0; at < member.size; at += member.parts[0].size) {
                list.items.push_back(node_of(member.parts[0], holder + member.offset() + at));
            }
            return list;
        }
        if (member.kind == member_kind::opaque) {
            is_plausible_ = false;
            return {};
        }
        return leaf_of(member, read_member(member, holder));
    }

    // A handle is only its bits here, as it is in a save.
    value_node leaf_of(const member_layout& member, std::uint64_t bits) {
        if (member.kind == member_kind::boolean) {
            is_plausible_ = is_plausible_ && bits <= 1;
            return boolean_node(bits != 0);
        }
        if (member.kind == member_kind::floating) {
            // A NaN would lose its payload, and a subnormal is most likely another member's small integer.
            const bool is_single = member.size == 4;
            const std::uint64_t exponents = is_single ? infinity_bits<float> : infinity_bits<double>;
            const std::uint64_t fraction = bits & (is_single ? 0x7fffffU : 0xfffffffffffffU);
            is_plausible_ =
                is_plausible_ && (fraction == 0 || ((bits & exponents) != 0 && (~bits & exponents) != 0));
            return is_single ? float_node<float>(static_cast<std::uint32_t>(bits)) : float_node<double>(bits);
        }
        for (const auto& [name, value] : member.enumerators) {
            if (value == bits) {
                return value_node{node_kind::string, std::string{name}};
            }
        }
        is_plausible_ = is_plausible_ && member.enumerators.empty();
        return integer_node(wide_integer::from(bits, member.is_signed));
    }

    bool is_plausible_ = true;
};

}  // namespace recs::detail
