// The snapshots of state_bench.cpp in EnTT, through archives that only copy bytes and never allocate.
#include <cstring>

#include "entt_peer.h"
#include "harness.h"
#include "state.h"

#include <entt/entity/snapshot.hpp>

namespace state {
namespace {

struct writer {
    std::byte* next;

    template <class T>
    void operator()(const T& value) {
        std::memcpy(next, &value, sizeof value);
        next += sizeof value;
    }
};

struct reader {
    const std::byte* next;

    template <class T>
    void operator()(T& value) {
        std::memcpy(&value, next, sizeof value);
        next += sizeof value;
    }
};

struct entt_capture {
    entt::registry registry;
    std::vector<std::byte> bytes = std::vector<std::byte>(std::size_t{rollback_entities} * 64);

    entt_capture() {
        for (recs::index i = 0; i < rollback_entities; ++i) {
            const entt::entity e = registry.create();
            registry.emplace<Position>(e, static_cast<float>(i), 1.0F, 2.0F);
            registry.emplace<Velocity>(e);
            registry.emplace<Health>(e, static_cast<int>(i % 100));
        }
    }

    void step() {
        writer out{bytes.data()};
        entt::snapshot{registry}.get<entt::entity>(out).get<Position>(out).get<Velocity>(out).get<Health>(
            out);
    }
};

struct entt_restore : entt_capture {
    entt_restore() { entt_capture::step(); }

    // The loader needs an empty registry. Clearing the storages one by one is the quickest way, and
    // keeps their memory.
    void step() {
        registry.storage<Position>().clear();
        registry.storage<Velocity>().clear();
        registry.storage<Health>().clear();
        registry.storage<entt::entity>().clear();
        reader in{bytes.data()};
        entt::snapshot_loader{registry}.get<entt::entity>(in).get<Position>(in).get<Velocity>(in).get<Health>(
            in);
        bench::require(registry.storage<Health>().size() == rollback_entities, "EnTT restores every entity");
    }
};

const bool registered =
    bench::add<entt_capture>("snapshot/entt_capture") && bench::add<entt_restore>("snapshot/entt_restore");

}  // namespace
}  // namespace state
