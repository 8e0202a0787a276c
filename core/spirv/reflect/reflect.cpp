#include "core/spirv/reflect/reflect.h"

#include "core/spirv/flow/summaries.h"
#include "core/spirv/lost_code.h"
#include "core/spirv/reflect/bindings.h"
#include "core/spirv/reflect/damage.h"
#include "core/spirv/reflect/entry_points.h"
#include "core/spirv/reflect/overrides.h"
#include "core/spirv/reflect/variables.h"

#include <set>
#include <utility>

namespace shaderscope::spirv {
namespace {

void addRequirements(Context& cx) {
    for (const Instruction requirement : cx.module.requirements()) {
        if (requirement.opcode() == Op::OpExtension) {
            cx.reflection.extensions.emplace_back(requirement.string(1));
            continue;
        }
        const std::string_view name = spv::CapabilityToString(requirement.as<spv::Capability>(1));
        cx.reflection.capabilities.push_back(name == "Unknown" ? std::to_string(requirement[1]) : std::string(name));
    }
}

Reading readModule(Context& cx) {
    addRequirements(cx);
    const List<Instruction> overrides = specialize(cx);
    Types types(cx.module, cx.constants, cx.workspace, cx.reflection);
    describeOverrides(cx, overrides, types);
    addVariables(cx, types);
    scanProgram(cx.module, cx.workspace, cx.reflection, cx.program);

    List<Instruction> askedForFirst(cx.workspace, cx.module.entryPoints().size());
    for (const bool asked : {true, false}) {
        for (const Instruction entryPoint : cx.module.entryPoints()) {
            if (cx.isAskedFor(entryPoint) == asked) askedForFirst.add(entryPoint);
        }
    }
    FunctionPairs pairs = traceUses(cx.module, cx.program, cx.origins.emplace(cx.program, cx.workspace), askedForFirst,
                                    cx.workspace, cx.reflection);
    inferHandleTypes(cx.reflection, cx.workspace);
    constexpr std::size_t kFewEntryPoints = 8;  // For these, walking costs less than summarizing.
    if (askedForFirst.size() > kFewEntryPoints) summarizeFunctions(cx.program, pairs, cx.workspace);
    addEntryPoints(cx, types, pairs);

    std::optional<std::string> damage = findDamage(cx);
    if (damage) {
        cx.problems.push_back({.message = std::move(*damage)});
        forgetWhatLostCodeCouldChange(cx.reflection);
    }
    return {std::move(cx.problems), damage.has_value()};
}

std::set<BindingIndex> carriedBy(const Program& program, Origins& origins, Id id) {
    std::set<BindingIndex> bindings;
    for (const Half half : {Half::Resource, Half::Sampler}) {
        const Range found = origins.findInAllCalls(program.nodeOf[id], half);
        for (std::uint32_t at = found.first; at < found.end; ++at) {
            if (const NodeIndex origin = origins[at]) bindings.insert(program.nodes[origin].first);
        }
    }
    return bindings;
}

}  // namespace

Reading reflect(Words words, const ModuleText& text, const Options& options, const std::stop_token& stop,
                Reflection& reflection) {
    Workspace workspace(words, stop);
    Context cx(words, text, options, workspace, reflection);
    return readModule(cx);
}

std::vector<Binding> bindingsCarriedBy(std::uint32_t instruction, Words words, const ModuleText& text) {
    InstructionCursor cursor(words);
    while (cursor.peek() && cursor.peek().index() < instruction) cursor.next();
    const std::uint32_t resultWord = shapeOf(cursor.peek().opcode()).resultWord;
    if (resultWord == 0) return {};

    const Options options;
    Workspace workspace(words, {});
    Reflection reflection;
    Context cx(words, text, options, workspace, reflection);
    readModule(cx);
    std::vector<Binding> bindings;
    for (const BindingIndex index : carriedBy(cx.program, *cx.origins, cursor.peek()[resultWord]))
        bindings.push_back(reflection.bindings[index]);
    return bindings;
}

}  // namespace shaderscope::spirv
