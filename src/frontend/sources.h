// The files that the headers include, and the rewritten text that libclang reads in their place.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "diagnostics/source_text.h"
#include "frontend/frontend.h"
#include "frontend/libclang.h"
#include "frontend/rewrite.h"
#include "frontend/scratch_directory.h"

namespace recs::gen::frontend {

class sources {
public:
    sources(const request& input, scratch_directory& scratch);

    // What an include of the generator's own output gets: the headers, as the real one includes them.
    [[nodiscard]] std::string output_stand_in() const { return scratch_.path_of("output.h"); }
    [[nodiscard]] const std::string& header_includes() const { return header_includes_; }

    // Preprocesses the headers to learn which files they include, and rewrites those.
    void discover(CXIndex index, const std::vector<std::string>& flags);
    // Files with marks that Clang cannot be told to swap, because a semicolon ends the path in its flag.
    [[nodiscard]] const std::vector<std::filesystem::path>& unswappable() const { return unswappable_; }
    // The flags, and those that swap in the rewritten files. Valid while both live.
    [[nodiscard]] std::vector<const char*> arguments(const std::vector<std::string>& flags) const;
    [[nodiscard]] std::vector<std::filesystem::path> files_read(CXTranslationUnit unit) const;

    // Nowhere for the generator's own files.
    model::position position_of(file_offset place);
    model::position position_of(CXCursor cursor) {
        return position_of(offset_of(clang_getCursorLocation(cursor)));
    }
    // Of a token in the text of a mark; of the mark itself when a macro made it.
    model::position position_in_mark(file_offset mark, std::size_t token);
    [[nodiscard]] bool is_runtime(const model::position& where) const;
    [[nodiscard]] std::string display_name(const std::filesystem::path& file) const;

private:
    struct opened_file {
        std::string name;
        diagnostics::source_text text;
        const rewritten* replacement = nullptr;
    };

    // Returns whether the file includes the output.
    bool scan(const std::filesystem::path& file);
    [[nodiscard]] bool names_output(const std::filesystem::path& includer,
                                    const std::filesystem::path& name) const;
    void replace(const std::filesystem::path& file, rewritten with);
    const opened_file& open(CXFile file);

    scratch_directory& scratch_;
    std::filesystem::path output_;
    std::filesystem::path runtime_;
    std::filesystem::path shown_relative_to_;
    std::string header_includes_;
    std::set<std::filesystem::path> scanned_;
    std::map<std::filesystem::path, rewritten> replacements_;  // By real path.
    std::vector<std::string> remap_flags_;
    std::vector<std::filesystem::path> unswappable_;
    std::map<CXFile, opened_file> opened_;
};

}  // namespace recs::gen::frontend
