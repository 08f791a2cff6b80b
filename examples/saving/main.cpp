// Saves to a temporary file and renames it, so that a crash cannot destroy the previous save.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "farm.recs.h"
#include "recs/save.h"

namespace fs = std::filesystem;
using namespace farm;

bool save_safely(const recs::scene<Schema>& scene, const fs::path& path) {
    const fs::path temporary = fs::path(path).concat(".new");
    std::ofstream file(temporary, std::ios::binary);
    const recs::io_result result = recs::save(scene, file);
    file.close();
    std::error_code error;
    if (result && file) {
        fs::rename(temporary, path, error);
        if (!error) {
            return true;
        }
    }
    std::cout << "cannot save: "
              << (!result ? result.message()
                  : error ? error.message()
                          : "closing failed")
              << '\n';
    fs::remove(temporary, error);
    return false;
}

void load_and_show(recs::scene<Schema>& scene, const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (const recs::io_result result = recs::load(scene, file); !result) {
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
    if (!save_safely(scene, path)) {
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
