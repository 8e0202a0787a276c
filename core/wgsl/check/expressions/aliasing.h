#pragma once

#include "core/wgsl/check/context.h"

#include <span>

namespace shaderscope::wgsl {

/// Reports pointer arguments through which the callee could write memory that it also reaches another way.
void checkAliasing(Context& cx, GlobalId callee, std::span<const Operand> arguments);

}  // namespace shaderscope::wgsl
