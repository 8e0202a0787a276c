#include "core/wgsl/check/context.h"

#include "core/wgsl/support/limits.h"

#include <algorithm>

namespace shaderscope::wgsl {

Context::Context(Module& checked, Reporter& diagnostics)
    : module(checked),
      tree(checked.tree),
      types(checked.types),
      constants(checked.constants),
      reporter(diagnostics),
      operands(checked.arena),
      shortCircuits(checked.arena),
      convertedAggregates(checked.arena),
      overrideExtents(checked.arena),
      deepTouches(checked.arena),
      firstUses(checked.arena) {
    operands.growTo(16);
}

Diagnostic& Context::addValueError(Phase phase, ExprId at, std::string message) {
    // A type's template arguments are evaluated even where the value around them is not.
    const auto skips = [&](ShortCircuit side) {
        return side.skippedFrom <= phase && tree.exprs[at].templateDepth <= side.templateDepth;
    };
    if (std::ranges::any_of(shortCircuits, skips)) return reporter.discard();
    Diagnostic diagnostic{.span = tree.span(at), .message = std::move(message)};
    if (phase == Phase::Const) return reporter.add(std::move(diagnostic));

    const bool repeats =
        module.pipelineErrors.size() >= limits::kDiagnostics && module.pipelineErrors.back().global == global;
    if (reporter.isMuted() || repeats) return reporter.discard();
    module.pipelineErrors.push_back({global, std::move(diagnostic)});
    return module.pipelineErrors.back().diagnostic;
}

void Context::reportMissingExtension(Extension extension, TokenId user) {
    const std::string_view name = kExtensionNames.at(indexOf(extension));
    if (tree.lostDirectives || !isFirstReport(Once::Extension, extension)) return;
    error(user, "'{}' needs 'enable {};' at the top of the shader", tree.quote(tree.span(user)), name).fix =
        Fix{{0, 0}, fmt::format("enable {};\n", name)};
}

bool Context::mayList(GlobalId entryPoint, std::size_t count) {
    listings += count;
    if (count == 0 || listings <= std::size_t{tree.decls.size()} + limits::kRepeatedListings) return true;
    module.globals[entryPoint].isUnlisted = true;
    if (reporter.isFirst(Once::Limit, limits::kRepeatedListings)) {
        error(tree.globals[entryPoint].decl,
              "the entry points up to this one repeat more than {} inputs, outputs and workgroup variables, which is "
              "the limit; split the shader",
              limits::kRepeatedListings);
    }
    return false;
}

void Context::pointTo(Diagnostic& diagnostic, DeclId decl) const {
    diagnostic.notes.push_back({tree.span(decl), fmt::format("'{}' is declared here", tree.nameOf(decl))});
}

std::string_view describe(DeclKind kind) {
    switch (kind) {
    case DeclKind::Const: return "a constant";
    case DeclKind::Override: return "an override";
    case DeclKind::Let: return "a 'let'";
    case DeclKind::Var: return "a variable";
    case DeclKind::Parameter: return "a parameter";
    case DeclKind::Function: return "a function";
    case DeclKind::Member: return "a member";
    default: return "a type";
    }
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace shaderscope::wgsl
