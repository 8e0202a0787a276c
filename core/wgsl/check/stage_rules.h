#pragma once

#include "core/wgsl/check/context.h"

namespace shaderscope::wgsl {

/// Reports what an entry point uses that its stage cannot, with the calls that lead there.
class StageChecker {
public:
    explicit StageChecker(Context& cx);

    void check(const EntryPointUsage& usage, Stage stage);

private:
    struct Visit {
        GlobalId entryPoint = GlobalId::None;
        GlobalId user = GlobalId::None;
        TokenId mention = TokenId::None;
        StageSet stages;
    };

    void reportMisfits();
    void visit(GlobalId user, Dependency dependency);
    void report(TokenId token, GlobalId user, StageSet allowed, std::string_view what);

    Context& m_cx;
    const Module& m_module;
    const SyntaxTree& m_tree;
    Table<GlobalId, Visit> m_visits;
    List<GlobalId> m_pending;
    GlobalId m_entryPoint = GlobalId::None;
    Stage m_stage = Stage::Vertex;
};

}  // namespace shaderscope::wgsl
