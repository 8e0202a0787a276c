#pragma once

#include "tests/bench/peer.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace shaderscope::bench {

/// One line of the table of targets.
struct TargetRow {
    std::string work;
    std::string goal;
    std::string measured;
    bool met = false;
};
using Targets = std::vector<TargetRow>;

/// The allocator keeps what a small run frees and returns what a large one does, so by itself only the large one pays
/// for fresh pages each time. With `Fresh` all do, as in a new process.
enum class Heap : std::uint8_t { Kept, Fresh };

double secondsOf(const Work& work);
/// The median wall time of each, in seconds. They take turns, so that a machine that drifts slows all alike.
std::vector<double> timesOf(const std::vector<Work>& contestants, int rounds, Heap heap = Heap::Kept);
/// The most bytes that the work holds at once, of those that it gets from `new`.
std::size_t peakHeapOf(const Work& work);

/// Runs a program to its end, and discards its output. Throws std::runtime_error if it cannot start or crashes.
void runProgram(const std::vector<std::string>& words);

}  // namespace shaderscope::bench
