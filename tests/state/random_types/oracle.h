// Remembers the values that a component was given, and judges those that it has after a load. It knows
// nothing of how recs saves them.
//
// A key names one value in all versions: "<3>[1]<7><9>" is member 9 of the union 7 in element 1 of field 3.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include "recs/entity.h"
#include "runtime/random/dice.h"

namespace random_types {

// What a load across an edit must do. Whenever it succeeds, it must be exact.
enum class outcome { loads, loads_small_numbers, either, refused };

// From the id of each enumerator to its value.
using enumerators = std::map<int, int>;

struct written {
    std::map<std::string, std::string> values;  // As text, which is the same for equal numbers of any type.
    std::map<std::string, enumerators> enums;
    std::map<std::string, int> live_members;
};

std::string as_text(double number);
std::string as_text(recs::entity handle);

template <class T>
    requires std::is_integral_v<T>
std::string as_text(T number) {
    return std::to_string(number);
}

class writer {
public:
    // Small numbers are 0 and 1, which fit every type.
    writer(std::uint32_t seed, bool small_numbers, recs::entity handle)
        : roll_{seed}, small_numbers_{small_numbers}, handle_{handle} {}

    template <class T>
    T next(const char* key, unsigned bits = 1) {
        T value{};
        if constexpr (std::is_same_v<T, recs::entity>) {
            value = roll_.one_in(4) ? recs::null : handle_;
        } else if constexpr (std::is_floating_point_v<T>) {
            value = static_cast<T>(next_floating());
        } else {
            value = static_cast<T>(next_integer(bits, std::is_signed_v<T>));
        }
        result_.values[key] = as_text(value);
        return value;
    }

    template <class T>
    T next(const char* key, const enumerators& all) {
        return static_cast<T>(next_enumerator(key, all));
    }

    int live_member(const char* key, const std::vector<int>& members);

    [[nodiscard]] const written& result() const { return result_; }

private:
    double next_floating();
    std::uint64_t next_integer(unsigned bits, bool is_signed);
    int next_enumerator(const char* key, const enumerators& all);

    reference::dice roll_;
    bool small_numbers_;
    recs::entity handle_;
    written result_;
};

class reader {
public:
    explicit reader(const written& saved) : saved_{saved} {}

    template <class T>
    void check(const char* key, T value) {
        check_text(key, as_text(value), as_text(T{}));
    }

    template <class T>
    void check(const char* key, T value, const enumerators& all) {
        check_enumerator(key, static_cast<int>(value), all);
    }

    // The first member, in a union that was not saved.
    [[nodiscard]] int live_member(const char* key, const std::vector<int>& members) const;

    // A line for each value that is wrong, or that is lost although it was not in the removed field.
    [[nodiscard]] std::string faults(int removed) const;

private:
    void check_text(const std::string& key, const std::string& value, const std::string& if_new);
    void check_enumerator(const std::string& key, int value, const enumerators& all);

    const written& saved_;
    std::set<std::string> seen_;
    std::string faults_;
};

}  // namespace random_types
