#include "large_stack.h"

#ifdef _WIN32

recs::gen::cli::exit_status recs::gen::cli::run_on_large_stack(const std::function<exit_status()>& work) {
    return work();
}

#else

#include <pthread.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <future>
#include <string_view>

#include "frontend/frontend.h"

namespace recs::gen::cli {
namespace {

// Only the pages that are touched take memory.
constexpr std::size_t stack_bytes = std::size_t{128} << 20;
// Larger than any one frame, so that none steps over it.
constexpr std::size_t guard_bytes = std::size_t{1} << 20;

// Stacks grow downwards from here.
std::uintptr_t stack_start = 0;
struct sigaction earlier_handler;

void on_fault(int number, siginfo_t* fault, void* /*context*/) {
    const std::uintptr_t depth = stack_start - reinterpret_cast<std::uintptr_t>(fault->si_addr);
    if (depth < stack_bytes - 2 * guard_bytes || depth > stack_bytes + 2 * guard_bytes) {
        // Some other fault. It happens again on return, and libclang recovers from it as usual.
        sigaction(number, &earlier_handler, nullptr);
        return;
    }
    constexpr std::string_view message =
        "recs-gen: error: the headers nest too deeply for Clang's stack [nesting-too-deep]\n"
        "  note: split the longest expression, or flatten the deepest type\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
    _exit(bad_input);
}

// A handler needs a stack of its own once the thread's is full.
void report_overflow() {
    static std::array<char, std::size_t{1} << 16> handler_stack;
    stack_t spare{};
    spare.ss_sp = handler_stack.data();
    spare.ss_size = handler_stack.size();
    sigaltstack(&spare, nullptr);

    struct sigaction handler{};
    handler.sa_sigaction = on_fault;
    handler.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSEGV, &handler, &earlier_handler);
}

using task = std::packaged_task<exit_status()>;

void* run_task(void* work) {
    stack_start = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    frontend::parse_on_calling_thread();
    report_overflow();
    (*static_cast<task*>(work))();
    return nullptr;
}

}  // namespace

exit_status run_on_large_stack(const std::function<exit_status()>& work) {
    task packaged(work);
    std::future<exit_status> result = packaged.get_future();
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_attr_setguardsize(&attributes, guard_bytes);
    pthread_t thread{};
    if (pthread_create(&thread, &attributes, run_task, &packaged) == 0) {
        pthread_join(thread, nullptr);
    } else {
        packaged();
    }
    pthread_attr_destroy(&attributes);
    return result.get();
}

}  // namespace recs::gen::cli

#endif
