#pragma once

#include <cstddef>
#include <functional>

namespace shaderscope::host {

/// Hands over one job's result. Returning false abandons the jobs that remain.
using Delivery = std::function<bool()>;

/// Runs `job(0)` to `job(count - 1)` on up to `threads` threads, and their deliveries one at a time, in that order.
/// With no threads, they run on the caller's. No job starts far ahead of the deliveries, so few results are held at
/// once.
void runInOrder(std::size_t count, unsigned threads, const std::function<Delivery(std::size_t)>& job);

}  // namespace shaderscope::host
