// Matches the alternatives of a saved variant to today's, by their labels.
#pragma once

#include <cstddef>
#include <string_view>

#include "recs/detail/base/arena.h"
#include "recs/detail/base/bits.h"

namespace recs::detail {

class alternative_matcher {
public:
    using label_list = arena_list<std::string_view>;

    // For each saved alternative, its place among today's, or `nowhere`.
    RECS_COLD static arena_list<std::size_t> match(arena& memory, const label_list& saved,
                                                   const label_list& today) {
        alternative_matcher matcher{memory, saved, today};
        matcher.match_by([](std::string_view label) { return label; });
        matcher.match_by(name_in);
        matcher.match_by_place();
        return matcher.places_;
    }

private:
    using key_function = std::string_view (*)(std::string_view label);

    struct side {
        const label_list& labels;
        bool* done;
        arena_list<std::size_t> found;

        // Lists those with the key that are not done.
        void find(arena& memory, key_function key, std::string_view wanted) {
            found.truncate(0);
            for (std::size_t i = 0; i != labels.size() && !wanted.empty(); ++i) {
                if (!done[i] && key(labels[i]) == wanted) {
                    found.add(memory, i);
                }
            }
        }
    };

    alternative_matcher(arena& memory, const label_list& saved, const label_list& today)
        : memory_{memory}, saved_{saved, arena_list<bool>{}.add_many(memory, saved.size()), {}},
          today_{today, arena_list<bool>{}.add_many(memory, today.size()), {}} {
        while (places_.size() != saved.size()) {
            places_.add(memory, nowhere);
        }
    }

    static std::string_view name_in(std::string_view label) {
        const std::size_t end = label.find('=');
        return end == std::string_view::npos ? "" : label.substr(0, end);
    }

    // Those with one key keep their order. If their number has changed, nothing says which is which.
    void match_by(key_function key) {
        for (const std::string_view label : today_.labels) {
            saved_.find(memory_, key, key(label));
            today_.find(memory_, key, key(label));
            const arena_list<std::size_t>& from = saved_.found;
            const arena_list<std::size_t>& to = today_.found;
            for (std::size_t i = 0; !to.empty() && i != from.size(); ++i) {
                saved_.done[from[i]] = true;
                if (from.size() == to.size()) {
                    places_[from[i]] = to[i];
                    today_.done[to[i]] = true;
                }
            }
        }
    }

    // A type that was only renamed, or one without a name whose values may convert.
    void match_by_place() {
        for (std::size_t i = 0; i != saved_.labels.size() && i != today_.labels.size(); ++i) {
            const std::string_view was = name_in(saved_.labels[i]);
            const std::string_view is = name_in(today_.labels[i]);
            const bool alike = (was.empty() && is.empty()) ||
                               saved_.labels[i].substr(was.size()) == today_.labels[i].substr(is.size());
            if (!saved_.done[i] && !today_.done[i] && alike) {
                places_[i] = i;
            }
        }
    }

    arena& memory_;
    side saved_, today_;
    arena_list<std::size_t> places_;
};

}  // namespace recs::detail
