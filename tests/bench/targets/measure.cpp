#include "tests/bench/targets/measure.h"

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <new>

namespace {

struct HeapCount {
    bool on = false;
    std::ptrdiff_t held = 0;
    std::ptrdiff_t peak = 0;
};
thread_local HeapCount heapCount;

void* counted(void* block) {
    if (block == nullptr) throw std::bad_alloc();
    if (heapCount.on) {
        heapCount.held += static_cast<std::ptrdiff_t>(malloc_usable_size(block));
        heapCount.peak = std::max(heapCount.peak, heapCount.held);
    }
    return block;
}

[[gnu::noinline]] void release(void* block) {
    if (heapCount.on) heapCount.held -= static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    std::free(block);
}

}  // namespace

void* operator new(std::size_t size) {
    return counted(std::malloc(size));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(memalign(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* block) noexcept {
    release(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
    release(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    release(block);
}
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    release(block);
}

namespace shaderscope::bench {

double secondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> timesOf(const std::vector<Work>& contestants, int rounds, Heap heap) {
    constexpr double kShortestTurn = 0.004;
    std::vector<std::vector<double>> times(contestants.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < contestants.size(); ++i) {
            double total = 0;
            int runs = 0;
            for (; total < kShortestTurn; ++runs) {
                if (heap == Heap::Fresh) malloc_trim(0);
                total += secondsOf(contestants[i]);
            }
            times[i].push_back(total / runs);
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& own : times) {
        std::ranges::sort(own);
        medians.push_back(own[own.size() / 2]);
    }
    return medians;
}

std::size_t peakHeapOf(const Work& work) {
    heapCount = {.on = true};
    work();
    heapCount.on = false;
    return static_cast<std::size_t>(heapCount.peak);
}

// QProcess would add a copy of this process to each start, and so flatter every ratio.
void runProgram(const std::vector<std::string>& words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](const auto& word) { return const_cast<char*>(word.c_str()); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    }
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error(words[0] + " is not installed");
    int status = 0;
    if (waitpid(child, &status, 0) != child || !WIFEXITED(status)) throw std::runtime_error(words[0] + " crashed");
}

}  // namespace shaderscope::bench
