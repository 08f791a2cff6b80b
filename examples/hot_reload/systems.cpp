// The plug-in. It is built twice, with another STRIDE, which stands for an edit.
#include "pond.recs.h"

void pond::hop(Frog& frog) {
    frog.place += STRIDE;
}

void tick(recs::scene<pond::Schema>& scene) {
    scene.run();
}
