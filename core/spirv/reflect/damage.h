#pragma once

#include "core/spirv/reflect/context.h"

namespace shaderscope::spirv {

/// Says so if part of the module is missing or past our limits.
std::optional<std::string> findDamage(const Context& cx);

}  // namespace shaderscope::spirv
