// What the watching systems have yet to see, in a snapshot.
#pragma once

#include <cstddef>

#include "recs/detail/persist/parts/watched_words.h"

namespace recs::detail {

template <class Schema>
class changes_part<Schema>::image {
public:
    void capture(scene_core<Schema> scene) { list_watched_words(scene, words_); }
    void restore(scene_core<Schema> scene) const { replace_watched_words(scene, words_); }
    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(watched_word); }

private:
    buffer<watched_word> words_;
};

}  // namespace recs::detail
