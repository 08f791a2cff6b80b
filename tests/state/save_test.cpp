// Saves under an unchanged schema, streams that fail, and the exchange between platforms.
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "allocations.h"
#include "churn.h"
#include "recs/snapshot.h"
#include "renamed.recs.h"
#include "save_bytes.h"
#include "support/catch.h"
#include "support/skip.h"

using namespace zoo;

namespace {

// Takes or gives `room` bytes, as a full or failing disk would.
struct failing_buffer : std::streambuf {
    std::string bytes;
    std::size_t room = 0;

    int_type overflow(int_type c) override { return room == 0 ? traits_type::eof() : (--room, c); }

    int_type underflow() override {
        if (gptr() != nullptr) {
            throw std::runtime_error("read error");
        }
        setg(bytes.data(), bytes.data(), bytes.data() + room);
        return traits_type::to_int_type(bytes[0]);
    }
};

scene common_scene() {
    scene world;
    churn(world, 2024, 3000);
    return world;
}

std::filesystem::path exchange_folder() {
    const char* const folder = std::getenv("RECS_EXCHANGE_DIR");
    if (folder == nullptr || std::getenv("RECS_LEG") == nullptr) {
        report_skip("there is no other platform outside ./dev portability");
        return {};
    }
    return folder;
}

}  // namespace

TEST_CASE("a loaded scene goes on as the saved one does") {
    for (std::size_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        scene original;
        churn(original, seed, 1500);
        original.get<Keeper>().name.assign(seed * 30'000, 'k');  // Crosses frames.
        original.get<Keeper>().family = {"root", {{"left", {{"leaf", {}}}}, {"right", {}}}};
        scene loaded;
        churn(loaded, seed + 50, seed % 2 == 0 ? 0 : 2000);
        const std::string bytes = saved(original);
        const recs::io_result result = load_from(bytes, loaded);
        REQUIRE(result.message().empty());
        CHECK(result);
        CHECK(recs::checksum(loaded) == recs::checksum(original));
        CHECK((describe(loaded) == describe(original)));
        CHECK((saved(loaded) == bytes));

        original.shrink_to_fit();  // Puts C{} in absent slots, as a load does.
        CHECK(churn(loaded, seed + 100, 800) == churn(original, seed + 100, 800));
        CHECK((describe(loaded, absent_slots::included) == describe(original, absent_slots::included)));
    }
}

TEST_CASE("a save whose bytes end with a frame loads") {
    scene world;
    world.get<Keeper>().name.clear();
    const std::size_t rest = recs::detail::frame_size - payload_of(saved(world)).size();
    for (const std::size_t length : {rest - 1, rest, rest + 1}) {
        world.get<Keeper>().name.assign(length, 'k');
        scene loaded;
        CHECK(load_from(saved(world), loaded));
        CHECK(loaded.get<Keeper>().name.size() == length);
    }
}

TEST_CASE("a save of many megabytes loads") {
    scene world;
    std::string& name = world.get<Keeper>().name;
    while (name.size() < 18'000'000) {
        name += name + std::to_string(name.size());
    }
    scene loaded;
    CHECK(load_from(saved(world), loaded));
    CHECK((loaded.get<Keeper>().name == name));
}

TEST_CASE("a load keeps references, fires no hook and leaves out what is not saved") {
    scene world;
    const recs::entity kept = world.create<Mind, Body, Sprite::Blinking>();
    const recs::entity dead = world.create<Mind>();
    world.destroy(dead);
    world.get<Body>(kept).mass = 5;
    world.defer().set<Route>(1);
    std::stringstream stream;
    CHECK(recs::save(world, stream).message() == "dropped: queued commands");
    stream << "more";

    Body& body = world.get<Body>(kept);
    body.mass = world.get<Body>(700).mass = 6;
    world.set<Mind>(701);
    world.get<Probe>().hooks = 100;
    REQUIRE(recs::load(world, stream));
    world.flush();
    CHECK(stream.get() == 'm');
    CHECK(body.mass == 5);
    CHECK(world.get<Body>(700).mass == 2);
    CHECK((world.alive(kept) && !world.alive(dead)));
    CHECK(world.count<Sprite>() + world.count<Sprite::Blinking>() + world.count<Route>() == 0);
    CHECK(world.get<Probe>().hooks == 100);
}

TEST_CASE("children follow a renamed parent") {
    scene world;
    const recs::entity bird = world.create(Animal::Bird{4});
    recs::scene<renamed::Schema> later;
    REQUIRE(load_from(saved(world), later));
    REQUIRE(later.has<renamed::Creature::Bird>(bird));
    CHECK(later.get<renamed::Creature::Bird>(bird).span == 4);
}

TEST_CASE("a failing stream gives a message") {
    scene world;
    failing_buffer buffer;
    buffer.bytes = saved(world);
    buffer.room = buffer.bytes.size() - 1;
    std::iostream stream(&buffer);
    SECTION("while saving") {
        CHECK(recs::save(world, stream).message() == "the stream failed while the save was written");
        CHECK(recs::save(world, stream).message() ==
              "the stream is not open for writing, or has already failed");
    }
    SECTION("while loading") {
        CHECK(recs::load(world, stream).message().starts_with("the stream failed after "));
        CHECK(recs::load(world, stream).message() ==
              "the stream is not open for reading, or has already failed");
    }
}

TEST_CASE("a load that runs out of memory leaves the scene untouched") {
    scene source;
    churn(source, 1, 200);
    const std::string file = saved(source);
    bool loaded = false;
    for (std::size_t nth = 1; !loaded; ++nth) {
        CAPTURE(nth);
        scene target;
        target.create<Body>();
        const std::string untouched = saved(target);
        std::istringstream stream(file);
        fail_allocation(nth);
        try {
            loaded = recs::load(target, stream);
        } catch (const std::bad_alloc&) {
            loaded = false;
        }
        fail_allocation(0);
        REQUIRE((saved(target) == (loaded ? file : untouched)));
    }
}

TEST_CASE("what the loader would refuse is not saved") {
    scene world;
    Branch* tip = &world.get<Keeper>().family;
    for (int depth = 1; depth < 256; ++depth) {
        tip = &tip->children.emplace_back();
    }
    scene loaded;
    CHECK(load_from(saved(world), loaded));
    tip->children.emplace_back();
    CHECK_THROWS_WITH(saved(world), "'Keeper' nests vectors more than 256 deep");
}

TEST_CASE("the checksum of a known scene is the same on every platform") {
    CHECK(recs::checksum(common_scene()) == 0xa917d483dc3d8919U);
}

TEST_CASE("leave a save for the other platforms", "[.leave]") {
    if (const auto folder = exchange_folder(); !folder.empty()) {
        std::ofstream file(folder / (std::string(std::getenv("RECS_LEG")) + ".save"), std::ios::binary);
        CHECK(recs::save(common_scene(), file));
    }
}

TEST_CASE("load the save of every platform", "[.exchange]") {
    const auto folder = exchange_folder();
    if (folder.empty()) {
        return;
    }
    scene expected = common_scene();
    const std::uint64_t sum = recs::checksum(expected);
    const auto made = churn(expected, 7, 300);
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".save") {
            CAPTURE(entry.path().string());
            std::ifstream file(entry.path(), std::ios::binary);
            scene loaded;
            CHECK(recs::load(loaded, file));
            CHECK(recs::checksum(loaded) == sum);
            CHECK(churn(loaded, 7, 300) == made);
            ++files;
        }
    }
    CHECK(files > 0);
}
