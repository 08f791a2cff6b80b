#include "read_headers.h"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "failure.h"
#include "frontend/installation.h"
#include "io/paths.h"
#include "toolchain.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

// Class template argument deduction for aliases was the last of what GCC 12 has of C++20.
constexpr int first_libclang_with_all_of_cpp20 = 19;

constexpr const char* upgrade_advice = "build recs-gen with a newer libclang, as RECS_LLVM_ROOT chooses";

bool is_compile_error(const diagnostics::diagnostic& problem) {
    return problem.name == "compile-error";
}

bool failed_in_system_header(const diagnostics::collector& problems, const gathered_flags& flags) {
    return flags.defaults && std::ranges::any_of(problems.all(), [&](const diagnostics::diagnostic& problem) {
               return is_compile_error(problem) && !problem.where.file.empty() &&
                      std::ranges::any_of(flags.defaults->search_path, [&](const fs::path& dir) {
                          return io::is_within(io::real_path(problem.where.file), io::real_path(dir));
                      });
           });
}

}  // namespace

pipeline::loaded read_headers(const options& settings, const gathered_flags& flags,
                              const fs::path& runtime_include, diagnostics::collector& problems) {
    frontend::request request{settings.headers, flags.for_libclang, runtime_include, settings.output,
                              flags.private_dirs};
    if (flags.defaults) {
        request.flags = with_search_path(flags.for_libclang, *flags.defaults);
    }
    pipeline::loaded input = pipeline::load(request, problems);
    if (!failed_in_system_header(problems, flags)) {
        return input;
    }

    // A standard library that is newer than libclang must not stop a build that the system's can serve.
    request.flags = flags.for_libclang;
    diagnostics::collector second_problems;
    pipeline::loaded second = pipeline::load(request, second_problems);
    if (std::ranges::any_of(second_problems.all(), is_compile_error)) {
        return input;
    }
    print_note(
        fmt::format("libclang {} cannot read the compiler's system headers, so it read those that it finds "
                    "by itself; {}",
                    frontend::libclang_major(), upgrade_advice));
    problems = std::move(second_problems);
    return second;
}

void note_old_libclang(const diagnostics::collector& problems, const gathered_flags& flags) {
    const int version = frontend::libclang_major();
    const bool rejects_code = std::ranges::any_of(problems.all(), [](const diagnostics::diagnostic& problem) {
        return is_compile_error(problem) && !problem.message.ends_with("file not found");
    });
    if (rejects_code &&
        (version < first_libclang_with_all_of_cpp20 || failed_in_system_header(problems, flags))) {
        print_note(fmt::format("if your compiler accepts this code, libclang {} may be too old for it; {}",
                               version, upgrade_advice));
    }
}

}  // namespace recs::gen::cli
