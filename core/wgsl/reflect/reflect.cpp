#include "core/wgsl/reflect/reflect.h"

#include "core/wgsl/reflect/bindings.h"
#include "core/wgsl/reflect/evidence.h"
#include "core/wgsl/reflect/stage_interface.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

class Reflector {
public:
    Reflector(const Module& module, Reflection& reflection, Reporter& reporter)
        : m_module(module),
          m_tree(module.tree),
          m_reflection(reflection),
          m_types(module, reflection),
          m_bindingIndices(module.arena, m_tree.decls.size(), kNoIndex),
          m_overrideIndices(module.arena, m_tree.globals.size()),
          m_evidence(module, m_bindingIndices, reflection.evidence, reporter) {}

    void run(const Options& options) {
        addDeclarations();
        m_reflection.entryPoints.reserve(m_module.entryPoints.size());
        bool mayHideUses = mayHaveLostEntryPoint();
        for (const EntryPointUsage& usage : m_module.entryPoints) {
            const bool isWanted = options.asksFor(m_tree.nameOf(usage.entryPoint));
            EntryPoint entryPoint = reflectEntryPoint(usage);
            mayHideUses |= entryPoint.incomplete;
            if (!isWanted) continue;
            m_reflection.entryPoints.push_back(std::move(entryPoint));
            m_evidence.addEntryPoint(usage.entryPoint);
        }
        for (Binding& binding : m_reflection.bindings) binding.incomplete |= mayHideUses && !binding.used;
        for (EnumSet<Extension> enabled = m_tree.extensions; !enabled.empty(); enabled.remove(enabled.first())) {
            m_reflection.extensions.emplace_back(kExtensionNames.at(indexOf(enabled.first())));
        }
    }

private:
    [[nodiscard]] bool mayHaveLostEntryPoint() const {
        return m_tree.lostNames > 0 || std::ranges::any_of(m_tree.globals, [&](const Global& global) {
                   const Decl& decl = m_tree.decls[global.decl];
                   return decl.kind == DeclKind::Function && decl.isBroken;
               });
    }

    void addDeclarations() {
        m_reflection.bindings.reserve(static_cast<std::size_t>(std::ranges::count_if(
            m_tree.globals, [&](const Global& global) { return m_module.isResource(global.decl); })));
        for (const GlobalId id : m_tree.globals.ids()) {
            const DeclId decl = m_tree.globals[id].decl;
            if (m_module.isResource(decl)) {
                m_bindingIndices[decl] = sizeOf(m_reflection.bindings);
                m_reflection.bindings.push_back(reflectBinding(m_module, m_types, decl));
            } else if (m_tree.decls[decl].kind == DeclKind::Override) {
                m_overrideIndices[id] = sizeOf(m_reflection.overrides);
                m_reflection.overrides.push_back(reflectOverride(decl));
            }
        }
        for (const DeclId id : m_tree.decls.ids()) {
            const DeclFacts& facts = m_module.decls[id];
            if (facts.isSpaceKnown && !isNumeric(facts.type)) m_types.addAddressSpace(facts.type, facts.space);
        }
    }

    Override reflectOverride(DeclId id) {
        const Decl& decl = m_tree.decls[id];
        const DeclFacts& facts = m_module.decls[id];
        Override result{.name = std::string(m_tree.nameOf(id)),
                        .type = m_types.reflect(facts.type),
                        .id = m_module.attributeValue(id, AttributeKind::Id),
                        .hasDefault = decl.initializer != ExprId::None,
                        .span = m_tree.span(id)};
        result.incomplete =
            decl.isBroken || !result.type || decl.attributeKinds.has(AttributeKind::Id) != result.id.has_value();
        if (facts.value != ValueId::Unknown && !decl.isBroken)
            result.value = m_module.constants.at(facts.value).asDouble(scalarOf(facts.type));
        return result;
    }

    // Also marks the bindings and structs that it uses, which every entry point does, wanted or not.
    EntryPoint reflectEntryPoint(const EntryPointUsage& usage) {
        const Global& global = m_tree.globals[usage.entryPoint];
        EntryPoint entryPoint{.name = std::string(m_tree.nameOf(global.decl)),
                              .stage = m_module.globals[usage.entryPoint].stage.value_or(Stage::Vertex),
                              .span = m_tree.span(global.decl)};
        if (m_module.globals[usage.entryPoint].isUnlisted) {
            entryPoint.incomplete = true;
            return entryPoint;
        }
        for (const DeclId id : m_tree.signatureOf(global)) {
            reflectInterface(m_module, m_types, id, entryPoint);
            addStageUse(m_module, m_types, id, entryPoint.stage, m_reflection);
        }
        if (entryPoint.stage == Stage::Compute) entryPoint.workgroupSize = workgroupSizeOf(global.decl);

        const Reach& reach = usage.reach;
        entryPoint.incomplete |= reach.isIncomplete;
        entryPoint.bindings.reserve(std::min<std::size_t>(reach.variables.size(), m_reflection.bindings.size()));
        for (const ReachedVariable& variable : reach.variables.of(m_module.reachedVariables))
            addUsed(variable.id, entryPoint);
        std::ranges::sort(entryPoint.bindings);
        std::ranges::sort(entryPoint.overrides);
        std::ranges::sort(entryPoint.workgroupVariables, {},
                          [](const WorkgroupVariable& variable) { return variable.span.offset; });
        entryPoint.samplerTexturePairs.reserve(reach.pairs.size());
        for (const auto& [sampler, texture] : reach.pairs.of(m_module.reachedPairs)) {
            if (m_bindingIndices[sampler] == kNoIndex || m_bindingIndices[texture] == kNoIndex) continue;
            entryPoint.samplerTexturePairs.push_back({m_bindingIndices[sampler], m_bindingIndices[texture]});
        }
        return entryPoint;
    }

    [[nodiscard]] std::optional<std::array<std::uint32_t, 3>> workgroupSizeOf(DeclId function) const {
        const Attribute* attribute = m_tree.attribute(function, AttributeKind::WorkgroupSize);
        if (attribute == nullptr) return std::nullopt;
        std::array<std::uint32_t, 3> size{1, 1, 1};
        for (std::size_t i = 0; i < size.size() && attribute->arguments.at(i) != ExprId::None; ++i) {
            const std::optional<std::uint32_t> value = m_module.valuesOf(*attribute).at(i);
            if (!value) return std::nullopt;
            size.at(i) = *value;
        }
        return size;
    }

    void addUsed(GlobalId id, EntryPoint& entryPoint) {
        const DeclId decl = m_tree.globals[id].decl;
        const DeclFacts& facts = m_module.decls[decl];

        if (m_bindingIndices[decl] != kNoIndex) {
            entryPoint.bindings.push_back(m_bindingIndices[decl]);
            m_reflection.bindings[m_bindingIndices[decl]].used = true;
        } else if (m_tree.decls[decl].kind == DeclKind::Override) {
            entryPoint.overrides.push_back(m_overrideIndices[id]);
        } else if (facts.space == Space::Workgroup) {
            entryPoint.workgroupVariables.push_back(
                {std::string(m_tree.nameOf(decl)), m_types.reflect(facts.type), m_tree.span(decl)});
        } else if (facts.space == Space::Immediate && !m_module.types[facts.type].traits.has(Trait::UnknownLayout)) {
            entryPoint.pushConstantSize = m_module.types[facts.type].size;
            entryPoint.pushConstantType = m_types.reflect(facts.type);
        }
    }

    const Module& m_module;
    const SyntaxTree& m_tree;
    Reflection& m_reflection;
    TypeReflector m_types;
    Table<DeclId, std::uint32_t> m_bindingIndices;
    Table<GlobalId, std::uint32_t> m_overrideIndices;
    EvidenceCollector m_evidence;
};

}  // namespace

Reflection reflect(const Module& module, const Options& options, Reporter& reporter) {
    Reflection reflection;
    Reflector(module, reflection, reporter).run(options);
    return reflection;
}

}  // namespace shaderscope::wgsl
