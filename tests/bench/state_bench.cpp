// Snapshots, checksums and saves, beside one memcpy of the components' data.
#include <cstring>
#include <istream>
#include <ostream>

#include "harness.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "state.recs.h"

namespace state {
namespace {

using bench::million;

struct plain_copy {
    std::vector<char> from;
    std::vector<char> to;

    explicit plain_copy(recs::index entities)
        : from(entities * (sizeof(Position) + sizeof(Velocity) + sizeof(Health)), 1), to(from) {}

    void step() { std::memcpy(to.data(), from.data(), from.size()); }
};

// Pays for the first touch of every page, as a new scene does.
struct copy_to_new_memory : plain_copy {
    using plain_copy::plain_copy;

    void step() {
        std::byte* const pages = recs::detail::pages::reserve(from.size(), from.size());
        std::memcpy(pages, from.data(), from.size());
        recs::detail::pages::release(pages, from.size());
    }
};

struct populated {
    recs::scene<Schema> scene;

    explicit populated(recs::index entities) {
        for (recs::index i = 0; i < entities; ++i) {
            scene.create(Position{static_cast<float>(i), 1, 2}, Velocity{},
                         Health{static_cast<int>(i % 100)});
        }
    }
};

struct capture : populated {
    recs::snapshot<Schema> taken;

    using populated::populated;

    void step() { taken.capture(scene); }
};

// Goes back and forth between two states, which differ in 1% of their entities.
struct restore : populated {
    recs::snapshot<Schema> taken[2];
    std::size_t turn = 0;

    explicit restore(recs::index entities) : populated(entities) {
        taken[0].capture(scene);
        const std::uint64_t first = recs::checksum(scene);
        for (recs::index i = 0; i < entities; i += 100) {
            scene.destroy(scene.entity_at(i));
        }
        taken[1].capture(scene);
        step();
        bench::require(recs::checksum(scene) == first, "a restore brings the state back");
    }

    void step() { taken[turn++ % 2].restore(scene); }
};

struct checksum : populated {
    using populated::populated;

    void step() const { benchmark::DoNotOptimize(recs::checksum(scene)); }
};

// A file in memory that never grows, so that no disk and no reallocation is timed.
struct memory_file : std::streambuf {
    std::vector<char> bytes;

    explicit memory_file(std::size_t room) : bytes(room) {}

    void rewind_to_write() { setp(bytes.data(), bytes.data() + bytes.size()); }
    void rewind_to_read() { setg(bytes.data(), bytes.data(), pptr()); }
};

struct save : populated {
    memory_file file;

    explicit save(recs::index entities) : populated(entities), file(std::size_t{entities} * 40) {}

    void step() {
        file.rewind_to_write();
        std::ostream stream(&file);
        bench::require(recs::save(scene, stream), "the save is written");
    }
};

struct load : save {
    recs::scene<Schema> target;

    explicit load(recs::index entities) : save(entities) {
        save::step();
        step();
        bench::require(recs::checksum(target) == recs::checksum(scene), "a load gives the saved state");
    }

    void step() {
        file.rewind_to_read();
        std::istream stream(&file);
        bench::require(recs::load(target, stream), "the save loads");
    }
};

struct load_into_new_scene : load {
    using load::load;

    void step() {
        target = {};
        load::step();
    }
};

const bool registered = [] {
    using bench::add;
    using bench::goal;
    add<plain_copy>("snapshot/memcpy", rollback_entities);
    add<capture>("snapshot/capture", rollback_entities);
    add<restore>("snapshot/restore", rollback_entities);
    add<checksum>("snapshot/checksum", rollback_entities);
    add<plain_copy>("save/memcpy", million);
    add<copy_to_new_memory>("save/memcpy_to_new_memory", million);
    add<save>("save/save", million);
    add<load>("save/load", million);
    add<load_into_new_scene>("save/load_new", million);
    add<save>("save/quarter_save", million / 4);
    add<load>("save/quarter_load", million / 4);
    return bench::compare({
        {"Capture 100,000 entities", "snapshot/capture", {"snapshot/memcpy"}, goal::time_at_most, 1.5},
        {"Capture 100,000 entities", "snapshot/capture", {"snapshot/entt_capture"}, goal::times_faster, 5},
        {"Restore 100,000 entities", "snapshot/restore", {"snapshot/memcpy"}, goal::time_at_most, 1.5},
        {"Restore 100,000 entities", "snapshot/restore", {"snapshot/entt_restore"}, goal::times_faster, 5},
        {"Checksum of 100,000 entities", "snapshot/checksum", {"snapshot/memcpy"}},
        {"Save a million entities", "save/save", {"save/memcpy"}, goal::time_at_most, 10},
        {"Load a million entities", "save/load", {"save/memcpy"}, goal::time_at_most, 10},
        {"The same into a new scene", "save/load_new", {"save/memcpy"}},
        {"The same into a new scene", "save/load_new", {"save/memcpy_to_new_memory"}, goal::time_at_most, 10},
        {"Save a million, beside a quarter as many", "save/save", {"save/quarter_save"}},
        {"Load a million, beside a quarter as many", "save/load", {"save/quarter_load"}},
    });
}();

}  // namespace
}  // namespace state
