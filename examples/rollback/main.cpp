// Two peers hear each other's inputs late. Each guesses, and rolls back when it guessed wrong.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include "duel.recs.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"

using namespace duel;

constexpr unsigned ticks = 120;

Input pressed(unsigned player, unsigned tick) {
    return {static_cast<int>(tick / (7 + player * 4) % 3) - 1, tick / 5 % (3 + player) == 0};
}

struct peer {
    unsigned player;
    unsigned delay;  // In ticks, until the other's input arrives.
    recs::thread_pool* pool;

    recs::scene<Schema> scene{};
    std::array<recs::snapshot<Schema>, 8> before{};  // The state before each of the last ticks.
    std::array<Input, ticks> remote{};               // Heard, or else guessed.
    unsigned rollbacks = 0;

    void simulate(unsigned tick) {
        before[tick % before.size()].capture(scene);
        scene.get<Inputs>().of_player[player] = pressed(player, tick);
        scene.get<Inputs>().of_player[1 - player] = remote[tick];
        if (pool != nullptr) {
            scene.run(Phase::Simulate, Phase::Simulate, *pool);
        } else {
            scene.run(Phase::Simulate, Phase::Simulate);
        }
        scene.end_tick();
    }

    // The guess is that the other player goes on pressing the same keys.
    void hear(unsigned tick, Input input, unsigned simulated) {
        if (input != remote[tick]) {
            std::fill(remote.begin() + tick, remote.end(), input);
            before[tick % before.size()].restore(scene);
            for (unsigned again = tick; again < simulated; ++again) {
                simulate(again);
            }
            ++rollbacks;
        }
    }

    void play() {
        scene.create(Position{-50, 0}, Ship{0});
        scene.create(Position{50, 0}, Ship{1});
        for (int i = 0; i < 10'000; ++i) {
            scene.create<Dust>();
        }
        for (unsigned now = 0; now < ticks + delay; ++now) {
            if (now >= delay) {
                hear(now - delay, pressed(1 - player, now - delay), std::min(now, ticks));
            }
            if (now < ticks) {
                simulate(now);
                scene.run(Phase::Draw, Phase::Draw);
            }
        }
        std::printf("peer %u: %u rollbacks, %d frames drawn, %u entities, checksum %016llx\n", player,
                    rollbacks, scene.get<Screen>().frames, scene.size(),
                    static_cast<unsigned long long>(recs::checksum(scene)));
    }
};

int main() {
    recs::thread_pool pool(2,
                           std::chrono::nanoseconds{0});  // Uses its threads however little there is to do.
    peer first{.player = 0, .delay = 3, .pool = nullptr};
    peer second{.player = 1, .delay = 6, .pool = &pool};
    first.play();
    second.play();
    return recs::checksum(first.scene) == recs::checksum(second.scene) ? 0 : 1;
}
