#pragma once

#include "core/base/diagnostic.h"
#include "core/source/tokens.h"

#include <optional>

namespace shaderscope::source {

/// The error for code whose syntax tree is so deep that a compiler would run out of stack on it.
std::optional<Diagnostic> findExcessiveNesting(Tokens tokens);

}  // namespace shaderscope::source
