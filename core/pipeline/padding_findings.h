#pragma once

#include "core/findings/findings.h"

namespace shaderscope::pipeline {

/// Where a buffer's values are not where the host would expect them, on any platform.
std::vector<findings::Finding> findPadding(const Reflection& reflection);

}  // namespace shaderscope::pipeline
