// Every public header comes after the macros of other libraries, and leaves them working.
#include "foreign_macros.h"

#include "after_macros.recs.h"
#include "recs/diff.h"
#include "recs/prefab.h"
#include "recs/profile.h"
#include "recs/reflect.h"
#include "recs/save.h"
#include "recs/save_file.h"
#include "recs/snapshot.h"
#include "recs/thread_pool.h"
#if __has_include(<nlohmann/json.hpp>)
#include "recs/json.h"
#endif
#if __has_include(<imgui.h>)
#include "recs/imgui.h"
#endif

int main() {
    recs::scene<game::Schema> scene;
    scene.create(game::Place{4});
    scene.run();
    check(scene.size() == 1);
    return scene.get<game::Furthest>().x == max(7, 8) ? 0 : 1;
}
