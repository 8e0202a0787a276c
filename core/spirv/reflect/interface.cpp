#include "core/spirv/reflect/interface.h"

namespace shaderscope::spirv {
namespace {

BuiltinRole roleOf(spv::BuiltIn builtin, bool output) {
    switch (builtin) {
    case spv::BuiltIn::Position: return output ? BuiltinRole::Position : BuiltinRole::Other;
    case spv::BuiltIn::FragCoord: return BuiltinRole::Position;
    case spv::BuiltIn::FrontFacing: return BuiltinRole::FrontFacing;
    case spv::BuiltIn::SampleId: return BuiltinRole::SampleIndex;
    case spv::BuiltIn::SampleMask: return BuiltinRole::SampleMask;
    default: return BuiltinRole::Other;
    }
}

void setInterpolation(StageVariable& variable, const Decorations& decorations) {
    if (decorations.has(Decoration::Flat)) {
        variable.interpolation = Interpolation::Flat;
        variable.sampling = Sampling::First;
        return;
    }
    variable.interpolation =
        decorations.has(Decoration::NoPerspective) ? Interpolation::Linear : Interpolation::Perspective;
    variable.sampling = decorations.has(Decoration::Centroid) ? Sampling::Centroid : Sampling::Center;
    if (decorations.has(Decoration::Sample)) variable.sampling = Sampling::Sample;
}

/// Takes one Input or Output variable apart.
class InterfaceFlattener {
public:
    InterfaceFlattener(const Module& module, Types& types, Workspace& workspace, Reflection& reflection,
                       EntryPoint& entryPoint, bool output, const UseTest& isUsed)
        : m_module(module),
          m_types(types),
          m_workspace(workspace),
          m_reflection(reflection),
          m_entryPoint(entryPoint),
          m_output(output),
          m_isUsed(isUsed) {}

    void addVariable(Instruction variable) {
        m_variable = variable[2];
        const Decorations& decorations = m_module.decorations(variable[2]);
        Id type = m_module.storedType(variable);
        m_span = m_module.spanOf(variable.index());
        m_nextLocation = decorations.value(Decoration::Location);
        if (const std::optional<std::uint32_t> structure = m_types.structIn(type)) {
            std::vector<StageUse>& uses = m_reflection.structs[*structure].stageUses;
            const StageUse use{m_entryPoint.stage, m_output};
            if (!std::ranges::contains(uses, use)) uses.push_back(use);
            if (hasOneForEachVertex() && isArray(m_module.definition(type))) type = m_module.definition(type)[2];
        }
        add(m_module.nameOf(variable[2], variable), type, decorations, std::nullopt, 0);
    }

private:
    [[nodiscard]] bool hasOneForEachVertex() const {
        const Stage stage = m_entryPoint.stage;
        return stage == Stage::TessellationControl || stage == Stage::Mesh ||
               (!m_output && (stage == Stage::TessellationEvaluation || stage == Stage::Geometry));
    }

    void add(std::string&& name, Id type, const Decorations& decorations, std::optional<std::uint32_t> parent,
             int depth) {
        if (depth > kMaxTypeDepth || !m_workspace.spend((2 * Workspace::kRowCost) + name.size())) {
            m_entryPoint.incomplete = true;
            return;
        }
        const std::optional<TypeIndex> index = m_types.indexOf(type);
        if (const std::optional<Word> value = decorations.value(Decoration::BuiltIn)) {
            const auto builtin = static_cast<spv::BuiltIn>(*value);
            if (m_entryPoint.builtins.empty()) m_entryPoint.builtins.reserve(4);
            m_entryPoint.builtins.push_back({spv::BuiltInToString(builtin), roleOf(builtin, m_output), m_output,
                                             std::move(name), index, parent, m_span, m_isUsed(m_variable, m_member)});
        } else if (index && m_reflection.types[*index].kind == DataKind::Struct) {
            addMembers(m_module.definition(type), m_reflection.types[*index].element, decorations, depth);
        } else {
            std::vector<StageVariable>& variables = m_output ? m_entryPoint.outputs : m_entryPoint.inputs;
            StageVariable& variable = variables.emplace_back();
            variable.name = std::move(name);
            variable.location = m_nextLocation;
            variable.blendSource = decorations.value(Decoration::Index);
            variable.component = static_cast<std::uint8_t>(decorations.value(Decoration::Component).value_or(0));
            variable.perVertex = decorations.has(Decoration::PerVertexKHR);
            variable.type = index;
            variable.span = m_span;
            variable.incomplete = !index;
            if (m_entryPoint.stage == (m_output ? Stage::Vertex : Stage::Fragment))
                setInterpolation(variable, decorations);
            m_nextLocation =
                m_nextLocation && index ? std::optional(*m_nextLocation + m_types.locationsOf(*index)) : std::nullopt;
        }
    }

    void addMembers(Instruction type, std::uint32_t structure, const Decorations& inherited, int depth) {
        const std::vector<Member>& members = m_reflection.structs[structure].members;
        for (std::uint32_t i = 0; i < members.size() && !m_workspace.exhausted(); ++i) {
            if (depth == 0) m_member = i;
            const Decorations& own = m_module.member(type[1], i).decorations;
            if (own.has(Decoration::Location)) m_nextLocation = own.value(Decoration::Location);
            Decorations decorations = inherited;
            decorations.add(own);
            add(std::string(members[i].name), type[2 + i], decorations, structure, depth + 1);
        }
    }

    const Module& m_module;
    Types& m_types;
    Workspace& m_workspace;
    Reflection& m_reflection;
    EntryPoint& m_entryPoint;
    bool m_output;
    const UseTest& m_isUsed;
    Id m_variable = 0;
    std::uint32_t m_member = 0;
    Span m_span;
    std::optional<std::uint32_t> m_nextLocation;
};

}  // namespace

std::optional<Stage> stageOf(spv::ExecutionModel model) {
    using Model = spv::ExecutionModel;
    switch (model) {
    case Model::Vertex: return Stage::Vertex;
    case Model::TessellationControl: return Stage::TessellationControl;
    case Model::TessellationEvaluation: return Stage::TessellationEvaluation;
    case Model::Geometry: return Stage::Geometry;
    case Model::Fragment: return Stage::Fragment;
    case Model::GLCompute: return Stage::Compute;
    case Model::Kernel: return Stage::Kernel;
    case Model::TaskNV:
    case Model::TaskEXT: return Stage::Task;
    case Model::MeshNV:
    case Model::MeshEXT: return Stage::Mesh;
    case Model::RayGenerationKHR: return Stage::RayGeneration;
    case Model::IntersectionKHR: return Stage::Intersection;
    case Model::AnyHitKHR: return Stage::AnyHit;
    case Model::ClosestHitKHR: return Stage::ClosestHit;
    case Model::MissKHR: return Stage::Miss;
    case Model::CallableKHR: return Stage::Callable;
    default: return std::nullopt;
    }
}

void reflectInterface(Instruction declaration, const UseTest& isUsed, const Module& module, Types& types,
                      Workspace& workspace, Reflection& reflection, EntryPoint& entryPoint) {
    // Before SPIR-V 1.4 an id may be listed twice.
    const Words listed = declaration.afterString(3);
    List<Instruction> variables(workspace, listed.size());
    for (const Id id : listed) {
        if (isStageVariable(module.definition(id))) variables.add(module.definition(id));
    }
    const auto indexOf = [](Instruction variable) { return variable.index(); };
    std::ranges::sort(variables, {}, indexOf);
    variables.resize(variables.size() - std::ranges::unique(variables, {}, indexOf).size());

    const auto isOutput = [](Instruction variable) { return variable.as<StorageClass>(3) == StorageClass::Output; };
    const auto outputs = static_cast<std::size_t>(std::ranges::count_if(variables, isOutput));
    entryPoint.outputs.reserve(outputs);
    entryPoint.inputs.reserve(variables.size() - outputs);
    for (const Instruction variable : variables) {
        InterfaceFlattener(module, types, workspace, reflection, entryPoint, isOutput(variable), isUsed)
            .addVariable(variable);
    }
}

}  // namespace shaderscope::spirv
