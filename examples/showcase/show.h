// What a showcase implements, and the main loop that runs it with a window or without.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "canvas.h"
#include "input.h"
#include "options.h"
#include "recs/thread_pool.h"
#include "window.h"

namespace showcase {

// In a window, a line of help and times covers this much of the bottom of the canvas.
inline constexpr float status_height = 24;

template <class Work>
double milliseconds_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

struct Fact {
    const char* name;
    std::uint64_t value;
};

// Of any integer, or a bool.
inline Fact fact(const char* name, auto value) {
    return {name, static_cast<std::uint64_t>(value)};
}

class Show {
public:
    virtual ~Show() = default;

    // A sixtieth of a second.
    virtual void tick(const Input& input, recs::thread_pool& threads) = 0;
    virtual void draw(Canvas& canvas) = 0;

    // What a headless run prints.
    [[nodiscard]] virtual std::vector<Fact> state() const = 0;

    // Times that the show took itself, which are printed at the end.
    [[nodiscard]] virtual std::string times() const { return {}; }

    // If true, tick() is called during a pause too, and P is the show's to handle.
    [[nodiscard]] virtual bool pauses_itself() const { return false; }

    // Called once a frame, also while paused. The overlay must not outlive the show.
    virtual Overlay* overlay(const Input& /*input*/, Window& /*window*/) { return nullptr; }
};

struct About {
    const char* name;
    const char* summary;
    const char* controls;
    std::span<const PathFlag> own_flags = {};
};

using Maker = std::unique_ptr<Show> (*)(const Options& options);

// Returns the exit status: 0, 1 for a failure, 2 for a wrong call.
int run(int argc, char** argv, const About& about, Maker make);

template <class MyShow>
int run(int argc, char** argv, const About& about) {
    return run(argc, argv, about, [](const Options& options) -> std::unique_ptr<Show> {
        return std::make_unique<MyShow>(options);
    });
}

}  // namespace showcase
