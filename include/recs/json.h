// Scenes and prefabs as JSON, for data files that people edit. It needs nlohmann-json. See docs/json.md.
#pragma once

#if !__has_include(<nlohmann/json.hpp>)
#error "recs/json.h needs nlohmann-json 3.9 or later; link the target nlohmann_json::nlohmann_json"
#endif
#include <nlohmann/json.hpp>

// Only now, because the program's JSON_ASSERT may use those macros.
#include "recs/detail/base/macros_begin.h"

#include <istream>
#include <ostream>

#include "recs/detail/json/file_export.h"
#include "recs/detail/json/file_import.h"
#include "recs/io_result.h"
#include "recs/prefab.h"
#include "recs/scene.h"

namespace recs {

// Writing. What is refused writes nothing.

template <class Schema>
io_result write_json(const scene<Schema>& source, std::ostream& stream) {
    return detail::export_file(source).write_to(stream);
}

template <class Schema, detail::json_value Json>
io_result write_json(const scene<Schema>& source, Json& value) {
    return detail::export_file(source).assign_to(value);
}

// The root is the first entity. A link that leaves the prefab is left off, and listed in dropped().
template <class Schema>
io_result write_json(const prefab<Schema>& source, std::ostream& stream) {
    return detail::export_file(source).write_to(stream);
}

template <class Schema, detail::json_value Json>
io_result write_json(const prefab<Schema>& source, Json& value) {
    return detail::export_file(source).assign_to(value);
}

// Reading. A failure leaves the target untouched.

// Adds the file's entities, and sets the resources that it names. It reads the stream to its end.
template <class Schema>
io_result read_json(scene<Schema>& target, std::istream& stream) {
    return detail::import_file(target, stream);
}

template <class Schema, detail::json_value Json>
io_result read_json(scene<Schema>& target, const Json& value) {
    return detail::import_file(target, value);
}

// Replaces the prefab. The first entity is its root.
template <class Schema>
io_result read_json(prefab<Schema>& target, std::istream& stream) {
    return detail::import_file(target, stream);
}

template <class Schema, detail::json_value Json>
io_result read_json(prefab<Schema>& target, const Json& value) {
    return detail::import_file(target, value);
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
