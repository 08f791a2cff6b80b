#include <algorithm>

#include "frontend/frontend.h"
#include "frontend/libclang.h"

namespace recs::gen::frontend {
namespace {

bool parses_empty_file(const std::vector<std::string>& flags) {
    std::vector<const char*> arguments(flags.size());
    std::ranges::transform(flags, arguments.begin(), [](const std::string& flag) { return flag.c_str(); });
    CXUnsavedFile empty{"empty.cpp", "", 0};
    const owned_index index(clang_createIndex(0, 0));
    const owned_unit unit(clang_parseTranslationUnit(index.get(), empty.Filename, arguments.data(),
                                                     static_cast<int>(arguments.size()), &empty, 1,
                                                     CXTranslationUnit_None));
    return unit != nullptr;
}

}  // namespace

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
        return parses_empty_file(more);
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
