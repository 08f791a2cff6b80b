// Numbers names in the order in which they come. A file may have millions, so none is an allocation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "recs/entity.h"

namespace recs::detail {

class name_table {
public:
    [[nodiscard]] index size() const { return static_cast<index>(ends_.size()); }

    [[nodiscard]] std::string_view operator[](index number) const {
        const std::size_t start = number == 0 ? 0 : ends_[number - 1];
        return std::string_view{text_}.substr(start, ends_[number] - start);
    }

    // Its number, or `no_index`.
    [[nodiscard]] index find(std::string_view name) const {
        return buckets_.empty() ? no_index : buckets_[bucket_for(name, hash_of(name))].number;
    }

    index find_or_add(std::string_view name) {
        if (ends_.size() >= buckets_.size() / 2) {
            grow();
        }
        const std::uint32_t hash = hash_of(name);
        bucket& found = buckets_[bucket_for(name, hash)];
        if (found.number == no_index) {
            ends_.push_back(text_.append(name).size());
            found = {hash, size() - 1};
        }
        return found.number;
    }

private:
    struct bucket {
        std::uint32_t hash = 0;
        index number = no_index;
    };

    static std::uint32_t hash_of(std::string_view name) {
        return static_cast<std::uint32_t>(mix(std::hash<std::string_view>{}(name)));
    }

    // The one that has the name, or the empty one where it belongs.
    [[nodiscard]] std::size_t bucket_for(std::string_view name, std::uint32_t hash) const {
        for (std::size_t at = hash;; ++at) {
            at &= buckets_.size() - 1;
            const bucket& each = buckets_[at];
            if (each.number == no_index || (each.hash == hash && (*this)[each.number] == name)) {
                return at;
            }
        }
    }

    void grow() {
        std::vector<bucket> larger(buckets_.empty() ? 16 : 2 * buckets_.size());
        const std::size_t mask = larger.size() - 1;
        for (const bucket& each : buckets_) {
            if (each.number != no_index) {
                std::size_t at = each.hash & mask;
                while (larger[at].number != no_index) {
                    at = (at + 1) & mask;
                }
                larger[at] = each;
            }
        }
        buckets_.swap(larger);
    }

    std::string text_;
    std::vector<std::size_t> ends_;
    std::vector<bucket> buckets_;  // A power of two of them, at most half in use.
};

}  // namespace recs::detail
