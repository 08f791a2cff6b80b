// With Clang: build the target attribute_fuzzer, and run it with -dict=attributes.dict.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "attribute_properties.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view broken =
        recs::gen::test::broken_property({reinterpret_cast<const char*>(data), size});
    if (!broken.empty()) {
        std::fprintf(stderr, "broken: %.*s\n", static_cast<int>(broken.size()), broken.data());
        std::abort();
    }
    return 0;
}
