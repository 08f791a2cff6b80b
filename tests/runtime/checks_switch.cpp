// Prints what this build does with an index past the capacity.
#include <cstdio>
#include <cstdlib>

#include "pasture.recs.h"

int main() {
    recs::set_check_handler([](const char* message) {
        std::puts(message);
        std::exit(EXIT_SUCCESS);
    });
    const recs::scene<herd::Schema> scene;
    constexpr recs::index past = recs::scene<herd::Schema>::capacity();
    static_assert(past % 64 != 0, "an unchecked call must stay within the last word");
    std::puts(scene.has<herd::Age>(past) ? "present" : "unchecked");
}
