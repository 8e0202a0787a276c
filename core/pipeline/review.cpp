#include "core/pipeline/review.h"

#include "core/pipeline/padding_findings.h"
#include "core/pipeline/platform_findings.h"

#include <algorithm>
#include <iterator>

namespace shaderscope::pipeline {

void forEachFinding(const Analysis& analysis, const Review& review,
                    const std::function<void(const findings::Finding&)>& visit) {
    for (const findings::Finding& finding : findings::findAll(analysis.reflection)) visit(finding);
    for (const findings::Finding& finding : review.findings) visit(finding);
    if (review.link) {
        for (const findings::Finding& finding : review.link->findings) visit(finding);
    }
    if (review.changes) {
        for (const Change& change : *review.changes) visit(findingOf(change));
    }
}

std::vector<findings::Finding> allFindings(const Analysis& analysis, const Review& review) {
    std::vector<findings::Finding> all;
    forEachFinding(analysis, review, [&](const findings::Finding& finding) { all.push_back(finding); });
    return all;
}

Review review(const Analysis& analysis, const Setup& setup) {
    const Platform& platform = setup.platform != nullptr ? *setup.platform : defaultPlatform(analysis);
    Review result{.platform = &platform, .budgets = countBudgets(analysis.reflection, platform)};
    result.findings = findOnPlatform(analysis.reflection, platform, result.budgets);
    std::ranges::move(findPadding(analysis.reflection), std::back_inserter(result.findings));
    if (const auto& stages = setup.vertexAndFragment)
        result.link = linkStages(stages->first, stages->second, platform.rules);
    if (setup.earlier != nullptr && analysis.validity != Validity::Invalid)
        result.changes = compare(*setup.earlier, analysis.reflection);
    return result;
}

}  // namespace shaderscope::pipeline
