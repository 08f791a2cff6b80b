// The host owns the scene, which lives on while its systems are replaced.
#include <dlfcn.h>

#include <cstdio>
#include <filesystem>

#include "pond.recs.h"

int main() {
    recs::scene<pond::Schema> scene;
    const recs::entity frog = scene.create<pond::Frog>();

    for (const char* build : {FIRST_BUILD, SECOND_BUILD}) {
        // As a linker would, put a new file under the same name.
        std::filesystem::remove(PLUGIN);
        std::filesystem::copy_file(build, PLUGIN);

        void* const plugin = dlopen(PLUGIN, RTLD_NOW);
        void* const found = plugin != nullptr ? dlsym(plugin, "tick") : nullptr;
        if (found == nullptr) {
            std::fprintf(stderr, "%s\n", dlerror());
            return 1;
        }
        std::puts("the systems are loaded");
        for (int i = 0; i < 2; ++i) {
            reinterpret_cast<decltype(&tick)>(found)(scene);
            std::printf("  the frog is at %d\n", scene.get<pond::Frog>(frog).place);
        }
        dlclose(plugin);
    }
}
