// What links mean, done the slow and obvious way.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <set>
#include <vector>

#include "recs/entity.h"

namespace naive {

// Parent, HeldBy, Bound and Mood::Following.
inline constexpr std::size_t link_count = 4;
inline constexpr std::array<bool, link_count> is_tree{true, false, false, true};
inline constexpr std::array<bool, link_count> cascades{true, false, true, false};

struct link {
    recs::entity target;
    int since = 0;
};

struct node {
    int id = 0;
    recs::entity buddy{};
    std::array<link, link_count> links{};
};

using nodes = std::map<recs::entity, node>;

struct forest {
    nodes all;
    int clock = 0;

    [[nodiscard]] std::vector<recs::entity> holders(std::size_t kind, recs::entity target) const {
        std::vector<recs::entity> found;
        for (const auto& [e, own] : all) {
            if (own.links[kind].target == target) {
                found.push_back(e);
            }
        }
        std::ranges::sort(found, {}, [&](recs::entity e) { return all.at(e).links[kind].since; });
        return found;
    }

    bool set(std::size_t kind, recs::entity holder, recs::entity target) {
        if (!all.contains(holder) || !all.contains(target)) {
            return false;
        }
        for (recs::entity up = target; is_tree[kind] && up != recs::null;
             up = all.at(up).links[kind].target) {
            if (up == holder) {
                return false;
            }
        }
        if (link& own = all.at(holder).links[kind]; own.target != target) {
            own = {target, ++clock};
        }
        return true;
    }

    // The entity, and all that would be destroyed with it.
    [[nodiscard]] nodes family(recs::entity root) const {
        nodes found;
        for (std::vector<recs::entity> left{root}; !left.empty() && all.contains(root);) {
            const recs::entity next = left.back();
            left.pop_back();
            const bool is_new = found.emplace(next, all.at(next)).second;
            for (std::size_t kind = 0; is_new && kind != link_count; ++kind) {
                const std::vector<recs::entity> below =
                    cascades[kind] ? holders(kind, next) : std::vector<recs::entity>{};
                left.insert(left.end(), below.begin(), below.end());
            }
        }
        return found;
    }

    // Adds the ids of those that it destroys.
    void destroy(recs::entity root, std::multiset<int>& ids) {
        for (const auto& [e, own] : family(root)) {
            ids.insert(own.id);
            all.erase(e);
        }
        for (auto& [e, own] : all) {
            for (link& each : own.links) {
                each = all.contains(each.target) ? each : link{};
            }
        }
    }

    // `copies` gives the new handle for each of the originals.
    void add_copy(const nodes& originals, const std::map<recs::entity, recs::entity>& copies) {
        const nodes before = all;
        const int start = clock;
        for (auto [e, own] : originals) {
            own.buddy = copies.contains(own.buddy) ? copies.at(own.buddy) : own.buddy;
            for (link& each : own.links) {
                each = {copies.contains(each.target)   ? copies.at(each.target)
                        : before.contains(each.target) ? each.target
                                                       : recs::null,
                        start + 1 + rank_of(originals, each.since)};
                clock = std::max(clock, each.since);
            }
            all[copies.at(e)] = own;
        }
    }

private:
    static int rank_of(const nodes& among, int since) {
        int earlier = 0;
        for (const auto& [e, own] : among) {
            earlier += static_cast<int>(
                std::ranges::count_if(own.links, [&](link each) { return each.since < since; }));
        }
        return earlier;
    }
};

}  // namespace naive
