#include "core/wgsl/check/expressions/names.h"

#include "core/wgsl/check/expressions/type_generators.h"
#include "core/wgsl/support/foreign_names.h"
#include "core/wgsl/support/suggestions.h"

#include <utility>

namespace shaderscope::wgsl {
namespace {

std::string_view describe(Meaning meaning) {
    switch (meaning) {
    case Meaning::Builtin: return "a built-in function";
    case Meaning::AddressSpace: return "an address space";
    case Meaning::AccessMode: return "an access mode";
    case Meaning::TexelFormat: return "a texel format";
    default: return "a type";
    }
}

void considerPredeclared(NearestSpelling& nearest, const SyntaxTree& tree, bool wantsType, bool isInTemplate) {
    for (const PredeclaredWord& word : predeclaredWords()) {
        if (wantsType && word.predeclared.meaning >= Meaning::Builtin) continue;
        if (word.predeclared.meaning > Meaning::Builtin && !word.predeclared.isNative && !isInTemplate) continue;
        if (word.predeclared.isNative && tree.target != Target::Wgpu) continue;
        if (word.predeclared.meaning > Meaning::Reserved || word.text == "true" || word.text == "false")
            nearest.consider(word.text);
    }
}

void suggestName(Context& cx, Diagnostic& error, TokenId token) {
    const SyntaxTree& tree = cx.tree;
    const Global& global = tree.globals[cx.global];
    NearestSpelling nearest(tree.tokens.text(token));
    const TokenKind before = tree.tokens.startsModule(token) ? TokenKind::End : tree.tokens.kind(offsetId(token, -1));
    const bool wantsType = before == TokenKind::Colon || before == TokenKind::Arrow;
    const bool isInTemplate =
        before == TokenKind::TemplateOpen || tree.tokens.kind(offsetId(token, 1)) == TokenKind::TemplateClose;
    DeclId outOfScope = DeclId::None;
    for (const DeclId id : IdRange<DeclId>{offsetId(global.decl, 1), global.declEnd}) {
        const Decl& decl = tree.decls[id];
        if (decl.kind == DeclKind::Member || decl.kind == DeclKind::Result) continue;
        if (decl.name == tree.tokens.name(token) && (outOfScope == DeclId::None || decl.token < token)) outOfScope = id;
        if (!wantsType && decl.token < token && token <= decl.lastToken) nearest.consider(tree.nameOf(id));
    }
    if (outOfScope != DeclId::None) {
        const bool ended = tree.decls[outOfScope].lastToken < token;
        error.message += " at this point";
        error.notes.push_back({tree.span(outOfScope), ended ? "this one lasts only to the end of its block"
                                                            : "this one can be used only after its declaration"});
        return;
    }
    if (const std::string_view name = tree.tokens.text(token); tree.switchesOn.contains(name)) {
        error.notes.push_back(
            {.message = fmt::format(
                 "it is a switch, and those replace no words; write #{{{0}}} for its value, or declare 'const {0}'",
                 name)});
        return;
    }
    if (explainForeignName(error, tree.tokens.text(token))) return;
    for (const GlobalId id : tree.globals.ids()) {
        const DeclKind kind = tree.declOf(id).kind;
        if (!wantsType || kind == DeclKind::Struct || kind == DeclKind::Alias) nearest.consider(tree.nameOf(id));
    }
    considerPredeclared(nearest, tree, wantsType, isInTemplate);
    nearest.suggestTo(error);
}

bool declaresLocal(const SyntaxTree& tree, const Global& function, NameId name) {
    for (const DeclId id : IdRange<DeclId>{offsetId(function.decl, 1), function.declEnd}) {
        if (tree.decls[id].name == name && tree.decls[id].kind != DeclKind::Member) return true;
    }
    return false;
}

[[gnu::cold]] void reportUnknownName(Context& cx, TokenId token) {
    const NameId name = cx.tree.tokens.name(token);
    const bool isUnsetSwitch = cx.tree.tokens.text(token).starts_with('#');
    const Global& global = cx.tree.globals[cx.global];
    if (isUnsetSwitch || cx.tree.isExcused(global.decl, name) ||
        !cx.reporter.isFirst(Once::Local, pairKey(global.decl, name)))
        return;
    // One missing declaration explains all uses of a name, but not a local that is used outside its block.
    const bool isFirst = cx.isFirstReport(Once::Name, name);
    if (!isFirst && !(cx.reporter.wantsSuggestions() && declaresLocal(cx.tree, global, name))) return;
    if (++cx.unknownNames <= cx.tree.lostNames) return;
    Diagnostic& error = cx.error(token, "'{}' is not declared", cx.tree.quote(cx.tree.span(token)));
    if (cx.reporter.wantsSuggestions()) suggestName(cx, error, token);
}

[[gnu::cold]] void reportBypass(Context& cx, TokenId use, DeclId id) {
    const TokenId jump = std::exchange(cx.module.decls[id].bypassedBy, TokenId::None);
    Diagnostic& error = cx.error(jump, "this 'continue' skips the declaration of '{}', which the continuing block uses",
                                 cx.tree.nameOf(id));
    cx.pointTo(error, id);
    error.notes.push_back({cx.tree.span(use), "it is used here"});
}

void takeDeclared(const Context& cx, DeclId id, Operand& result) {
    const DeclFacts& facts = cx.module.decls[id];
    const DeclKind kind = cx.tree.decls[id].kind;
    if (facts.isUsable && kind == DeclKind::Function) {
        result = {.type = TypeId::Void, .root = id, .category = Category::Function};
        return;
    }
    if (!facts.isUsable || facts.type == TypeId::Error) [[unlikely]] {
        result = {};
        return;
    }
    Category category = kind == DeclKind::Var ? Category::Reference : Category::Value;
    if (kind == DeclKind::Alias || kind == DeclKind::Struct) category = Category::Type;
    Phase phase = kind == DeclKind::Const ? Phase::Const : Phase::Runtime;
    if (kind == DeclKind::Override) phase = Phase::Override;
    result = {.type = facts.type,
              .value = facts.value,
              .root = facts.root,
              .category = category,
              .phase = phase,
              .space = facts.space,
              .access = facts.access};
}

[[gnu::cold]] void reportTemplateArguments(Context& cx, ExprId id, const Operand& named) {
    const Expr& expr = cx.tree.exprs[id];
    Diagnostic& error = cx.error(id, "'{}' takes nothing in '<...>'", cx.tree.tokens.text(expr.token));
    if (const DeclId decl = cx.module.resolve(expr); decl != DeclId::None) cx.pointTo(error, decl);
    if (named.category <= Category::Swizzle) {
        error.notes.push_back({.message = "if these are two comparisons, put each in parentheses"});
    }
}

}  // namespace

void checkName(Context& cx, ExprId id, std::span<Operand> arguments, Operand& result) {
    const Expr& expr = cx.tree.exprs[id];
    if (const DeclId decl = cx.module.resolve(expr); decl != DeclId::None) {
        if (cx.module.decls[decl].bypassedBy != TokenId::None && cx.module.decls[decl].isUsable) [[unlikely]]
            reportBypass(cx, expr.token, decl);
        takeDeclared(cx, decl, result);
    } else {
        const Predeclared& word = cx.tree.tokens.names[cx.tree.tokens.name(expr.token)].predeclared;
        if (word.isNative) [[unlikely]]
            cx.tree.requireNative(expr.token, cx.reporter);
        if (word.meaning == Meaning::FixedType) {
            const auto type = static_cast<TypeId>(word.value);
            if (scalarOf(type) == Scalar::F16) cx.requireExtension(Extension::F16, expr.token);
            result = makeType(type);
        } else if (word.meaning <= Meaning::Reserved) [[unlikely]] {
            reportUnknownName(cx, expr.token);
            result = {};
        } else if (word.meaning == Meaning::Constant) [[unlikely]] {
            result = makeValue(TypeId::U32, Phase::Const,
                               cx.constants.push(Number::ofInteger(kNativeConstants.at(word.value).second)));
        } else {
            applyTemplate(cx, id, word, arguments, result);
            return;
        }
    }
    if (arguments.empty() || result.isError()) [[likely]]
        return;
    reportTemplateArguments(cx, id, result);
    result = {};
}

std::string_view describeOperand(const Context& cx, const Operand& operand) {
    if (operand.category == Category::Word) return describe(operand.word.meaning);
    if (operand.category == Category::Type) return "a type";
    const Expr& expr = cx.tree.exprs[operand.expr];
    const DeclId decl = expr.kind == ExprKind::Name ? cx.module.resolve(expr) : DeclId::None;
    return decl == DeclId::None ? "a value" : describe(cx.tree.decls[decl].kind);
}

TypeId asType(Context& cx, const Operand& operand) {
    if (operand.category == Category::Type || operand.isError()) return operand.type;
    const std::string text = cx.tree.quote(operand.expr);
    if (operand.category == Category::Word && operand.word.meaning < Meaning::Builtin) {
        Diagnostic& error = cx.error(operand.expr, "'{0}' is not a whole type; write it as in '{0}{1}'", text,
                                     exampleArguments(operand.word));
        if (operand.word.meaning == Meaning::NumericGenerator) error.fix = Fix{cx.tree.span(operand.expr), text + "f"};
        return TypeId::Error;
    }
    Diagnostic& error = cx.error(operand.expr, "'{}' is {}, not a type", text, describeOperand(cx, operand));
    const Expr& expr = cx.tree.exprs[operand.expr];
    if (expr.kind == ExprKind::Name && cx.module.resolve(expr) != DeclId::None)
        cx.pointTo(error, cx.module.resolve(expr));
    return TypeId::Error;
}

std::optional<std::uint8_t> asEnumerant(Context& cx, const Operand& operand, Meaning meaning) {
    if (operand.category == Category::Word && operand.word.meaning == meaning) return operand.word.value;
    if (operand.isError()) return std::nullopt;

    const std::string text = cx.tree.quote(operand.expr);
    suggestAmong(cx.error(operand.expr, "'{}' is {}, not {}", text, describeOperand(cx, operand), describe(meaning)),
                 text, spellingsOf(meaning));
    return std::nullopt;
}

}  // namespace shaderscope::wgsl
