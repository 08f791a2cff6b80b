// Prints any entity of any schema as JSON. Only main() names a type of the game.
#include <cmath>
#include <iostream>
#include <utility>

#include "knights.recs.h"
#include "recs/reflect.h"

template <class T>
void print(const T& value) {
    const char* comma = "";
    if constexpr (recs::has_fields<T>) {
        std::cout << '{';
        recs::for_each_field(value, [&](std::string_view name, const auto& field) {
            std::cout << std::exchange(comma, ", ") << '"' << name << "\": ";
            print(field);
        });
        std::cout << '}';
    } else if constexpr (recs::has_elements<T>) {
        std::cout << '[';
        for (const auto& item : value) {
            std::cout << std::exchange(comma, ", ");
            print(item);
        }
        std::cout << ']';
    } else if constexpr (std::is_enum_v<T>) {
        const std::string_view name = recs::enumerator_name(value);
        name.empty() ? std::cout << static_cast<long long>(value) : std::cout << '"' << name << '"';
    } else if constexpr (std::is_same_v<T, recs::entity>) {
        value == recs::null ? std::cout << "null" : std::cout << value.index();
    } else if constexpr (std::is_same_v<T, bool>) {
        std::cout << (value ? "true" : "false");
    } else {
        std::isfinite(static_cast<double>(value)) ? std::cout << +value : std::cout << "null";
    }
}

template <class Schema>
void print(const recs::scene<Schema>& scene, recs::entity e) {
    std::cout << "{\n  \"index\": " << e.index();
    recs::for_each_component(scene, e, [](std::string_view name, const auto& component) {
        std::cout << ",\n  \"" << name << "\": ";
        print(component);
    });
    std::cout << "\n}\n";
}

int main() {
    using namespace knights;
    recs::scene<Schema> scene;
    const recs::entity queen = scene.create<Royal, Patrol>();
    scene.create(Knight{}, Patrol{{{{1, 2}, {3.5f, 4}}}, queen});
    for (const recs::entity e : scene.entities()) {
        print(scene, e);
    }
}
