// A number as a file spells it. Each type is rounded from the digits, since a float that goes through a
// double is rounded twice, and a large integer loses bits.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>

#include "recs/detail/persist/numbers.h"

namespace recs::detail {

class decimal_number {
public:
    // The text follows JSON's grammar, but may have the locale's decimal point, as nlohmann-json leaves it.
    explicit decimal_number(const std::string& text) : negative_{text[0] == '-'} {
        const std::size_t end = (std::min)(text.find_first_of("eE"), text.size());
        bool in_fraction = false;
        for (std::size_t i = negative_ ? 1 : 0; i != end; ++i) {
            if (text[i] < '0' || text[i] > '9') {
                in_fraction = true;
                continue;
            }
            exponent_ -= in_fraction ? 1 : 0;
            if (text[i] != '0' || !digits_.empty()) {
                digits_ += text[i];
            }
        }
        for (; !digits_.empty() && digits_.back() == '0'; ++exponent_) {
            digits_.pop_back();
        }
        if (end != text.size()) {
            constexpr long long beyond_any = 1LL << 40U;
            exponent_ +=
                std::clamp(std::strtoll(text.c_str() + end + 1, nullptr, 10), -beyond_any, beyond_any);
        }
        if (digits_.empty()) {
            digits_ += '0';
            exponent_ = 0;
        }
    }

    [[nodiscard]] bool is_whole() const { return exponent_ >= 0; }

    // Of a whole number. False if no 64-bit integer holds it.
    bool to_integer(wide_integer& value) const {
        if (exponent_ > 20) {
            return false;
        }
        const std::string text = digits_ + std::string(static_cast<std::size_t>(exponent_), '0');
        std::uint64_t magnitude = 0;
        const bool fits =
            std::from_chars(text.data(), text.data() + text.size(), magnitude).ec == std::errc{};
        value = {negative_ ? 0 - magnitude : magnitude, negative_ && magnitude != 0};
        return fits && (!negative_ || magnitude <= std::uint64_t{1} << 63U);
    }

    // The nearest, or an infinity. Not every standard library has std::from_chars for floats, and without a
    // decimal point these functions do not depend on the locale.
    template <portable_float T>
    [[nodiscard]] T to_float() const {
        const std::string text = (negative_ ? "-" : "") + digits_ + 'e' + std::to_string(exponent_);
        if constexpr (std::is_same_v<T, float>) {
            return std::strtof(text.c_str(), nullptr);
        } else {
            return std::strtod(text.c_str(), nullptr);
        }
    }

private:
    bool negative_;
    std::string digits_;  // Without zeros at either end, unless it is zero.
    long long exponent_ = 0;
};

}  // namespace recs::detail
