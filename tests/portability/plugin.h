#pragma once

#include <memory>

#include "herd.recs.h"

#if !defined(_WIN32)
#define PLUGIN_API [[gnu::visibility("default")]]
#elif defined(plugin_EXPORTS)
#define PLUGIN_API __declspec(dllexport)
#else
#define PLUGIN_API __declspec(dllimport)
#endif

namespace plugin {

using scene = recs::scene<herd::Schema>;

PLUGIN_API std::unique_ptr<scene> make_scene();
PLUGIN_API void startle(scene& animals, recs::index animal);
PLUGIN_API void tick(scene& animals);
PLUGIN_API recs::check_handler exchange_handler(recs::check_handler handler);
PLUGIN_API void dispose(std::unique_ptr<scene> animals);

}  // namespace plugin
