#include "core/wgsl/check/declarations/functions.h"

#include "core/wgsl/check/address_spaces.h"
#include "core/wgsl/check/declarations/attributes.h"
#include "core/wgsl/check/declarations/interface.h"
#include "core/wgsl/check/expressions/evaluate.h"
#include "core/wgsl/check/statements.h"
#include "core/wgsl/support/limits.h"

namespace shaderscope::wgsl {
namespace {

std::optional<Stage> readStage(Context& cx, DeclId id) {
    std::optional<Stage> stage;
    for (const Attribute& attribute : cx.tree.decls[id].attributes.of(cx.tree.attributes)) {
        if (attribute.kind < AttributeKind::Vertex || attribute.kind > AttributeKind::Compute) continue;
        if (stage) {
            cx.error(attribute, "a function can be an entry point for only one stage");
            return stage;
        }
        stage = static_cast<Stage>(indexOf(attribute.kind) - indexOf(AttributeKind::Vertex));
    }
    return stage;
}

void checkComputeAttributes(Context& cx, DeclId id, bool isCompute) {
    const Attribute* workgroup = cx.tree.attribute(id, AttributeKind::WorkgroupSize);
    const Attribute* subgroup = cx.tree.attribute(id, AttributeKind::SubgroupSize);
    if (!isCompute) {
        const Attribute* misplaced = workgroup != nullptr ? workgroup : subgroup;
        if (misplaced != nullptr)
            cx.error(*misplaced, "@{} is only for a function marked @compute", nameOf(misplaced->kind));
        return;
    }
    if (workgroup == nullptr) {
        cx.error(id, "the compute shader '{}' needs a @workgroup_size, as in @workgroup_size(8, 8)",
                 cx.tree.nameOf(id));
        return;
    }
    if (subgroup == nullptr) return;
    cx.requireExtension(Extension::SubgroupSizeControl, subgroup->name);
    const auto width = cx.module.valuesOf(*workgroup)[0];
    const auto size = cx.module.valuesOf(*subgroup)[0];
    if (width && size && *width % *size != 0) {
        cx.valueError(Phase::Override, subgroup->arguments[0],
                      "the workgroup's width, {}, must be a multiple of the subgroup size, {}", *width, *size);
    }
}

// Of a parameter or the result.
void checkSignaturePart(Context& cx, DeclId id, bool mayBeEntryPoint) {
    const Decl& decl = cx.tree.decls[id];
    if (decl.type == ExprId::None) return;
    evaluateAttributes(cx, id);
    const TypeId type = evaluateType(cx, decl.type);
    const TypeKind kind = cx.types[type].kind;
    DeclFacts& facts = cx.module.decls[id];
    const bool isParameter = decl.kind == DeclKind::Parameter;
    if (isParameter && (kind == TypeKind::Pointer || cx.types.holdsHandles(type))) {
        facts.root = id;
        facts.space = kind == TypeKind::Pointer ? cx.types[type].space : Space::Handle;
        facts.access = cx.types[type].access;
    } else if (!checkConstructible(cx, decl.type, type, isParameter ? "a parameter" : "a return type") ||
               !checkArrayLength(cx, decl.type, type)) {
        return;
    }
    facts.type = type;
    facts.isUsable = !decl.isBroken;
    if (mayBeEntryPoint) checkInterfaceAttributes(cx, id);
}

void reportInterfaceOnHelper(Context& cx, const Global& global) {
    for (const DeclId id : cx.tree.signatureOf(global)) {
        const EnumSet<AttributeKind> kinds = cx.tree.decls[id].attributeKinds;
        if (kinds.empty()) continue;
        cx.error(*cx.tree.attribute(id, kinds.first()),
                 "@{} is only for entry points, and '{}' is not marked @vertex, @fragment or @compute",
                 nameOf(kinds.first()), cx.tree.nameOf(global.decl));
        return;
    }
}

}  // namespace

void checkFunction(Context& cx) {
    const Global& global = cx.tree.globals[cx.global];
    const Decl& decl = cx.tree.decls[global.decl];
    const std::optional<Stage> stage = cx.facts().stage = readStage(cx, global.decl);
    evaluateAttributes(cx, global.decl);
    checkComputeAttributes(cx, global.decl, decl.attributeKinds.has(AttributeKind::Compute));
    if (decl.childCount > limits::kParameters)
        cx.error(global.decl, "a function has at most {} parameters", limits::kParameters);

    for (const DeclId id : cx.tree.signatureOf(global)) checkSignaturePart(cx, id, stage.has_value());
    if (global.result == DeclId::None && decl.attributeKinds.has(AttributeKind::MustUse)) {
        cx.error(*cx.tree.attribute(global.decl, AttributeKind::MustUse),
                 "@must_use needs a function that returns something");
    }
    cx.module.decls[global.decl].type =
        global.result != DeclId::None ? cx.module.decls[global.result].type : TypeId::Void;

    if (stage) checkEntryPointInterface(cx, *stage);
    // With a @workgroup_size, the missing @compute is already reported.
    if (!stage && !decl.isBroken && !decl.attributeKinds.has(AttributeKind::WorkgroupSize))
        reportInterfaceOnHelper(cx, global);
    cx.reporter.setMuted(global.isBodyLoose);
    if (global.body != StmtId::None) checkBody(cx);
}

}  // namespace shaderscope::wgsl
