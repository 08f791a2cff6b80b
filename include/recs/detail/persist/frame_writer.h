// Cuts a stream of bytes into frames and hashes each while it is in cache.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "recs/detail/base/buffer.h"
#include "recs/detail/base/xxh64.h"

namespace recs::detail {

// Every frame is this long but the last, which is shorter. It fits in a cache, and is part of the format.
inline constexpr std::size_t frame_size = 65536;

class frame_writer {
public:
    // Each frame's hash is seeded with that of the one before it.
    using receiver = void (*)(void* context, const std::byte* frame, std::size_t size, std::uint64_t hash);

    frame_writer() = default;
    frame_writer(receiver receive, void* context) : receive_{receive}, context_{context} {}

    // Room that the caller fills before its next call.
    RECS_INLINE std::byte* take(std::size_t size) {
        if (size > static_cast<std::size_t>(limit_ - next_)) [[unlikely]] {
            make_room(size);
        }
        next_ += size;
        return next_ - size;
    }

    template <class Unsigned>
    RECS_INLINE void put(Unsigned value) {
        write_little(take(sizeof value), value);
    }

    // Whole frames are passed on from where they are, so a large array is never copied here.
    void put_raw(const void* from, std::size_t size) {
        if (size >= frame_size) [[unlikely]] {
            put_large(static_cast<const std::byte*>(from), size);
        } else if (size != 0) {
            std::memcpy(take(size), from, size);
        }
    }

    void put_bytes(const void* bytes, std::size_t size) {
        put<std::uint64_t>(size);
        put_raw(bytes, size);
    }

    RECS_NOINLINE void put_text(std::string_view text) { put_bytes(text.data(), text.size()); }

    // Of all that has been put.
    [[nodiscard]] std::uint64_t size() const { return passed_on_ + pending(); }

    // Returns the hash of the last frame, which depends on every byte.
    RECS_NOINLINE std::uint64_t finish() {
        pass_on_full_frames();
        pass_on(room_.data(), pending());
        return hash_;
    }

    // Begins again, and keeps the room.
    void restart() {
        next_ = room_.data();
        hash_ = passed_on_ = 0;
    }

private:
    [[nodiscard]] std::size_t pending() const { return static_cast<std::size_t>(next_ - room_.data()); }

    RECS_NOINLINE void pass_on(const std::byte* frame, std::size_t size) {
        hash_ = xxh64(frame, size, hash_);
        passed_on_ += size;
        if (receive_ != nullptr) {
            receive_(context_, frame, size, hash_);
        }
    }

    RECS_NOINLINE void pass_on_full_frames() {
        const std::size_t rest = pending() % frame_size;
        const std::size_t whole = pending() - rest;
        for (std::size_t first = 0; first != whole; first += frame_size) {
            pass_on(room_.data() + first, frame_size);
        }
        if (whole != 0) {
            std::memcpy(room_.data(), room_.data() + whole, rest);
            next_ = room_.data() + rest;
        }
    }

    RECS_NOINLINE void make_room(std::size_t size) {
        pass_on_full_frames();
        const std::size_t used = pending();
        const std::size_t needed = used + size;
        // More than twice as much, up to the end of the frame.
        const std::size_t ample = needed < frame_size / 4 ? 2 * needed + 256 : frame_size;
        const std::size_t limit = needed > ample ? needed : ample;
        if (limit > room_.size()) {
            room_.extend(limit - room_.size());
        }
        next_ = room_.data() + used;
        limit_ = room_.data() + limit;
    }

    RECS_NOINLINE void put_large(const std::byte* bytes, std::size_t size) {
        const std::size_t missing = frame_size - pending() % frame_size;
        std::memcpy(take(missing), bytes, missing);
        pass_on_full_frames();
        for (bytes += missing, size -= missing; size >= frame_size; size -= frame_size) {
            pass_on(bytes, frame_size);
            bytes += frame_size;
        }
        std::memcpy(take(size), bytes, size);
    }

    receiver receive_ = nullptr;
    void* context_ = nullptr;
    std::uint64_t hash_ = 0;
    std::uint64_t passed_on_ = 0;
    buffer<std::byte> room_;
    std::byte* next_ = nullptr;   // What lies before it in the room has yet to be passed on.
    std::byte* limit_ = nullptr;  // Where take() must next stop to pass a frame on, or to grow.
};

}  // namespace recs::detail
