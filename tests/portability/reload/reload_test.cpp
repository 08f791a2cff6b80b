// A pointer into a closed plug-in points at nothing, so each of these would crash if a scene used one.
#include <dlfcn.h>

#include <memory>
#include <sstream>
#include <stdexcept>

#include "plugin.h"
#include "support/catch.h"

namespace {

using namespace farm;

bool is_loaded(const char* path) {
    void* const found = dlopen(path, RTLD_NOW | RTLD_NOLOAD);
    return found != nullptr && dlclose(found) == 0;
}

class library {
public:
    explicit library(const char* path = PLUGIN) : path_{path}, handle_{dlopen(path, RTLD_NOW)} {
        REQUIRE(handle_ != nullptr);
    }

    void close() const {
        REQUIRE(dlclose(handle_) == 0);
        REQUIRE(!is_loaded(path_));
    }

    [[nodiscard]] void* find(const char* name) const { return dlsym(handle_, name); }

private:
    const char* path_;
    void* handle_;
};

#define IN(library, function) reinterpret_cast<decltype(&(function))>((library).find(#function))

recs::entity stock(plugin::scene& scene) {
    scene.get<Breeds>().hen.capture(scene, scene.create(Animal{}, Name{"hen"}));
    return scene.create(Animal{Kind::Goat}, Brand{});
}

void check_work_is_done(const plugin::scene& scene, recs::entity goat) {
    CHECK(scene.get<Diary>().heard == std::string{"cluck "} + plugin::long_text());
    CHECK(scene.get<Diary>().brandings == 2);
    CHECK(scene.get<Name>(goat) == plugin::long_text());
    CHECK(scene.size() == 3);
}

}  // namespace

TEST_CASE("a plug-in that has used threads, prefabs, snapshots and saves is unloaded") {
    plugin::scene scene;
    const library first;
    CHECK(IN(first, use_everything)(scene, stock(scene)));
    first.close();
    scene.run();
    CHECK(scene.size() == 3);
}

TEST_CASE("what a closed plug-in left in a scene") {
    const library first;
    const library second{OTHER_PLUGIN};  // Opened now, so that it cannot take the first one's address.
    std::unique_ptr<plugin::scene> scene{IN(first, make_scene)()};
    const recs::entity goat = stock(*scene);
    IN(first, leave_work)(*scene, goat);
    first.close();

    SECTION("is carried out by the next one") {
        IN(second, tick)(*scene);
        check_work_is_done(*scene, goat);
    }
    SECTION("is carried out by the host") {
        scene->run();
        check_work_is_done(*scene, goat);
    }
    SECTION("outlasts end_tick() and flush()") {
        scene->end_tick();
        scene->flush();
        scene->run();
        check_work_is_done(*scene, goat);
    }
    SECTION("is dropped by init()") {
        scene->init();
        scene->run();
        CHECK(scene->get<Diary>().heard == "cluck ");
        CHECK(scene->size() == 0);
    }
    SECTION("is destroyed with the scene") {
        CHECK(!scene->has<Name>(goat));
    }
    scene.reset();
    second.close();
}

TEST_CASE("a profiler outlasts the plug-in that ran it") {
    plugin::scene scene;
    recs::profiler<Schema> profiler;
    const library first;
    IN(first, profile)(scene, profiler);
    first.close();

    std::ostringstream trace;
    profiler.write_trace(trace);
    CHECK(trace.str().find(R"("name":"end_tick")") != std::string::npos);
}

#ifdef LEVEL_PLUGIN
TEST_CASE("the names in a level outlast the plug-in that read it") {
    plugin::scene scene;
    recs::io_result result = recs::io_result::failure("not read");
    const library level{LEVEL_PLUGIN};
    IN(level, read_level)(scene, result);
    level.close();

    REQUIRE(result);
    CHECK(scene.get<Animal>(result.entity("goat")).kind == Kind::Goat);
}
#endif

TEST_CASE("a plug-in uses the check handler that its host exports") {
    plugin::scene scene;
    const library first;
    const auto previous = recs::set_check_handler([](const char* text) { throw std::logic_error{text}; });
    CHECK_THROWS_AS(IN(first, misuse)(scene), std::logic_error);
    recs::set_check_handler(previous);
    first.close();
}
