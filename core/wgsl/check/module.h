#pragma once

#include "core/reflection/evidence.h"
#include "core/reflection/stage.h"
#include "core/wgsl/builtins/builtin.h"
#include "core/wgsl/constant/constant_pool.h"
#include "core/wgsl/types/type_table.h"

#include <optional>
#include <vector>

namespace shaderscope::wgsl {

/// When a value is known: as the shader is created, as the pipeline is, or as it runs.
enum class Phase : std::uint8_t { Const, Override, Runtime };

enum class Behavior : std::uint8_t { Next, Return, Break, Continue };
using Behaviors = EnumSet<Behavior, std::uint8_t>;
using StageSet = EnumSet<Stage, std::uint8_t>;
inline constexpr StageSet kAllStages = {Stage::Vertex, Stage::Fragment, Stage::Compute};
using UseKinds = EnumSet<UseKind, std::uint16_t>;

enum class Callee : std::uint8_t { None, Builtin, Function };

struct ExprFacts {
    TypeId type = TypeId::Error;  ///< For a reference, the type that it stores.
    bool isLoaded = false;        ///< It names memory, and the memory is read.
    Callee callee = Callee::None;
    Builtin builtin{};
};

struct StmtFacts {
    Behaviors behaviors{Behavior::Next};
    Range writes;  ///< Of a loop, into `Module::localWrites`.
};

struct ViewReach {
    std::uint64_t end = 0;  ///< In bytes from the buffer's start.
    ExprId view = ExprId::None;
};

/// What the views of a buffer ask of its size.
struct ViewDemands {
    std::uint64_t largestType = 0;
    /// The furthest view, by Phase: as far as constants tell, and as far as overrides do too.
    std::array<ViewReach, 2> reach;
};

struct DeclFacts {
    TypeId type = TypeId::Error;  ///< For a function, its result's.
    ValueId value = ValueId::Unknown;
    /// The variable or parameter that a variable, a pointer or a handle stands for.
    DeclId root = DeclId::None;
    /// The last global to touch this variable's or parameter's memory, and how.
    GlobalId touchedBy = GlobalId::None;
    UseKinds touches;
    /// What the latest call that was given its address does through the arguments so far.
    UseKinds touchesInCall;
    std::uint32_t passedInCall = kNoIndex;
    Space space = Space::Function;
    Access access = Access::Read;
    bool isSpaceKnown = false;
    /// Checked, and free of syntax errors. Uses of a declaration that is not are passed in silence.
    bool isUsable = false;
    TokenId bypassedBy = TokenId::None;  ///< A `continue` that can jump over it.
};

/// An operation on a module-scope variable or a parameter. Memory is listed once for each function and kind.
struct ResourceUse {
    DeclId root = DeclId::None;
    DeclId sampler = DeclId::None;
    UseKind kind = UseKind::Read;
    std::optional<Builtin> builtin;
    ExprId place = ExprId::None;
    /// For handles that are passed on: the call, and all the callee's entries that they then stand in.
    std::uint32_t call = kNoIndex;
    Range inner;
};

struct CallSite {
    GlobalId callee = GlobalId::None;
    ExprId call = ExprId::None;
};

struct StageLimit {
    TokenId token = TokenId::None;  ///< Of the builtin or the `discard`.
    StageSet allowed;
};

struct Dependency {
    GlobalId on = GlobalId::None;
    TokenId mention = TokenId::None;
};

/// The ranges point into the module's lists of the same names.
struct GlobalFacts {
    Range dependencies;
    Range calls;
    Range uses;
    Range stageLimits;
    std::optional<Stage> stage;
    /// An error may hide something that it uses.
    bool isIncomplete = false;
    bool isUnlisted = false;    ///< An entry point past `limits::kRepeatedListings`.
    bool isRedeclared = false;  ///< So a use may mean either declaration.
    /// It calls, at some depth, a builtin that needs uniform control flow.
    bool needsUniformity = false;
    /// Such a call is conditional, or needs a uniform argument. Otherwise no analysis of this function can fail.
    bool mayBreakUniformity = false;
};

/// An error only for a pipeline that uses the global.
struct PipelineError {
    GlobalId global;
    Diagnostic diagnostic;
    bool lacksValue = false;  ///< Otherwise a value is wrong.
};

/// A module-scope variable or an override, and one place that mentions it.
struct ReachedVariable {
    GlobalId id;
    GlobalId user;
    TokenId mention;
};

using HandlePair = std::pair<DeclId, DeclId>;  ///< A sampler and a texture.

/// What a global statically uses, at any depth.
struct Reach {
    Range variables;               ///< Into `Module::reachedVariables`.
    Range pairs;                   ///< Into `Module::reachedPairs`, ascending.
    StageSet stages = kAllStages;  ///< Those that have all the builtins and statements in it.
    bool isIncomplete = false;
};

struct EntryPointUsage {
    GlobalId entryPoint;
    Reach reach;
};

/// What checking finds out about a syntax tree, in tables parallel to the tree's.
struct Module {
    using AttributeValues = std::array<std::optional<std::uint32_t>, 3>;

    Module(Arena* memory, const SyntaxTree& syntax);

    Arena* arena;
    const SyntaxTree& tree;
    TypeTable types;
    ConstantPool constants;

    Table<NameId, GlobalId> globalNamed;
    /// Each global after all that it depends on.
    List<GlobalId> order;
    Table<GlobalId, GlobalFacts> globals;
    Table<DeclId, DeclFacts> decls;
    Table<ExprId, ExprFacts> exprs;
    Table<StmtId, StmtFacts> stmts;
    List<AttributeValues> attributeValues;

    List<Dependency> dependencies;
    List<CallSite> calls;
    List<ResourceUse> uses;
    List<StageLimit> stageLimits;
    /// The function-space variables and pointer parameters that statements may write, in source order.
    List<DeclId> localWrites;
    Map<DeclId, ViewDemands> viewDemands;  ///< By buffer variable or parameter.
    List<EntryPointUsage> entryPoints;
    List<ReachedVariable> reachedVariables;
    List<HandlePair> reachedPairs;
    std::vector<PipelineError> pipelineErrors;

    [[nodiscard]] const AttributeValues& valuesOf(const Attribute& attribute) const {
        return attributeValues[static_cast<std::size_t>(&attribute - tree.attributes.begin())];
    }
    AttributeValues& valuesOf(const Attribute& attribute) {
        return attributeValues[static_cast<std::size_t>(&attribute - tree.attributes.begin())];
    }
    /// Nothing where the attribute is absent or wrong.
    [[nodiscard]] std::optional<std::uint32_t> attributeValue(DeclId id, AttributeKind kind) const {
        const Attribute* attribute = tree.attribute(id, kind);
        return attribute != nullptr ? valuesOf(*attribute)[0] : std::nullopt;
    }
    [[nodiscard]] std::optional<BuiltinValue> builtinValueOf(DeclId id) const {
        const Attribute* attribute = tree.attribute(id, AttributeKind::Builtin);
        if (attribute == nullptr || attribute->words[0] == Attribute::kNoWord) return std::nullopt;
        return static_cast<BuiltinValue>(attribute->words[0]);
    }
    /// The declaration that a Name refers to, or None for a predeclared or unknown name.
    [[nodiscard]] DeclId resolve(const Expr& name) const {
        if (name.local() != DeclId::None) return name.local();
        const GlobalId global = globalNamed[tree.tokens.name(name.token)];
        return global == GlobalId::None ? DeclId::None : tree.globals[global].decl;
    }
    /// Whether it is a variable that takes a @group and a @binding, or has one while an error hides its kind.
    [[nodiscard]] bool isResource(DeclId id) const;
    /// False where an error leaves it in doubt: skipped text may only seem to mention the variable.
    [[nodiscard]] bool surelyUses(GlobalId user, GlobalId variable) const;

    /// Calls `visit(decl)` for a parameter or result that is one input or output, or else for each of its members.
    template <class Visit>
    void forEachInterfaceItem(DeclId id, Visit visit) const {
        const TypeId type = decls[id].type;
        if (!types.isDeclaredStruct(type)) {
            visit(id);
            return;
        }
        for (const StructMember& member : types.membersOf(type)) visit(member.decl);
    }
};

}  // namespace shaderscope::wgsl
