#pragma once

#include "core/base/options.h"
#include "core/wgsl/check/module.h"
#include "core/wgsl/link/linker.h"
#include "core/wgsl/support/reporter.h"

namespace shaderscope::wgsl {

/// One shader, lexed, parsed, linked and checked. It owns a copy of the text and all the memory of the run.
class Compilation {
public:
    Compilation(std::string_view text, const LinkInput& input, const Options& options, Composition& composition,
                Reporter& reporter);

    [[nodiscard]] const Module& module() const { return m_module; }

private:
    Arena m_arena;
    TokenList m_tokens;
    SyntaxTree m_tree;
    Module m_module;
};

}  // namespace shaderscope::wgsl
