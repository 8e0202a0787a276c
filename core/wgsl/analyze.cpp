#include "core/wgsl/analyze.h"

#include "core/wgsl/compilation.h"
#include "core/wgsl/index/index.h"
#include "core/wgsl/reflect/reflect.h"

namespace shaderscope::wgsl {

Analysis analyze(std::string_view text, const LinkInput& input, const Options& options, const std::stop_token& stop) {
    Analysis analysis{.language = Language::Wgsl};
    try {
        Reporter reporter(stop);
        const auto compilation =
            std::make_shared<const Compilation>(text, input, options, analysis.composition, reporter);
        analysis.target = compilation->module().tree.target;
        analysis.composition.isLinked = compilation->module().tree.tokens.isComposed;
        analysis.reflection = reflect(compilation->module(), options, reporter);
        if (options.codeIndex) analysis.codeIndex = makeCodeIndex(compilation);
        analysis.validity = reporter.errorCount() == 0 ? Validity::Valid : Validity::Invalid;
        analysis.diagnostics = reporter.take();
    } catch (const Cancelled&) {
        analysis.cancelled = true;
    }
    return analysis;
}

}  // namespace shaderscope::wgsl
