#include "core/wgsl/check/expressions/memory_use.h"

#include "core/wgsl/support/limits.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace shaderscope::wgsl {
namespace {

bool isParameter(const Context& cx, DeclId root) {
    return root != DeclId::None && !cx.tree.decls[root].isGlobal;
}

bool restsOnCaller(const Context& cx, const ResourceUse& use) {
    return cx.module.decls[use.root].space == Space::Handle &&
           (isParameter(cx, use.root) || isParameter(cx, use.sampler));
}

// One entry stands for all the callee's with the same handles, so a chain of helpers does not repeat what is below it.
void noteHandleUsesThroughCall(Context& cx, std::span<const Operand> arguments) {
    Module& module = cx.module;
    const CallSite site = module.calls.back();
    const DeclId firstParameter = offsetId(cx.tree.globals[site.callee].decl, 1);
    const auto passed = [&](DeclId root) {
        return isParameter(cx, root) ? arguments[indexOf(root) - indexOf(firstParameter)].root : root;
    };
    for (Range rest = module.globals[site.callee].uses; rest.size() > 0;) {
        const ResourceUse first = module.uses[rest.begin];
        if (!restsOnCaller(cx, first)) return;
        if (!mayFollowCalls(++cx.handleSteps, site.call, cx.tree, cx.reporter)) {
            cx.facts().isIncomplete = true;
            return;
        }
        const auto candidates = rest.of(module.uses);
        const auto others = std::ranges::partition_point(
            candidates, [&](const ResourceUse& use) { return use.root == first.root && use.sampler == first.sampler; });
        const Range alike{rest.begin, rest.begin + static_cast<std::uint32_t>(others - candidates.begin())};
        rest.begin = alike.end;
        if (passed(first.root) == DeclId::None) continue;
        module.uses.push_back({.root = passed(first.root),
                               .sampler = passed(first.sampler),
                               .place = site.call,
                               .call = sizeOf(module.calls) - 1,
                               .inner = alike});
    }
}

}  // namespace

void noteSharedMemoryUse(Context& cx, const Operand& view, UseKind kind, std::optional<Builtin> builtin) {
    DeclFacts& root = cx.module.decls[view.root];
    if (std::exchange(root.touchedBy, cx.global) != cx.global) root.touches = {};
    root.touches.add(kind);
    cx.module.uses.push_back({.root = view.root, .kind = kind, .builtin = builtin, .place = view.expr});
}

void noteUsesThroughCall(Context& cx, std::span<const Operand> arguments) {
    DeclId parameter = cx.tree.globals[cx.module.calls.back().callee].decl;
    bool passesHandles = false;
    for (const Operand& argument : arguments) {
        parameter = offsetId(parameter, 1);
        passesHandles |= cx.module.decls[parameter].space == Space::Handle;
        if (!isPointerWithRoot(cx, argument)) continue;
        // To the uniformity analysis, any call may write through any pointer.
        if (argument.space == Space::Function) cx.module.localWrites.push_back(argument.root);
        for (UseKinds kinds = cx.module.decls[parameter].touches; !kinds.empty(); kinds.remove(kinds.first())) {
            noteMemoryUse(cx, argument, kinds.first());
        }
    }
    if (passesHandles) noteHandleUsesThroughCall(cx, arguments);
}

void groupPassedHandles(Context& cx) {
    const std::span uses = std::span(cx.module.uses).subspan(cx.facts().uses.begin);
    if (std::ranges::none_of(uses, [&](const ResourceUse& use) { return restsOnCaller(cx, use); })) return;
    std::ranges::stable_sort(
        uses, {}, [&](const ResourceUse& use) { return std::tuple(!restsOnCaller(cx, use), use.root, use.sampler); });
    // The index of first uses may have seen part of the old order.
    cx.indexedUses = std::min(cx.indexedUses, cx.facts().uses.begin);
}

bool mayFollowCalls(std::size_t steps, ExprId place, const SyntaxTree& tree, Reporter& reporter) {
    if (steps <= limits::kStepsThroughCalls) return true;
    if (reporter.isFirst(Once::Limit, limits::kStepsThroughCalls)) {
        reporter.error(tree.span(place),
                       "following textures and pointers through calls takes more than {} steps, which is the limit; "
                       "split the shader",
                       limits::kStepsThroughCalls);
    }
    return false;
}

}  // namespace shaderscope::wgsl
