#include "generate.h"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "depfile.h"
#include "diagnostics/print.h"
#include "emit/header.h"
#include "emit/reports.h"
#include "files.h"
#include "fingerprint/fingerprint.h"
#include "fingerprint/sha1.h"
#include "gather_flags.h"
#include "io/read_file.h"
#include "locations.h"
#include "overwrite_guard.h"
#include "pipeline/load.h"
#include "schedule/plan.h"
#include "shell_words.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

void append(std::vector<fs::path>& to, const std::vector<fs::path>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

// All paths are from the output's folder, and flags are left out, so that no machine shows in the bytes.
emit::header_options header_options_for(const options& call, const fingerprint::summary& marked) {
    emit::header_options result;
    result.regenerate_command = "recs-gen";
    for (const fs::path& header : call.headers) {
        const std::string include = relative_include(header, call.output.parent_path());
        if (std::ranges::find(result.includes, include) != result.includes.end()) {
            continue;
        }
        result.includes.push_back(include);
        result.regenerate_command += ' ' + quote_shell_word(include);
    }
    const std::string name = call.output.empty() ? call.headers.front().stem().string() + ".recs.h"
                                                 : call.output.filename().string();
    result.regenerate_command += " -o " + quote_shell_word(name);
    result.preamble = {std::string(fingerprint::label) + fingerprint::sha1(marked.declarations)};
    return result;
}

// The one place that chooses what kind of text a run gives.
std::string render(const options& call, const model::program& program,
                   const std::vector<schedule::plan>& plans, const fingerprint::summary& marked) {
    if (call.emit == output_kind::json) {
        return emit::json(program, plans);
    }
    if (call.emit == output_kind::dot) {
        return emit::dot(program, plans);
    }
    return emit::header(program, plans, header_options_for(call, marked));
}

void check_output(const fs::path& output, const std::string& text) {
    std::optional<std::string> old = io::read_regular_file(output);
    if (old) {
        std::erase(*old, '\r');  // Git may have checked it out with CRLF.
    }
    if (old != text) {
        throw failure(bad_input, fmt::format("'{}' {}; run the same command without --check to regenerate it",
                                             output.string(), old ? "is out of date" : "does not exist"));
    }
}

}  // namespace

exit_status generate(const options& call) {
    const fs::path executable = own_executable(call.program);
    const compiler_flags flags = gather_flags(call);
    const fingerprint::summary marked = fingerprint::summarise(call.headers, flags.include_dirs, call.output);
    std::vector<fs::path> inputs = {executable};
    append(inputs, call.argument_files);
    append(inputs, flags.files_read);
    append(inputs, marked.files);
    refuse_to_overwrite_inputs(call, inputs);

    diagnostics::collector problems;
    const pipeline::loaded read = pipeline::load(
        {call.headers, flags.for_libclang, runtime_include_dir(executable, flags.include_dirs), call.output},
        problems);
    std::vector<schedule::plan> plans;
    if (read.program) {
        for (const model::schema& schema : read.program->schemas) {
            plans.push_back(schedule::make_plan(schema, problems));
        }
    }
    if (call.werror) {
        problems.turn_warnings_into_errors();
    }
    std::fputs(diagnostics::print(problems).c_str(), stderr);
    if (problems.has_errors() || !read.program) {
        return bad_input;
    }
    append(inputs, read.files_read);
    refuse_to_overwrite_inputs(call, inputs);

    if (call.explain) {
        write_standard_output(emit::explanation(*read.program, plans));
        if (call.output.empty()) {
            return success;
        }
    }
    const std::string text = render(call, *read.program, plans, marked);
    if (call.check) {
        check_output(call.output, text);
    } else if (call.output.empty()) {
        write_standard_output(text);
    } else {
        if (!call.depfile.empty()) {
            write_if_different(call.depfile, depfile_text(call.output, inputs));
        }
        write_if_different(call.output, text);
    }
    return success;
}

}  // namespace recs::gen::cli
