// Snapshots, checksums and saves, beside one memcpy of the components' data.
#include <cstring>
#include <istream>
#include <ostream>
#include <random>
#include <string>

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

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(pptr() - pbase()); }
    void rewind_to_write() { setp(bytes.data(), bytes.data() + bytes.size()); }
    void rewind_to_read() { setg(bytes.data(), bytes.data(), pptr()); }
};

struct populated_small {
    recs::scene<small_state::Schema> scene;

    explicit populated_small(recs::index entities) {
        for (recs::index i = 0; i < entities; ++i) {
            scene.create(small_state::Cell{static_cast<std::int16_t>(i % 1000), 1}, small_state::Stats{});
        }
    }
};

template <class Start, class... Cs>
struct untouched : Start {
    static constexpr std::size_t entity_size = (sizeof(Cs) + ...);

    using Start::Start;

    void refill(recs::index entities) {
        while (this->scene.size() < entities) {
            this->scene.template create<Cs...>();
        }
    }
};

// A random tenth has died 20 times over, and all but the last have been replaced.
template <class Start>
struct played : Start {
    explicit played(recs::index entities) : Start(entities) {
        std::minstd_rand random(1);
        for (int round = 0; round < 20; ++round) {
            this->refill(entities);
            while (this->scene.size() > entities - entities / 10) {
                this->scene.destroy(this->scene.entity_at(static_cast<recs::index>(random() % entities)));
            }
        }
    }
};

using floats = untouched<populated, Position, Velocity, Health>;
using small_integers = untouched<populated_small, small_state::Cell, small_state::Stats>;

template <class Start>
struct save : Start {
    memory_file file;

    // `title` names the scene in the report of the save's size.
    explicit save(recs::index entities, const char* title = nullptr)
        : Start(entities), file(entities * (Start::entity_size + 40)) {
        step();
        if (title != nullptr) {
            const auto data = static_cast<double>(this->scene.size() * Start::entity_size);
            bench::record(std::string("A save's size over its data's: ") + title,
                          static_cast<double>(file.size()) / data, 1.2);
        }
    }

    void step() {
        file.rewind_to_write();
        std::ostream stream(&file);
        bench::require(recs::save(this->scene, stream), "the save is written");
    }
};

template <class Start>
struct load : save<Start> {
    decltype(Start::scene) target;

    explicit load(recs::index entities) : save<Start>(entities) {
        step();
        bench::require(recs::checksum(target) == recs::checksum(this->scene), "a load gives the saved state");
    }

    void step() {
        this->file.rewind_to_read();
        std::istream stream(&this->file);
        bench::require(recs::load(target, stream), "the save loads");
    }
};

struct load_into_new_scene : load<floats> {
    using load::load;

    void step() {
        target = {};
        load::step();
    }
};

struct old_scene {
    recs::scene<old_state::Schema> scene;

    explicit old_scene(recs::index) {}
};

template <class C>
struct load_after_change : save<untouched<old_scene, C>> {
    recs::scene<new_state::Schema> target;

    explicit load_after_change(recs::index entities) : save<untouched<old_scene, C>>(entities) {
        this->refill(entities);
        save<untouched<old_scene, C>>::step();
    }

    void step() {
        this->file.rewind_to_read();
        std::istream stream(&this->file);
        bench::require(recs::load(target, stream), "the save loads");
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
    add<save<floats>>("save/save", million, "32 bytes an entity");
    add<load<floats>>("save/load", million);
    add<save<played<floats>>>("save/played_save", million, "32 bytes an entity, played in");
    add<load<played<floats>>>("save/played_load", million);
    add<save<small_integers>>("save/small_save", million, "8 bytes of small integers");
    add<load<small_integers>>("save/small_load", million);
    add<save<played<small_integers>>>("save/small_played_save", million,
                                      "8 bytes of small integers, played in");
    add<load<played<small_integers>>>("save/small_played_load", million);
    add<load_into_new_scene>("save/load_new", million);
    add<save<floats>>("save/quarter_save", million / 4);
    add<load<floats>>("save/quarter_load", million / 4);
    add<load_after_change<old_state::Narrow>>("save/changed_10_fields", 20'000U);
    add<load_after_change<old_state::Wide>>("save/changed_100_fields", 20'000U);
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
        {"Save a scene that has been played in", "save/played_save", {"save/save"}},
        {"Load a scene that has been played in", "save/played_load", {"save/load"}},
        {"Save a million, beside a quarter as many", "save/save", {"save/quarter_save"}},
        {"Load a million, beside a quarter as many", "save/load", {"save/quarter_load"}},
        {"Load 100 fields across a change, beside 10",
         "save/changed_100_fields",
         {"save/changed_10_fields"},
         goal::time_at_most,
         15},
    });
}();

}  // namespace
}  // namespace state
