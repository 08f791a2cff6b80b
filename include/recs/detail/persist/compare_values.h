// Whether two values differ, as checksums would find: padding does not count, and all NaNs are one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <type_traits>

#include "recs/detail/base/differing_bytes.h"
#include "recs/detail/persist/encode.h"

namespace recs::detail {

struct digest_writer {
    std::uint64_t state = 0;

    RECS_INLINE void put(std::uint64_t value) { state = mix((state + 0x9e3779b97f4a7c15U) ^ value); }
    void put_raw(const void* bytes, std::size_t size) {
        put(xxh64(static_cast<const std::byte*>(bytes), size, 0));
    }
    void put_bytes(const void* bytes, std::size_t size) { put_raw(bytes, size); }
    void restart() { state = 0; }
    [[nodiscard]] std::uint64_t finish() const { return state; }
};

template <class C>
RECS_NOINLINE std::uint64_t digest_of(const C& value) {
    digest_writer out;
    encode_stored<purpose::comparison>(out, value);
    return out.finish();
}

// Whether different bytes mean different fields.
struct byte_coverage {
    const std::byte* first;
    const std::byte* last;
    std::size_t in_numbers = 0;
    bool has_floats = false;

    template <class T>
    void operator()(name_list, [[maybe_unused]] const T& field) {
        if constexpr (form_of<T> == saved_form::array) {
            for (const auto& item : field) {
                (*this)({}, item);
            }
        } else if constexpr (form_of<T> == saved_form::record) {
            walk_saved_fields(field, *this);
        } else if constexpr (form_of<T> <= saved_form::handle && !std::is_volatile_v<T>) {
            // A bit-field and a misaligned field come as copies, which lie elsewhere.
            const auto* const at = static_cast<const std::byte*>(static_cast<const void*>(&field));
            in_numbers += !std::less{}(at, first) && std::less{}(at, last) ? sizeof(T) : 0;
            has_floats = has_floats || portable_float<T>;
        }
    }
};

// Compares values of flat data with copies of their bytes.
template <class C>
class byte_comparer {
public:
    static RECS_INLINE bool differs(const std::byte* before, const C& now) {
        return std::memcmp(before, static_cast<const void*>(std::addressof(now)), sizeof(C)) != 0 &&
               (bytes_decide(now, may_have_nan(std::addressof(now), 1)) || fields_differ(before, now));
    }

    // Of a whole word.
    static RECS_INLINE word differing(const std::byte* before, const C* now, word wanted) {
        const auto* const bytes = static_cast<const std::byte*>(static_cast<const void*>(now));
        word found = differing_bytes<sizeof(C)>(before, bytes) & wanted;
        if (found != 0 && !bytes_decide(now[lowest(found)], may_have_nan(now, word_bits))) [[unlikely]] {
            for_each_bit(found, 0, [&](std::size_t i) {
                found ^= differs(before + i * sizeof(C), now[i]) ? 0 : bit_of(i);
            });
        }
        return found;
    }

private:
    // The top half of a double that is NaN looks like a float that is.
    static RECS_INLINE bool may_have_nan([[maybe_unused]] const C* values,
                                         [[maybe_unused]] std::size_t count) {
        if constexpr (alignof(C) < 4) {
            return true;
        } else if constexpr (RECS_VECTOR_BYTES != 0) {
            std::uint32_t largest = 0;
            for (std::size_t i = 0; i != count * sizeof(C) / 4; ++i) {
                const std::uint32_t magnitude = lane_at<std::uint32_t>(values, i) << 1U;
                largest = magnitude > largest ? magnitude : largest;
            }
            return largest > 0xff000000U;
        } else {
            // SSE2 has no unsigned maximum. Only a magnitude above infinity's carries into the top bit.
            std::uint32_t sums = 0;
            RECS_VECTOR_LOOP
            for (std::size_t i = 0; i != count * sizeof(C) / 4; ++i) {
                sums |= (lane_at<std::uint32_t>(values, i) & 0x7fffffffU) + 0x007fffffU;
            }
            return sums >> 31U != 0;
        }
    }

    RECS_PER_LIBRARY static RECS_INLINE bool bytes_decide(const C& sample, bool may_be_nan) {
        static const byte_coverage coverage = find_coverage(sample);
        return coverage.in_numbers == sizeof(C) && !(coverage.has_floats && may_be_nan);
    }

    RECS_COLD static byte_coverage find_coverage(const C& sample) {
        const auto* const first =
            static_cast<const std::byte*>(static_cast<const void*>(std::addressof(sample)));
        byte_coverage coverage{first, first + sizeof(C)};
        coverage({}, sample);
        return coverage;
    }

    static bool fields_differ(const std::byte* before, const C& now) {
        return digest_of(*static_cast<const C*>(static_cast<const void*>(before))) != digest_of(now);
    }
};

}  // namespace recs::detail
