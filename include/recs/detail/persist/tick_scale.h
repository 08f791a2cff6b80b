// Carries a duration or time point over to another length of tick, where no time is lost.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <string_view>

#include "recs/detail/persist/assign_exactly.h"

namespace recs::detail {

// How many of today's ticks make a saved one.
class tick_scale {
public:
    // False unless `saved_unit` is the noun and a ratio, as in "duration 1/1000", that can be scaled.
    bool parse(std::string_view saved_unit, std::string_view noun, std::int64_t today_num,
               std::int64_t today_den) {
        const std::size_t slash = saved_unit.find('/');
        if (!saved_unit.starts_with(noun) || slash == std::string_view::npos || slash <= noun.size()) {
            return false;
        }
        const std::int64_t num = number_at(saved_unit, noun.size() + 1);
        const std::int64_t den = number_at(saved_unit, slash + 1);
        if (num == 0 || den == 0) {
            return false;
        }
        const std::int64_t nums = std::gcd(num, today_num);
        const std::int64_t dens = std::gcd(den, today_den);
        return multiply(num / nums, today_den / dens, times_) &&
               multiply(den / dens, today_num / nums, over_);
    }

    template <class Count>
    bool assign(Count& to, std::int64_t saved) const {
        if constexpr (portable_float<Count>) {
            double exact = 0;
            return assign_exactly(exact, wide_integer::from(widen(saved), true)) && assign(to, exact);
        } else {
            std::int64_t scaled = 0;
            return saved % over_ == 0 && multiply(saved / over_, times_, scaled) &&
                   assign_exactly(to, wide_integer::from(widen(scaled), true));
        }
    }

    // It must scale back to the saved count.
    template <class Count>
    bool assign(Count& to, double saved) const {
        const auto times = static_cast<double>(times_);
        const auto over = static_cast<double>(over_);
        return assign_exactly(to, saved * times / over) && static_cast<double>(to) * over / times == saved;
    }

private:
    // Zero if there are no digits there, or too many.
    static std::int64_t number_at(std::string_view text, std::size_t at) {
        std::int64_t number = 0;
        for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) {
            const int digit = text[at] - '0';
            if (number > ((std::numeric_limits<std::int64_t>::max)() - digit) / 10) {
                return 0;
            }
            number = number * 10 + digit;
        }
        return number;
    }

    // `by` is above zero.
    static bool multiply(std::int64_t value, std::int64_t by, std::int64_t& product) {
        using limits = std::numeric_limits<std::int64_t>;
        const bool fits = (limits::min)() / by <= value && value <= (limits::max)() / by;
        product = fits ? value * by : 0;
        return fits;
    }

    std::int64_t times_ = 1, over_ = 1;
};

}  // namespace recs::detail
