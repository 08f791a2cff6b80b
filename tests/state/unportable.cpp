// Snapshots take all of these, and saves none.
#include <iostream>

#include "recs/save.h"
#include "recs/snapshot.h"
#include "unportable.recs.h"

int main() {
    recs::scene<mapped::Schema> with_map;
    recs::scene<secret::Schema> with_key;
#if defined(CAPTURE_ALL)
    recs::snapshot<mapped::Schema>{}.capture(with_map);
    recs::snapshot<secret::Schema>{}.capture(with_key);
    recs::snapshot<owning::Schema>{}.capture(recs::scene<owning::Schema>{});
#elif defined(SAVE_POINTER)
    return recs::save(with_map, std::cout) ? 0 : 1;
#elif defined(LOAD_PRIVATE)
    return recs::load(with_key, std::cin) ? 0 : 1;
#elif defined(SAVE_UNION_POINTER)
    return recs::save(recs::scene<pointing::Schema>{}, std::cout) ? 0 : 1;
#elif defined(SAVE_UNION_STRING)
    return recs::save(recs::scene<owning::Schema>{}, std::cout) ? 0 : 1;
#endif
}
