// Compiles only when no mistake is chosen.
#include <iostream>

#include "recs/save.h"
#include "recs/snapshot.h"
#include "unportable.recs.h"

int main() {
    recs::scene<mapped::Schema> with_map;
    recs::scene<secret::Schema> with_key;
#if defined(CAPTURE_MAP)
    recs::snapshot<mapped::Schema>{}.capture(with_map);
#elif defined(LOAD_PRIVATE)
    return recs::load(with_key, std::cin) ? 0 : 1;
#elif defined(SAVE_UNION_POINTER)
    return recs::save(recs::scene<pointing::Schema>{}, std::cout) ? 0 : 1;
#elif defined(SAVE_UNION_STRING)
    return recs::save(recs::scene<owning::Schema>{}, std::cout) ? 0 : 1;
#endif
}
