// A load follows the names of enumerators that no function body in the headers mentions.
#include <template_members.recs.h>

#include <sstream>

#include "recs/save.h"

int main() {
    recs::scene<sizes_before::Schema> before;
    before.get<sizes_before::Box>().item.size = decltype(sizes_before::Box::item)::Size::Large;
    std::stringstream file;
    recs::scene<sizes_after::Schema> after;
    if (!recs::save(before, file) || !recs::load(after, file)) {
        return 1;
    }
    return after.get<sizes_after::Box>().item.size == decltype(sizes_after::Box::item)::Size::Large ? 0 : 2;
}
