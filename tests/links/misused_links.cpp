// Compiled with one macro at a time: see CMakeLists.txt.
#include "links.h"

// As in a marked header, before the generated one is complete.
inline recs::entity parent_of(recs::scene<army::Schema>& scene, recs::entity e) {
    scene.set(e.index(), army::Parent{e});
#ifdef EARLY_GET
    return scene.get<army::Parent>(e).of;
#else
    return scene.get<const army::Parent>(e).of;
#endif
}

#include "links.recs.h"

recs::index count_siblings(recs::scene<army::Schema>& scene, recs::entity e) {
#ifdef WRITTEN_VIEW
    return scene.view<army::Parent>().size();
#else
    return scene.linked<army::Parent>(scene.get<army::Parent>(e).of).size() + parent_of(scene, e).index();
#endif
}
