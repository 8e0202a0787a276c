#include "app/host/ordered_work.h"

#include <gmock/gmock.h>

#include <atomic>
#include <numeric>
#include <thread>
#include <vector>

namespace shaderscope::host {
namespace {

TEST(OrderedWork, DeliversInOrderAndNeverRunsFarAhead) {
    std::vector<std::size_t> expected(20'000);
    std::ranges::iota(expected, 0);
    std::vector<std::size_t> delivered;
    std::atomic<std::size_t> started = 0;
    runInOrder(expected.size(), 4, [&](std::size_t index) -> Delivery {
        ++started;
        return [&, index] {
            EXPECT_LE(started, index + 1000);
            delivered.push_back(index);
            return true;
        };
    });
    EXPECT_EQ(delivered, expected);
}

TEST(OrderedWork, RunsOnTheCallersThreadWhenGivenNoOther) {
    std::vector<std::thread::id> threads;
    runInOrder(3, 0, [&](std::size_t) -> Delivery {
        threads.push_back(std::this_thread::get_id());
        return [] { return true; };
    });
    EXPECT_EQ(threads, std::vector(3, std::this_thread::get_id()));
}

TEST(OrderedWork, StopsWhenADeliveryFails) {
    std::atomic<std::size_t> started = 0;
    std::size_t deliveries = 0;
    runInOrder(20'000, 4, [&](std::size_t) -> Delivery {
        ++started;
        return [&] { return ++deliveries < 3; };
    });
    EXPECT_EQ(deliveries, 3U);
    EXPECT_LT(started, 1000U);
}

}  // namespace
}  // namespace shaderscope::host
