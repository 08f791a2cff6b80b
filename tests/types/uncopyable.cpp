// Compiles only when no mistake is chosen.
#include <iostream>

#include "recs/save.h"
#include "recs/snapshot.h"
#include "uncopyable.recs.h"

int main() {
#if defined(CAPTURE_COMPONENT)
    recs::snapshot<unique::Schema>{}.capture(recs::scene<unique::Schema>{});
#elif defined(CAPTURE_RESOURCE)
    recs::snapshot<locked::Schema>{}.capture(recs::scene<locked::Schema>{});
#elif defined(SAVE_ALIAS)
    return recs::save(recs::scene<unique::Schema>{}, std::cout) ? 0 : 1;
#endif
}
