// Every feature of format 1 against today's runtime. The pinned checksums and format1_full.save come from
// the runtime of version 0.1.0, so a failure here means that a user's replays or saves would break.
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "format1.recs.h"  // It defines the table that Point shares.
#include "format1_full.recs.h"
#include "recs/reflect.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#include "support/catch.h"

using namespace format1_full;
using namespace format1_full::herd;

void herd::slay(recs::entity self, const Bite& bite, const Tame&, const Clock& clock, Report& report,
                Host& host) {
    if (bite.depth == 6) {
        ++report.slain;
        ++host.slain_by_tick[clock.tick];
        host.scene->destroy(self);
    }
}

namespace {

constexpr std::uint64_t checksum_when_crowded = 0xf851e5bdee26852dU;
constexpr std::uint64_t checksum_when_saved = 0x23ae9a68144b1e09U;
constexpr std::uint64_t checksum_at_the_end = 0x9986e1d1f673af10U;

enum class ticking { serially, on_threads, by_groups };

// One story in three acts, each of which ends at a pinned checksum.
class story {
public:
    recs::scene<Schema> scene;

    explicit story(ticking way = ticking::serially) : way_{way} { scene.get<Host>().scene = &scene; }

    void play_until_crowded() {
        populate(6000);
        play(9);
    }

    // One animal in a hundred stays, which keeps the save small.
    void play_until_saved() {
        int seen = 0;
        for (const auto [animal] : scene.view<recs::with<Energy>>()) {
            if (seen++ % 100 != 0) {
                scene.destroy(animal);
            }
        }
        play(2);
        populate(9);
    }

    void play_to_the_end() {
        populate(4500);
        play(6);
    }

    void play(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            if (way_ == ticking::serially) {
                scene.run();
            } else if (way_ == ticking::on_threads) {
                scene.run(pool_);
            } else {
                scene.run(Group::Sense, Group::Sense);
                scene.run(Group::Move, Group::Tally, pool_);
                scene.end_tick();
            }
        }
    }

private:
    ticking way_;
    recs::thread_pool pool_{3, {}};

    void populate(int animals) {
        recs::entity leader = scene.create(Well{5}, Looks{});
        std::vector<recs::entity> made;
        for (int i = 0; i < animals; ++i) {
            const Position position{{i, -i}};
            const Energy energy{4 + i % 23};
            if (i % 8 == 0) {
                leader = scene.create(position, energy, Tame{}, Mood::Calm{});
                made.push_back(leader);
            } else {
                made.push_back(scene.create(position, Velocity{i % 5, 0}, energy));
            }
            if (i % 3 == 1) {
                scene.set<Follows>(made.back(), {leader});
            }
        }
        for (std::size_t i = 5; i < made.size(); i += 331) {
            scene.destroy(made[i]);
        }
    }
};

void check_the_census(recs::scene<Schema>& scene) {
    const Census& census = scene.get<Census>();
    CHECK(census.living == static_cast<int>(scene.count<Energy>()));
    CHECK(census.hungry == static_cast<int>(scene.count<Hungry>()));
    CHECK(census.afraid == static_cast<int>(scene.count<Mood::Afraid>()));
}

void check_for_holes_and_reuse_in_two_chunks(recs::scene<Schema>& scene) {
    for (const recs::index first : {0U, 4096U}) {
        int holes = 0, reused = 0, trailing_holes = 0;
        for (recs::index i = first; i < first + 4096; ++i) {
            const recs::entity holder = scene.entity_at(i);
            if (holder == recs::null) {
                ++trailing_holes;
            } else {
                holes += std::exchange(trailing_holes, 0);
                reused += holder.generation() != 0 ? 1 : 0;
            }
        }
        CAPTURE(first);
        CHECK(holes > 0);
        CHECK(reused > 0);
    }
}

template <class T>
std::string field_names(const T& value) {
    std::string names;
    recs::for_each_field(value, [&](std::string_view name, const auto&) { (names += name) += ' '; });
    return names;
}

}  // namespace

TEST_CASE("format 1: each kind of parameter, result and hook does its work in one tick") {
    story told{GENERATE(ticking::serially, ticking::on_threads, ticking::by_groups)};
    recs::scene<Schema>& scene = told.scene;
    const auto animal = [&](recs::index i, Point at, int points) {
        scene.set<Position>(i, {at});
        scene.set<Energy>(i, {points});
        return scene.entity_at(i);
    };
    // The first tick has no wind, and bites every fifth slot.
    const recs::entity leader = animal(1, {5, 0}, 20);
    const recs::entity follower = animal(5, {0, 0}, 20);
    const recs::entity hungry = animal(7, {0, 0}, 3);
    const recs::entity starving = animal(10, {9, 8}, 1);
    const recs::entity victim = animal(15, {0, 0}, 20);
    scene.set<Tame>(leader);
    scene.set<Tame>(victim);
    scene.set<Velocity>(follower, {2, 0});
    scene.set<Follows>(follower, {leader});
    scene.set<Follows>(hungry, {leader});
    scene.set<Mood>(follower, {2});
    scene.set<Mood::Calm>(follower);
    const recs::entity well = scene.create(Well{5}, Looks{});
    const recs::entity dry_well = scene.create(Well{-9});
    told.play(1);

    CHECK(scene.get<Energy>(leader).points == 20);
    CHECK(scene.get<Position>(follower).at.x == 2);
    CHECK(scene.get<Position>(follower).at.y == 2);
    CHECK(scene.get<Energy>(follower).points == 20 - 1 - 4);
    CHECK((scene.has<Mood::Afraid::Fleeing>(follower) && !scene.has<Mood::Calm>(follower)));
    CHECK(scene.get<Energy>(hungry).points == 3 - 1 + 2);
    CHECK((scene.has<Hungry>(hungry) && !scene.has<Follows>(hungry) && scene.has<Follows>(follower)));
    CHECK((scene.get<Rank>(hungry).place == 2 && scene.get<Rank>(hungry).of == 3));
    CHECK((!scene.alive(starving) && !scene.alive(victim) && !scene.alive(dry_well)));
    CHECK((scene.count<Bite>() == 0 && scene.count<Fed>() == 0));

    const auto heirs = scene.view<const Position, const Energy, recs::without<Rank>>();
    REQUIRE(heirs.size() == 1);
    for (const auto [heir, position, energy] : heirs) {
        CHECK((position.at.x == 9 && energy.points == 12 && scene.has<Mood::Calm>(heir)));
    }

    const Report& report = scene.get<Report>();
    CHECK((report.content == 1 && report.fed == 1 && report.slain == 1));
    CHECK(scene.get<Well>(well).water == 6);
    CHECK(scene.get<Diary>().levels.second == std::vector{6});
    CHECK(scene.get<Census>().wells_seen == 2);
    CHECK(scene.get<Census>().mood_flips == 3);
    check_the_census(scene);

    // The follower settles in the third tick, by commands of the last group.
    told.play(2);
    CHECK((scene.has<Mood::Calm>(follower) && !scene.has<Mood::Afraid>(follower)));
    CHECK(scene.has<Bite>(follower));
}

TEST_CASE("format 1: a system that returns false ends its pass") {
    story told;
    for (recs::index i = 0; i < 50; ++i) {
        told.scene.set<Energy>(i * 5 + 1, {5});
    }
    told.play(1);
    CHECK(told.scene.get<Trough>().water == 0);
    CHECK(told.scene.get<Energy>(39 * 5 + 1).points == 5 - 1 + 2);
    CHECK(told.scene.get<Energy>(40 * 5 + 1).points == 5 - 1);
}

TEST_CASE("format 1: a long story reaches the pinned checksums, and again after a rollback") {
    story told{GENERATE(ticking::serially, ticking::on_threads, ticking::by_groups)};
    recs::scene<Schema>& scene = told.scene;
    told.play_until_crowded();
    check_the_census(scene);
    CHECK(recs::checksum(scene) == checksum_when_crowded);

    // Unsaved data is in no checksum, and a rollback takes it away.
    const recs::entity sketched = *scene.entities().begin();
    scene.set<Sketch>(sketched, {});
    scene.set<Sketch::Inked>(sketched);
    CHECK(recs::checksum(scene) == checksum_when_crowded);
    recs::snapshot<Schema> crowded;
    crowded.capture(scene);

    for (int round = 0; round < 2; ++round) {
        told.play_until_saved();
        CHECK(recs::checksum(scene) == checksum_when_saved);
        told.play_to_the_end();
        check_for_holes_and_reuse_in_two_chunks(scene);
        check_the_census(scene);
        CHECK(recs::checksum(scene) == checksum_at_the_end);

        crowded.restore(scene);
        CHECK(recs::checksum(scene) == checksum_when_crowded);
        CHECK((scene.count<Sketch>() == 0 && scene.count<Sketch::Inked>() == 0));
        CHECK(scene.get<Host>().slain_by_tick.rbegin()->first > scene.get<Clock>().tick);
    }
}

TEST_CASE("format 1: a released save loads, and the story goes on from it") {
    story told{GENERATE(ticking::serially, ticking::on_threads)};
    recs::scene<Schema>& scene = told.scene;
    std::ifstream file(RECS_SOURCE_DIR "/tests/formats/format1_full.save", std::ios::binary);
    const recs::io_result loaded = recs::load(scene, file);
    INFO(loaded.message());
    REQUIRE(loaded);
    CHECK(loaded.dropped().empty());
    CHECK(recs::checksum(scene) == checksum_when_saved);
    check_the_census(scene);

    const Diary& diary = scene.get<Diary>();
    CHECK((diary.title == "herd" && diary.entries.size() == 11));
    CHECK(diary.levels.first.high == 5 + 11 * 12 / 2);
    CHECK((scene.count<Looks>() == 2 && scene.count<Follows>() == 3));
    scene.view<const Looks>().each([](const Looks& looks) {
        CHECK((looks.birth == -5'000'000'000 && looks.lean == -2 && looks.weight == -0.25));
    });

    told.play_to_the_end();
    CHECK(recs::checksum(scene) == checksum_at_the_end);
}

TEST_CASE("format 1: the tables name every type, field and enumerator") {
    CHECK(recs::name_of<Mood::Afraid::Fleeing> == "format1_full::herd::Mood::Afraid::Fleeing");
    CHECK(recs::name_of<struct weather> == "format1_full::herd::weather");
    const Looks looks;
    CHECK(field_names(looks) == "horned initial birth genes spots lean height weight coat serial gait scars "
                                "horns ages collar nothing ears ");
    CHECK(field_names(looks.horns[0]) == field_names(format1::Point{}));
    CHECK(field_names(looks.ages) == "low high ");
    CHECK(field_names(looks.collar) == "brand size ");
    CHECK(field_names(looks.ears) == "left right ");
    CHECK(field_names(looks.nothing).empty());
    CHECK(field_names(Sketch{}) == "stroke word shade sealed ");
    CHECK(field_names(Word{}) == "low ");
    CHECK(field_names(Sealed{}).empty());
    CHECK(recs::enumerator_name(looks.coat) == "White");
    CHECK(recs::enumerator_name(looks.gait) == "Walk");
    CHECK(recs::enumerator_name(Shade::Black) == "Dark");
    CHECK(recs::enumerator_name(looks.serial).empty());
}

TEST_CASE("format 1: the other schemas of the header tick") {
    recs::scene<fence::Schema> posts;
    posts.run();
    CHECK(posts.count<fence::Post>() == 70);
    CHECK(posts.get<fence::Wire>().length == 69 * 70 / 2);

    recs::scene<blank::Schema> nothing;
    const recs::entity only = nothing.create();
    nothing.run();
    CHECK(nothing.alive(only));
    CHECK(nothing.create() == recs::null);
}
