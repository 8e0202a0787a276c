#include "core/spirv/reflect/overrides.h"

#include <fmt/core.h>

namespace shaderscope::spirv {
namespace {

/// For an override that so far has none, or only its id's number.
void offerName(Context& cx, Id constant, std::string name) {
    const GlobalSymbol& symbol = cx.program.symbols[cx.program.symbolOf[constant]];
    if (symbol.kind != GlobalSymbol::Kind::Override) return;
    std::string& known = cx.reflection.overrides[symbol.index].name;
    if (known.empty() || (known[0] == '%' && name[0] != '%')) known = std::move(name);
}

/// Constants that are alike in id, type and default are one override.
void declareOverrides(Context& cx, List<Instruction>& overrides) {
    std::pmr::map<std::tuple<Word, Op, Id, Word, Word>, std::uint32_t> known(cx.workspace.memory());
    for (const Instruction constant : cx.module.specConstants()) {
        const std::optional<Word> id = cx.module.decorations(constant[2]).value(Decoration::SpecId);
        if (!id || constant.opcode() == Op::OpSpecConstantComposite || constant.opcode() == Op::OpSpecConstantOp)
            continue;
        const auto [found, isNew] =
            known.try_emplace({*id, constant.opcode(), constant[1], constant[3], constant[4]}, overrides.count());
        cx.program.addSymbol(constant[2], GlobalSymbol::Kind::Override, found->second);
        if (isNew) {
            overrides.add(constant);
            cx.reflection.overrides.push_back(
                {.id = id, .hasDefault = true, .span = cx.module.spanOf(constant.index())});
        }
        offerName(cx, constant[2], cx.module.nameOf(constant[2], constant));
    }
    if (overrides.empty()) return;
    // GLSL gives these no name.
    const auto nameAxes = [&](Instruction size) {
        for (std::uint32_t axis = 0; axis < 3; ++axis)
            offerName(cx, size[3 + axis], fmt::format("local_size_{}", "xyz"[axis]));
    };
    nameAxes(cx.module.definition(cx.module.workgroupSizeConstant()));
    for (const Instruction entryPoint : cx.module.entryPoints()) {
        const Instruction mode = cx.module.workgroupSizeMode(entryPoint[2]);
        if (mode.as<spv::ExecutionMode>(2) == spv::ExecutionMode::LocalSizeId) nameAxes(mode);
    }
}

/// Constants that share an id are set together, whichever of them is named.
void applyOverride(Context& cx, const List<Instruction>& constants, const OverrideValue& given) {
    const std::vector<Override>& overrides = cx.reflection.overrides;
    const auto named = std::ranges::find_if(overrides, [&](const Override& o) { return o.hasKey(given.key); });
    if (named == overrides.end()) return;
    for (const Instruction constant : cx.module.specConstants()) {
        const GlobalSymbol& symbol = cx.program.symbols[cx.program.symbolOf[constant[2]]];
        if (symbol.kind != GlobalSymbol::Kind::Override || overrides[symbol.index].id != named->id ||
            cx.constants.specialize(constant, given.value) || constant[2] != constants[symbol.index][2]) {
            continue;
        }
        cx.problems.push_back({.instruction = constant.index(),
                               .message = fmt::format("The type of the specialization constant '{}' cannot hold {}.",
                                                      overrides[symbol.index].name, given.value)});
    }
}

/// The validator sees only the defaults, and does not evaluate those.
void checkArrayLength(Context& cx, Instruction array) {
    if (const std::optional<double> length = cx.constants.number(array[3]); length && *length < 1) {
        cx.problems.push_back({.instruction = array.index(),
                               .message = fmt::format("With the given specialization constants this array's length "
                                                      "is {}, but it must be at least 1.",
                                                      *length)});
    }
}

}  // namespace

List<Instruction> specialize(Context& cx) {
    List<Instruction> constants(cx.workspace, 0);
    if (!cx.module.specConstants().empty()) declareOverrides(cx, constants);
    for (const OverrideValue& given : cx.options.overrides) applyOverride(cx, constants, given);
    cx.constants.evaluate();
    if (cx.options.overrides.empty()) return constants;
    for (const Instruction declaration : cx.module.declarations()) {
        if (declaration.opcode() == Op::OpTypeArray) checkArrayLength(cx, declaration);
    }
    return constants;
}

void describeOverrides(Context& cx, const List<Instruction>& constants, Types& types) {
    for (std::size_t i = 0; i < constants.size(); ++i) {
        Override& constant = cx.reflection.overrides[i];
        constant.type = types.indexOf(constants[i][1]);
        constant.value = cx.constants.number(constants[i][2]);
        constant.incomplete = !constant.type;
    }
}

}  // namespace shaderscope::spirv
