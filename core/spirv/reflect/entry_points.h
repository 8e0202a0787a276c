#pragma once

#include "core/spirv/flow/trace.h"
#include "core/spirv/reflect/context.h"
#include "core/spirv/reflect/types.h"

namespace shaderscope::spirv {

/// Adds the entry points that are asked for, and marks what any of them uses.
void addEntryPoints(Context& cx, Types& types, const FunctionPairs& pairs);

}  // namespace shaderscope::spirv
