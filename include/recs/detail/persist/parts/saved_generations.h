// The generations of one word of slots, each in as many bits as the largest of them needs.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "recs/detail/base/bits.h"
#include "recs/detail/persist/frame_reader.h"

namespace recs::detail {

struct generation_packing {
    word listed = 0;        // The other slots have generation 0.
    std::size_t width = 0;  // In bits, at most 32.

    // `reused` has the slots whose generation is not 0. All are listed when that is shorter than a mask.
    static generation_packing choose(const std::uint32_t* generations, word reused) {
        std::uint32_t all = 0;
        for (std::size_t i = 0; reused != 0 && i < word_bits; ++i) {
            all |= generations[i];
        }
        const auto width = static_cast<std::size_t>(32 - std::countl_zero(all));
        return {population(~reused) * width <= word_bits ? all_bits : reused, width};
    }

    [[nodiscard]] std::size_t bytes() const { return (population(listed) * width + 7) / 8; }

    void write(frame_writer& out, const std::uint32_t* generations) const {
        if (width == 0) {
            return;
        }
        raw_writer room{out.take(bytes())};
        std::uint64_t held = 0;
        std::size_t count = 0;
        for_each_bit(listed, 0, [&](std::size_t i) {
            held |= std::uint64_t{generations[i]} << count;
            count += width;
            if (count >= 32) {
                room.put(static_cast<std::uint32_t>(held));
                held >>= 32U;
                count -= 32;
            }
        });
        for (std::size_t done = 0; done < count; done += 8) {
            room.put(static_cast<std::uint8_t>(held >> done));
        }
    }

    // Calls f(place in the word, generation). The bytes must be there.
    template <class F>
    void read(frame_reader& in, F&& f) const {
        if (width == 0) {
            return;
        }
        // With room to read a whole number at the last generation.
        std::byte packed[word_bits * sizeof(std::uint32_t) + sizeof(std::uint64_t)] = {};
        in.copy_to(packed, bytes());
        std::size_t bit = 0;
        for_each_bit(listed, 0, [&](std::size_t i) {
            const std::uint64_t held = read_little<std::uint64_t>(packed + bit / 8) >> bit % 8;
            f(i, static_cast<std::uint32_t>(held & ~(~std::uint64_t{0} << width)));
            bit += width;
        });
    }
};

}  // namespace recs::detail
