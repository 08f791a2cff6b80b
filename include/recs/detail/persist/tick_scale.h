// Carries a duration or time point over to another length of tick, where no time is lost.
#pragma once

#include <charconv>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <string_view>

#include "recs/detail/persist/decode.h"

namespace recs::detail {

// How many of today's ticks make a saved one.
class tick_scale {
public:
    // Empty unless `saved_unit` is the noun and a ratio, as in "duration 1/1000", that can be scaled.
    static std::optional<tick_scale> between(std::string_view saved_unit, std::string_view noun,
                                             std::int64_t today_num, std::int64_t today_den) {
        std::int64_t num = 0;
        std::int64_t den = 0;
        const std::size_t slash = saved_unit.find('/');
        if (saved_unit.starts_with(noun) && slash != std::string_view::npos && slash > noun.size()) {
            std::from_chars(saved_unit.data() + noun.size() + 1, saved_unit.data() + slash, num);
            std::from_chars(saved_unit.data() + slash + 1, saved_unit.data() + saved_unit.size(), den);
        }
        tick_scale scale;
        if (num <= 0 || den <= 0) {
            return std::nullopt;
        }
        const std::int64_t nums = std::gcd(num, today_num);
        const std::int64_t dens = std::gcd(den, today_den);
        return multiply(num / nums, today_den / dens, scale.times_) &&
                       multiply(den / dens, today_num / nums, scale.over_)
                   ? std::optional(scale)
                   : std::nullopt;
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
