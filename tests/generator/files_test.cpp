// Paths, flags, limits and the generator's own earlier output.
#include <algorithm>

#include "cases.h"
#include "frontend/scratch_directory.h"
#include "support/catch.h"

namespace fs = std::filesystem;
using namespace recs::gen;

namespace {

const std::string schema = "struct [[recs::schema(entity_capacity = 8)]] Schema {};\n";
const std::string health = "struct [[recs::component]] Health { int points; };\n";

struct project {
    frontend::scratch_directory scratch;
    fs::path root = scratch.path_of("");

    void write(const std::string& name, const std::string& text) { scratch.write(name, text); }

    [[nodiscard]] std::string read(std::vector<fs::path> headers, std::vector<std::string> flags = {},
                                   fs::path output = {}) const {
        return test::outcome(root, {std::move(headers), std::move(flags), {}, std::move(output)});
    }
};

std::string repeated(int count, const std::string& before, const std::string& after) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += before + std::to_string(i) + after;
    }
    return text;
}

}  // namespace

TEST_CASE_METHOD(project, "a header counts once, by whatever path or link it is reached", "[frontend]") {
    write("mes données/health.h", "#pragma once\n" + health);
    fs::create_directory_symlink("mes données", root / "linked");
    fs::create_symlink("mes données/health.h", root / "alias.h");
    write("game.h", "#include \"linked/health.h\"\n#include <health.h>\n" + schema);
    CHECK(read({"game.h", "alias.h", "./game.h"}, {"-Imes données"}) ==
          "schema Schema, capacity 8\n  component Health saved as Health\n  check (8) == 8\n"
          "record Health: int points;\n");
}

TEST_CASE_METHOD(project, "marks come from system headers, forced includes and definitions", "[frontend]") {
    write("library/health.h", health);
    write("forced.h", schema);
    write("game.h", "#include <health.h>\nSYSTEM void heal(Health&);\n");
    CHECK_THAT(read({"game.h"}, {"-isystem", "library", "-include", "forced.h", "-D",
                                 "SYSTEM=[[recs::system]]", "-std=c++23"}),
               ContainsSubstring("system heal(write Health)"));
}

TEST_CASE_METHOD(project, "the earlier output is never read", "[frontend]") {
    const std::string name = GENERATE("game.recs.h", "generated.h");
    write("uses.h", "#pragma once\n#include \"" + name +
                        "\"\n[[recs::system]] inline void heal(Health&) {\n" +
                        "    recs::scene<Schema> scene;\n    scene.set<Health>(0);\n    scene.run();\n}\n" +
                        "struct Game { recs::scene<Schema> scene; };\n");
    write("game.h", "#pragma once\n" + schema + health + "#include \"uses.h\"\n");
    const std::string without = read({"game.h"}, {"-Iout"}, "out/" + name);
    CHECK_THAT(without, ContainsSubstring("system heal(write Health)"));

    write("out/" + name,
          "#include \"gone.h\"\n<<<<<<< ours\nstruct [[recs::component]] Stale {};\n=======\n");
    CHECK(read({"game.h"}, {"-Iout"}, "out/" + name) == without);
}

TEST_CASE_METHOD(project, "the files read are the inputs, and not the output", "[frontend]") {
    write("game.h",
          "#pragma once\n#define OUTPUT \"out.h\"\n#include OUTPUT\n#include \"health.h\"\n" + schema);
    write("health.h", health);
    write("out.h", "#error stale\n");
    diagnostics::collector problems;
    const auto files =
        frontend::read({{root / "game.h"}, {}, test::source_root / "include", root / "out.h"}, problems)
            .files_read;
    CHECK(problems.all().empty());
    CHECK(std::count(files.begin(), files.end(), root / "health.h") == 1);
    CHECK(std::count(files.begin(), files.end(), root / "out.h") == 0);
    CHECK(std::all_of(files.begin(), files.end(), [](const fs::path& file) { return fs::exists(file); }));
}

TEST_CASE_METHOD(project, "what is missing is named", "[frontend]") {
    write("game.h", schema);
    write("a;b/game.h", schema);
    CHECK_THAT(read({"a;b/game.h"}), ContainsSubstring("without a semicolon"));
    CHECK_THAT(read({"absent.h"}), ContainsSubstring("cannot read 'absent.h' [unreadable-header]"));
    CHECK_THAT(read({"game.h"}, {"-resource-dir", "nowhere"}),
               ContainsSubstring("[builtin-headers-missing]") &&
                   ContainsSubstring("install libclang-common-"));
    CHECK_THAT(read({"game.h"}, {"second.cpp"}), ContainsSubstring("[libclang-failed]"));
}

TEST_CASE_METHOD(project, "a header that leaves something open fails", "[frontend]") {
    write("game.h",
          schema + GENERATE("namespace game {\n", "#if 1\n", "/* ", "inline void f() {\n", "struct A {"));
    CHECK_THAT(read({"game.h"}),
               ContainsSubstring("[compile-error]") && !ContainsSubstring("[invalid-argument]"));
}

TEST_CASE_METHOD(project, "a type that expands without end does not hang the run", "[frontend]") {
    write("game.h", schema +
                        "template <unsigned N> struct Tree { Tree<2 * N>* left; Tree<2 * N + 1>* right; };\n"
                        "struct [[recs::resource]] Forest { Tree<1> tree; };\n");
    CHECK_THAT(read({"game.h"}), ContainsSubstring("resource Forest saved as Forest\n"));
}

TEST_CASE_METHOD(project, "a schema holds 4,096 components and 4,096 systems, and no more", "[frontend]") {
    const std::string full = schema + repeated(4096, "struct [[recs::component]] C", " {};\n") +
                             repeated(4096, "[[recs::system]] void s", "(C0&);\n");
    write("full.h", full);
    CHECK(read({"full.h"}).starts_with("schema Schema"));
    write("more.h", full + "namespace more {" + schema + health + "}");
    CHECK(read({"more.h"}).starts_with("schema Schema"));
    write("over.h", full + health + "[[recs::system]] void heal(Health&);\n");
    CHECK_THAT(read({"over.h"}),
               ContainsSubstring("has 4097 components, and the limit is 4096 [too-many-components]") &&
                   ContainsSubstring("has 4097 systems, and the limit is 4096 [too-many-systems]"));
}

TEST_CASE_METHOD(project, "a vector of a type that is only declared is not saved as empty values",
                 "[frontend]") {
    write("game.h", "#include <vector>\nstruct Item;\n" + schema +
                        "struct [[recs::resource]] Bag { std::vector<Item> items; };\n");
    CHECK_THAT(read({"game.h"}),
               ContainsSubstring("its member 'items' holds a 'Item', whose definition recs-gen cannot see"));
}
