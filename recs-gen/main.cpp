#include <cstdio>
#include <exception>

#include "failure.h"
#include "generate.h"
#include "large_stack.h"
#include "options.h"

int main(int argc, char** argv) {
    using namespace recs::gen::cli;
    try {
        const std::optional<options> settings = parse_options({argv, argv + argc});
        return settings ? run_on_large_stack([&] { return generate(*settings); }) : success;
    } catch (const failure& error) {
        std::fprintf(stderr, "recs-gen: error: %s\n", error.what());
        return error.status();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "recs-gen: error: %s\n", error.what());
        return bad_input;
    }
}
