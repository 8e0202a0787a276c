#pragma once

#include "core/base/options.h"
#include "core/spirv/decode/constants.h"
#include "core/spirv/flow/origins.h"
#include "core/spirv/problem.h"

namespace shaderscope::spirv {

/// What the steps of one reflection share.
struct Context {
    Context(Words words, const ModuleText& text, const Options& given, Workspace& scratch, Reflection& result)
        : options(given),
          workspace(scratch),
          module(words, text, scratch),
          constants(module, scratch),
          program(scratch),
          reflection(result) {}

    const Options& options;
    Workspace& workspace;
    Module module;
    Constants constants;
    Program program;
    std::optional<Origins> origins;  ///< Once the program is scanned.
    Reflection& reflection;
    std::vector<Problem> problems;
    std::vector<WorkgroupVariable> workgroupVariables;

    [[nodiscard]] bool isAskedFor(Instruction entryPoint) const { return options.asksFor(entryPoint.string(3)); }
};

}  // namespace shaderscope::spirv
