// Each macro turns on one mistake, which must be one error. one_error.cmake compiles them.
#include "pasture.recs.h"

struct Stranger {
    int value;
};

void misuse([[maybe_unused]] recs::scene<herd::Schema>& scene,
            [[maybe_unused]] recs::commands<herd::Age>& commands) {
#if defined(SET_UNMARKED)
    scene.set<Stranger>(0, {1});
#elif defined(GET_FOREIGN)
    scene.get<steppe::Dust>(recs::null).grains = 1;
#elif defined(CREATE_RESOURCE)
    scene.create<herd::Age, herd::Deaths>();
#elif defined(VIEW_UNMARKED)
    scene.view<const Stranger>().each([](const Stranger&) {});
#elif defined(COMMAND_UNLISTED)
    commands.create(herd::Age{}, herd::Rare{});
#elif defined(SEND_COMPONENT)
    scene.send(herd::Age{});
#elif defined(RUN_STRANGER)
    scene.run<misuse>();
#endif
}
