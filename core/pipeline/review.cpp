#include "core/pipeline/review.h"

#include "core/pipeline/padding_findings.h"
#include "core/pipeline/platform_findings.h"

#include <algorithm>
#include <iterator>

namespace shaderscope::pipeline {

std::vector<findings::Finding> allFindings(const Analysis& analysis, const Review& review) {
    std::vector<findings::Finding> all = findings::findAll(analysis.reflection);
    all.insert(all.end(), review.findings.begin(), review.findings.end());
    if (review.link) all.insert(all.end(), review.link->findings.begin(), review.link->findings.end());
    if (review.changes) {
        for (const Change& change : *review.changes) all.push_back(findingOf(change));
    }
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
