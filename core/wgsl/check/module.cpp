#include "core/wgsl/check/module.h"

namespace shaderscope::wgsl {

Module::Module(Arena* memory, const SyntaxTree& syntax)
    : arena(memory),
      tree(syntax),
      types(memory, syntax),
      constants(memory, std::size_t{syntax.exprs.size()} * 2),
      globalNamed(memory, syntax.tokens.names.size(), GlobalId::None),
      order(memory),
      globals(memory, syntax.globals.size()),
      decls(memory, syntax.decls.size()),
      exprs(memory, syntax.exprs.size()),
      stmts(memory, syntax.stmts.size()),
      attributeValues(memory, syntax.attributes.size()),
      dependencies(memory),
      calls(memory),
      uses(memory),
      stageLimits(memory),
      localWrites(memory),
      viewDemands(memory),
      entryPoints(memory),
      reachedVariables(memory),
      reachedPairs(memory) {
    order.reserve(syntax.globals.size());
    reachedVariables.reserve(syntax.globals.size());
    dependencies.reserve(syntax.mentions.size());
    localWrites.reserve(syntax.stmts.size());
    calls.reserve(syntax.mentions.size());
    uses.reserve(syntax.mentions.size() / 2);
}

bool Module::isResource(DeclId id) const {
    const Decl& decl = tree.decls[id];
    if (decl.kind != DeclKind::Var) return false;
    if (!decls[id].isSpaceKnown) return !decl.attributeKinds.empty();
    const Space space = decls[id].space;
    return space == Space::Uniform || space == Space::Storage || space == Space::Handle;
}

bool Module::surelyUses(GlobalId user, GlobalId variable) const {
    const DeclId function = tree.globals[user].decl;
    return decls[tree.globals[variable].decl].isUsable &&
           (!tree.decls[function].lostStatements || !tree.isExcused(function, tree.declOf(variable).name));
}

}  // namespace shaderscope::wgsl
