#include <sstream>

#include "plugin.h"
#include "recs/json.h"

void read_level(plugin::scene& scene, recs::io_result& result) {
    std::istringstream file{
        R"({"entities": [{"name": "goat", "components": {"Animal": {"kind": "Goat"}}}]})"};
    result = recs::read_json(scene, file);
}
