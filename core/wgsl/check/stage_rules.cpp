#include "core/wgsl/check/stage_rules.h"

#include "core/reflection/names.h"
#include "core/wgsl/builtins/builtin.h"

#include <algorithm>
#include <utility>

namespace shaderscope::wgsl {
namespace {

// Which stages can use the variable, and a description of it for the others.
std::pair<StageSet, std::string_view> stagesOfVariable(const Module& module, DeclId id) {
    constexpr StageSet kBeyondVertex = {Stage::Fragment, Stage::Compute};
    const DeclFacts& facts = module.decls[id];
    const Type& type = module.types[module.types.boundType(facts.type)];
    if (facts.space == Space::Workgroup) return {{Stage::Compute}, "a var<workgroup>"};
    // wgpu has a feature for writing from a vertex shader.
    const bool limitsWrites = module.tree.target == Target::WebGpu;
    if (limitsWrites && facts.space == Space::Storage && facts.access != Access::Read)
        return {kBeyondVertex, "a read_write storage buffer"};
    if (limitsWrites && type.kind == TypeKind::Handle && type.access != Access::Read)
        return {kBeyondVertex, "a writable storage texture"};
    return {kAllStages, {}};
}

}  // namespace

StageChecker::StageChecker(Context& cx)
    : m_cx(cx), m_module(cx.module), m_tree(cx.tree), m_visits(m_module.arena), m_pending(m_module.arena) {}

void StageChecker::check(const EntryPointUsage& usage, Stage stage) {
    const auto fits = [&](const ReachedVariable& variable) {
        return stagesOfVariable(m_module, m_tree.globals[variable.id].decl).first.has(stage);
    };
    if (usage.reach.stages.has(stage) && std::ranges::all_of(usage.reach.variables.of(m_module.reachedVariables), fits))
        return;
    m_entryPoint = usage.entryPoint;
    m_stage = stage;
    reportMisfits();
}

// Breadth first, so that notes show the shortest chain of calls.
void StageChecker::reportMisfits() {
    if (m_visits.size() == 0) m_visits.assign(m_tree.globals.size());
    m_pending.clear();
    m_pending.push_back(m_entryPoint);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t i = 0; i < m_pending.size(); ++i) {
        const GlobalId user = m_pending[i];
        const GlobalFacts& facts = m_module.globals[user];
        for (const StageLimit& limit : facts.stageLimits.of(m_module.stageLimits)) {
            if (!limit.allowed.has(m_stage)) report(limit.token, user, limit.allowed, {});
        }
        for (const Dependency& dependency : facts.dependencies.of(m_module.dependencies)) visit(user, dependency);
    }
}

void StageChecker::visit(GlobalId user, Dependency dependency) {
    Visit& known = m_visits[dependency.on];
    if (m_module.globals[dependency.on].stage || std::exchange(known.entryPoint, m_entryPoint) == m_entryPoint) return;
    const DeclId decl = m_tree.globals[dependency.on].decl;
    if (m_tree.decls[decl].kind == DeclKind::Var) {
        const auto [allowed, what] = stagesOfVariable(m_module, decl);
        if (!allowed.has(m_stage) && m_module.surelyUses(user, dependency.on))
            report(dependency.mention, user, allowed, what);
    } else if (!known.stages.has(m_stage)) {  // Another entry point of the stage would find the same there.
        known = {m_entryPoint, user, dependency.mention, known.stages | StageSet{m_stage}};
        m_pending.push_back(dependency.on);
    }
}

void StageChecker::report(TokenId token, GlobalId user, StageSet allowed, std::string_view what) {
    constexpr std::size_t kMostCallers = 12;
    if (!m_cx.isFirstReport(Once::Token, token)) return;
    const std::string_view name = m_tree.tokens.text(token);
    Diagnostic& error = m_cx.error(token, "'{}' {}cannot be used in the {} shader '{}'", name,
                                   what.empty() ? "" : fmt::format("is {}, so it ", what), shaderscope::nameOf(m_stage),
                                   m_tree.nameOf(m_entryPoint));
    if (allowed == StageSet{allowed.first()})
        error.message += fmt::format(", only in {} shaders", shaderscope::nameOf(allowed.first()));
    if (what.empty() && name.starts_with("textureSample")) {
        error.notes.push_back({.message = fmt::format("'{}' works in every stage", sampleWithoutDerivatives(name))});
    }
    for (; user != m_entryPoint && error.notes.size() < kMostCallers; user = m_visits[user].user) {
        error.notes.push_back(
            {m_tree.span(m_visits[user].mention),
             fmt::format("'{}' calls '{}' here", m_tree.nameOf(m_visits[user].user), m_tree.nameOf(user))});
    }
}

}  // namespace shaderscope::wgsl
