#include "core/wgsl/compilation.h"

#include "core/wgsl/check/check.h"
#include "core/wgsl/uniformity/uniformity.h"

namespace shaderscope::wgsl {
namespace {

// An ordinary shader takes one allocation, whose untouched pages cost nothing. A large one gains more from giving back.
std::size_t firstBlockBytes(std::size_t textBytes) {
    constexpr std::size_t kLargeShader = 600U << 10U;
    return textBytes < kLargeShader ? (32U << 10U) + (48 * textBytes) : 0;
}

}  // namespace

Compilation::Compilation(std::string_view text, const LinkInput& input, const Options& options,
                         Composition& composition, Reporter& reporter)
    : m_arena(firstBlockBytes(text.size())),
      m_tokens(lex(text, &m_arena, reporter)),
      m_tree(m_tokens.isComposed || input.isWesl
                 ? link(m_tokens, input, options, composition, &m_arena, reporter)
                 : parse(m_tokens, options.target.value_or(Target::WebGpu), &m_arena, reporter)),
      m_module(&m_arena, m_tree) {
    m_tokens.names.stopInterning();
    check(m_module, reporter, options);
    checkUniformity(m_module, reporter);
}

}  // namespace shaderscope::wgsl
