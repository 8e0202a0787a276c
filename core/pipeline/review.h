#pragma once

#include "core/pipeline/budgets.h"
#include "core/pipeline/comparison.h"
#include "core/pipeline/stage_link.h"

#include <functional>

namespace shaderscope::pipeline {

/// What a shader is set against. All of it must outlive the review.
struct Setup {
    const Platform* platform = nullptr;  ///< By default the one that its language suggests.
    /// The fragment stage is one of the shader's own. The vertex stage may be another shader's.
    std::optional<std::pair<StageRef, StageRef>> vertexAndFragment;
    const Reflection* earlier = nullptr;
};

/// All that the pipeline checks say of one shader.
struct Review {
    const Platform* platform = nullptr;
    std::vector<std::vector<Budget>> budgets;  ///< For each entry point.
    std::vector<findings::Finding> findings;   ///< Of the shader by itself.
    std::optional<StageLink> link;
    /// Absent where there is no earlier version, and while errors may hide some of this one.
    std::optional<std::vector<Change>> changes;
};

Review review(const Analysis& analysis, const Setup& setup = {});

/// The contradictions among its handles, then the findings of the shader, of the link and of the changes.
std::vector<findings::Finding> allFindings(const Analysis& analysis, const Review& review);
/// The same without a copy of them all. A finding lasts only for its call.
void forEachFinding(const Analysis& analysis, const Review& review,
                    const std::function<void(const findings::Finding&)>& visit);

inline bool isSerious(const findings::Finding& finding) {
    return finding.severity != Severity::Info;
}

}  // namespace shaderscope::pipeline
