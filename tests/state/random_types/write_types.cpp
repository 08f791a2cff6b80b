// For each seed, writes a schema of random components, and versions of it with one edit to each. recs-gen
// reads only the types. The code that names their members is a second file, so no body can help it.
#include <fstream>
#include <iostream>

#include "edits.h"
#include "print.h"

namespace random_types {
namespace {

constexpr int components_in_a_schema = 22;
constexpr int edited_versions = 2;

struct files {
    std::ofstream types;
    std::ofstream access;
};

void write_version(files& out, const std::string& space, std::vector<component> components, dice* edits) {
    out.types << "\nnamespace " << space << " {\nstruct [[recs::schema(entity_capacity = 64)]] Schema {};\n";
    out.access << "\nnamespace " << space << " {\n";
    std::string rows;
    for (std::size_t i = 0; i < components.size(); ++i) {
        const std::string name = 'C' + std::to_string(i);
        const edit made =
            edits != nullptr ? edit_at_random(components[i], *edits) : edit{"nothing", "loads", -1};
        print_declarations(out.types, components[i], name);
        print_access(out.access, components[i], name);
        rows += "        random_types::access_to<Schema, " + name + ">({\"" + space + "::" + name + ": " +
                made.description + "\", random_types::outcome::" + made.outcome + ", " +
                std::to_string(made.removed) + "}),\n";
    }
    out.types << "}\n";
    out.access << "struct Version {\n    using schema = Schema;\n"
               << "    static constexpr random_types::component_access<Schema> components[] = {\n"
               << rows << "    };\n};\n}\n";
}

// Returns the versions as a type, with the original first.
std::string write_seed(files& out, std::uint32_t seed) {
    dice roll{seed};
    std::vector<component> components(components_in_a_schema);
    for (component& each : components) {
        each = random_component(roll);
    }
    std::string versions;
    for (int version = 0; version <= edited_versions; ++version) {
        const std::string space = "seed" + std::to_string(seed) + "_v" + std::to_string(version);
        write_version(out, space, components, version == 0 ? nullptr : &roll);
        versions += (version == 0 ? "" : ", ") + space + "::Version";
    }
    return "std::tuple<" + versions + ">";
}

}  // namespace
}  // namespace random_types

int main(int argc, char** argv) {
    if (argc != 5) {
        std::cerr << "usage: write_types TYPES_FILE ACCESS_FILE FIRST_SEED COUNT\n";
        return 2;
    }
    random_types::files out{std::ofstream{argv[1]}, std::ofstream{argv[2]}};
    out.types << "#pragma once\n#include <array>\n#include <cstdint>\n#include \"recs/scene.h\"\n";
    // The values that go into bit-fields fit, which the compiler cannot see.
    out.access << "#pragma once\n#include <tuple>\n#include \"random_types.recs.h\"\n"
                  "#include \"state/random_types/component_access.h\"\n"
                  "#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wconversion\"\n";
    std::string all;
    const auto first = static_cast<std::uint32_t>(std::stoul(argv[3]));
    for (std::uint32_t seed = first; seed < first + std::stoul(argv[4]); ++seed) {
        all += (seed == first ? "" : ", ") + random_types::write_seed(out, seed);
    }
    out.access << "#pragma GCC diagnostic pop\n\nusing random_seeds = std::tuple<" << all << ">;\n";
    return out.types.flush() && out.access.flush() ? 0 : 1;
}
