#include "gather_flags.h"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

#include "cl_flags.h"
#include "compile_commands.h"
#include "failure.h"
#include "fingerprint/fingerprint.h"
#include "toolchain.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

bool is_supported(const std::string& standard) {
    constexpr std::array<std::string_view, 6> years = {"20", "2a", "23", "2b", "26", "2c"};
    return std::ranges::any_of(years, [&](std::string_view year) {
        return standard == fmt::format("c++{}", year) || standard == fmt::format("gnu++{}", year);
    });
}

// A header may lean on what a precompiled one includes. But marks in there may be another schema's,
// which must not end up in this output, and a generated header there may not exist yet.
bool is_worth_reading(const std::string& precompiled, const std::vector<fs::path>& include_dirs) {
    std::vector<fs::path> places = {precompiled};
    for (const fs::path& dir : include_dirs) {
        places.push_back(dir / precompiled);
    }
    return !precompiled.ends_with(".recs.h") &&
           fingerprint::summarise(places, include_dirs).declarations.empty();
}

bool means_the_same(const compile_command& command, const compiler_flags& flags) {
    compiler_flags other;
    try {
        other.add(command.flags, command.program, command.directory);
    } catch (const failure&) {
        return false;
    }
    return other.for_libclang == flags.for_libclang && other.standard == flags.standard;
}

// Returns the entry's compiler.
compiler add_database_flags(const options& settings, compiler_flags& flags) {
    const chosen_commands chosen = choose_compile_command(settings);
    flags.files_read.push_back(chosen.database);
    flags.add(chosen.best.flags, chosen.best.program, chosen.best.directory);
    flags.operands.clear();

    const auto rival = std::ranges::find_if_not(
        chosen.rivals, [&](const compile_command& other) { return means_the_same(other, flags); });
    if (rival != chosen.rivals.end()) {
        print_note(fmt::format("took the flags of '{}', but those of '{}' differ and may be the right ones; "
                               "choose with --source FILE",
                               chosen.best.source.string(), rival->source.string()));
    }
    if (!is_supported(flags.standard)) {
        flags.standard.clear();  // The entry is only a guess, and may be of another target.
    }
    return chosen.best.program;
}

}  // namespace

gathered_flags gather_flags(const options& settings) {
    gathered_flags flags;
    compiler used = settings.database.empty() ? compiler{} : add_database_flags(settings, flags);
    if (!settings.compiler.empty()) {
        used = compiler::named(settings.compiler);
    } else if (used.command.empty()) {
        used.is_cl = std::ranges::any_of(settings.flags, is_only_for_cl);
    }
    flags.add(settings.flags, used);

    for (const std::string& operand : flags.operands) {
        if (fs::path(operand).extension().string().starts_with(".h")) {
            throw failure(wrong_call,
                          fmt::format("'{}' is among the compiler flags; headers go before '--'", operand));
        }
    }
    if (is_supported(flags.standard)) {
        flags.for_libclang.push_back("-std=" + flags.standard);
    } else if (!flags.standard.empty()) {
        throw failure(wrong_call,
                      fmt::format("-std={} will not do: recs needs c++20, c++23 or c++26", flags.standard));
    }

    flags.defaults = adopt_toolchain(flags, used);
    for (const std::string& header : flags.precompiled) {
        if (is_worth_reading(header, flags.include_dirs)) {
            flags.for_libclang.insert(flags.for_libclang.end(), {"-include", header});
        }
    }
    return flags;
}

}  // namespace recs::gen::cli
