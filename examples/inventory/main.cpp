#include <cstdio>

#include "items.recs.h"

int main() {
    using namespace items;
    recs::scene<Schema> scene;
    const recs::entity knight = scene.create<Load>();
    const recs::entity thief = scene.create<Load>();
    scene.create(Item{"sword", 4}, HeldBy{knight});
    const recs::entity purse = scene.create(Item{"purse", 1}, HeldBy{knight});
    scene.create(Item{"rope", 2}, HeldBy{thief});

    const auto show = [&](const char* name, recs::entity owner) {
        std::printf("the %s carries %d:", name, scene.get<Load>(owner).mass);
        for (const recs::entity item : scene.linked<HeldBy>(owner)) {
            std::printf(" %s", scene.get<Item>(item).name);
        }
        std::printf("\n");
    };

    scene.set(purse, HeldBy{thief});
    scene.run();
    show("knight", knight);
    show("thief", thief);

    scene.destroy(thief);
    std::printf("the thief falls, and %u items lie on the ground\n",
                scene.view<const Item, recs::without<HeldBy>>().size());
}
