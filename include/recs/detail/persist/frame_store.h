// Room for a save's frames. It grows as they arrive, by no more than it already holds, so no length
// in a file can make it take much more memory than the file has bytes.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "recs/detail/base/pages.h"
#include "recs/detail/persist/frame_writer.h"

namespace recs::detail {

class frame_store {
public:
    frame_store() = default;
    frame_store(const frame_store&) = delete;
    frame_store& operator=(const frame_store&) = delete;

    ~frame_store() {
        for (std::byte* const slab : slabs_) {
            pages::release(slab, slab_size);
        }
    }

    [[nodiscard]] std::size_t size() const { return frames_.size(); }
    [[nodiscard]] const std::byte* operator[](std::size_t frame) const { return frames_[frame]; }

    std::byte* add(std::size_t bytes) {
        if (frames_.size() < frames_per_slab) {
            first_.push_back(std::unique_ptr<std::byte[]>{new std::byte[bytes]});
            return frames_.emplace_back(first_.back().get());
        }
        const std::size_t place = frames_.size() % frames_per_slab;
        if (place == 0) {
            slabs_.reserve(slabs_.size() + 1);
            slabs_.push_back(pages::reserve(slab_size, slab_size));
#ifdef MADV_HUGEPAGE
            // Otherwise the first touch of each page takes longer than all the rest of a load.
            madvise(slabs_.back(), slab_size, MADV_HUGEPAGE);
#endif
        }
        return frames_.emplace_back(slabs_.back() + place * frame_size);
    }

private:
    // A slab is then 8 MB, which holds several huge pages wherever it begins.
    static constexpr std::size_t frames_per_slab = 128;
    static constexpr std::size_t slab_size = frames_per_slab * frame_size;

    std::vector<std::byte*> frames_;
    std::vector<std::unique_ptr<std::byte[]>> first_;  // Until there are enough to fill a slab.
    std::vector<std::byte*> slabs_;
};

}  // namespace recs::detail
