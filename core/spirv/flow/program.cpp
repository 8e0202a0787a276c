#include "core/spirv/flow/program.h"

#include "core/spirv/decode/sources.h"
#include "core/spirv/flow/locals.h"
#include "core/spirv/flow/probes.h"
#include "core/spirv/flow/use_kind.h"

#include <utility>

namespace shaderscope::spirv {
namespace {

/// Most instructions do arithmetic. One lookup for each of their words shows that they mention nothing with a mark.
enum Mark : std::uint8_t { IsSymbol = 1, IsNode = 2, IsCarrierType = 4 };

bool pointsToVariable(Instruction type) {
    const auto storage = type.as<StorageClass>(2);
    return type.opcode() == Op::OpTypePointer &&
           (storage == StorageClass::Function || storage == StorageClass::Private);
}

class ProgramScanner {
public:
    ProgramScanner(const Module& module, Workspace& workspace, Reflection& reflection, Program& program)
        : m_module(module),
          m_workspace(workspace),
          m_bindings(reflection.bindings),
          m_program(program),
          m_sources(module, workspace, reflection.evidence.sources),
          m_marks(workspace),
          m_nodeOf(program.nodeOf),
          m_locals(program, workspace),
          m_referredUntil(workspace, program.symbols.size()),
          m_phis(workspace, 0),
          m_elements(workspace.memory()) {}

    void scan() {
        m_referredUntil.resize(m_program.symbols.size());
        for (const Instruction declaration : m_module.declarations()) scanDeclaration(declaration);
        m_probes = &chooseProbes();
        InstructionCursor cursor = m_module.functions();
        while (const Instruction instruction = cursor.next()) {
            if (!m_workspace.spend()) break;
            if (instruction.opcode() == Op::OpFunction) scanFunction(instruction, cursor);
        }
        m_program.unread = cursor.rest();
        for (std::uint32_t index = 0; index < m_program.calls.count(); ++index) {
            CallSite& call = m_program.calls[index];
            call.callee = m_program.functionOf(call.instruction[3]);
            if (call.callee) call.earlierCall = std::exchange(m_program.functions[*call.callee].latestCall, index);
        }
    }

private:
    using Kind = Node::Kind;

    [[nodiscard]] const Probes& chooseProbes() const {
        if (!m_module.specConstants().empty()) return kNoProbes;  // Any operand may be one.
        return m_hasHandleVariables || m_module.namesFiles() ? kProbesThatSeeBlocks : kProbes;
    }

    [[nodiscard]] unsigned marksIn(Instruction instruction) const {
        unsigned marks = 0;
        for (const Word word : instruction.words().subspan(1)) marks |= m_marks[word];
        return marks;
    }

    [[nodiscard]] bool isCarrier(Id type) const { return (m_marks[type] & IsCarrierType) != 0; }

    [[nodiscard]] bool declaresCarrier(Instruction type) const {
        switch (type.opcode()) {
        case Op::OpTypeImage:
        case Op::OpTypeSampler:
        case Op::OpTypeSampledImage:
        case Op::OpTypeAccelerationStructureKHR: return true;
        case Op::OpTypeArray:
        case Op::OpTypeRuntimeArray: return isCarrier(type[2]);
        case Op::OpTypeStruct:
            return std::ranges::any_of(type.from(2), [this](Id member) { return isCarrier(member); });
        case Op::OpTypePointer:
        case Op::OpTypeUntypedPointerKHR: {
            const auto storage = type.as<StorageClass>(2);
            return storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer ||
                   storage == StorageClass::Image || isCarrier(type[3]);
        }
        default: return false;
        }
    }

    void scanDeclaration(Instruction declaration) {
        if (declaresCarrier(declaration)) {
            m_marks.at(declaration[1]) |= IsCarrierType;
            m_hasHandleVariables = m_hasHandleVariables || pointsToVariable(declaration);
        }
        // Without specialization constants, only a variable can be or refer to a symbol.
        if (m_module.specConstants().empty() && !isVariable(declaration)) return;

        const Id id = declaration[shapeOf(declaration.opcode()).resultWord];
        m_firstReference = m_program.references.count();
        if (declaration.size() > 4 || !m_module.specConstants().empty()) addReferences(declaration);
        const Range references{m_firstReference, m_program.references.count()};
        if (m_program.symbolOf[id] == 0 && references.first != references.end) {
            m_program.addSymbol(id, GlobalSymbol::Kind::Derived, 0);
            m_referredUntil.add(0);
        }
        if (const std::uint32_t index = m_program.symbolOf[id]) {
            GlobalSymbol& symbol = m_program.symbols[index];
            symbol.references = references;
            m_marks.at(id) |= IsSymbol;
            if (symbol.kind == GlobalSymbol::Kind::Binding) {
                const bool sampler = m_bindings[symbol.index].resourceType == ResourceType::Sampler;
                define(id, add({sampler ? Kind::Sampler : Kind::Resource, symbol.index}));
                return;
            }
        }
        if (declaration.opcode() == Op::OpVariable && isCarrier(declaration[1]))
            addVariable(declaration, Kind::Private);
    }

    void addReferences(Instruction instruction) {
        OperandShape shape = shapeOf(instruction.opcode());
        if (instruction.opcode() == Op::OpSpecConstantOp) shape.idWords = shapeOf(instruction.as<Op>(3)).idWords << 1U;
        // Any word of an instruction that is newer than the grammar may be an id.
        const bool unknown = shape.resultWord == 0 && shape.idWords == 0 && !isInGrammar(instruction.opcode());
        for (std::uint32_t word = 1; word < instruction.size(); ++word) {
            if (unknown || shape.refersAt(word)) addReference(instruction[word]);
        }
    }

    void addReference(Id id) {
        if ((m_marks[id] & IsSymbol) != 0) referTo(m_program.symbolOf[id]);
    }

    /// False unless the chain leads into one member of a block of builtins.
    bool addBuiltinReference(Instruction chain) {
        const std::uint32_t block = m_program.symbolOf[chain[3]];
        const GlobalSymbol& symbol = m_program.symbols[block];
        if (symbol.kind != GlobalSymbol::Kind::BuiltinBlock) return false;
        const Instruction member = m_module.definition(chain[symbol.index]);
        const Instruction type = m_module.withoutArrays(m_module.storedType(m_module.definition(chain[3])));
        if (member.opcode() != Op::OpConstant || member[3] >= type.from(2).size()) return false;
        referTo(block + 1 + member[3]);
        for (const Id index : chain.from(4)) addReference(index);
        return true;
    }

    void referTo(std::uint32_t symbol) {
        if (m_referredUntil[symbol] <= m_firstReference) m_referredUntil[symbol] = m_program.references.add(symbol) + 1;
    }

    void scanFunction(Instruction definition, InstructionCursor& cursor) {
        m_function = {.definition = definition,
                      .parameters = {m_program.operands.count(), m_program.operands.count()},
                      .references = {m_program.references.count()},
                      .sites = {m_program.sites.count()},
                      .calls = {m_program.calls.count()},
                      .result = isCarrier(definition[1]) ? add({Kind::Merge}) : 0};
        m_firstReference = m_function.references.first;
        m_blockStart = definition.index();

        const InstructionCursor body = cursor;
        Instruction instruction = nextOfInterest(cursor);
        for (; instruction && instruction.opcode() != Op::OpFunctionEnd && m_workspace.spend();
             instruction = nextOfInterest(cursor)) {
            scanInstruction(instruction);
        }
        m_locals.finishFunction(body);
        m_program.endsInsideFunction = !instruction;

        for (const Instruction phi : m_phis) addOperandsAsInputs(m_nodeOf[phi[2]], phi);
        m_phis.clear();
        m_function.references.end = m_program.references.count();
        m_function.sites.end = m_program.sites.count();
        m_function.calls.end = m_program.calls.count();
        m_program.functionsById.at(definition[2]) = m_program.functions.add(m_function) + 1;
    }

    /// Most of a run is spent here. It stores nothing as it goes, so all that it needs stays in registers.
    [[gnu::noinline]] Instruction nextOfInterest(InstructionCursor& outerCursor) const {
        const Probes& probes = *m_probes;
        InstructionCursor cursor = outerCursor;
        Instruction instruction;
        while ((instruction = cursor.next())) {
            const Probe probe = probeOf(probes, instruction);
            if (probe == kNeverLook) continue;
            if (probe == kAlwaysLook || m_marks[instruction[probe]] != 0) break;
        }
        outerCursor = cursor;
        return instruction;
    }

    void scanInstruction(Instruction instruction) {
        switch (instruction.opcode()) {
        case Op::OpLabel:
            m_blockStart = instruction.index();
            m_locals.enterBlock(instruction[1]);
            m_sources.leaveBlock();
            return;
        case Op::OpExtInst:
            if (!m_module.isDebugSet(instruction[3])) break;
            [[fallthrough]];
        case Op::OpLine:
        case Op::OpNoLine: m_sources.follow(instruction); return;
        case Op::OpFunctionParameter: addParameter(instruction); return;
        case Op::OpFunctionCall: addCall(instruction); return;
        case Op::OpAccessChain:
            if (addBuiltinReference(instruction)) return;
            if (!m_module.specConstants().empty()) break;
            [[fallthrough]];
        case Op::OpLoad:  // These two are most of what mentions a resource, and only through one operand.
            addReference(instruction[3]);
            if (isCarrier(instruction[1])) {
                addCarrier(instruction);
            } else if (instruction.opcode() == Op::OpLoad) {
                addSite(m_nodeOf[instruction[3]], UseKind::Read, instruction);
            }
            return;
        default: break;
        }
        const unsigned marks = marksIn(instruction);
        if ((marks & IsSymbol) != 0) addReferences(instruction);
        if ((marks & (IsNode | IsCarrierType)) != 0) addFlow(instruction);
    }

    void addFlow(Instruction instruction) {
        const OperandShape shape = shapeOf(instruction.opcode());
        if (shape.resultWord == 2 && isCarrier(instruction[1])) {
            addCarrier(instruction);
            return;
        }
        switch (instruction.opcode()) {
        case Op::OpReturnValue: addInput(m_function.result, m_nodeOf[instruction[1]]); return;
        case Op::OpStore: store(m_nodeOf[instruction[1]], m_nodeOf[instruction[2]], instruction); return;
        case Op::OpCopyMemory:
        case Op::OpCopyMemorySized: {
            const NodeIndex source = m_nodeOf[instruction[2]];
            if (!isVariableNode(m_nodeOf[instruction[1]])) addSite(source, UseKind::Read, instruction);
            store(m_nodeOf[instruction[1]], load(source), instruction);
            return;
        }
        default: break;
        }
        const std::optional<UseKind> kind = useKindOf(instruction.opcode());
        for (std::uint32_t word = shape.resultWord + 1; kind && word < instruction.size(); ++word) {
            if (shape.refersAt(word)) addSite(m_nodeOf[instruction[word]], *kind, instruction);
        }
    }

    void addCarrier(Instruction instruction) {
        const Id id = instruction[2];
        const NodeIndex operand = m_nodeOf[instruction[3]];
        switch (instruction.opcode()) {
        case Op::OpVariable: addVariable(instruction, Kind::Local); break;
        case Op::OpLoad:
        case Op::OpImageTexelPointer: define(id, load(operand)); break;
        case Op::OpCopyObject:
        case Op::OpCopyLogical:
        case Op::OpCompositeExtract: define(id, operand); break;
        case Op::OpAccessChain:
        case Op::OpInBoundsAccessChain: {
            const Kind kind = m_program.nodes[operand].kind;
            define(id, kind == Kind::Local || kind == Kind::Private ? add({Kind::Part, operand})
                                                                    : elementOf(operand, instruction));
            break;
        }
        case Op::OpSampledImage: define(id, add({Kind::Combined, operand, m_nodeOf[instruction[4]]})); break;
        case Op::OpImage: define(id, add({Kind::Combined, operand, 0})); break;
        case Op::OpPhi:  // Its operands may be defined after it.
            define(id, add({Kind::Merge}));
            m_phis.add(instruction);
            break;
        default:  // Selects, composites and the rarer kinds of access chain.
            define(id, add({Kind::Merge}));
            addOperandsAsInputs(m_nodeOf[id], instruction);
        }
    }

    /// One table of samplers may hold both kinds, so each element that a constant picks is traced by itself.
    NodeIndex elementOf(NodeIndex array, Instruction chain) {
        const Node whole = m_program.nodes[array];
        const bool samples =
            whole.kind == Kind::Sampler || (whole.kind == Kind::Resource && m_bindings[whole.first].combinedSampler);
        if (!samples) return array;
        const Instruction index = m_module.definition(chain[4]);
        const Instruction table = m_module.definition(m_module.storedType(m_module.definition(chain[3])));
        if (index.opcode() != Op::OpConstant || !isArray(table) || isArray(m_module.definition(table[2]))) return array;
        const auto [element, isNew] = m_elements.try_emplace({array, index[3]}, 0);
        if (isNew) element->second = add({whole.kind, whole.first, index[3] + 1});
        return element->second;
    }

    void addVariable(Instruction variable, Kind kind) {
        const NodeIndex node = add({kind});
        addInput(node, m_nodeOf[variable[4]]);
        if (kind == Kind::Local) m_locals.store(node, m_nodeOf[variable[4]]);
        define(variable[2], node);
    }

    void addParameter(Instruction parameter) {
        // Anywhere but at the start, a damaged module's parameter would land among the arguments of calls.
        if (m_function.parameters.end != m_program.operands.count()) return;
        NodeIndex node = 0;
        if (isCarrier(parameter[1])) {
            const std::uint32_t position = m_function.parameters.end - m_function.parameters.first;
            node = add({Kind::Parameter, m_program.functions.count(), position});
            if (pointsToVariable(m_module.definition(parameter[1]))) {
                const NodeIndex passedIn = std::exchange(node, add({Kind::Local}));
                store(node, passedIn, parameter);
            }
            define(parameter[2], node);
        }
        m_function.parameters.end = m_program.operands.add(node) + 1;
    }

    void addCall(Instruction call) {
        addReferences(call);
        const std::uint32_t index = m_program.calls.count();
        const std::uint32_t firstArgument = m_program.operands.count();
        for (const Id argument : call.from(4)) {
            const NodeIndex node = m_nodeOf[argument];
            const std::uint32_t position = m_program.operands.add(load(node)) - firstArgument;
            if (isVariableNode(node)) store(node, add({Kind::Updated, index, position}), call);
        }
        if (isCarrier(call[1])) define(call[2], add({Kind::Returned, index}));
        CallSite& site = m_program.calls[m_program.calls.emplace(call, m_program.functions.count())];
        site.arguments = {firstArgument, m_program.operands.count()};
        site.line = m_sources.currentLine();
        m_lastCall = call.index();
    }

    [[nodiscard]] bool isVariableNode(NodeIndex node) const {
        const Kind kind = m_program.nodes[node].kind;
        return kind == Kind::Local || kind == Kind::Private || kind == Kind::Part;
    }

    NodeIndex load(NodeIndex pointer) {
        const NodeIndex variable =
            m_program.nodes[pointer].kind == Kind::Part ? m_program.nodes[pointer].first : pointer;
        const Node& node = m_program.nodes[variable];
        if (node.kind == Kind::Local) return m_locals.load(variable);
        // A private variable that was set in this block, after any call, holds just that. Otherwise it may hold all
        // that it is ever given.
        return node.kind == Kind::Private && node.second > std::max(m_blockStart, m_lastCall) ? node.first : variable;
    }

    void store(NodeIndex pointer, NodeIndex value, Instruction instruction) {
        if (!isVariableNode(pointer)) {
            addSite(pointer, UseKind::Write, instruction);
            return;
        }
        const bool whole = m_program.nodes[pointer].kind != Kind::Part;
        const NodeIndex variable = whole ? pointer : m_program.nodes[pointer].first;
        addInput(variable, value);
        if (!whole) {
            const NodeIndex both = add({Kind::Merge});
            addInput(both, load(variable));
            addInput(both, std::exchange(value, both));
        }
        if (m_program.nodes[variable].kind == Kind::Local) m_locals.store(variable, value);
        m_program.nodes[variable].first = value;
        m_program.nodes[variable].second = instruction.index();
    }

    void addSite(NodeIndex node, UseKind kind, Instruction instruction) {
        if (node == 0) return;
        m_program.sites.emplace(node, instruction.opcode(), kind, instruction.index(), m_sources.currentLine());
    }

    void addOperandsAsInputs(NodeIndex merge, Instruction instruction) {
        const OperandShape shape = shapeOf(instruction.opcode());
        for (std::uint32_t word = 3; word < instruction.size(); ++word) {
            if (shape.refersAt(word)) addInput(merge, m_nodeOf[instruction[word]]);
        }
    }

    void addInput(NodeIndex merge, NodeIndex input) { m_program.addInput(merge, input); }
    NodeIndex add(Node node) { return m_program.nodes.emplace(node.kind, node.first, node.second); }

    void define(Id id, NodeIndex node) {
        if (id == 0) return;
        m_nodeOf.at(id) = node;
        m_marks.at(id) |= IsNode;
    }

    const Module& m_module;
    Workspace& m_workspace;
    const std::vector<Binding>& m_bindings;
    Program& m_program;
    Sources m_sources;
    /// Not bytes, since writing one of those may change anything as far as compilers know.
    IdMap<std::uint16_t> m_marks;
    IdMap<NodeIndex>& m_nodeOf;
    Locals m_locals;
    /// For each symbol, the end of its latest reference, so that a function or declaration lists it only once.
    List<std::uint32_t> m_referredUntil;
    std::uint32_t m_firstReference = 0;
    const Probes* m_probes = &kNoProbes;
    bool m_hasHandleVariables = false;
    Function m_function;
    List<Instruction> m_phis;
    std::pmr::map<std::pair<NodeIndex, Word>, NodeIndex> m_elements;
    std::uint32_t m_blockStart = 0;
    std::uint32_t m_lastCall = 0;
};

}  // namespace

Program::Program(Workspace& workspace)
    : symbols(workspace, 64),
      symbolOf(workspace),
      references(workspace, 64),
      functions(workspace, 8),
      functionsById(workspace),
      calls(workspace),
      sites(workspace, 64),
      nodes(workspace, 64),
      nodeOf(workspace),
      inputs(workspace, 1),
      operands(workspace, 64) {
    symbols.add({});
    nodes.add({});
    inputs.add({});
}

void scanProgram(const Module& module, Workspace& workspace, Reflection& reflection, Program& program) {
    ProgramScanner(module, workspace, reflection, program).scan();
}

}  // namespace shaderscope::spirv
