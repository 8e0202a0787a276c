#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shaderscope {

/// A value for a WGSL override or a SPIR-V specialization constant.
struct OverrideValue {
    std::string key;   ///< Its name, or its id in decimal.
    double value = 0;  ///< A bool is 0 or 1.

    friend bool operator==(const OverrideValue&, const OverrideValue&) = default;
};

/// A switch that is on, as `-D NAME[=VALUE]` gives it.
struct Define {
    std::string name;
    std::string value;

    friend bool operator==(const Define&, const Define&) = default;
};

/// Where a WGSL shader is meant to run.
enum class Target : std::uint8_t { WebGpu, Wgpu };

struct Options {
    /// When not empty, only entry points of this name are reflected and checked as a pipeline.
    std::string entryPoint;
    std::vector<OverrideValue> overrides;
    /// Also report the errors that creating a pipeline would.
    bool pipeline = false;
    /// Run the SPIRV-Tools validator on SPIR-V. WGSL is always validated.
    bool validateSpirv = true;
    /// Disassemble a binary module into `Analysis::listing` even when no diagnostic needs it.
    bool listing = false;
    /// Keep what an editor needs for hover and completion in `Analysis::codeIndex`.
    bool codeIndex = false;
    std::vector<Define> defines;
    /// Where imports and includes are looked for. `NAME=FOLDER` says where the WESL package NAME is.
    std::vector<std::string> includeFolders;
    /// By default native wgpu for .wesl files and those with Bevy's directives, and WebGPU for all others.
    std::optional<Target> target;

    [[nodiscard]] bool asksFor(std::string_view name) const { return entryPoint.empty() || entryPoint == name; }
};

}  // namespace shaderscope
