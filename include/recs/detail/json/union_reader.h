// Reads a union of differing types from the keys of its record: one member, or its bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "recs/detail/json/field_picker.h"
#include "recs/detail/persist/values/union_tree.h"

namespace recs::detail {

class union_reader {
public:
    explicit union_reader(read_context& context) : context_{context} {}

    // What lies outside the named member becomes zero.
    void read(field_picker& fields, const union_bytes& value) const {
        const value_node* chosen = fields.take_unlisted(key_of_bytes(value.layout));
        if (chosen != nullptr) {
            read_bytes(*chosen, value);
        }
        const member_layout* first = nullptr;
        std::vector<std::byte> bytes;
        for (const member_layout& member : value.layout.members) {
            const value_node* const given = fields.take({member.names.begin(), member.names.size()});
            if (given == nullptr) {
                continue;
            }
            if (chosen == nullptr) {
                chosen = given;
                first = &member;
                bytes = bytes_of_alternative(value, member.alternative);
            } else if (first == nullptr || first->alternative != member.alternative) {
                context_.fail(quoted_excerpt(chosen->key) + " and " + quoted_excerpt(given->key) +
                              " are in one union; remove one");
                return;
            }
            const scoped_step step{context_.place, given->key};
            read_part(*given, member, bytes.data());
        }
        if (first != nullptr) {
            value.assign(bytes.data(), bytes.size());
        }
    }

private:
    void read_bytes(const value_node& node, const union_bytes& value) const {
        const scoped_step step{context_.place, node.key};
        std::string bytes;
        if (context_.expect_list(node, value.layout.mask.size()) && context_.read_text(node, bytes)) {
            value.assign(reinterpret_cast<const std::byte*>(bytes.data()), bytes.size());
        }
    }

    void read_part(const value_node& node, const member_layout& member, std::byte* holder) const {
        if (member.kind == member_kind::record) {
            for (field_picker fields{context_, node}; fields.next_pass();) {
                for (const member_layout& part : member.parts) {
                    if (const value_node* const given =
                            fields.take({part.names.begin(), part.names.size()})) {
                        const scoped_step step{context_.place, given->key};
                        read_part(*given, part, holder + member.offset());
                    }
                }
            }
        } else if (member.kind == member_kind::array) {
            context_.expect_list(node, member.length());
            for (std::size_t i = 0; i != node.items.size() && context_.ok(); ++i) {
                const scoped_step step{context_.place, i};
                read_part(node.items[i], member.parts[0],
                          holder + member.offset() + i * member.parts[0].size);
            }
        } else if (member.kind == member_kind::opaque) {
            context_.fail("this member has no portable value; give another member of the union");
        } else if (const std::uint64_t bits = bits_for(node, member);
                   context_.ok() && !write_member(member, holder, bits)) {
            context_.fail_range(node, "widen the bit-field, or write a smaller number");
        }
    }

    [[nodiscard]] std::uint64_t bits_for(const value_node& node, const member_layout& member) const {
        wide_integer value;
        if (member.kind == member_kind::boolean) {
            bool truth = false;
            context_.read_boolean(node, truth);
            value.bits = truth ? 1 : 0;
        } else if (member.kind == member_kind::floating && member.size == 4) {
            std::uint32_t bits = 0;
            context_.read_float<float>(node, bits);
            value.bits = bits;
        } else if (member.kind == member_kind::floating) {
            context_.read_float<double>(node, value.bits);
        } else if (member.kind != member_kind::handle || node.kind != node_kind::null) {
            const std::uint64_t highest =
                ~std::uint64_t{0} >> (64 - 8 * member.size + (member.is_signed ? 1 : 0));
            context_.read_enum(node, member.enumerators,
                               member.is_signed ? static_cast<std::int64_t>(~highest) : 0, highest, value);
        }
        return value.bits;
    }

    read_context& context_;
};

}  // namespace recs::detail
