#include "plugin.h"

namespace plugin {

std::unique_ptr<scene> make_scene() {
    return std::make_unique<scene>();
}

void startle(scene& animals, recs::index animal) {
    animals.set<herd::Age>(animal);
    animals.set<herd::Startled>(animal);
}

void tick(scene& animals) {
    animals.run();
}

recs::check_handler exchange_handler(recs::check_handler handler) {
    return recs::set_check_handler(handler);
}

void dispose(std::unique_ptr<scene> animals) {
    animals.reset();
}

}  // namespace plugin
