#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace reference {

// The standard distributions differ between libraries, and a seed must mean the same everywhere.
class dice {
public:
    explicit dice(std::uint32_t seed) : engine_{seed} {}

    std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }
    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(bits() % limit); }
    bool one_in(std::size_t odds) { return below(odds) == 0; }

private:
    std::mt19937 engine_;
};

}  // namespace reference
