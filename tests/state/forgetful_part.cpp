// Compiled with each macro of extra_part.h, which must fail, and with none, which must not.
#include "extra_part.h"
#include "recs/snapshot.h"

void roll_back(recs::scene<extended::Schema>& scene) {
    recs::snapshot<extended::Schema> before;
    before.capture(scene);
    before.restore(scene);
}
