#include "compile_commands.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <tuple>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "files.h"
#include "io/read_file.h"
#include "shell_words.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

bool is_cpp(const fs::path& source) {
    const fs::path extension = source.extension();
    return std::ranges::any_of(std::initializer_list<const char*>{".cpp", ".cc", ".cxx", ".c++", ".C", ".mm"},
                               [&](const char* known) { return extension == known; });
}

bool includes(const std::string& text, const fs::path& header) {
    const std::string name = header.filename().string();
    return !name.empty() &&
           std::ranges::any_of(
               std::initializer_list<const char*>{"\"{}\"", "/{}\"", "<{}>", "/{}>"}, [&](const char* form) {
                   return text.find(fmt::format(fmt::runtime(form), name)) != std::string::npos;
               });
}

// Greater is better, and the earlier member decides: the source is the first header, includes the output,
// includes a header, is named like the first header, and shares this much of its path.
using fitness = std::tuple<bool, bool, bool, bool, std::ptrdiff_t>;

fitness fitness_of(const fs::path& source, const std::vector<fs::path>& headers, const fs::path& output) {
    const std::string text = io::read_regular_file(source).value_or("");
    const fs::path from = fs::weakly_canonical(source);
    const fs::path to = fs::weakly_canonical(fs::absolute(headers.front()));
    const auto shared_end = std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first;
    return {from == to, includes(text, output),
            std::ranges::any_of(headers, [&](const fs::path& header) { return includes(text, header); }),
            from.stem() == to.stem(), std::distance(from.begin(), shared_end)};
}

}  // namespace

compile_command find_compile_command(const fs::path& database_or_folder, const std::vector<fs::path>& headers,
                                     const fs::path& output) {
    compile_command best;
    best.database = database_or_folder;
    if (!fs::is_regular_file(best.database)) {
        best.database /= "compile_commands.json";
    }
    if (!fs::exists(best.database)) {
        throw failure(
            wrong_call,
            fmt::format("there is no '{}'; CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                        best.database.string()));
    }

    std::optional<fitness> best_fitness;
    try {
        const nlohmann::json entries = nlohmann::json::parse(read_or_fail(best.database));
        for (const nlohmann::json& entry : entries.get_ref<const nlohmann::json::array_t&>()) {
            const fs::path directory = best.database.parent_path() / entry.at("directory").get<std::string>();
            const fs::path source = fs::absolute(directory / entry.at("file").get<std::string>());
            if (!is_cpp(source) && !same_file(source, headers.front())) {
                continue;
            }
            const fitness candidate = fitness_of(source, headers, output);
            if (best_fitness && candidate <= *best_fitness) {
                continue;
            }
            best_fitness = candidate;
            best.directory = directory;
            best.words = entry.contains("arguments")
                             ? entry.at("arguments").get<std::vector<std::string>>()
                             : split_shell_words(entry.at("command").get<std::string>());
        }
    } catch (const nlohmann::json::exception& error) {
        throw failure(bad_input, fmt::format("'{}' is not a compilation database: {}", best.database.string(),
                                             error.what()));
    }
    if (!best_fitness) {
        throw failure(bad_input,
                      fmt::format("'{}' has no C++ source to take the flags from", best.database.string()));
    }
    return best;
}

}  // namespace recs::gen::cli
