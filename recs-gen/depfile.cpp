#include "depfile.h"

#include <set>

#include "files.h"
#include "io/paths.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

std::string escaped(const fs::path& file) {
    std::string text;
    for (const char c : file.generic_string()) {
        if (c == ' ' || c == '#') {
            text += '\\';
        } else if (c == '$') {
            text += '$';
        }
        text += c;
    }
    return text;
}

}  // namespace

std::string depfile_text(const fs::path& output, const std::vector<fs::path>& inputs) {
    std::set<std::string> names;
    for (const fs::path& input : inputs) {
        if (fs::exists(input) && !same_file(input, output)) {
            // Build tools fold "link/.." by its spelling, and would wait for a file that does not exist.
            names.insert(escaped(io::without_dots(input)));
        }
    }

    std::string rule = escaped(output) + ':';
    std::string empty_rules;
    for (const std::string& name : names) {
        rule += " \\\n  " + name;
        empty_rules += name + ": \n";  // CMake 3.22 takes a colon with no space after it for part of a name.
    }
    return rule + "\n\n" + empty_rules;
}

}  // namespace recs::gen::cli
