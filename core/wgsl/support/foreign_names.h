#pragma once

#include "core/base/diagnostic.h"

#include <string>
#include <string_view>

namespace shaderscope::wgsl {

/// How WGSL says what a name from GLSL, HLSL or early WGSL means.
struct ForeignSpelling {
    std::string wgsl;            ///< Empty when the name is not known from elsewhere.
    bool isReplacement = false;  ///< `wgsl` can stand in the name's place; otherwise it is advice.
};
ForeignSpelling translateForeignName(std::string_view name);

/// Says in the message how WGSL spells a foreign name, and whether it is one.
bool explainForeignName(Diagnostic& diagnostic, std::string_view name);

}  // namespace shaderscope::wgsl
