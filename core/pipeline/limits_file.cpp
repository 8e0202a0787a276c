#include "core/pipeline/limits_file.h"

#include "core/base/ascii.h"
#include "core/pipeline/json_input.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>

namespace shaderscope::pipeline {
namespace {

/// `maxBindGroups` and `max_bind_groups` are one name.
std::string folded(std::string_view name) {
    std::string letters = lowerCased(name);
    std::erase(letters, '_');
    return letters;
}

struct Setting {
    std::string key;
    const Json* value = nullptr;
};

/// Devices' dumps nest their limits in many ways, so keys count at any depth. The outermost comes first.
std::vector<Setting> settingsIn(const Json& root) {
    std::vector<Setting> settings;
    for (std::deque pending{&root}; !pending.empty(); pending.pop_front()) {
        for (const auto& [key, value] : pending.front()->get_ref<const Json::object_t&>()) {
            if (value.is_object()) {
                pending.push_back(&value);
            } else if (value.is_array() && key == "maxComputeWorkGroupSize") {
                for (std::size_t axis = 0; axis < value.size(); ++axis)
                    settings.push_back({fmt::format("{}[{}]", key, axis), &value[axis]});
            } else {
                settings.push_back({key, &value});
            }
        }
    }
    return settings;
}

using LimitsByName = std::map<std::string, Limit>;

LimitsByName limitsByName(Rules rules) {
    LimitsByName limits;
    for (std::size_t i = 0; i < kLimitCount; ++i) {
        const auto limit = static_cast<Limit>(i);
        if (!nameOf(limit, rules).empty()) limits.emplace(folded(nameOf(limit, rules)), limit);
    }
    // wgpu's name until it took up WebGPU's.
    if (rules != Rules::Vulkan) limits.emplace(folded("maxPushConstantSize"), Limit::PushConstantBytes);
    return limits;
}

const Platform& baseOf(const Json& root, const std::vector<Setting>& settings) {
    if (const auto base = root.find("base"); base != root.end()) {
        const Platform* named = base->is_string() ? standardPlatform(textOf(*base)) : nullptr;
        if (named == nullptr) throw InputError("'base' must be webgpu, webgpu-compat, wgpu, vulkan or vulkan1.4.");
        return *named;
    }
    const LimitsByName webGpu = limitsByName(Rules::WebGpu);
    const LimitsByName vulkan = limitsByName(Rules::Vulkan);
    for (const Setting& setting : settings) {
        const std::string key = folded(setting.key);
        if (webGpu.contains(key) && setting.key.starts_with("max_")) return *standardPlatform("wgpu");
        if (vulkan.contains(key) && !webGpu.contains(key)) return *standardPlatform("vulkan");
    }
    return *standardPlatform("webgpu");
}

std::uint64_t figureOf(const Setting& setting) {
    if (setting.value->is_number_unsigned()) return setting.value->get<std::uint64_t>();
    const double number = setting.value->is_number() ? setting.value->get<double>() : -1;
    if (number >= 0 && number < 0x1p63 && number == std::floor(number)) return static_cast<std::uint64_t>(number);
    throw InputError(fmt::format("'{}' must be a whole number, 0 or more.", setting.key));
}

/// As WebGPU does for a new device: a limit for all stages carries those for single stages with it.
void followAllStages(Platform& platform, const Platform& given) {
    using enum Limit;
    for (const auto& [one, all] :
         {std::pair{VertexStorageBuffers, StorageBuffers}, std::pair{FragmentStorageBuffers, StorageBuffers},
          std::pair{VertexStorageTextures, StorageTextures}, std::pair{FragmentStorageTextures, StorageTextures}}) {
        if (given[one] || !given[all] || !platform[one]) continue;
        platform[one] = platform.rules == Rules::WebGpuCompat ? std::min(platform[one], given[all]) : given[all];
    }
}

}  // namespace

Platform readLimits(std::string_view json, std::string name) {
    const Json root = parseJson(json);
    if (!root.is_object()) throw InputError(R"(It must hold one object, as in {"maxSamplersPerShaderStage": 16}.)");
    const std::vector<Setting> settings = settingsIn(root);
    Platform platform = baseOf(root, settings);

    // A whole device's dump has many limits that no shader can break. Anywhere else an unknown key is a slip.
    const bool isDump = std::ranges::any_of(settings, [](const Setting& setting) {
        return folded(setting.key) == "maxtexturedimension2d" || setting.key == "maxImageDimension2D";
    });
    const LimitsByName known = limitsByName(platform.rules);
    Platform given;
    for (const Setting& setting : settings) {
        const auto found = known.find(folded(setting.key));
        if (found != known.end()) {
            if (!given[found->second]) platform[found->second] = given[found->second] = figureOf(setting);
        } else if (!isDump && setting.key != "base" && setting.key != "name") {
            throw InputError(fmt::format("'{}' is not one of the {} limits that a shader is checked against.",
                                         setting.key, platform.label));
        }
    }
    if (given.limits == Platform().limits && !root.contains("base")) throw InputError("It holds no limits.");
    followAllStages(platform, given);

    const auto label = root.find("name");
    platform.label = label != root.end() && label->is_string() && !textOf(*label).empty() ? textOf(*label) : name;
    platform.name = std::move(name);
    return platform;
}

}  // namespace shaderscope::pipeline
