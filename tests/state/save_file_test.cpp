// Saves as files: a failure names its cause, and keeps the previous file and the scene.
#include <filesystem>
#include <fstream>

#include "churn.h"
#include "recs/save_file.h"
#include "recs/snapshot.h"
#include "support/catch.h"

using namespace zoo;

namespace {

// An empty folder for one test.
struct save_folder {
    std::filesystem::path path;

    explicit save_folder(const char* name) : path{name} {
        std::filesystem::remove_all(path);
        std::filesystem::create_directory(path);
    }
    ~save_folder() { std::filesystem::remove_all(path); }

    [[nodiscard]] auto file_count() const {
        return std::distance(std::filesystem::directory_iterator{path}, {});
    }
};

std::uint64_t checksum_of_file(const std::filesystem::path& path) {
    scene loaded;
    REQUIRE(recs::load_file(loaded, path));
    return recs::checksum(loaded);
}

}  // namespace

TEST_CASE("save_file replaces the previous file and leaves no other") {
    const save_folder folder{"replaced_saves"};
    const std::filesystem::path file = folder.path / "zoo.save";
    scene world;
    for (const unsigned seed : {1U, 2U}) {
        churn(world, seed, 200);
        REQUIRE(recs::save_file(world, file));
        CHECK(checksum_of_file(file) == recs::checksum(world));
        CHECK(folder.file_count() == 1);
    }
}

#ifndef _WIN32
TEST_CASE("save_file writes through a symbolic link, and keeps the file's permissions") {
    namespace fs = std::filesystem;
    const save_folder folder{"linked_saves"};
    const fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
    scene world;
    REQUIRE(recs::save_file(world, "linked_saves/real"));
    fs::permissions("linked_saves/real", only_mine);
    fs::create_symlink("real", "linked_saves/link");

    churn(world, 1, 200);
    REQUIRE(recs::save_file(world, "linked_saves/link"));
    CHECK(fs::is_symlink("linked_saves/link"));
    CHECK(checksum_of_file("linked_saves/real") == recs::checksum(world));
    CHECK(fs::status("linked_saves/real").permissions() == only_mine);
}
#endif

TEST_CASE("a save_file that fails keeps what was there") {
    const save_folder folder{"failed_saves"};
    scene world;
    churn(world, 1, 200);
    const std::uint64_t saved = recs::checksum(world);
    REQUIRE(recs::save_file(world, "failed_saves/zoo.save"));
    churn(world, 2, 200);

    SECTION("the temporary file cannot be made") {
        std::filesystem::create_directory("failed_saves/zoo.save.new");
        const recs::io_result result = recs::save_file(world, "failed_saves/zoo.save");
        CHECK_FALSE(result);
        CHECK(result.message().starts_with("failed_saves/zoo.save.new: "));
    }
    SECTION("the target is a folder") {
        std::filesystem::create_directories("failed_saves/folder/inner");
        const recs::io_result result = recs::save_file(world, "failed_saves/folder");
        CHECK_FALSE(result);
        CHECK(result.message() == "failed_saves/folder: it is not a regular file");
    }
    CHECK(checksum_of_file("failed_saves/zoo.save") == saved);
    CHECK(folder.file_count() == 2);
}

TEST_CASE("a load_file that fails names the file and the cause") {
    const save_folder folder{"failed_loads"};
    scene world;
    churn(world, 1, 200);
    const std::uint64_t before = recs::checksum(world);
    CHECK(recs::load_file(world, "failed_loads/none").message() ==
          "failed_loads/none: No such file or directory");

    REQUIRE(recs::save_file(world, "failed_loads/short"));
    std::filesystem::resize_file("failed_loads/short", 40);
    const recs::io_result result = recs::load_file(world, "failed_loads/short");
    CHECK_FALSE(result);
    CHECK(result.message() == "failed_loads/short: the save is truncated: it ends after 40 bytes");
    CHECK(recs::checksum(world) == before);
}
