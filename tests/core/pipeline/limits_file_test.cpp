#include "core/pipeline/limits_file.h"

#include "tests/core/pipeline/support.h"

namespace shaderscope::pipeline::test {
namespace {

TEST(LimitsFile, ChangesOnlyWhatItNames) {
    const Platform phone = readLimits(R"({"name": "Phone", "maxSamplersPerShaderStage": 2})", "phone.json");
    EXPECT_EQ(phone.label, "Phone");
    EXPECT_EQ(phone.rules, Rules::WebGpu);
    EXPECT_EQ(phone[Limit::Samplers], 2);
    EXPECT_EQ(phone[Limit::Textures], 16);
}

TEST(LimitsFile, WithAnEmptyNameGoesByItsFile) {
    EXPECT_EQ(readLimits(R"({"name": "", "maxBindGroups": 2})", "phone.json").label, "phone.json");
}

TEST(LimitsFile, TellsTheApiFromItsNames) {
    const Platform device = readLimits(
        R"({"VkPhysicalDeviceProperties": {"limits": {"maxImageDimension2D": 4096, "maxPushConstantsSize": 4096,
            "maxComputeWorkGroupSize": [1024, 512, 32]}}})",
        "device.json");
    EXPECT_EQ(device.rules, Rules::Vulkan);
    EXPECT_EQ(device[Limit::PushConstantBytes], 4096);
    EXPECT_EQ(device[Limit::WorkgroupY], 512);
    EXPECT_EQ(readLimits(R"({"max_bind_groups": 8})", "").rules, Rules::Wgpu);
    EXPECT_EQ(readLimits(R"({"base": "webgpu-compat"})", "")[Limit::InterStageVariables], 15);
}

TEST(LimitsFile, ALimitForAllStagesCarriesThoseForOne) {
    EXPECT_EQ(readLimits(R"({"maxStorageBuffersPerShaderStage": 10})", "")[Limit::FragmentStorageBuffers], 10);
}

TEST(LimitsFile, TakesCommentsAndAnySpellingOfAWholeNumber) {
    const Platform platform = readLimits(R"(// Measured on the phone.
        {"maxBindGroups": 0.8e1, /* all of it */ "maxStorageBufferBindingSize": 18446744073709551615})",
                                         "");
    EXPECT_EQ(platform[Limit::Groups], 8);
    EXPECT_EQ(platform[Limit::StorageBufferBytes], UINT64_MAX);
}

TEST(LimitsFile, TheOutermostAndThenTheFirstFigureCounts) {
    const auto groups = [](const char* json) { return readLimits(json, "")[Limit::Groups]; };
    EXPECT_EQ(groups(R"({"a": {"maxBindGroups": 5}, "maxBindGroups": 6, "maxBindGroups": 7})"), 6);
    EXPECT_EQ(groups(R"({"z": {"maxBindGroups": 5}, "a": {"maxBindGroups": 6}})"), 5);
}

TEST(LimitsFile, WithMillionsOfValuesIsRefused) {
    std::string text = "[";
    for (int i = 0; i < 8'000'000; ++i) text += "0,";
    EXPECT_THAT([&] { readLimits(text + "0]", ""); },
                testing::ThrowsMessage<InputError>(HasSubstr("limit of 8000000")));
}

TEST(LimitsFile, SaysWhereItStopsBeingJson) {
    for (const auto& fault : std::vector<std::pair<std::string, const char*>>{
             {"", "Line 1, column 1: unexpected end of input"},
             {"0e99e9", "Line 1, column 5: invalid literal."},
             {"{\r\"é\": 1e999}", "Line 2, column 10: the number is too large."},
             {"{\"name\": \"\xff\"}", "column 11: invalid string: ill-formed UTF-8 byte."},
             {std::string(1'000'000, '['), "limit of 256 levels"}}) {
        EXPECT_THAT([&] { readLimits(fault.first, ""); }, testing::ThrowsMessage<InputError>(HasSubstr(fault.second)));
    }
}

TEST(LimitsFile, SaysWhatIsWrong) {
    for (const auto& fault :
         std::vector<std::pair<const char*, const char*>>{{"{\n  \"maxBindGroups\" 4}", "Line 2"},
                                                          {"[]", "one object"},
                                                          {"{}", "no limits"},
                                                          {R"({"maxSamplers": 4})", "'maxSamplers' is not one"},
                                                          {R"({"maxBindGroups": -1})", "whole number"},
                                                          {R"({"base": "metal"})", "'base' must be"}}) {
        EXPECT_THAT([&] { readLimits(fault.first, ""); }, testing::ThrowsMessage<InputError>(HasSubstr(fault.second)));
    }
}

}  // namespace
}  // namespace shaderscope::pipeline::test
