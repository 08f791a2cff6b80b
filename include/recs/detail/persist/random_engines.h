// The state of a standard random engine, as the numbers that it writes to a stream.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ios>
#include <string>
#include <type_traits>
#include <vector>

#include "recs/detail/schema/library_types.h"

namespace recs::detail {

// It depends on the engine, so that only a program that has one needs <sstream>. Its generated header
// includes that.
template <class Engine>
std::basic_stringstream<std::enable_if_t<random_engine<Engine>, char>> plain_stream() {
    decltype(plain_stream<Engine>()) stream;
    stream.imbue(decltype(stream.getloc())::classic());
    return stream;
}

template <class Engine>
std::vector<std::uint64_t> numbers_of(const Engine& engine) {
    auto text = plain_stream<Engine>();
    text << engine;
    std::vector<std::uint64_t> numbers;
    for (std::uint64_t number = 0; text >> number;) {
        numbers.push_back(number);
    }
    return numbers;
}

// An engine trusts what it reads, and uses some of it to index its tables. Its text begins with that of the
// engine that it adapts, if any.
template <class Engine>
bool is_engine_state(const std::uint64_t* numbers, std::size_t count) {
    const auto are_outputs = [&](std::size_t first, std::size_t last) {
        bool all = last <= count;
        for (std::size_t i = first; all && i != last; ++i) {
            all = (Engine::min)() <= numbers[i] && numbers[i] <= (Engine::max)();
        }
        return all;
    };
    if constexpr (requires(const Engine& engine) { engine.base(); }) {
        using base = std::remove_cvref_t<decltype(std::declval<const Engine&>().base())>;
        const std::size_t own = numbers_of(*scratch_value<base>{}).size();
        return own <= count && is_engine_state<base>(numbers, own) &&
               (!requires { Engine::table_size; } || are_outputs(own, count));
    } else if constexpr (requires { Engine::long_lag; }) {
        // After the carry, libstdc++ has a position.
        constexpr std::size_t position = Engine::long_lag + 1;
        return are_outputs(0, position) && (count == position || numbers[position] < Engine::long_lag);
    } else if constexpr (requires { Engine::state_size; }) {
        return are_outputs(0, Engine::state_size);
    } else if constexpr (requires { Engine::multiplier; }) {
        return are_outputs(0, 1);
    } else {
        return true;
    }
}

// False if the numbers are not a state as this standard library writes it.
template <class Engine>
bool assign_state(Engine& engine, const std::vector<std::uint64_t>& numbers) {
    if (!is_engine_state<Engine>(numbers.data(), numbers.size())) {
        return false;
    }
    auto text = plain_stream<Engine>();
    for (const std::uint64_t number : numbers) {
        text << number << ' ';
    }
    scratch_value<Engine> read;
    if (!(text >> *read) || numbers_of(*read) != numbers) {
        return false;
    }
    engine = *read;
    return true;
}

// Tells kinds of engine apart: the standard fixes what each gives first.
template <class Engine>
std::string engine_name() {
    return "random engine " + std::to_string((*scratch_value<Engine>{})());
}

}  // namespace recs::detail
