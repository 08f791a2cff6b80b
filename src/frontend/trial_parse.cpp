#include "frontend/trial_parse.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "frontend/flags.h"
#include "frontend/installation.h"
#include "frontend/libclang.h"

namespace recs::gen::frontend {
namespace {

// Nothing if libclang cannot even start.
std::optional<unsigned> count_diagnostics(const std::vector<std::string>& flags, std::string_view text) {
    std::vector<const char*> arguments(flags.size());
    std::ranges::transform(flags, arguments.begin(), [](const std::string& flag) { return flag.c_str(); });
    CXUnsavedFile file{"trial.cpp", text.data(), static_cast<unsigned long>(text.size())};
    const owned_index index(clang_createIndex(0, 0));
    const owned_unit unit(clang_parseTranslationUnit(index.get(), file.Filename, arguments.data(),
                                                     static_cast<int>(arguments.size()), &file, 1,
                                                     CXTranslationUnit_None));
    return unit ? std::optional(clang_getNumDiagnostics(unit.get())) : std::nullopt;
}

}  // namespace

bool finds_standard_library(const std::vector<std::string>& flags) {
    std::vector<std::string> adapted = adapt_flags(flags, libclang_major());
    adapted.emplace_back("-ferror-limit=0");
    // The flags may have complaints of their own.
    return count_diagnostics(adapted, "#if !__has_include(<type_traits>)\n#error\n#endif\n") ==
           count_diagnostics(adapted, "");
}

// libclang gives no message when it cannot make the target, so each flag is tried alone.
std::vector<std::string> refused_flags(const std::vector<std::string>& flags) {
    std::vector<std::string> target;
    std::vector<std::string> machine;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        if (flags[i].starts_with("--target=")) {
            target = {flags[i]};
        } else if (flags[i].starts_with("-m") && (i == 0 || flags[i - 1] != "-Xclang")) {
            machine.push_back(flags[i]);
        }
    }
    const auto parses_with = [&](std::vector<std::string> more) {
        more.insert(more.begin(), target.begin(), target.end());
        return count_diagnostics(more, "").has_value();
    };
    if (parses_with(machine)) {
        return {};
    }
    if (!parses_with({})) {
        return target;
    }
    std::erase_if(machine, [&](const std::string& flag) { return parses_with({flag}); });
    return machine;
}

}  // namespace recs::gen::frontend
