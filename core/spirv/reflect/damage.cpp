#include "core/spirv/reflect/damage.h"

#include <fmt/core.h>

namespace shaderscope::spirv {

std::optional<std::string> findDamage(const Context& cx) {
    const auto incomplete = [](std::string_view what) {
        return fmt::format("The module is truncated or incomplete: {}.", what);
    };
    if (cx.workspace.exhausted()) {
        return "The module is too intricate to reflect in full: following its types, calls and resources passes "
               "the limit of about a million results more than it has words.";
    }
    if (!cx.program.unread.empty()) {
        const Word length = cx.program.unread[0] >> 16U;
        if (length == 0) return "The module is damaged: one of its instructions has a length of zero.";
        return fmt::format("The module is truncated: its last instruction needs {} words, and only {} are left.",
                           length, cx.program.unread.size());
    }
    if (cx.program.endsInsideFunction) return incomplete("its last function has no OpFunctionEnd");
    if (!cx.module.hasMemoryModel()) return incomplete("it has no OpMemoryModel");
    if (cx.module.entryPoints().empty() && !cx.module.declares(spv::Capability::Linkage)) {
        return incomplete("it has no OpEntryPoint");
    }
    for (const Instruction entryPoint : cx.module.entryPoints()) {
        if (cx.program.functionOf(entryPoint[2])) continue;
        return incomplete(fmt::format("the entry point '{}' has no function", entryPoint.string(3)));
    }
    if (std::ranges::any_of(cx.program.calls, [](const CallSite& call) { return !call.callee; })) {
        return incomplete("it calls a function that it does not hold");
    }
    return std::nullopt;
}

}  // namespace shaderscope::spirv
