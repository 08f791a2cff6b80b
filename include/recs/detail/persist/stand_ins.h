// Library types that are saved as another type, which stands in for them. Each specialisation has:
//
//   type                    what stands in
//   encode(value)           gives one
//   decode(saved, value)    null, or why the saved one does not fit
//   unit()                  optionally: what its numbers mean, which a save records and a load compares
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "recs/detail/persist/random_engines.h"
#include "recs/detail/schema/library_types.h"

namespace recs::detail {

template <class T>
struct stand_in {};

template <class T>
concept has_stand_in = requires { typename stand_in<T>::type; };

template <class T>
concept has_unit = requires { stand_in<T>::unit(); };

// A vector is an array, and a matrix an array of rows, however it lies in memory.
template <fixed_eigen_matrix T>
struct stand_in<T> {
    static constexpr auto rows = static_cast<std::size_t>(T::RowsAtCompileTime);
    static constexpr auto columns = static_cast<std::size_t>(T::ColsAtCompileTime);
    static constexpr bool is_row_or_column = rows == 1 || columns == 1;
    using type = std::conditional_t<is_row_or_column, std::array<typename T::Scalar, rows * columns>,
                                    std::array<std::array<typename T::Scalar, columns>, rows>>;

    static type encode(const T& matrix) {
        type saved{};
        for_each(saved, matrix, [](auto& to, const auto& from) { to = from; });
        return saved;
    }

    static const char* decode(const type& saved, T& matrix) {
        for_each(saved, matrix, [](const auto& from, auto& to) { to = from; });
        return nullptr;
    }

private:
    static void for_each(auto& saved, auto& matrix, auto f) {
        for (std::size_t r = 0; r != rows; ++r) {
            for (std::size_t c = 0; c != columns; ++c) {
                auto& coefficient = matrix.data()[T::IsRowMajor ? r * columns + c : c * rows + r];
                if constexpr (is_row_or_column) {
                    f(saved[r + c], coefficient);
                } else {
                    f(saved[r][c], coefficient);
                }
            }
        }
    }
};

// Its bytes, low bits first. Its size can then change in either direction.
template <bitset_type T>
struct stand_in<T> {
    using type = std::vector<std::uint8_t>;

    static std::string unit() { return "bitset"; }

    static type encode(const T& bits) {
        type bytes((bits.size() + 7) / 8);
        for (std::size_t i = 0; i != bits.size(); ++i) {
            bytes[i / 8] = static_cast<std::uint8_t>(bytes[i / 8] | unsigned{bits[i]} << i % 8);
        }
        return bytes;
    }

    static const char* decode(const type& bytes, T& bits) {
        bits.reset();
        for (std::size_t i = 0; i != 8 * bytes.size(); ++i) {
            if ((unsigned{bytes[i / 8]} >> i % 8 & 1U) != 0) {
                if (i >= bits.size()) {
                    return "it has too few bits for the saved value";
                }
                bits[i] = true;
            }
        }
        return nullptr;
    }
};

template <container_adaptor T>
struct stand_in<T> {
    using type = typename T::container_type;

    static const type& encode(const T& adaptor) { return adaptor.*adaptor_access<T>::container; }

    static const char* decode(type& saved, T& adaptor) {
        if constexpr (requires { typename T::value_compare; }) {
            // Pushing a heap in its order moves nothing, and mends whatever else a save may hold.
            (adaptor.*adaptor_access<T>::container).clear();
            for (auto& item : saved) {
                adaptor.push(std::move(item));
            }
        } else {
            adaptor.*adaptor_access<T>::container = std::move(saved);
        }
        return nullptr;
    }
};

// Its count. The unit ends with the length of a tick in seconds, as in "duration 1/1000".
template <class T, class Duration>
struct tick_count {
    using type = typename Duration::rep;
    using period = typename Duration::period;
    static constexpr const char* noun = duration_type<T> ? "duration" : "time point";

    static std::string unit() {
        return std::string(noun) + ' ' + std::to_string(period::num) + '/' + std::to_string(period::den);
    }

    static type encode(const T& value) {
        if constexpr (duration_type<T>) {
            return value.count();
        } else {
            return value.time_since_epoch().count();
        }
    }

    static const char* decode(type count, T& value) {
        value = T{Duration{count}};
        return nullptr;
    }
};

template <duration_type T>
struct stand_in<T> : tick_count<T, T> {};

template <time_point_type T>
struct stand_in<T> : tick_count<T, typename T::duration> {};

// A day, month, year or weekday.
template <calendar_type T>
    requires std::is_constructible_v<int, T> || std::is_constructible_v<unsigned, T> ||
             requires(T day) { day.c_encoding(); }
struct stand_in<T> {
    using type = std::conditional_t<std::is_constructible_v<int, T>, std::int16_t, std::uint8_t>;
    using number = std::conditional_t<std::is_signed_v<type>, int, unsigned>;

    static type encode(const T& value) {
        if constexpr (std::is_constructible_v<number, T>) {
            return static_cast<type>(static_cast<number>(value));
        } else {
            return static_cast<type>(value.c_encoding());
        }
    }

    static const char* decode(type saved, T& value) {
        value = T{number{saved}};
        return nullptr;
    }
};

// Those of year, month and day that a date has.
template <class T>
auto date_parts(const T& date) {
    if constexpr (!requires { date.year(); }) {
        return std::tuple{date.month(), date.day()};
    } else if constexpr (!requires { date.day(); }) {
        return std::tuple{date.year(), date.month()};
    } else {
        return std::tuple{date.year(), date.month(), date.day()};
    }
}

template <calendar_type T>
    requires requires(T date) { T{date.year(), date.month(), date.day()}; } ||
             requires(T date) { T{date.year(), date.month()}; } ||
             requires(T date) { T{date.month(), date.day()}; }
struct stand_in<T> {
    using type = decltype(date_parts(std::declval<const T&>()));

    static std::string unit() {
        return std::string(requires(T date) { date.year(); } ? "year " : "") + "month" +
               (requires(T date) { date.day(); } ? " day" : "");
    }

    static type encode(const T& date) { return date_parts(date); }

    static const char* decode(const type& parts, T& date) {
        date = std::make_from_tuple<T>(parts);
        return nullptr;
    }
};

template <random_engine T>
struct stand_in<T> {
    using type = std::vector<std::uint64_t>;

    static std::string unit() { return engine_name<T>(); }
    static type encode(const T& engine) { return numbers_of(engine); }

    static const char* decode(const type& numbers, T& engine) {
        return assign_state(engine, numbers)
                   ? nullptr
                   : "it is not the state of this random engine, or another standard library wrote it";
    }
};

}  // namespace recs::detail
