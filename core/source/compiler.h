#pragma once

#include "core/reflection/analysis.h"

#include <stop_token>
#include <string>

namespace shaderscope::source {

/// The file that a compiler is given, and that its messages name.
inline constexpr std::string_view kUnitFile = "unit.src";

struct CompileJob {
    Language language = Language::Glsl;
    std::string text;  ///< It includes nothing.
    Stage stage = Stage::Fragment;
    std::string entryPoint;
    /// HLSL that passes handles around is only valid SPIR-V once it is optimised, which also drops its calls and all
    /// that it does not use.
    bool optimise = false;
    int vulkanMinor = 1;  ///< The target is Vulkan 1.1 to 1.3.
    bool uses16BitTypes = false;
};

struct CompileResult {
    std::string module;   ///< With line markers. Empty if the compiler refused the text.
    std::string log;      ///< What it printed, in glslang's form or in clang's.
    std::string failure;  ///< Set if it was missing, crashed or hung.
    std::string caveat;   ///< Why its errors may not be the artist's, if that is often so.
};

/// How the core, which starts no programs, gets GLSL and HLSL compiled.
class Compiler {
public:
    Compiler() = default;
    Compiler(const Compiler&) = delete;
    Compiler(Compiler&&) = delete;
    Compiler& operator=(const Compiler&) = delete;
    Compiler& operator=(Compiler&&) = delete;
    virtual ~Compiler() = default;

    virtual CompileResult compile(const CompileJob& job, const std::stop_token& stop) = 0;
};

}  // namespace shaderscope::source
