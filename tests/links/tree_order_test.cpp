#include "army.h"
#include "recs/profile.h"

using namespace army;

namespace {

struct counting_executor {
    std::size_t most_tasks = 0;

    static std::size_t concurrency() { return 2; }
    static std::int64_t min_parallel_nanoseconds() { return 0; }

    // Backwards, which is right only if the tasks do not depend on each other.
    void parallel_for(std::size_t count, const auto& task) {
        most_tasks = count > most_tasks ? count : most_tasks;
        while (count != 0) {
            task(--count);
        }
    }
};

}  // namespace

TEST_CASE_METHOD(Army, "a child that was created before its parent is placed after it") {
    const recs::entity gun = scene.create(Local{1}, World{});
    const recs::entity turret = scene.create(Local{10}, World{});
    const recs::entity tank = scene.create(Local{100}, World{});
    scene.set(gun, Parent{turret});
    scene.set(turret, Parent{tank});
    scene.run<place>();
    CHECK(scene.get<World>(gun).x == 111);

    scene.reset<Parent>(gun);
    scene.set(tank, Parent{gun});
    scene.run<place>();
    CHECK(scene.get<World>(gun).x == 1);
    CHECK(scene.get<World>(turret).x == 111);

    scene.reset<World>(tank);
    scene.run<place>();
    CHECK(scene.get<World>(turret).x == 10);
}

TEST_CASE_METHOD(Army, "children come first, and a view of holders applies its terms") {
    const recs::entity cart = scene.create(Load{});
    const recs::entity crate = scene.create(Load{}, Parent{cart});
    const recs::entity bag = scene.create(Load{}, Parent{crate});
    scene.create(Item{1}, HeldBy{bag});
    scene.create(Item{10}, HeldBy{crate});
    scene.create(Item{100}, HeldBy{crate}, Hidden{});
    scene.create(HeldBy{crate});
    scene.run<weigh>();
    CHECK(scene.get<Load>(bag).mass == 1);
    CHECK(scene.get<Load>(cart).mass == 11);
}

TEST_CASE_METHOD(Army, "a tag goes down a whole tree in one pass") {
    const recs::entity low = scene.create();
    const recs::entity middle = scene.create();
    const recs::entity top = scene.create(Hidden{});
    scene.set(low, Parent{middle});
    scene.set(middle, Parent{top});
    scene.run<hide>();
    CHECK(scene.count<Hidden>() == 3);
    scene.reset<Hidden>(top);
    scene.run<hide>();
    CHECK(scene.count<Hidden>() == 0);
}

TEST_CASE_METHOD(Army, "a cursor and an early stop go by the tree, through ancestors that do not match") {
    const recs::entity c = named('c');
    const recs::entity stop = named('.');
    scene.set(stop, Parent{named('r')});
    scene.set(c, Parent{scene.create(Parent{stop})});
    take_log();
    scene.run<call_roll>();
    CHECK(take_log() == "0c1.");
}

TEST_CASE_METHOD(Army, "one large tree divides among threads") {
    handles nodes{scene.create(Local{1}, World{})};
    std::vector<int> depths{1};
    for (std::size_t i = 1; i < 15'000; ++i) {
        nodes.push_back(scene.create(Local{1}, World{}, Parent{nodes[(i - 1) / 3]}));
        depths.push_back(depths[(i - 1) / 3] + 1);
    }
    counting_executor threads;
    recs::profiler<Schema> profiler;
    profiler.run(scene, threads);
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        wrong += scene.get<World>(nodes[i]).x != depths[i] ? 1U : 0U;
    }
    CHECK(wrong == 0);
    threads.most_tasks = 0;
    scene.run<place>(threads);
    CHECK(threads.most_tasks >= 4);
}

TEST_CASE_METHOD(Army, "each round of a tree gives out provisional handles of its own, on any thread") {
    // The root lies after its children, and those are in different chunks. The last only queues a reset.
    handles buds;
    for (const recs::index i : {19'000U, 100U, 5'000U, 9'000U, 200U, 5'100U}) {
        scene.set(i, Bud{i != 9'000});
        buds.push_back(scene.entity_at(i));
    }
    scene.set(std::span{buds}.subspan(1, 3), Parent{buds[0]});
    scene.set(std::span{buds}.subspan(4), Parent{buds[3]});
    scene.run<unfold>(counting_executor{});
    for (const recs::entity e : buds) {
        const Bud& bud = scene.get<Bud>(e);
        CHECK(holders<HeldBy>(scene, e) == (bud.opens ? handles{bud.leaf} : handles{}));
    }
}
