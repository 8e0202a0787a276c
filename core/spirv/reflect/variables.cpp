#include "core/spirv/reflect/variables.h"

#include "core/spirv/reflect/bindings.h"

namespace shaderscope::spirv {
namespace {

void addBuiltins(Context& cx, Instruction variable) {
    if (cx.module.decorations(variable[2]).has(Decoration::BuiltIn)) {
        cx.program.addSymbol(variable[2], GlobalSymbol::Kind::Derived, 0);
        return;
    }
    const Id stored = cx.module.storedType(variable);
    const Instruction block = cx.module.withoutArrays(stored);
    if (block.opcode() != Op::OpTypeStruct || block.size() <= 2 ||
        !cx.module.member(block[1], 0).decorations.has(Decoration::BuiltIn) ||
        !cx.workspace.spend(Workspace::kRowCost * block.size())) {
        return;
    }
    cx.program.addSymbol(variable[2], GlobalSymbol::Kind::BuiltinBlock, stored == block[1] ? 4 : 5);
    cx.program.symbols.resize(cx.program.symbols.size() + block.from(2).size());
}

void addRestrictions(Context& cx, BindingIndex binding, const Decorations& decorations) {
    for (const Decoration decoration : {Decoration::NonReadable, Decoration::NonWritable}) {
        if (const std::optional<Word> instruction = decorations.value(decoration)) {
            cx.reflection.evidence.restrictions.push_back(
                {binding, decoration == Decoration::NonWritable, {cx.module.spanOf(*instruction), instruction}});
        }
    }
}

}  // namespace

void addVariables(Context& cx, Types& types) {
    List<Instruction> variables(cx.workspace, cx.module.variables().size());
    for (const Instruction declaration : cx.module.variables()) {
        if (!isStageVariable(declaration)) {
            variables.add(declaration);
        } else if (declaration.size() <= 4) {  // One with an initializer is written whatever the code does.
            addBuiltins(cx, declaration);
        }
    }
    cx.reflection.bindings.reserve(variables.size());
    for (const Instruction variable : variables) {
        if (variable.as<StorageClass>(3) == StorageClass::PushConstant) {
            if (const std::optional<TypeIndex> type = types.indexOf(cx.module.storedType(variable))) {
                cx.program.addSymbol(variable[2], GlobalSymbol::Kind::PushConstants, *type);
            }
        } else if (variable.as<StorageClass>(3) == StorageClass::Workgroup) {
            cx.program.addSymbol(variable[2], GlobalSymbol::Kind::Workgroup,
                                 static_cast<std::uint32_t>(cx.workgroupVariables.size()));
            cx.workgroupVariables.push_back({cx.module.nameOf(variable[2], variable),
                                             types.indexOf(cx.module.storedType(variable)),
                                             cx.module.spanOf(variable.index())});
        } else if (declareBinding(variable, cx.module, cx.constants, types, cx.reflection)) {
            const Binding& binding = cx.reflection.bindings.back();
            const auto index = static_cast<BindingIndex>(cx.reflection.bindings.size() - 1);
            cx.program.addSymbol(variable[2], GlobalSymbol::Kind::Binding, index);
            if (binding.declaration) addRestrictions(cx, index, cx.module.decorations(variable[2]));
            // Many variables can share one block, with its name and its members.
            const std::size_t members =
                binding.type ? cx.reflection.structs[cx.reflection.types[*binding.type].element].members.size() : 0;
            if (!cx.workspace.spend(binding.name.size() + members)) return;
        }
    }
}

}  // namespace shaderscope::spirv
