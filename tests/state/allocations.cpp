#include "allocations.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> total;
std::atomic<std::size_t> until_failure;
std::atomic<std::size_t> until_refusal;

void* allocate(std::size_t size) {
    total += size;
    void* const memory = std::malloc(size == 0 ? 1 : size);
    if (memory == nullptr) {
        std::abort();
    }
    return memory;
}

void* allocate_or_throw(std::size_t size) {
    if (const std::size_t left = until_failure; left != 0) {
        until_failure = left - 1;
        if (left == 1) {
            throw std::bad_alloc{};
        }
    }
    return allocate(size);
}

void* allocate_or_refuse(std::size_t size) {
    std::size_t left = until_refusal;
    while (left != 0 && !until_refusal.compare_exchange_weak(left, left - 1)) {
    }
    return left == 1 ? nullptr : allocate(size);
}

}  // namespace

void fail_allocation(std::size_t nth) {
    until_failure = nth;
}

std::size_t refuse_allocation(std::size_t nth) {
    return until_refusal.exchange(nth);
}

std::size_t bytes_allocated() {
    return total;
}

void* operator new(std::size_t size) {
    return allocate_or_throw(size);
}
void* operator new[](std::size_t size) {
    return allocate_or_throw(size);
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return allocate_or_refuse(size);
}
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept {
    return allocate_or_refuse(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete[](void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
void operator delete[](void* memory, std::size_t) noexcept {
    std::free(memory);
}
