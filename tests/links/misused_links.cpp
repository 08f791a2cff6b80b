// Compiled with one macro at a time: see CMakeLists.txt.
#include "links.recs.h"

recs::index count_holders(recs::scene<army::Schema>& scene) {
#ifdef WRITTEN_VIEW
    return scene.view<army::Parent>().size();
#else
    return scene.view<const army::Parent>().size();
#endif
}
