// The default executor.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

#include "recs/executor.h"

namespace recs {

class thread_pool {
public:
    // `threads` counts the caller, which works too; zero means one for each core. Work that takes
    // less than `min_parallel_time` stays on the caller.
    explicit thread_pool(std::size_t threads = 0,
                         std::chrono::nanoseconds min_parallel_time =
                             std::chrono::nanoseconds{default_min_parallel_nanoseconds})
        : min_parallel_time_{min_parallel_time}, shares_(threads != 0 ? threads : cores()) {
        workers_.threads.reserve(shares_.size() - 1);
        for (std::size_t worker = 1; worker < shares_.size(); ++worker) {
            workers_.threads.emplace_back([this, worker] { serve(worker); });
        }
    }

    [[nodiscard]] std::size_t concurrency() const { return shares_.size(); }
    [[nodiscard]] std::int64_t min_parallel_nanoseconds() const { return min_parallel_time_.count(); }

    // `task` must not throw. While the pool is busy, another call does its tasks on its own thread.
    template <class Task>
    void parallel_for(std::size_t count, const Task& task) noexcept {
        if (count > UINT32_MAX || busy_.exchange(true, std::memory_order_acquire)) {
            for (std::size_t i = 0; i < count; ++i) {
                task(i);
            }
            return;
        }
        const auto call = [&task](std::size_t i) { task(i); };
        task_ = &call;
        invoke_ = [](const void* erased, std::size_t i) { (*static_cast<decltype(&call)>(erased))(i); };
        publish(count);
        work(0);
        // Only tasks are awaited, not workers, so one that is slow to wake holds up nothing.
        while (unfinished_.load(std::memory_order_acquire) != 0) {
            std::this_thread::yield();
        }
        busy_.store(false, std::memory_order_release);
    }

private:
    // A thread starts on the same tasks each tick, whose data its cache may still hold.
    struct alignas(64) share {
        std::atomic<std::uint64_t> tasks{0};  // The next in the low half, the end in the high half.
    };

    // Joins in its own destructor, which also runs when a later thread fails to start.
    struct workers {
        std::atomic<std::uint64_t> round{0};
        std::atomic<bool> stopping{false};
        std::mutex mutex;
        std::condition_variable wake;
        std::vector<std::thread> threads;

        void start_round() {
            {
                const std::lock_guard lock{mutex};
                round.fetch_add(1, std::memory_order_release);
            }
            wake.notify_all();
        }

        ~workers() {
            stopping.store(true);
            start_round();
            for (std::thread& thread : threads) {
                thread.join();
            }
        }
    };

    // Long enough to bridge the gaps within a tick, and short against a frame.
    RECS_PER_LIBRARY static constexpr std::chrono::microseconds spin_time{200};

    static std::size_t cores() {
        const unsigned found = std::thread::hardware_concurrency();
        return found != 0 ? found : 1;
    }

    void publish(std::uint64_t count) {
        unfinished_.store(count, std::memory_order_relaxed);
        const std::uint64_t threads = shares_.size();
        for (std::size_t i = 0; i < shares_.size(); ++i) {
            shares_[i].tasks.store(count * (i + 1) / threads << 32U | count * i / threads,
                                   std::memory_order_release);
        }
        workers_.start_round();
    }

    void work(std::size_t worker) {
        for (std::size_t step = 0; step < shares_.size(); ++step) {
            std::atomic<std::uint64_t>& tasks = shares_[(worker + step) % shares_.size()].tasks;
            std::uint64_t seen = tasks.load(std::memory_order_relaxed);
            while ((seen & UINT32_MAX) < seen >> 32U) {
                if (tasks.compare_exchange_weak(seen, seen + 1, std::memory_order_acquire,
                                                std::memory_order_relaxed)) {
                    invoke_(task_, static_cast<std::uint32_t>(seen));
                    unfinished_.fetch_sub(1, std::memory_order_release);
                    ++seen;
                }
            }
        }
    }

    void serve(std::size_t worker) {
        for (std::uint64_t served = 0;;) {
            const auto called = [&] { return workers_.round.load(std::memory_order_acquire) != served; };
            const auto deadline = std::chrono::steady_clock::now() + spin_time;
            while (!called() && std::chrono::steady_clock::now() < deadline) {
                std::this_thread::yield();
            }
            if (!called()) {
                std::unique_lock lock{workers_.mutex};
                workers_.wake.wait(lock, called);
            }
            served = workers_.round.load(std::memory_order_acquire);
            if (workers_.stopping.load()) {
                return;
            }
            work(worker);
        }
    }

    std::chrono::nanoseconds min_parallel_time_;
    std::vector<share> shares_;
    const void* task_ = nullptr;
    void (*invoke_)(const void*, std::size_t) = nullptr;
    std::atomic<std::uint64_t> unfinished_{0};
    std::atomic<bool> busy_{false};
    workers workers_;  // Last, so that its threads end before anything that they use.
};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
