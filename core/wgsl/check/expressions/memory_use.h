#pragma once

#include "core/wgsl/check/context.h"

#include <span>

// Records what each function does to variables and handles, for the aliasing rules and the reflection's evidence.
namespace shaderscope::wgsl {

inline bool isPointerWithRoot(const Context& cx, const Operand& operand) {
    return cx.types[operand.type].kind == TypeKind::Pointer && operand.root != DeclId::None;
}

void noteSharedMemoryUse(Context& cx, const Operand& view, UseKind kind, std::optional<Builtin> builtin);

/// `view` is a reference or a pointer.
inline void noteMemoryUse(Context& cx, const Operand& view, UseKind kind, std::optional<Builtin> builtin = {}) {
    if (view.root == DeclId::None) return;
    if (view.space == Space::Function) {
        if (isWriting(kind)) cx.module.localWrites.push_back(view.root);
        if (cx.tree.decls[view.root].kind == DeclKind::Var) return;
    }
    const DeclFacts& root = cx.module.decls[view.root];
    if (root.touchedBy != cx.global || !root.touches.has(kind)) noteSharedMemoryUse(cx, view, kind, builtin);
}

/// For the call just added to `Module::calls`: what the callee does through its parameters happens to the arguments.
void noteUsesThroughCall(Context& cx, std::span<const Operand> arguments);

/// Ends a function's list of uses: those that rest on a handle parameter go first, and those with the same handles
/// together.
void groupPassedHandles(Context& cx);

/// False, with an error, once `steps` is past the limit. A few calls can describe more flows than any machine could
/// list.
bool mayFollowCalls(std::size_t steps, ExprId place, const SyntaxTree& tree, Reporter& reporter);

}  // namespace shaderscope::wgsl
