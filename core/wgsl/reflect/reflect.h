#pragma once

#include "core/base/options.h"
#include "core/reflection/reflection.h"
#include "core/wgsl/check/module.h"

namespace shaderscope::wgsl {

/// The interface of a checked module, as far as its errors leave it known.
Reflection reflect(const Module& module, const Options& options, Reporter& reporter);

}  // namespace shaderscope::wgsl
