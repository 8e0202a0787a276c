#include "core/wgsl/check/usage.h"

#include "core/wgsl/check/reach.h"
#include "core/wgsl/check/stage_rules.h"
#include "core/wgsl/support/limits.h"

#include <algorithm>
#include <utility>

namespace shaderscope::wgsl {
namespace {

/// Checks that the variables of one entry point go together.
class ResourceChecker {
public:
    explicit ResourceChecker(Context& cx) : m_cx(cx), m_module(cx.module), m_tree(cx.tree), m_slots(m_module.arena) {}

    void check(const EntryPointUsage& usage) {
        m_entryPoint = usage.entryPoint;
        m_immediate = GlobalId::None;
        m_slots.clear();
        m_slots.reserve(usage.reach.variables.size());
        std::size_t inWorkgroup = 0;
        for (const ReachedVariable& variable : usage.reach.variables.of(m_module.reachedVariables)) {
            if (m_module.decls[m_tree.globals[variable.id].decl].space == Space::Workgroup) ++inWorkgroup;
            if (m_module.surelyUses(variable.user, variable.id)) add(variable);
        }
        checkSlots();
        m_cx.mayList(m_entryPoint, inWorkgroup);
    }

private:
    void add(const ReachedVariable& variable) {
        const DeclId decl = m_tree.globals[variable.id].decl;
        if (m_module.decls[decl].space == Space::Immediate) {
            if (m_immediate != GlobalId::None) {
                m_cx.error(variable.mention,
                           "'{}' uses both '{}' and '{}', but an entry point can use only one var<immediate>",
                           m_tree.nameOf(m_entryPoint), m_tree.nameOf(m_immediate), m_tree.nameOf(decl));
            }
            m_immediate = variable.id;
        }
        const auto group = m_module.attributeValue(decl, AttributeKind::Group);
        const auto binding = m_module.attributeValue(decl, AttributeKind::Binding);
        if (group && binding) m_slots.push_back({pairKey(*group, *binding), decl});
    }

    void checkSlots() {
        std::ranges::sort(m_slots);
        for (std::size_t i = 1; i < m_slots.size(); ++i) {
            const auto [slot, decl] = m_slots[i];
            const DeclId other = m_slots[i - 1].second;
            if (slot != m_slots[i - 1].first || !m_cx.isFirstReport(Once::Declaration, decl)) continue;
            m_cx.pointTo(m_cx.error(decl, "'{}' and '{}' are both at @group({}) @binding({}), and '{}' uses both",
                                    m_tree.nameOf(decl), m_tree.nameOf(other), slot >> 32U, slot & kNoIndex,
                                    m_tree.nameOf(m_entryPoint)),
                         other);
        }
    }

    Context& m_cx;
    const Module& m_module;
    const SyntaxTree& m_tree;
    List<std::pair<std::uint64_t, DeclId>> m_slots;
    GlobalId m_entryPoint = GlobalId::None;
    GlobalId m_immediate = GlobalId::None;
};

void findUsage(Context& cx) {
    constexpr std::size_t kFewEntryPoints = 8;  // For these, walking costs less than summarizing.
    Module& module = cx.module;
    module.entryPoints.reserve(module.globals.size());
    for (const GlobalId id : cx.tree.globals.ids()) {
        if (module.globals[id].stage) module.entryPoints.push_back({id});
    }
    ReachFinder finder(module);
    if (module.entryPoints.size() > kFewEntryPoints) finder.summarize();
    for (auto& [entryPoint, reach] : module.entryPoints) {
        cx.reporter.throwIfCancelled();
        if (finder.steps() <= limits::kEntryPointUses) {
            reach = finder.find(entryPoint);
            continue;
        }
        cx.error(cx.tree.globals[entryPoint].decl,
                 "the entry points up to this one use more than {} declarations in all, which is the limit; split the "
                 "shader",
                 limits::kEntryPointUses);
        // To list what was found so far would make the refusal slow.
        for (EntryPointUsage& usage : module.entryPoints) usage.reach = {.isIncomplete = true};
        return;
    }
}

void reportPipelineErrors(Context& cx, const Options& options) {
    enum class Need : std::uint8_t { None, OfShader, OfPipeline };
    Module& module = cx.module;
    Table<GlobalId, Need> needs(module.arena, module.globals.size());
    for (std::size_t i = module.order.size(); i-- > 0;) {
        const GlobalId id = module.order[i];
        if (module.globals[id].stage) {
            needs[id] = options.pipeline && options.asksFor(cx.tree.nameOf(id)) ? Need::OfPipeline : Need::OfShader;
        }
        for (const Dependency& dependency : module.globals[id].dependencies.of(module.dependencies))
            needs[dependency.on] = std::max(needs[dependency.on], needs[id]);
    }
    for (PipelineError& error : module.pipelineErrors) {
        if (needs[error.global] == Need::OfPipeline) {
            cx.reporter.add(std::move(error.diagnostic));
        } else if (needs[error.global] == Need::OfShader && !options.overrides.empty() && !error.lacksValue) {
            // Whoever tries values wants to know why a size is missing, though the shader itself is valid.
            error.diagnostic.severity = Severity::Warning;
            error.diagnostic.message += "; no pipeline can be made with these override values";
            cx.reporter.add(std::move(error.diagnostic));
        }
    }
}

}  // namespace

void checkEntryPointUsage(Context& cx, const Options& options) {
    findUsage(cx);
    StageChecker stages(cx);
    ResourceChecker resources(cx);
    for (const EntryPointUsage& usage : cx.module.entryPoints) {
        stages.check(usage, cx.module.globals[usage.entryPoint].stage.value_or(Stage::Vertex));
        resources.check(usage);
    }
    if (!cx.module.pipelineErrors.empty()) reportPipelineErrors(cx, options);
}

}  // namespace shaderscope::wgsl
