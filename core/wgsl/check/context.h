#pragma once

#include "core/wgsl/check/operand.h"
#include "core/wgsl/support/reporter.h"

#include <string>

namespace shaderscope::wgsl {

/// The right side of an `&&` or `||` that is being checked.
struct ShortCircuit {
    Phase skippedFrom = Phase::Runtime;  ///< When it is known that the left side decides.
    std::uint8_t templateDepth = 0;
};

/// What every part of the checker works with: the module so far, where it stands, and the ways to report.
struct Context {
    Context(Module& checked, Reporter& diagnostics);

    Module& module;
    const SyntaxTree& tree;
    TypeTable& types;
    ConstantPool& constants;
    Reporter& reporter;

    GlobalId global = GlobalId::None;
    /// Whether some invocations may not get to the statement being checked.
    bool isConditional = false;
    bool isInBody = false;
    std::uint32_t unknownNames = 0;
    List<Operand> operands;  ///< Room for the stack of the expression being checked.
    List<ShortCircuit> shortCircuits;
    /// Abstract arrays and structs by value and target type, so that shared parts convert once.
    Map<std::uint64_t, ValueId> convertedAggregates;
    /// By override: the first size that names it, which stands for all that do.
    Map<DeclId, ExprId> overrideExtents;
    /// By function and module-scope variable: what the function does to it, its callees included.
    Map<std::uint64_t, UseKinds> deepTouches;
    std::size_t aliasingSteps = 0;
    /// By variable: its first entry in `Module::uses`, of which `indexedUses` have been looked at.
    Map<DeclId, std::uint32_t> firstUses;
    std::uint32_t indexedUses = 0;
    std::uint32_t handleSteps = 0;  ///< Taken so far in following handles through calls.
    std::size_t listings = 0;

    GlobalFacts& facts() { return module.globals[global]; }
    [[nodiscard]] std::string spell(TypeId type) const { return types.spell(type); }
    template <class Subject>
    bool isFirstReport(Once kind, Subject subject, TypeId owner = TypeId::Error) {
        return reporter.isFirst(kind, pairKey(owner, subject));
    }

    /// `at` is a span, or anything that the tree knows the span of.
    template <class At, class... Args>
    [[gnu::cold]] Diagnostic& error(const At& at, fmt::format_string<Args...> format, Args&&... args) {
        return reporter.error(tree.span(at), format, std::forward<Args>(args)...);
    }

    /// For a wrong value that is known in `phase`. An override's only counts in a pipeline, and a value that a short
    /// circuit skips does not count at all.
    template <class... Args>
    [[gnu::cold]] Diagnostic& valueError(Phase phase, ExprId at, fmt::format_string<Args...> format, Args&&... args) {
        return addValueError(phase, at, fmt::format(format, std::forward<Args>(args)...));
    }
    Diagnostic& addValueError(Phase phase, ExprId at, std::string message);

    void requireExtension(Extension extension, TokenId user) {
        if (!tree.extensions.has(extension)) [[unlikely]]
            reportMissingExtension(extension, user);
    }
    void reportMissingExtension(Extension extension, TokenId user);

    /// Counts inputs, outputs or workgroup variables of an entry point. False, and reported, past the limit.
    bool mayList(GlobalId entryPoint, std::size_t count);

    /// Adds where the declaration is, as a note.
    void pointTo(Diagnostic& diagnostic, DeclId decl) const;
};

/// "a constant", "a function" and so on.
std::string_view describe(DeclKind kind);
/// "1 argument", "2 arguments".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace shaderscope::wgsl
