#include <cstdio>
#include <fstream>
#include <map>
#include <string>

#include "recs/json.h"
#include "units.recs.h"

int main() {
    using namespace units;
    std::map<std::string, recs::prefab<Schema>> types;
    for (const std::string name : {"tank", "scout"}) {
        std::ifstream file{UNITS_FOLDER "/" + name + ".json"};
        if (const recs::io_result result = recs::read_json(types[name], file); !result) {
            std::printf("%s.json: %s\n", name.c_str(), result.message().c_str());
            return 1;
        }
    }

    recs::scene<Schema> scene;
    int x = 0;
    for (const char* const name : {"scout", "tank", "tank"}) {
        const recs::entity unit = scene.spawn(types[name], Position{x += 10});
        std::printf("a %s at %d has %d points\n", name, scene.get<Position>(unit).x,
                    scene.get<Health>(unit).points);
        for (const recs::entity mounted : scene.linked<MountedOn>(unit)) {
            const Gun& gun = scene.get<Gun>(mounted);
            std::printf("  its %s do %d\n", gun.ammo == Ammo::Shell ? "shells" : "bullets", gun.damage);
        }
    }
}
