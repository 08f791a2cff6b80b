#include "saves.h"

#include "recs/save_file.h"

namespace tanks {

void save_match(const Scene& scene, const std::filesystem::path& path) {
    check_match(scene);  // After an edit in the inspector, it might not load again.
    if (const recs::io_result result = recs::save_file(scene, path); !result) {
        throw Mistake{result.message()};
    }
}

// Into a new scene, because the save of another program would load too, with all of it dropped. That also
// gives Box2D a new world, so a save goes on in the same way every time.
Scene load_match(const std::filesystem::path& path, const Designs& designs) {
    Scene scene;
    scene.get<Designs>() = designs;
    if (const recs::io_result result = recs::load_file(scene, path); !result) {
        throw Mistake{result.message()};
    }
    if (scene.get<Terrain>().rows.empty()) {
        throw Mistake{path.string() + ": it is the save of another program"};
    }
    check_match(scene);
    return scene;
}

}  // namespace tanks
