// A save's frames, checked and held in memory, and a cursor that cannot leave them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <istream>
#include <string_view>

#include "recs/detail/persist/frame_store.h"
#include "recs/detail/persist/save_format.h"
#include "recs/detail/persist/text_builder.h"

namespace recs::detail {

// After the first failure every read gives zero or null, and later failures are ignored.
class frame_reader {
public:
    RECS_NOINLINE explicit frame_reader(std::istream& stream) {
        if (!stream) {
            refuse("the stream is not open for reading, or has already failed");
        } else if (read_header(stream)) {
            for (std::uint64_t hash = 0; read_frame(stream, hash) && size_ == frames_.size() * frame_size;) {
            }
        }
    }

    [[nodiscard]] bool ok() const { return error_.empty(); }
    [[nodiscard]] std::string_view error() const { return error_; }

    // For all that a load works out from the save.
    [[nodiscard]] arena& memory() { return memory_; }

    [[nodiscard]] std::uint32_t version() const { return version_; }

    // These return false, for the caller to pass on.
    RECS_COLD bool refuse(text_pieces cause) {
        if (ok()) {
            error_ = join_text(memory_, cause);
        }
        return false;
    }
    RECS_COLD bool refuse(const char* cause) { return refuse({text_piece{cause}}); }
    RECS_COLD bool malformed(const char* cause) { return refuse({"the save is malformed: ", cause}); }

    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] std::size_t left() const { return size_ - position_; }
    void seek(std::size_t position) { position_ = position; }

    bool skip(std::uint64_t size) {
        if (!ok() || size > left()) [[unlikely]] {
            malformed("a length runs past its end");
            return false;
        }
        position_ += static_cast<std::size_t>(size);
        return true;
    }

    // Valid until the next call.
    const std::byte* take(std::uint64_t wanted) {
        const std::size_t first = position_;
        if (!skip(wanted)) [[unlikely]] {
            return nullptr;
        }
        if (first % frame_size + wanted <= frame_size) [[likely]] {
            return frames_[first / frame_size] + first % frame_size;
        }
        return gather(first, position_);
    }

    void copy_to(void* to, std::size_t size) {
        if (const std::size_t first = position_; skip(size)) {
            copy(static_cast<std::byte*>(to), first, position_);
        }
    }

    template <class Unsigned>
    Unsigned get() {
        const std::byte* const bytes = take(sizeof(Unsigned));
        return bytes == nullptr ? Unsigned{0} : read_little<Unsigned>(bytes);
    }

    // Valid as long as the reader.
    RECS_NOINLINE std::string_view get_text() {
        const auto size = get<std::uint64_t>();
        const void* const bytes = take(size);
        if (bytes == nullptr) {
            return {};
        }
        const std::string_view text{static_cast<const char*>(bytes), static_cast<std::size_t>(size)};
        return bytes == gathered_.data() ? join_text(memory_, {text}) : text;
    }

private:
    RECS_NOINLINE bool read(std::istream& stream, void* to, std::size_t size) {
        stream.read(static_cast<char*>(to), static_cast<std::streamsize>(size));
        bytes_read_ += static_cast<std::uint64_t>(stream.gcount());
        return !stream.fail() ||
               refuse({stream.bad() ? "the stream failed after " : "the save is truncated: it ends after ",
                       bytes_read_, " bytes"});
    }

    template <class Unsigned>
    bool read(std::istream& stream, Unsigned& value) {
        std::byte bytes[sizeof value] = {};
        const bool whole = read(stream, bytes, sizeof bytes);
        value = read_little<Unsigned>(bytes);
        return whole;
    }

    bool read_header(std::istream& stream) {
        for (const char expected : save_magic) {
            if (char found = 0; !read(stream, &found, 1) || found != expected) {
                return refuse("this is not a recs save, or it went through a stream in text mode");
            }
        }
        if (read(stream, version_) && version_ > save_version) {
            return refuse({"the save has format version ", version_, ", which is newer than this program's ",
                           save_version});
        }
        return version_ == 0 ? refuse("the save is corrupt: its format version is 0") : ok();
    }

    bool read_frame(std::istream& stream, std::uint64_t& hash) {
        const std::uint64_t start = bytes_read_;
        const auto corrupt = [&](const char* what) {
            return refuse({"the save is corrupt: the frame at byte ", start, " has ", what});
        };
        std::uint32_t size = 0;
        if (!read(stream, size) || size > frame_size) {
            return corrupt("an impossible length");
        }
        std::byte* const frame = frames_.add(size);
        std::uint64_t recorded = 0;
        if (!read(stream, frame, size) || !read(stream, recorded)) {
            return false;
        }
        hash = xxh64(frame, size, hash);
        size_ += size;
        return hash == recorded || corrupt("a wrong checksum");
    }

    void copy(std::byte* to, std::size_t first, std::size_t last) const {
        while (first != last) {
            const std::size_t in_frame = frame_size - first % frame_size;
            const std::size_t part = last - first < in_frame ? last - first : in_frame;
            std::memcpy(to, frames_[first / frame_size] + first % frame_size, part);
            to += part;
            first += part;
        }
    }

    RECS_NOINLINE const std::byte* gather(std::size_t first, std::size_t last) {
        gathered_.clear();
        copy(gathered_.extend(last - first), first, last);
        return gathered_.data();
    }

    arena memory_;
    frame_store frames_;
    buffer<std::byte> gathered_;  // The last read that crossed frames.
    std::size_t size_ = 0;
    std::size_t position_ = 0;
    std::uint64_t bytes_read_ = 0;
    std::uint32_t version_ = 0;
    std::string_view error_;
};

}  // namespace recs::detail
