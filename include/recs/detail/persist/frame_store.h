// Room for a save's frames. It grows as they arrive, by no more than it already holds, so no length
// in a file can make it take much more memory than the file has bytes.
#pragma once

#include <cstddef>

#include "recs/detail/base/arena.h"
#include "recs/detail/base/pages.h"
#include "recs/detail/persist/frame_writer.h"

namespace recs::detail {

class frame_store {
public:
    frame_store() = default;
    frame_store(const frame_store&) = delete;
    frame_store& operator=(const frame_store&) = delete;

    RECS_NOINLINE ~frame_store() {
        for (std::size_t frame = frames_per_slab; frame < frames_.size(); frame += frames_per_slab) {
            if (frames_[frame] != nullptr) {
                pages::release(frames_[frame], slab_size);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return frames_.size(); }
    [[nodiscard]] const std::byte* operator[](std::size_t frame) const { return frames_[frame]; }

    // Frames come from the heap until there are enough to fill a slab.
    std::byte* add(std::size_t bytes) {
        const std::size_t number = frames_.size();
        std::byte*& frame = frames_.add(memory_);  // First, so that no slab goes unrecorded.
        if (number < frames_per_slab) {
            frame = static_cast<std::byte*>(memory_.allocate(bytes));
        } else if (number % frames_per_slab != 0) {
            frame = frames_[number - 1] + frame_size;
        } else {
            frame = pages::reserve(slab_size, slab_size);
#ifdef MADV_HUGEPAGE
            // Otherwise the first touch of each page takes longer than all the rest of a load.
            madvise(frame, slab_size, MADV_HUGEPAGE);
#endif
        }
        return frame;
    }

private:
    // A slab is then 8 MB, which holds several huge pages wherever it begins.
    static constexpr std::size_t frames_per_slab = 128;
    static constexpr std::size_t slab_size = frames_per_slab * frame_size;

    arena memory_;
    arena_list<std::byte*> frames_;
};

}  // namespace recs::detail
