#pragma once

#include "core/spirv/reflect/context.h"
#include "core/spirv/reflect/types.h"

namespace shaderscope::spirv {

/// Lists the specialization constants as overrides, and evaluates all constants with the values that are given. Returns
/// a constant for each override.
List<Instruction> specialize(Context& cx);

/// Gives the overrides their types and values.
void describeOverrides(Context& cx, const List<Instruction>& constants, Types& types);

}  // namespace shaderscope::spirv
