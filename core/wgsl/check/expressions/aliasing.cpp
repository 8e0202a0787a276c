#include "core/wgsl/check/expressions/aliasing.h"

#include "core/wgsl/check/expressions/memory_use.h"

#include <utility>
#include <vector>

namespace shaderscope::wgsl {
namespace {

constexpr UseKinds kWrites = {UseKind::Write, UseKind::Atomic};
constexpr UseKinds kReadsAndWrites = {UseKind::Read, UseKind::Write, UseKind::Atomic};
// A long function is many steps, or the limit would not bound the time.
constexpr std::size_t kFactsReadPerStep = 16;

bool conflict(UseKinds a, UseKinds b) {
    return (a.hasAny(kWrites) && b.hasAny(kReadsAndWrites)) || (b.hasAny(kWrites) && a.hasAny(kReadsAndWrites));
}

// kNoIndex while nothing has touched it.
std::uint32_t firstUseOf(Context& cx, DeclId variable) {
    for (; cx.indexedUses < cx.module.uses.size(); ++cx.indexedUses)
        cx.firstUses.try_emplace(cx.module.uses[cx.indexedUses].root, cx.indexedUses);
    const auto found = cx.firstUses.find(variable);
    return found == cx.firstUses.end() ? kNoIndex : found->second;
}

// Found on demand and remembered, since few shaders pass the address of a module-scope variable.
UseKinds touchesAtAnyDepth(Context& cx, GlobalId function, const Operand& pointer) {
    const Module& module = cx.module;
    const DeclId variable = pointer.root;
    const std::uint32_t firstUse = firstUseOf(cx, variable);
    const auto known = [&](GlobalId id) -> std::optional<UseKinds> {
        // A function is checked after all that it calls, so one that was done by then cannot get to the variable.
        if (module.globals[id].uses.end <= firstUse) return UseKinds();
        const auto found = cx.deepTouches.find(pairKey(id, variable));
        return found == cx.deepTouches.end() ? std::nullopt : std::optional(found->second);
    };
    std::vector<GlobalId> pending{function};
    while (!pending.empty()) {
        const GlobalId top = pending.back();
        const std::size_t depth = pending.size();
        UseKinds kinds;
        if (!known(top)) {
            const auto calls = module.globals[top].calls.of(module.calls);
            const auto uses = module.globals[top].uses.of(module.uses);
            cx.aliasingSteps += 1 + ((calls.size() + uses.size()) / kFactsReadPerStep);
            if (!mayFollowCalls(cx.aliasingSteps, pointer.expr, cx.tree, cx.reporter)) return {};
            for (const CallSite& site : calls) {
                if (const std::optional<UseKinds> inner = known(site.callee)) {
                    kinds.add(*inner);
                } else {
                    pending.push_back(site.callee);
                }
            }
            if (pending.size() > depth) continue;
            for (const ResourceUse& use : uses) {
                if (use.root == variable) kinds.add(use.kind);
            }
            cx.deepTouches.emplace(pairKey(top, variable), kinds);
        }
        pending.pop_back();
    }
    return known(function).value_or(UseKinds());
}

}  // namespace

void checkAliasing(Context& cx, GlobalId callee, std::span<const Operand> arguments) {
    const auto call = sizeOf(cx.module.calls);
    DeclId parameter = cx.tree.globals[callee].decl;
    for (const Operand& argument : arguments) {
        parameter = offsetId(parameter, 1);
        if (!isPointerWithRoot(cx, argument)) continue;
        const UseKinds touches = cx.module.decls[parameter].touches;
        DeclFacts& root = cx.module.decls[argument.root];
        if (std::exchange(root.passedInCall, call) != call) root.touchesInCall = {};
        const std::string_view name = cx.tree.nameOf(argument.root);
        if (conflict(touches, root.touchesInCall)) {
            cx.error(argument.expr, "'{}' gets two pointers into '{}' and writes through one of them; pass a copy",
                     cx.tree.nameOf(callee), name);
            return;
        }
        root.touchesInCall.add(touches);
        if (cx.tree.decls[argument.root].isGlobal && !touches.empty() &&
            conflict(touches, touchesAtAnyDepth(cx, callee, argument))) {
            cx.error(
                argument.expr,
                "'{}' reaches '{}' both through this pointer and by name, and writes to it; use only one of the two",
                cx.tree.nameOf(callee), name);
            return;
        }
    }
}

}  // namespace shaderscope::wgsl
