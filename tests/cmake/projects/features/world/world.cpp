#include "world.h"

const world::Seen& world::see(Seen& seen, Seen&&) {
    return seen;
}
