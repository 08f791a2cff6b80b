// Saves to a file and loads it, and then fails to load a damaged one.
#include <filesystem>
#include <iostream>

#include "farm.recs.h"
#include "recs/save_file.h"

namespace fs = std::filesystem;
using namespace farm;

void load_and_show(recs::scene<Schema>& scene, const fs::path& path) {
    if (const recs::io_result result = recs::load_file(scene, path); !result) {
        std::cout << "cannot load: " << result.message() << '\n';
    }
    const Farmer& farmer = scene.get<Farmer>();
    if (const Crop* crop = scene.try_get<Crop>(farmer.favourite)) {
        std::cout << farmer.name << "'s favourite crop is " << crop->days << " days old\n";
    }
}

int main() {
    const fs::path path = "farm.save";
    recs::scene<Schema> scene;
    scene.get<Farmer>() = {"Ada", scene.create<Crop>()};
    scene.run();
    scene.run();
    if (const recs::io_result result = recs::save_file(scene, path); !result) {
        std::cout << "cannot save: " << result.message() << '\n';
        return 1;
    }

    recs::scene<Schema> next_day;
    load_and_show(next_day, path);

    // A damaged file is refused, and the game goes on as it was.
    next_day.run();
    fs::resize_file(path, 40);
    load_and_show(next_day, path);
    fs::remove(path);
}
