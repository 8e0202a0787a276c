#include "tests/bench/targets/parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace shaderscope::bench {
namespace {

const Peer& peerNamed(std::string_view name) {
    static const std::vector<Peer> kPeers = loadPeers();
    const auto found = std::ranges::find(kPeers, name, &Peer::name);
    if (found == kPeers.end()) throw std::runtime_error(std::string(name) + " is not installed");
    return *found;
}

double geometricMean(const std::vector<double>& ratios) {
    const double sum = std::transform_reduce(ratios.begin(), ratios.end(), 0.0, std::plus(),
                                             [](double ratio) { return std::log(ratio); });
    return std::exp(sum / static_cast<double>(ratios.size()));
}

struct Contest {
    const char* work;
    const char* peer;
    double leastMean;
    double leastEach;
    const char* folder;
    const char* untunedSet;
};

void race(const Contest& contest, BenchInputs& inputs, Targets& targets) {
    const Peer& peer = peerNamed(contest.peer);
    const auto ours = [](const ShaderFile& file) {
        return [&file] { analyze({file.path, file.bytes}, {.validateSpirv = false}); };
    };
    const std::string goal = fmt::format("{:g}x {}", contest.leastMean, contest.peer);

    // To say whether it takes a shader, a peer does its work once.
    std::vector<double> cold;
    std::vector<std::vector<Work>> accepted;
    for (const ShaderFile& file : inputs.conformanceSet(contest.untunedSet)) {
        const double first = secondsOf(ours(file));
        Work theirs;
        const double theirFirst = secondsOf([&] { theirs = peer.prepare(file.bytes); });
        if (!theirs) continue;
        cold.push_back(theirFirst / first);
        accepted.push_back({ours(file), std::move(theirs)});
    }
    // Apart from the first runs, or the side that was repeated last would start the next file warm.
    std::vector<double> warm;
    for (const std::vector<Work>& sides : accepted) {
        const std::vector<double> times = timesOf(sides, 1);
        warm.push_back(times[1] / times[0]);
    }

    std::vector<double> ratios;
    fmt::print("\n{:<52}{:>12}{:>16}{:>25}\n", fmt::format("{}, microseconds", contest.work), "Shaderscope",
               contest.peer, "copy of result");
    for (const ShaderFile& file : inputs.tuned(contest.folder)) {
        const Work theirs = peer.prepare(file.bytes);
        if (!theirs) throw std::runtime_error(peer.name + " rejects " + file.path);
        // No way of working it out can take less than making the result's strings and lists.
        const Analysis result = analyze({file.path, file.bytes}, {.validateSpirv = false});
        const std::vector<double> times = timesOf({ours(file), theirs, [&] { std::ignore = Analysis(result); }}, 21);
        ratios.push_back(times[1] / times[0]);
        fmt::print("  {:<50}{:>12.1f}{:>16.1f}{:>8.1f}x{:>16.1f}\n", file.path.substr(file.path.rfind('/') + 1),
                   times[0] * 1e6, times[1] * 1e6, ratios.back(), times[2] * 1e6);
    }
    const double mean = geometricMean(ratios);
    const double worst = std::ranges::min(ratios);
    targets.push_back({contest.work, goal, fmt::format("{:.1f}x", mean), mean >= contest.leastMean});
    targets.push_back({"  its worst file", fmt::format("{:g}x", contest.leastEach), fmt::format("{:.1f}x", worst),
                       worst >= contest.leastEach});
    for (const auto& [work, untuned] :
         {std::pair(fmt::format("  {} files of {}", warm.size(), contest.untunedSet), geometricMean(warm)),
          std::pair(std::string("  their first runs"), geometricMean(cold))}) {
        targets.push_back({work, goal, fmt::format("{:.1f}x", untuned), untuned >= contest.leastMean});
    }
}

}  // namespace

void measureWgsl(BenchInputs& inputs, Targets& targets) {
    race({"WGSL analysis", "naga", 10, 5, "wgsl", "wgsl-real"}, inputs, targets);
}

void measureSpirv(BenchInputs& inputs, Targets& targets) {
    race({"SPIR-V reflection", "SPIRV-Reflect", 5, 3, "spirv", "spirv-real"}, inputs, targets);
}

}  // namespace shaderscope::bench
