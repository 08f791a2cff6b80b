#include "show.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <exception>
#include <thread>
#include <utility>

namespace showcase {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t default_headless_ticks = 600;
constexpr std::chrono::microseconds frame_time{1'000'000 / 60};

// Adds what the command line holds down in this tick.
void play_script(const Options& options, std::uint64_t tick, Input& input) {
    for (const Hold& hold : options.holds) {
        if (hold.first_tick <= tick && tick <= hold.last_tick) {
            input.down.set(hold.key);
        }
    }
    for (const auto& [first_tick, place] : options.mouse) {
        if (first_tick <= tick) {
            input.mouse = place;
        }
    }
}

struct Times {
    double simulation = 0, drawing = 0;
    std::size_t threads = 0;

    [[nodiscard]] std::string text() const {
        std::array<char, 100> line{};
        std::snprintf(line.data(), line.size(), "simulation %.2f ms on %zu thread%s, drawing %.2f ms",
                      simulation, threads, threads == 1 ? "" : "s", drawing);
        return line.data();
    }
};

void run_headless(const Options& options, Show& show, recs::thread_pool& threads, Canvas& canvas) {
    const std::uint64_t ticks = options.ticks.value_or(default_headless_ticks);
    Times times{.threads = threads.concurrency()};
    Input input;
    bool paused = false;
    for (std::uint64_t done = 0; done < ticks; ++done) {
        input = {.down = {}, .down_before = input.down, .mouse = {}};
        play_script(options, done + 1, input);
        paused = !show.pauses_itself() && paused != input.pressed(Key::p);
        if (!paused) {
            times.simulation +=
                milliseconds_of([&] { show.tick(input, threads); }) / static_cast<double>(ticks);
        }
    }
    times.drawing = milliseconds_of([&] { show.draw(canvas); });

    for (const Fact& fact : show.state()) {
        std::printf("%s %" PRIu64 "\n", fact.name, fact.value);
    }
    // Not on standard output, which is the same in every run.
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", times.text().c_str());
}

void draw_status(Canvas& canvas, const About& about, const Times& times, bool paused) {
    const float top = Canvas::size.y - status_height;
    canvas.box({0, top}, {Canvas::size.x, status_height}, {}, 0.75F);
    canvas.text({10, top + 8}, std::string{about.controls} + "   P: pause   Esc: quit", grey, 1);
    canvas.text({Canvas::size.x - 10, top + 4}, paused ? "paused" : times.text(), white, 2, Align::right);
}

void run_in_window(const Options& options, const About& about, Window& window, Show& show,
                   recs::thread_pool& threads, Canvas& canvas) {
    const auto smooth = [](double& average, double latest) {
        average = average == 0 ? latest : average + (latest - average) / 20;
    };
    Times times{.threads = threads.concurrency()};
    Input input;
    Overlay* overlay = nullptr;
    bool paused = false;
    Clock::time_point next_frame = Clock::now();
    Clock::time_point last_frame = next_frame;
    for (std::uint64_t done = 0; done != options.ticks && window.poll(input, overlay); ++done) {
        play_script(options, done + 1, input);
        paused = !show.pauses_itself() && paused != input.pressed(Key::p);
        if (!options.ticks) {
            const Clock::time_point now = Clock::now();
            input.seconds = std::chrono::duration<float>(now - std::exchange(last_frame, now)).count();
        }
        overlay = show.overlay(input, window);
        if (!paused) {
            smooth(times.simulation, milliseconds_of([&] { show.tick(input, threads); }));
        }
        input.down_before = input.down;

        smooth(times.drawing, milliseconds_of([&] { show.draw(canvas); }));
        draw_status(canvas, about, times, paused);
        window.show(canvas, overlay);

        // Frames that are late are not made up for, which would make a slow machine slower still.
        next_frame = std::max(next_frame + frame_time, Clock::now());
        std::this_thread::sleep_until(next_frame);
    }
    show.draw(canvas);
}

void play(const Options& options, const About& about, Maker make) {
    // Before the show, whose overlay uses it to the end.
    std::optional<Window> window;
    if (!options.headless) {
        window.emplace(about.name);
    }
    const std::unique_ptr<Show> show = make(options);
    recs::thread_pool threads{options.threads};
    Canvas canvas;
    if (window) {
        run_in_window(options, about, *window, *show, threads, canvas);
    } else {
        run_headless(options, *show, threads, canvas);
    }
    std::fputs(show->times().c_str(), stderr);
    if (!options.screenshot.empty()) {
        canvas.save_png(options.screenshot);
    }
}

}  // namespace

int run(int argc, char** argv, const About& about, Maker make) {
    const std::string flags = flag_help(about.own_flags);
    try {
        const Options options = parse_options({argv, static_cast<std::size_t>(argc)}, about.own_flags);
        if (options.help) {
            std::printf("usage: %s [FLAG...]\n%s\n\n%s\n%s\n", about.name, about.summary, flags.c_str(),
                        about.controls);
        } else {
            play(options, about, make);
        }
        return 0;
    } catch (const UsageError& error) {
        std::fprintf(stderr, "%s: %s\nThe flags are:\n%s", about.name, error.what(), flags.c_str());
        return 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", about.name, error.what());
        return 1;
    }
}

}  // namespace showcase
