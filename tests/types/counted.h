// A value that checks its own life, and can be made to throw.
#pragma once

#include <cstddef>
#include <exception>
#include <mutex>
#include <set>
#include <utility>

struct planned_failure : std::exception {};

// Knows where each counted object is.
class census {
public:
    // Out of line, or recs-gen would warn of each pure system that counts.
    static census& all();

    void begin(const void* object) {
        step();
        const std::scoped_lock lock{mutex_};
        faults_ += alive_.insert(object).second ? 0U : 1U;
        ++constructions_;
    }

    void end(const void* object) {
        const std::scoped_lock lock{mutex_};
        faults_ += 1 - alive_.erase(object);
    }

    void use(const void* object) {
        const std::scoped_lock lock{mutex_};
        faults_ += alive_.contains(object) ? 0U : 1U;
    }

    // Before each construction and assignment.
    void step() {
        const std::scoped_lock lock{mutex_};
        const std::size_t left = steps_to_failure_;
        steps_to_failure_ -= left != 0 ? 1 : 0;
        if (left == 1) {
            throw planned_failure{};
        }
    }

    // The `nth` step from now throws, where 0 is none. Returns how many were left to go.
    std::size_t fail_at(std::size_t nth) { return std::exchange(steps_to_failure_, nth); }

    [[nodiscard]] std::size_t alive() const { return alive_.size(); }
    [[nodiscard]] std::size_t constructions() const { return constructions_; }
    // Constructions over a live object, and uses or destructions of one that is not.
    [[nodiscard]] std::size_t faults() const { return faults_; }

private:
    std::mutex mutex_;
    std::set<const void*> alive_;
    std::size_t constructions_ = 0, faults_ = 0, steps_to_failure_ = 0;
};

class Counted {
public:
    static constexpr int moved_from = -1;

    Counted() : Counted{0} {}
    Counted(int value) : value_{value} { census::all().begin(this); }
    Counted(const Counted& other) : Counted{other.value()} {}
    // NOLINTNEXTLINE(performance-noexcept-move-constructor): it throws on purpose.
    Counted(Counted&& other) : Counted{other.value()} { other.value_ = moved_from; }
    ~Counted() { census::all().end(this); }

    Counted& operator=(const Counted& other) {  // NOLINT(bugprone-unhandled-self-assignment)
        census::all().step();
        census::all().use(this);
        value_ = other.value();
        return *this;
    }

    // NOLINTNEXTLINE(performance-noexcept-move-constructor): the same.
    Counted& operator=(Counted&& other) {
        *this = other;
        other.value_ = moved_from;
        return *this;
    }

    [[nodiscard]] int value() const {
        census::all().use(this);
        return value_;
    }

private:
    int value_;
};
