// Pure systems on components of many sizes, for words with holes. Each would show a hole's own data.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "recs/scene.h"

namespace sieve {

enum class Group { Fused, Throwing, Counted, Beside };
// The last word is not whole.
struct [[recs::schema(entity_capacity = 8'250, group_enum = Group, pure)]] Schema {};

struct [[recs::component]] Byte {
    std::uint8_t value = 0;
};
struct [[recs::component]] Divisor {
    std::uint32_t value = 0;
};
struct [[recs::component]] Pair {
    std::uint32_t a = 0, b = 0;
};
struct [[recs::component]] Triple {
    std::uint32_t a = 0, b = 0, c = 0;
};
struct [[recs::component]] Stunned {};
struct [[recs::component]] Fuse {
    std::uint32_t burnt = 0, throws = 0;
};
struct [[recs::resource]] Rules {
    std::uint32_t step = 5;
};

[[recs::system]] inline void grow(Pair& pair, const Rules& rules) {
    pair.a = pair.a * 3 + rules.step;
}
[[recs::system, recs::after(grow)]] inline void divide(Pair& pair, const Divisor& divisor) {
    pair.b += pair.a / divisor.value;
}
[[recs::system]] inline void spread(Triple& triple, const Pair& pair, Byte& byte) {
    triple = {triple.b + pair.a, triple.c ^ pair.b, triple.a + ++byte.value};
}
[[recs::system, recs::after(spread)]] inline void rest(Triple& triple, Stunned&&) {
    triple.a += 11;
}
[[recs::system, recs::after(rest)]] inline void shake(Triple& triple, const Stunned&) {
    triple.b += 13;
}
[[recs::system, recs::after(shake)]] inline void settle(Triple& triple) {
    triple.c *= 7;
}

[[recs::system(Group::Throwing)]] inline void burn(Fuse& fuse) {
    if (fuse.throws != 0) {
        throw std::runtime_error("bang");
    }
    ++fuse.burnt;
}

// Each of these can tell a copy from its original, or count its calls.
struct [[recs::component]] Watched {
    std::uint32_t found = 0;
};
struct [[recs::resource]] Favourite {
    const Watched* one = nullptr;
};
struct [[recs::resource]] Tally {
    mutable std::uint32_t calls = 0;
};
[[recs::system(Group::Counted)]] inline void find(Watched& watched, const Favourite& favourite) {
    watched.found += &watched == favourite.one ? 1 : 0;
}
[[recs::system(Group::Counted), recs::after(find)]] inline void tally(const Watched&, const Tally& tally) {
    ++tally.calls;
}

// Two sweeps side by side, which write different slots of the same words.
struct [[recs::component]] Shared {
    std::uint32_t value = 0;
};
[[recs::system(Group::Beside)]] inline void most(Shared& shared, Stunned&&) {
    ++shared.value;
}
[[recs::system(Group::Beside)]] inline void few(Shared& shared, const Stunned&, recs::cursor) {
    shared.value += 2;
}

}  // namespace sieve
