// What the contenders that add and remove a Name share.
#pragma once

#include "harness.h"
#include "relaxed.recs.h"

namespace relaxed {

// A short string lies inside its object, and a long one on the heap.
struct name_row {
    const char* row;
    const char* text;
};

inline constexpr name_row name_rows[] = {{"short_name/", "goblin"},
                                         {"long_name/", "a goblin with a name that takes memory"}};

// `Library` has create(name), remove(handle), add(handle, Name&&) and get(handle). Each step takes the
// entities in another random order than the last, as the rows of flat components do.
template <class Library>
struct remove_add {
    using handle = decltype(std::declval<Library&>().create(Name{}));

    Library library;
    const Name name;
    std::vector<handle> targets, next_targets;

    remove_add(const char* text, std::uint32_t count) : name{text} {
        std::vector<handle> made;
        while (made.size() < count) {
            made.push_back(library.create(name));
        }
        for (const std::uint32_t i : bench::shuffled(count, 2)) {
            targets.push_back(made[i]);
        }
        for (const std::uint32_t i : bench::shuffled(count, 3)) {
            next_targets.push_back(made[i]);
        }
    }

    void step() {
        for (const handle e : targets) {
            library.remove(e);
        }
        for (const handle e : targets) {
            library.add(e, Name{name});
        }
        targets.swap(next_targets);
    }

    [[nodiscard]] double total() {
        return bench::sum_of(targets, [&](handle e) { return weight(library.get(e)); });
    }
};

template <class Library>
void add_name_rows(const std::string& who) {
    for (const name_row each : name_rows) {
        const double total = bench::outcome<remove_add<Library>>(each.text, bench::sample_size);
        bench::require_same(bench::first_result(each.row, total), total, each.row + who);
        bench::add<remove_add<Library>>(each.row + who, each.text, bench::million);
    }
}

}  // namespace relaxed
