#include <cstdio>

#include "race.recs.h"
#include "recs/diff.h"
#include "recs/snapshot.h"

int main() {
    using namespace race;
    recs::scene<Schema> host, guest;
    for (const int speed : {5, 4, 7}) {
        host.create(Car{0, speed});
        guest.create(Car{0, speed});
    }
    guest.get<Settings>().shows_puddles = false;

    int tick = 0;
    for (; tick < 100 && recs::checksum(host) == recs::checksum(guest); ++tick) {
        host.run();
        guest.run();
    }

    std::printf("after tick %d:\n", tick);
    for (const recs::difference& each : recs::differences(host, guest)) {
        std::printf("  entity %u has %s = %s on the host and %s on the guest\n", each.entity.index(),
                    each.path.c_str(), each.left.c_str(), each.right.c_str());
    }
}
