// Gives fused systems a plain loop over a word that has a few holes, by copying its values to the stack.
//
//   values   a b . c d . e f      a dot is a slot that does not match
//   copies   a b a c d a e f      each hole repeats the first match, and that result is dropped
//
// So a system never sees a hole's own data, which might divide by zero or index out of range. One set of
// copies serves each system in a row that has the same matches.
#pragma once

#include <cstddef>
#include <type_traits>

#include "recs/detail/base/linkage.h"
#include "recs/detail/scene/core.h"
#include "recs/detail/storage/word_blend.h"
#include "recs/detail/tick/system_traits.h"

namespace recs::detail {

// Small systems gain by copies even where half are holes. But a costly one pays in full for each hole, and
// nothing in a signature tells the two apart. This keeps its loss under a quarter.
inline constexpr std::size_t fewest_matches_copied = 52;

template <class Schema>
RECS_INLINE bool is_worth_copying(std::size_t w, word matches) {
    // The end of a column need not be the end of a word.
    return population(matches) >= fewest_matches_copied &&
           bits_within(scene_core<Schema>::capacity, w) == all_bits;
}

// `Cs` are distinct components with data.
template <class Schema, class Components>
class word_copies;

template <class Schema, class... Cs>
class word_copies<Schema, list<Cs...>> {
public:
    // Apart from this class, so that the rest of it can stay in registers.
    struct room {
        alignas(cache_line) std::byte bytes[(0 + ... + sizeof(Cs)) * word_bits];
    };

    RECS_INLINE word_copies(scene_core<Schema> scene, std::size_t w, word matches, room& memory)
        : scene_{scene}, w_{w}, matches_{matches}, room_{memory} {}
    word_copies(const word_copies&) = delete;
    word_copies& operator=(const word_copies&) = delete;

    // Also when a system throws, since the calls that returned keep their effect.
    RECS_INLINE ~word_copies() {
        (((written_ & bit<Cs>) != 0
              ? word_blend<sizeof(Cs)>::copy_back(originals<Cs>(), copies<Cs>(), matches_)
              : void()),
         ...);
    }

    template <class System>
    RECS_INLINE void visit() {
        visit<System>(System::function);
    }

private:
    static_assert(sizeof...(Cs) <= word_bits);

    // Only a filter is not a reference.
    template <class Parameter>
    using pointer_to = std::conditional_t<std::is_reference_v<Parameter>, std::remove_reference_t<Parameter>,
                                          const Parameter>*;

    template <class C>
    static constexpr word bit = bit_of(position_of<C, Cs...>());

    template <class C>
    [[nodiscard]] RECS_INLINE std::byte* copies() const {
        return room_.bytes + (0 + ... + (bit<Cs> < bit<C> ? sizeof(Cs) : 0)) * word_bits;
    }

    template <class C>
    [[nodiscard]] RECS_INLINE std::byte* originals() const {
        return static_cast<std::byte*>(
            static_cast<void*>(__builtin_addressof(scene_.template value<C>(w_ * word_bits))));
    }

    template <class System, class... Parameters>
    RECS_INLINE void visit(void (*)(Parameters...)) {
        loop<System, Parameters...>(first_of<Parameters>()...);
    }

    template <class Parameter>
    RECS_PER_LIBRARY RECS_INLINE pointer_to<Parameter> first_of() {
        using type = std::remove_cvref_t<Parameter>;
        if constexpr (is_column<Schema, Parameter>) {
            if ((copied_ & bit<type>) == 0) {
                word_blend<sizeof(type)>::copy_out(copies<type>(), originals<type>(), matches_);
            }
            copied_ |= bit<type>;
            written_ |= std::is_same_v<Parameter, type&> ? bit<type> : 0;
            return static_cast<type*>(static_cast<void*>(copies<type>()));
        } else if constexpr (!std::is_reference_v<Parameter>) {
            static constexpr type filter{};
            return &filter;
        } else {
            auto&& shared = argument<Parameter>::at(call_site<Schema>{scene_}, 0);
            return __builtin_addressof(shared);
        }
    }

    template <class System, class... Parameters>
    static RECS_INLINE void loop(pointer_to<Parameters> __restrict... firsts) {
        RECS_INDEPENDENT_LOOP
        RECS_VECTOR_LOOP
        for (std::size_t i = 0; i < word_bits; ++i) {
            System::function(static_cast<Parameters>(firsts[is_column<Schema, Parameters> ? i : 0])...);
        }
    }

    scene_core<Schema> scene_;
    std::size_t w_;
    word matches_;
    room& room_;
    word copied_ = 0, written_ = 0;  // A bit for each of Cs.
};

}  // namespace recs::detail
