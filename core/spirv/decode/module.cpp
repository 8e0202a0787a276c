#include "core/spirv/decode/module.h"

#include "core/spirv/assembly_text.h"

namespace shaderscope::spirv {

Module::Module(Words words, const ModuleText& text, Workspace& workspace)
    : m_words(words),
      m_text(text),
      m_cursor(words),
      m_ids(workspace),
      m_decorations(workspace, 64),
      m_members(workspace, 48),
      m_pendingNotes(workspace, 128),
      m_declarations(workspace, 128),
      m_variables(workspace, 32),
      m_structs(workspace),
      m_pointersWithoutGlobals(workspace),
      m_specConstants(workspace, 0),
      m_entryPoints(workspace, 2),
      m_requirements(workspace, 8),
      m_sourceInstructions(workspace, 2),
      m_workgroupSizeModes(workspace.memory()) {
    m_decorations.add({});
    m_members.add({});
    m_pendingNotes.add({});
    InstructionCursor cursor = m_cursor;  // A copy can live in registers.
    for (Instruction next = cursor.peek(); next && next.opcode() != Op::OpFunction; next = cursor.peek()) {
        cursor.skip(next);
        decode(next);
    }
    m_cursor = cursor;
}

[[gnu::always_inline]] inline void Module::decode(Instruction instruction) {
    switch (instruction.opcode()) {
    case Op::OpCapability:
    case Op::OpExtension: m_requirements.add(instruction); break;
    case Op::OpMemoryModel: m_hasMemoryModel = true; break;
    case Op::OpEntryPoint: m_entryPoints.add(instruction); break;
    case Op::OpExecutionMode:
    case Op::OpExecutionModeId: {
        const auto mode = instruction.as<spv::ExecutionMode>(2);
        if (mode == spv::ExecutionMode::LocalSize || mode == spv::ExecutionMode::LocalSizeId) {
            m_workgroupSizeModes[instruction[1]] = instruction;
        }
        break;
    }
    case Op::OpExtInstImport:
        if (instruction.string(2).contains(".DebugInfo.")) m_debugSet = instruction[1];
        break;
    case Op::OpExtInst:
    case Op::OpExtInstWithForwardRefsKHR:
        if (!isDebugSet(instruction[3])) break;
        [[fallthrough]];
    case Op::OpSource:
    case Op::OpSourceContinued: m_sourceInstructions.add(instruction); break;
    case Op::OpName: m_ids.at(instruction[1]).nameOffset = offsetOf(instruction); break;
    case Op::OpMemberName:
    case Op::OpMemberDecorate: noteMember(instruction[1], instruction[2], instruction); break;
    case Op::OpDecorate:
        if (Decorations::isKept(instruction.as<Decoration>(2))) {
            decorationsToChange(instruction[1]).add(instruction, 2);
        }
        break;
    case Op::OpGroupDecorate: {
        const Decorations group = decorations(instruction[1]);
        for (const Id target : instruction.from(2)) decorationsToChange(target).add(group);
        break;
    }
    case Op::OpGroupMemberDecorate:
        for (std::uint32_t i = 2; i + 1 < instruction.size(); i += 2) {
            noteMember(instruction[i], instruction[i + 1], instruction);
        }
        break;
    case Op::OpString:
        m_hasString = true;
        define(instruction[1], instruction);
        break;
    case Op::OpTypeVoid:
    case Op::OpTypeBool:
    case Op::OpTypeInt:
    case Op::OpTypeFloat:
    case Op::OpTypeVector:
    case Op::OpTypeMatrix:
    case Op::OpTypeFunction: define(instruction[1], instruction); break;
    case Op::OpConstant: define(instruction[2], instruction); break;
    default: declare(instruction);
    }
}

[[gnu::always_inline]] inline void Module::declare(Instruction instruction) {
    const std::uint32_t resultWord = shapeOf(instruction.opcode()).resultWord;
    const Id id = instruction[resultWord];
    if (resultWord == 0 || !define(id, instruction)) return;
    switch (instruction.opcode()) {
    case Op::OpVariable:
    case Op::OpUntypedVariableKHR: m_variables.add(instruction); break;
    case Op::OpTypePointer: {
        const auto storage = instruction.as<StorageClass>(2);
        if (storage == StorageClass::Input || storage == StorageClass::Output) return;
        if (storage == StorageClass::Function || storage == StorageClass::PhysicalStorageBuffer)
            m_pointersWithoutGlobals.add(instruction);
        break;
    }
    case Op::OpTypeStruct: m_structs.add(instruction); break;
    case Op::OpConstantComposite:
    case Op::OpSpecConstantComposite:
        if (decorations(id).value(Decoration::BuiltIn) == static_cast<Word>(spv::BuiltIn::WorkgroupSize))
            m_workgroupSizeConstant = id;
        if (instruction.opcode() == Op::OpConstantComposite) return;
        [[fallthrough]];
    case Op::OpSpecConstant:
    case Op::OpSpecConstantTrue:
    case Op::OpSpecConstantFalse:
    case Op::OpSpecConstantOp: m_specConstants.add(instruction); break;
    default: break;
    }
    m_declarations.add(instruction);
}

[[gnu::always_inline]] inline bool Module::define(Id id, Instruction instruction) {
    IdFacts& facts = m_ids.at(id);
    if (id == 0 || facts.offset != 0) return false;
    facts.offset = offsetOf(instruction);
    facts.index = instruction.index();
    facts.members = instruction.opcode() == Op::OpTypeStruct ? settleMembers(instruction, facts.members) : 0;
    return true;
}

inline Decorations& Module::decorationsToChange(Id id) {
    std::uint32_t& index = m_ids.at(id).decorations;
    if (index == 0) index = m_decorations.emplace();
    return m_decorations[index];
}

inline void Module::noteMember(Id structure, std::uint32_t member, Instruction instruction) {
    IdFacts& facts = m_ids.at(structure);
    if (facts.offset == 0) facts.members = m_pendingNotes.emplace(instruction, member, facts.members);
}

std::uint32_t Module::settleMembers(Instruction structure, std::uint32_t latestNote) {
    if (latestNote == 0) return 0;
    const std::uint32_t first = m_members.count();
    const std::size_t count = structure.from(2).size();
    m_members.resize(first + count);
    for (std::uint32_t at = latestNote; at != 0; at = m_pendingNotes[at].earlier) {
        const PendingNote& note = m_pendingNotes[at];
        if (note.member >= count) continue;
        MemberNotes& member = m_members[first + note.member];
        switch (note.instruction.opcode()) {
        case Op::OpMemberName: member.name = note.instruction; break;
        case Op::OpGroupMemberDecorate: member.decorations.add(decorations(note.instruction[1])); break;
        default: member.decorations.add(note.instruction, 3);
        }
    }
    return first;
}

std::uint32_t Module::offsetOf(Instruction instruction) const {
    return static_cast<std::uint32_t>(instruction.words().data() - m_words.data());
}

bool Module::declares(spv::Capability capability) const {
    return std::ranges::any_of(m_requirements, [&](Instruction requirement) {
        return requirement.opcode() == Op::OpCapability && requirement.as<spv::Capability>(1) == capability;
    });
}

Instruction Module::workgroupSizeMode(Id function) const {
    const auto found = m_workgroupSizeModes.find(function);
    return found == m_workgroupSizeModes.end() ? Instruction{} : found->second;
}

std::string_view Module::debugName(Id id) const {
    const std::uint32_t offset = m_ids[id].nameOffset;
    return offset == 0 ? std::string_view{} : Instruction(&m_words[offset], 0).string(2);
}

std::string Module::nameOf(Id id, Instruction definition, std::string_view prefix) const {
    if (const std::string_view name = debugName(id); !name.empty()) return std::string(name);
    const std::string_view spelling =
        m_text.handWritten ? idInInstruction(m_text.text, spanOf(definition.index()), 0) : "";
    if (spelling.find_first_not_of("%0123456789") != std::string_view::npos) return std::string(spelling.substr(1));
    return std::string(prefix) + std::to_string(id);
}

}  // namespace shaderscope::spirv
