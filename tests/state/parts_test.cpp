// A part that is only added to the list takes part in everything that the whole scene does.
#include <cstdint>
#include <string>

#include "extra_part.h"
#include "recs/snapshot.h"
#include "save_bytes.h"
#include "support/catch.h"

namespace {

using scene = recs::scene<extended::Schema>;

auto& state_of(const scene& owner) {
    return recs::detail::core_of(owner).state();
}

}  // namespace

TEST_CASE("a new state part is cleared and shrunk, and a derived one rebuilt") {
    scene game;
    state_of(game).score = 7;
    state_of(game).doubled = 14;
    game.shrink_to_fit();
    CHECK((state_of(game).times_shrunk == 1 && state_of(game).score == 7));
    game.init();
    CHECK((state_of(game).score == 0 && state_of(game).doubled == 0));
}

TEST_CASE("a new state part is rolled back and checksummed") {
    scene game;
    state_of(game).score = 7;
    const std::uint64_t sum = recs::checksum(game);
    recs::snapshot<extended::Schema> before;
    before.capture(game);

    state_of(game).score = 8;
    CHECK(recs::checksum(game) != sum);
    before.restore(game);
    CHECK((state_of(game).score == 7 && state_of(game).doubled == 14));
    CHECK(recs::checksum(game) == sum);
}

TEST_CASE("a new state part is saved, and its refusal leaves every part untouched") {
    scene source;
    scene target;
    source.create<extended::Mark>();
    state_of(source).score = 101;
    CHECK(load_from(saved(source), target).message() == "the score is too high");
    CHECK((state_of(target).score == 0 && target.size() == 0));

    state_of(source).score = 7;
    REQUIRE(load_from(saved(source), target));
    CHECK((state_of(target).score == 7 && state_of(target).doubled == 14 && target.size() == 1));
}

TEST_CASE("a resource's destructor can still call its scene") {
    bool applied = false;
    {
        scene game;
        const recs::entity owned = game.create();
        // Gives the queue memory, which a queue that was destroyed too early would have freed.
        game.defer().set<extended::Mark>(owned);
        game.flush();
        game.get<extended::Widget>().on_destruction = {nullptr, [&, owned](void*) {
                                                           game.defer().destroy(owned);
                                                           game.flush();
                                                           applied = !game.alive(owned);
                                                       }};
    }
    CHECK(applied);
}
