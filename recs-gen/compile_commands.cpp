#include "compile_commands.h"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "files.h"
#include "io/read_file.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

bool is_cpp(const fs::path& source) {
    const fs::path extension = source.extension();
    return std::ranges::any_of(std::initializer_list<const char*>{".cpp", ".cc", ".cxx", ".c++", ".C", ".mm"},
                               [&](const char* known) { return extension == known; });
}

// As they are spelt between quotes or angle brackets.
std::vector<fs::path> included_names(const fs::path& source) {
    std::vector<fs::path> names;
    std::istringstream lines(io::read_regular_file(source).value_or(""));
    for (std::string line; std::getline(lines, line);) {
        const std::size_t open = line.find_first_of("\"<");
        const std::size_t close = line.find_first_of("\">", open + 1);
        if (open != std::string::npos && close != std::string::npos &&
            line.find("include", line.find('#')) < open) {
            std::ranges::replace(line, '\\', '/');
            names.emplace_back(line.substr(open + 1, close - open - 1));
        }
    }
    return names;
}

// Greater is better, and the earlier member decides.
struct fitness {
    bool is_header = false;
    bool includes_output = false;
    bool includes_header = false;
    bool named_like_header = false;
    std::ptrdiff_t shared_folders = 0;

    auto operator<=>(const fitness&) const = default;

    [[nodiscard]] bool is_a_guess() const { return !is_header && !includes_output && !includes_header; }
};

struct candidate {
    const nlohmann::json* entry = nullptr;
    fs::path source;
    fitness fit;
};

fitness fitness_of(const fs::path& source, const std::vector<fs::path>& included, const options& settings) {
    const auto includes = [&](const fs::path& header) {
        return std::ranges::find(included, header.filename(), &fs::path::filename) != included.end();
    };
    const fs::path from = fs::weakly_canonical(source);
    const fs::path to = fs::weakly_canonical(fs::absolute(settings.headers.front()));
    const auto shared_end = std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first;
    return {from == to, includes(settings.output), std::ranges::any_of(settings.headers, includes),
            from.stem() == to.stem(), std::distance(from.begin(), shared_end)};
}

// The entry's own source, and those that it stands for in a unity build.
void add_candidates(const nlohmann::json& entry, const fs::path& source, const options& settings,
                    std::vector<candidate>& candidates) {
    const auto add = [&](const fs::path& file, const std::vector<fs::path>& included) {
        if (settings.source.empty() || same_file(file, settings.source)) {
            candidates.push_back({&entry, file, fitness_of(file, included, settings)});
        }
    };
    const std::vector<fs::path> included = included_names(source);
    add(source, included);
    for (const fs::path& name : included) {
        if (const fs::path part = source.parent_path() / name; is_cpp(part)) {
            add(part, included_names(part));
        }
    }
}

fs::path directory_of(const nlohmann::json& entry, const fs::path& database) {
    return database.parent_path() / entry.at("directory").get<std::string>();
}

compile_command command_of(const candidate& chosen, const fs::path& database) {
    const nlohmann::json& entry = *chosen.entry;
    std::vector<std::string> words = entry.contains("arguments")
                                         ? entry.at("arguments").get<std::vector<std::string>>()
                                         : compiler::split_command(entry.at("command").get<std::string>());
    compile_command command{
        directory_of(entry, database), chosen.source.lexically_normal(), compiler::take_from(words), {}};
    // Only files follow "--", and cl would take some for flags.
    words.erase(std::ranges::find(words, "--"), words.end());
    command.flags = std::move(words);
    if (!command.program.command.empty()) {
        std::string& program = command.program.command.front();
        if (fs::path(program).has_parent_path() && command.program.shell == host_quoting) {
            program = (command.directory / program).string();
        }
    }
    return command;
}

chosen_commands choose_among(const nlohmann::json& entries, const fs::path& database,
                             const options& settings) {
    std::vector<candidate> candidates;
    for (const nlohmann::json& entry : entries.get_ref<const nlohmann::json::array_t&>()) {
        const fs::path source =
            fs::absolute(directory_of(entry, database) / entry.at("file").get<std::string>());
        if (is_cpp(source) || same_file(source, settings.headers.front())) {
            add_candidates(entry, source, settings, candidates);
        }
    }
    if (candidates.empty()) {
        throw failure(
            bad_input,
            settings.source.empty()
                ? fmt::format("'{}' has no C++ source to take the flags from", database.string())
                : fmt::format("'{}' has no entry for '{}'", database.string(), settings.source.string()));
    }

    const candidate& best = *std::ranges::max_element(candidates, {}, &candidate::fit);
    chosen_commands chosen{database, command_of(best, database), {}};
    for (const candidate& other : candidates) {
        if (settings.source.empty() && other.entry != best.entry &&
            (best.fit.is_a_guess() || other.fit == best.fit)) {
            chosen.rivals.push_back(command_of(other, database));
        }
    }
    return chosen;
}

}  // namespace

chosen_commands choose_compile_command(const options& settings) {
    const fs::path database = fs::is_regular_file(settings.database)
                                  ? settings.database
                                  : settings.database / "compile_commands.json";
    if (!fs::exists(database)) {
        throw failure(
            wrong_call,
            fmt::format("there is no '{}'; CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                        database.string()));
    }
    try {
        return choose_among(nlohmann::json::parse(read_or_fail(database)), database, settings);
    } catch (const nlohmann::json::exception& error) {
        throw failure(bad_input,
                      fmt::format("'{}' is not a compilation database: {}", database.string(), error.what()));
    }
}

}  // namespace recs::gen::cli
