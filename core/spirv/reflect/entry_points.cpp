#include "core/spirv/reflect/entry_points.h"

#include "core/spirv/reflect/interface.h"

#include <fmt/core.h>

#include <utility>

namespace shaderscope::spirv {
namespace {

/// Walks from each entry point over all that it statically uses.
class EntryPointReflector {
public:
    explicit EntryPointReflector(Context& cx)
        : m_cx(cx),
          m_workspace(cx.workspace),
          m_module(cx.module),
          m_program(cx.program),
          m_reflection(cx.reflection),
          m_functionVisits(m_workspace, m_program.functions.size()),
          m_symbolVisits(m_workspace, m_program.symbols.size()),
          m_pendingFunctions(m_workspace),
          m_pendingSymbols(m_workspace, m_program.symbols.size()) {
        m_functionVisits.resize(m_program.functions.size());
        m_symbolVisits.resize(m_program.symbols.size());
    }

    void add(Instruction declaration, Types& types, const FunctionPairs& pairs) {
        const std::optional<Stage> stage = stageOf(declaration.as<spv::ExecutionModel>(1));
        EntryPoint& entryPoint = m_reflection.entryPoints.emplace_back();
        entryPoint.name = declaration.string(3);
        entryPoint.stage = stage.value_or(Stage::Kernel);
        entryPoint.span = m_module.spanOf(declaration.index());

        ++m_visit;
        if (stage == Stage::Compute || stage == Stage::Task || stage == Stage::Mesh || stage == Stage::Kernel) {
            addWorkgroupSize(declaration, entryPoint);
        }
        walkFunctions(declaration, pairs, entryPoint);
        walkSymbols(entryPoint);
        const auto isUsed = [this](Id id, std::uint32_t member) {
            const std::uint32_t symbol = m_program.symbolOf[id];
            return symbol == 0 || m_symbolVisits[symbol] == m_visit ||
                   (m_program.symbols[symbol].kind == GlobalSymbol::Kind::BuiltinBlock &&
                    m_symbolVisits[symbol + 1 + member] == m_visit);
        };
        if (stage) reflectInterface(declaration, isUsed, m_module, types, m_workspace, m_reflection, entryPoint);

        if (!stage) {
            m_cx.problems.push_back(
                {Severity::Warning, declaration.index(),
                 fmt::format("The entry point '{}' is left out: Shaderscope does not know its stage.",
                             entryPoint.name)});
        }
        if (!stage || !m_cx.isAskedFor(declaration)) m_reflection.entryPoints.pop_back();
    }

private:
    void addWorkgroupSize(Instruction declaration, EntryPoint& entryPoint) {
        const Instruction mode = m_module.workgroupSizeMode(declaration[2]);
        const Id builtinId = m_module.workgroupSizeConstant();
        if (!mode && builtinId == 0) return;
        const Constants::Value builtin = m_cx.constants.valueOf(builtinId);
        reachSymbol(m_program.symbolOf[builtinId]);

        std::array<std::uint32_t, 3> size{};
        for (std::uint32_t axis = 0; axis < size.size(); ++axis) {
            const Word operand = mode[3 + axis];
            if (builtinId != 0) {  // It takes precedence over the mode.
                size[axis] = static_cast<std::uint32_t>(builtin.lanes[axis]);
            } else if (mode.as<spv::ExecutionMode>(2) == spv::ExecutionMode::LocalSizeId) {
                size[axis] = m_cx.constants.length(operand).value_or(0);
                reachSymbol(m_program.symbolOf[operand]);
            } else {
                size[axis] = operand;
            }
        }
        if (std::ranges::min(size) > 0) {
            entryPoint.workgroupSize = size;
            return;
        }
        entryPoint.incomplete = true;
        if (m_cx.options.overrides.empty() || !m_cx.isAskedFor(declaration)) return;
        m_cx.problems.push_back({.instruction = declaration.index(),
                                 .message =
                                     "With the given specialization constants the workgroup size is not at least 1 "
                                     "in every dimension."});
    }

    void reachSymbol(std::uint32_t symbol) {
        if (std::exchange(m_symbolVisits[symbol], m_visit) != m_visit) m_pendingSymbols.add(symbol);
    }

    void walkFunctions(Instruction declaration, const FunctionPairs& pairs, EntryPoint& entryPoint) {
        const auto reach = [&](std::optional<std::uint32_t> function) {
            if (function && std::exchange(m_functionVisits[*function], m_visit) != m_visit) {
                m_pendingFunctions.add(*function);
            }
        };
        std::vector<SamplerTexturePair>& found = entryPoint.samplerTexturePairs;
        reach(m_program.functionOf(declaration[2]));
        while (!m_pendingFunctions.empty()) {
            const Function& function = m_program.functions[m_pendingFunctions.back()];
            const auto ownPairs = pairs.byFunction[m_pendingFunctions.back()].of(pairs.pairs);
            const auto calls = (function.summarized ? Range{} : function.calls).of(m_program.calls);
            const auto references = function.references.of(m_program.references);
            m_pendingFunctions.pop();
            if (!m_workspace.spend(1 + calls.size() + references.size() + ownPairs.size())) continue;
            for (const CallSite& call : calls) reach(call.callee);
            for (const std::uint32_t symbol : references) reachSymbol(symbol);
            found.append_range(ownPairs);
        }
        std::ranges::sort(found);
        found.erase(std::ranges::unique(found).begin(), found.end());
    }

    void walkSymbols(EntryPoint& entryPoint) {
        entryPoint.bindings.reserve(std::min(m_pendingSymbols.size(), m_reflection.bindings.size()));
        std::vector<std::uint32_t> shared;
        while (!m_pendingSymbols.empty()) {
            const GlobalSymbol& symbol = m_program.symbols[m_pendingSymbols.back()];
            const auto references = symbol.references.of(m_program.references);
            m_pendingSymbols.pop();
            if (!m_workspace.spend(1 + references.size())) continue;
            for (const std::uint32_t reference : references) reachSymbol(reference);
            switch (symbol.kind) {
            case GlobalSymbol::Kind::Derived:
            case GlobalSymbol::Kind::BuiltinBlock: break;
            case GlobalSymbol::Kind::Override: entryPoint.overrides.push_back(symbol.index); break;
            case GlobalSymbol::Kind::Binding:
                entryPoint.bindings.push_back(symbol.index);
                m_reflection.bindings[symbol.index].used = true;
                break;
            case GlobalSymbol::Kind::Workgroup:
                if (m_workspace.spend(m_cx.workgroupVariables[symbol.index].name.size()))
                    shared.push_back(symbol.index);
                break;
            case GlobalSymbol::Kind::PushConstants: {
                const std::optional<std::uint64_t> size = m_reflection.types[symbol.index].size;
                if (size >= entryPoint.pushConstantSize) {
                    entryPoint.pushConstantSize = size;
                    entryPoint.pushConstantType = symbol.index;
                }
                entryPoint.incomplete = entryPoint.incomplete || !size;
            }
            }
        }
        std::ranges::sort(entryPoint.bindings);
        std::ranges::sort(entryPoint.overrides);
        entryPoint.overrides.erase(std::ranges::unique(entryPoint.overrides).begin(), entryPoint.overrides.end());
        std::ranges::sort(shared);
        for (const std::uint32_t index : shared)
            entryPoint.workgroupVariables.push_back(m_cx.workgroupVariables[index]);
    }

    Context& m_cx;
    Workspace& m_workspace;
    const Module& m_module;
    const Program& m_program;
    Reflection& m_reflection;
    std::uint32_t m_visit = 0;
    List<std::uint32_t> m_functionVisits;
    List<std::uint32_t> m_symbolVisits;
    List<std::uint32_t> m_pendingFunctions;
    List<std::uint32_t> m_pendingSymbols;
};

}  // namespace

void addEntryPoints(Context& cx, Types& types, const FunctionPairs& pairs) {
    EntryPointReflector reflector(cx);
    cx.reflection.entryPoints.reserve(cx.module.entryPoints().size());
    for (const Instruction declaration : cx.module.entryPoints()) reflector.add(declaration, types, pairs);
}

}  // namespace shaderscope::spirv
