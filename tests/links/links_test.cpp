#include <ranges>
#include <type_traits>

#include "army.h"
#include "recs/reflect.h"

using namespace army;

static_assert(std::ranges::forward_range<recs::linked_range> && std::ranges::sized_range<recs::linked_range>);
static_assert(std::ranges::forward_range<recs::linked<HeldBy, const Item>> &&
              std::ranges::view<recs::linked<HeldBy, const Item>>);

TEST_CASE_METHOD(Army, "a link is const wherever it is handed out") {
    const recs::entity e = scene.create(HeldBy{scene.create()});
    static_assert(std::is_same_v<decltype(scene.get<HeldBy>(e)), const HeldBy&>);
    static_assert(std::is_same_v<decltype(scene.try_get<HeldBy>(e.index())), const HeldBy*>);
    static_assert(std::is_same_v<decltype(scene.ref(e).get<HeldBy>()), const HeldBy&>);
    static_assert(std::is_same_v<decltype(scene.get<Item>(e)), Item&>);
    int constants = 0;
    recs::for_each_component(scene, e,
                             [&]<class C>(std::string_view, C&) { constants += std::is_const_v<C>; });
    CHECK(constants == 1);
}

TEST_CASE_METHOD(Army, "holders are in the order in which they were linked") {
    const recs::entity bag = scene.create();
    const recs::entity box = scene.create();
    const recs::entity a = scene.create();
    const recs::entity b = scene.create(HeldBy{bag});
    const recs::entity c = scene.create(HeldBy{bag});
    CHECK(scene.set(a, HeldBy{bag}));
    CHECK(holders<HeldBy>(scene, bag) == handles{b, c, a});

    scene.set(b, HeldBy{bag, 5});
    CHECK(scene.get<HeldBy>(b).pocket == 5);
    CHECK(holders<HeldBy>(scene, bag) == handles{b, c, a});

    scene.set(b, HeldBy{box});
    scene.set(b, HeldBy{bag});
    scene.reset<HeldBy>(c);
    CHECK(holders<HeldBy>(scene, bag) == handles{a, b});
    CHECK(scene.linked<HeldBy>(bag).size() == 2);
    CHECK(scene.linked<HeldBy>(box).empty());
    CHECK(scene.linked<HeldBy>(recs::null).empty());
}

TEST_CASE_METHOD(Army, "a link to an entity that is not alive is refused") {
    const recs::entity dead = scene.create();
    scene.destroy(dead);
    const recs::entity bag = scene.create();
    const recs::entity e = scene.create(HeldBy{bag, 1});
    CHECK(scene.linked<HeldBy>(dead).empty());

    CHECK_FALSE(scene.set(e, HeldBy{dead, 2}));
    CHECK_FALSE(scene.set(e.index(), HeldBy{recs::null, 2}));
    CHECK_FALSE(scene.set<Item, Parent>(e));
    CHECK(scene.set<HeldBy>(e));
    CHECK(scene.create(Item{}, HeldBy{dead}) == recs::null);
    CHECK(scene.create<Note>() == recs::null);

    scene.defer().set(e, HeldBy{dead, 2});
    scene.set(e, Factory{scene.defer().create(HeldBy{dead})});
    scene.flush();
    CHECK(scene.get<Factory>(e).last == recs::null);
    CHECK(scene.dropped_creates() == 0);
    CHECK(scene.get<HeldBy>(e).pocket == 1);
    CHECK_FALSE(scene.has<Item>(e));
    CHECK(scene.size() == 2);
}

TEST_CASE_METHOD(Army, "only a tree refuses a cycle") {
    const recs::entity a = scene.create();
    const recs::entity b = scene.create(Parent{a}, HeldBy{a});
    const recs::entity c = scene.create(Parent{b}, HeldBy{b});
    CHECK_FALSE(scene.set(a, Parent{a}));
    CHECK_FALSE(scene.set(a, Parent{c}));
    CHECK_FALSE(scene.set(b, Parent{c}));
    CHECK(scene.get<Parent>(b).of == a);
    CHECK(scene.set(c, Parent{a}));
    CHECK(scene.set(a, HeldBy{c}));
    CHECK(scene.set(c, HeldBy{c}));
}

TEST_CASE_METHOD(Army, "destroying a target destroys the holders that cascade, and resets the others") {
    const recs::entity tank = named('t');
    const recs::entity turret = named('u', Parent{tank});
    named('g', Parent{turret});
    named('w', Parent{tank});
    const recs::entity shell = named('s', HeldBy{turret});
    take_log();
    CHECK(scene.destroy(tank));
    CHECK(take_log() == "-gu-ut-wt-t_");
    CHECK(scene.size() == 1);
    CHECK_FALSE(scene.has<HeldBy>(shell));
}

TEST_CASE_METHOD(Army, "an entity with two links relates many to many, and ends with either side") {
    const recs::entity ann = scene.create();
    const recs::entity bob = scene.create();
    const recs::entity chess = scene.create();
    const recs::entity choir = scene.create();
    const auto join = [&](recs::entity who, recs::entity club) {
        return scene.create(Bound{who}, Parent{club});
    };
    const recs::entity ann_chess = join(ann, chess);
    const recs::entity bob_choir = join(bob, choir);
    const recs::entity ann_choir = join(ann, choir);
    const recs::entity bob_chess = join(bob, chess);
    CHECK(holders<Bound>(scene, ann) == handles{ann_chess, ann_choir});
    CHECK(holders<Bound>(scene, bob) == handles{bob_choir, bob_chess});
    CHECK(holders<Parent>(scene, chess) == handles{ann_chess, bob_chess});
    CHECK(holders<Parent>(scene, choir) == handles{bob_choir, ann_choir});

    scene.destroy(ann);
    CHECK(holders<Parent>(scene, chess) == handles{bob_chess});
    CHECK(holders<Parent>(scene, choir) == handles{bob_choir});

    scene.destroy(chess);
    CHECK(holders<Bound>(scene, bob) == handles{bob_choir});

    scene.destroy(bob_choir);
    CHECK(scene.linked<Bound>(bob).empty());
    CHECK(scene.linked<Parent>(choir).empty());
    CHECK(scene.size() == 2);
}

TEST_CASE_METHOD(Army, "a cascade goes once round a cycle") {
    const recs::entity a = named('a');
    const recs::entity b = named('b', Bound{a});
    const recs::entity c = named('c', Parent{b});
    scene.set(a, Bound{c});
    scene.set(c, Bound{c});
    take_log();
    scene.destroy(a);
    CHECK(take_log() == "-cb-b_-a_");
    CHECK(scene.size() == 0);
}

TEST_CASE_METHOD(Army, "a hook that throws stops a cascade, and no link dangles") {
    const recs::entity tank = named('t');
    const recs::entity turret = named('u', Parent{tank});
    const recs::entity gun = named('g', Parent{turret});
    scene.get<Log>().throws_at = 'u';
    CHECK_THROWS(scene.destroy(tank));
    CHECK_FALSE(scene.alive(gun));
    CHECK(holders<Parent>(scene, tank) == handles{turret});
    CHECK(broken_invariant(scene).empty());
}

TEST_CASE_METHOD(Army, "linking keeps the target's slot in use") {
    scene.set(500, Item{});
    const recs::entity target = scene.entity_at(500);
    CHECK(scene.set(900, Parent{target}));
    scene.reset<Item>(target);
    CHECK(scene.alive(target));
    scene.reset<Parent>(900);
    CHECK(scene.size() == 1);
    scene.set(900, Parent{target});
    scene.destroy(target);
    CHECK(scene.size() == 0);
}

TEST_CASE_METHOD(Army, "a loop over holders may destroy them, or add more") {
    const recs::entity root = scene.create();
    for (int i = 0; i < 3; ++i) {
        scene.create(Parent{root});
    }
    for (const recs::entity child : scene.linked<Parent>(root)) {
        scene.clone(child);
    }
    CHECK(scene.size() == 7);
    for (const recs::entity child : scene.linked<Parent>(root)) {
        scene.destroy(child);
    }
    CHECK(scene.size() == 1);
}

TEST_CASE_METHOD(Army, "every way to lose a link takes it out of the reverse lookup") {
    const recs::entity prey = scene.create();
    const recs::entity hunter = scene.create(State::Chasing{prey}, Tired{}, Touching{prey}, HeldBy{prey});
    CHECK(holders<State::Chasing>(scene, prey) == handles{hunter});
    scene.run();
    CHECK(scene.has<State::Idle>(hunter));
    CHECK(scene.linked<State::Chasing>(prey).empty());
    CHECK(scene.linked<Touching>(prey).empty());
    scene.reset_all<HeldBy>();
    CHECK(scene.linked<HeldBy>(prey).empty());

    scene.set(hunter, Parent{prey});
    scene.init();
    scene.shrink_to_fit();
    CHECK(scene.linked<Parent>(scene.create()).empty());
}

TEST_CASE_METHOD(Army, "a link whose assignment throws part-way follows its value") {
    const recs::entity a = scene.create();
    const recs::entity b = scene.create();
    const recs::entity e = scene.create(Note{a, "first", {}});
    const Note second{b, "second", {}};
    Glass::brittle = true;
    CHECK_THROWS(scene.set(e, second));
    CHECK(holders<Note>(scene, scene.get<Note>(e).about) == handles{e});
}

TEST_CASE_METHOD(Army, "watchers see links change, and writes through a target") {
    const recs::entity bag = named('b', Local{});
    const recs::entity e = named('e', HeldBy{bag});
    const auto watch = [&] {
        take_log();
        scene.run<notice>();
        scene.run<notice_owner>();
        scene.run<notice_drop>();
        return take_log();
    };
    CHECK(watch() == "~b>e");
    scene.set(e, HeldBy{bag});
    CHECK(watch().empty());
    scene.set(e, HeldBy{e});
    scene.set(e, Touching{bag});
    scene.run<push>();
    CHECK(watch() == "~b>e");
    scene.set(e, HeldBy{bag});
    scene.destroy(bag);
    CHECK(watch() == "<e");
}

// A cycle check or a cascade that was quadratic would never end, and one that recursed would overflow the
// stack.
TEST_CASE("a chain of a million is built from both ends, measured and destroyed") {
    recs::scene<chain::Schema> scene;
    handles all(scene.capacity());
    scene.create_many<chain::Depth>(all);
    // The lower half of the slots grows upwards, and the upper half downwards.
    const std::size_t half = all.size() / 2;
    std::size_t linked = 0;
    for (std::size_t i = 0; i + 1 < half; ++i) {
        linked += scene.set(all[i], chain::Next{all[i + 1]}) ? 1U : 0U;
        linked += scene.set(all[half + i + 1], chain::Next{all[half + i]}) ? 1U : 0U;
    }
    CHECK(linked == all.size() - 2);
    CHECK(scene.set(all[half - 1], chain::Next{all.back()}));
    CHECK_FALSE(scene.set(all[half], chain::Next{all[0]}));
    scene.run();
    CHECK(scene.get<chain::Depth>(all[0]).value == all.size() - 1);
    CHECK(scene.destroy(handles{all[half], all[0]}) == 1);
    CHECK(scene.size() == 0);
}

// So would any search among the siblings.
TEST_CASE("one of very many siblings is linked, unlinked and destroyed by itself") {
    recs::scene<chain::Schema> scene;
    const recs::entity root = scene.create();
    handles children(200'000);
    scene.create_many(children);
    CHECK(scene.set(children, chain::Next{root}) == children.size());
    for (std::size_t i = children.size(); i != 2; i -= 2) {
        scene.destroy(children[i - 1]);
        scene.reset<chain::Next>(children[i - 2]);
    }
    CHECK(holders<chain::Next>(scene, root) == handles{children[0], children[1]});
}
