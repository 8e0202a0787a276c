#include "tests/core/wgsl/support.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <random>
#include <set>

namespace shaderscope::wgsl_test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;

/// Helpers that call earlier ones at random, with what each of them uses worked out on the way.
struct CallGraph {
    static constexpr std::uint32_t kTextures = 90;

    CallGraph(unsigned seed, std::size_t helpers) : textures(helpers) {
        std::mt19937 random(seed);
        for (std::uint32_t i = 0; i < kTextures; ++i)
            text += fmt::format("@group(0) @binding({0}) var t{0}: texture_2d<f32>;", i);
        text += "@group(1) @binding(0) var s: sampler;";
        for (std::size_t i = 0; i < helpers; ++i) {
            text += fmt::format("fn h{}() {{", i);
            for (auto uses = random() % 3; uses > 0; --uses) {
                const auto texture = static_cast<std::uint32_t>(random() % kTextures);
                text += fmt::format("_ = textureSample(t{}, s, vec2f());", texture);
                textures[i].insert(texture);
            }
            for (auto calls = random() % 4; calls > 0 && i > 0; --calls) {
                const std::size_t callee = i - 1 - (random() % std::min<std::size_t>(i, 12));
                text += fmt::format("h{}();", callee);
                textures[i].insert(textures[callee].begin(), textures[callee].end());
            }
            text += fmt::format("}} @fragment fn e{0}() {{ h{0}(); }}", i);
        }
    }

    std::string text;
    std::vector<std::set<std::uint32_t>> textures;
};

TEST(WgslReach, EachEntryPointListsWhatItsCallsUse) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        const CallGraph graph(seed, seed < 2 ? 6 : 150);
        const Reflection reflection = analyzeWgsl(graph.text).reflection;
        ASSERT_EQ(reflection.entryPoints.size(), graph.textures.size());
        for (std::size_t i = 0; i < graph.textures.size(); ++i) {
            std::set<std::uint32_t> bindings = graph.textures[i];
            std::vector<SamplerTexturePair> pairs;
            pairs.reserve(bindings.size());
            for (const std::uint32_t texture : bindings) pairs.push_back({CallGraph::kTextures, texture});
            if (!pairs.empty()) bindings.insert(CallGraph::kTextures);
            EXPECT_THAT(reflection.entryPoints[i].bindings, ElementsAreArray(bindings)) << seed;
            EXPECT_EQ(reflection.entryPoints[i].samplerTexturePairs, pairs) << seed;
        }
    }
}

TEST(WgslReach, HelpersPastTheRoomForSummariesAreStillFollowed) {
    std::string text;
    std::array<std::string, 2> halves;
    for (std::size_t i = 0; i < 60; ++i) {
        text += fmt::format("@group(0) @binding({0}) var<uniform> u{0}: f32;", i);
        halves.at(i % 2) += fmt::format("_ = u{};", i);
    }
    text += "fn even() {" + halves[0] + "} fn odd() {" + halves[1] + "}";
    for (int i = 0; i < 5000; ++i)
        text += fmt::format("fn h{0}() {{ even(); odd(); }} @fragment fn e{0}() {{ h{0}(); }}", i);
    const Reflection reflection = analyzeWgsl(text).reflection;
    ASSERT_EQ(reflection.entryPoints.size(), 5000);
    for (const EntryPoint& entryPoint : reflection.entryPoints) EXPECT_EQ(entryPoint.bindings.size(), 60);
}

TEST(WgslReach, AmongManyEntryPointsFaultsStayWithThoseThatReachThem) {
    std::string text =
        "var<workgroup> tile: f32; fn kill() { discard; } fn outer() { kill(); }"
        "fn fill() { tile = 1; } fn broken() { let a = ; } fn viaBroken() { broken(); }"
        "@compute @workgroup_size(1) fn a() { outer(); fill(); } @fragment fn b() { fill(); }"
        "@fragment fn c() { viaBroken(); }";
    for (int i = 0; i < 20; ++i) text += fmt::format("@fragment fn e{}() {{ outer(); }}", i);
    const Analysis analysis = analyzeWgsl(text);
    ASSERT_THAT(messagesOf(analysis), ElementsAre(HasSubstr("the compute shader 'a'"),
                                                  HasSubstr("the fragment shader 'b'"), HasSubstr("expected")));
    EXPECT_EQ(analysis.diagnostics[0].notes.size(), 2);
    for (const EntryPoint& entryPoint : analysis.reflection.entryPoints)
        EXPECT_EQ(entryPoint.incomplete, entryPoint.name == "c") << entryPoint.name;
}

}  // namespace
}  // namespace shaderscope::wgsl_test
