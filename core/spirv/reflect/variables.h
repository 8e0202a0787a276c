#pragma once

#include "core/spirv/reflect/context.h"
#include "core/spirv/reflect/types.h"

namespace shaderscope::spirv {

/// Adds the bindings, and a symbol for each global variable that an entry point may list.
void addVariables(Context& cx, Types& types);

}  // namespace shaderscope::spirv
