// How much sorting one tick may do. Looking at entities and moving them draw on the same allowance.
#pragma once

#include <cstddef>
#include <cstdint>

namespace recs::detail {

class budget {
public:
    // It allows that many looks, or that many moves, or a mixture. So each costs what the other is allowed.
    budget(std::uint64_t looks, std::uint64_t moves)
        : left_{looks * moves}, look_cost_{moves}, move_cost_{looks} {}

    static budget unlimited() { return budget{}; }

    [[nodiscard]] bool is_spent() const { return left_ == 0; }
    void look_at(std::size_t entities) { spend(entities * look_cost_); }

    // Says how many of them may be made, which is at least one unless it is spent.
    [[nodiscard]] std::size_t take_moves(std::size_t wanted) {
        if (wanted * move_cost_ > left_) {
            wanted = static_cast<std::size_t>((left_ + move_cost_ - 1) / move_cost_);
        }
        spend(wanted * move_cost_);
        return wanted;
    }

private:
    budget() = default;

    void spend(std::uint64_t cost) { left_ -= cost < left_ ? cost : left_; }

    std::uint64_t left_ = 1;
    std::uint64_t look_cost_ = 0;
    std::uint64_t move_cost_ = 0;
};

}  // namespace recs::detail
