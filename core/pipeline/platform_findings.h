#pragma once

#include "core/findings/findings.h"
#include "core/pipeline/budgets.h"

namespace shaderscope::pipeline {

/// The limits that a shader passes, what it uses that the platform lacks, and what an automatic layout leaves out.
std::vector<findings::Finding> findOnPlatform(const Reflection& reflection, const Platform& platform,
                                              const std::vector<std::vector<Budget>>& budgets);

}  // namespace shaderscope::pipeline
