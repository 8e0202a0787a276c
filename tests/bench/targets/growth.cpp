#include "app/host/disk_files.h"
#include "core/export/export.h"
#include "core/pipeline/review.h"
#include "core/report/json_report.h"
#include "core/report/text_report.h"
#include "core/source/preprocessor.h"
#include "tests/bench/targets/generated.h"
#include "tests/bench/targets/parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace shaderscope::bench {
namespace {

constexpr int kLargerRepeats = 20'000;

struct GrowthCase {
    std::string name;
    std::function<Work(int repeats)> prepare;
    int repeats = kLargerRepeats;
};

/// A shader with its analysis, for timing what comes after.
struct Analyzed {
    Analyzed(const Axis& axis, int repeats, const Options& options)
        : name(axis.name), bytes(shaderAlong(axis, repeats)), analysis(analyze({name, bytes}, options)) {
        if ((analysis.validity == Validity::Invalid) != name.starts_with("errors")) {
            throw std::runtime_error(fmt::format("{} has {} diagnostics", name, analysis.diagnostics.size()));
        }
    }

    std::string_view name;
    std::string bytes;
    Analysis analysis;
};

GrowthCase along(std::string_view what, const Axis& axis, const std::function<void(const Analyzed&)>& work,
                 const Options& options = {.validateSpirv = false}) {
    return {fmt::format("{}, {}", what, axis.name),
            [=](int repeats) {
                return [work, shader = std::make_shared<Analyzed>(axis, repeats, options)] { work(*shader); };
            },
            std::min(axis.mostRepeats, kLargerRepeats)};
}

/// `module` is the text of each of many files that `main` brings in, as a pattern.
GrowthCase importing(const std::string& extension, std::string_view how, std::string_view main,
                     std::string_view module) {
    const auto prepare = [=](int repeats) {
        const auto files = std::make_shared<host::UnsavedFiles>();
        for (int i = 1; i <= repeats; ++i) (*files)[expand("/absent/m$." + extension, i)] = expand(module, i);
        return [=, text = expand(main, repeats), name = "/absent/main." + extension] {
            host::DiskFiles disk(files.get());
            source::Unit unit;
            if (extension == "glsl") source::preprocess({name, text, &disk}, Language::Glsl, {}, {}, unit);
            if (extension == "glsl" ? !unit.errors.empty() : analyze({name, text, &disk}).validity != Validity::Valid) {
                throw std::runtime_error(name + " has an error");
            }
        };
    };
    return {fmt::format("imports, {}", how), prepare, 2000};
}

void addImports(std::vector<GrowthCase>& cases) {
    cases.push_back(importing("wesl", "WESL", "`import package::m$::f$;\n`fn all_() {` f$();`}", "fn f$() {}"));
    cases.push_back(importing("wgsl", "#import", "`#import \"m$.wgsl\"::f$\n`fn all_() {` f$();`}", "fn f$() {}"));
    cases.push_back(importing("wgsl", "#include", "`#include \"m$.wgsl\"\n`", "fn f$() {}"));
    cases.push_back(importing("glsl", "GLSL's #include", "`#include \"m$.glsl\"\n`", "#pragma once\nvoid f$() {}"));
}

void addEditing(std::vector<GrowthCase>& cases) {
    for (const auto& [axis, word] : {std::pair{"functions.wgsl", "sin("},
                                     {"buffers.wgsl", ".power"},
                                     {"locals-in-loops.wgsl", " v0"},
                                     {"handles.spv", " %"}}) {
        const auto place = [word](const Analyzed& shader) {
            return static_cast<std::uint32_t>(shader.analysis.text(shader.bytes).rfind(word) + 2);
        };
        const Options options{.validateSpirv = false, .listing = true, .codeIndex = true};
        cases.push_back(along(
            "hover", axisNamed(axis),
            [=](const Analyzed& shader) {
                if (!shader.analysis.codeIndex->symbolAt(place(shader)))
                    throw std::runtime_error("hover finds nothing");
            },
            options));
        cases.push_back(along(
            "completion", axisNamed(axis),
            [=](const Analyzed& shader) {
                if (shader.analysis.codeIndex->completionsAt(place(shader)).empty())
                    throw std::runtime_error("completion finds nothing");
            },
            options));
    }
}

void addOutputs(std::vector<GrowthCase>& cases, const Axis& axis) {
    cases.push_back(along("findings", axis, [](const Analyzed& shader) {
        pipeline::allFindings(shader.analysis, pipeline::review(shader.analysis));
    }));
    cases.push_back(along("comparison", axis, [](const Analyzed& shader) {
        pipeline::compare(shader.analysis.reflection, shader.analysis.reflection);
    }));
    cases.push_back(along("JSON report", axis, [](const Analyzed& shader) {
        report::jsonReport({shader.name, shader.bytes, shader.analysis});
    }));
    cases.push_back(along("text report", axis, [](const Analyzed& shader) {
        report::textReport({shader.name, shader.bytes, shader.analysis});
    }));
    for (const exports::FormatInfo& format : exports::kFormats) {
        cases.push_back(along(fmt::format("{} export", format.name), axis, [format](const Analyzed& shader) {
            exports::write(format.format, std::array{exports::Shader{shader.name, &shader.analysis}});
        }));
    }
}

std::vector<GrowthCase> growthCases() {
    std::vector<GrowthCase> cases;
    for (const Axis& axis : axes()) {
        cases.push_back(along("analysis", axis, [](const Analyzed& shader) {
            analyze({shader.name, shader.bytes}, {.validateSpirv = false});
        }));
    }
    addImports(cases);
    addEditing(cases);
    for (const char* axis :
         {"buffers.wgsl", "struct-members.wgsl", "entry-points-and-bindings.wgsl", "contradictions.spv"}) {
        addOutputs(cases, axisNamed(axis));
    }
    return cases;
}

}  // namespace

void measureGrowth(std::string_view filter, Targets& targets) {
    std::vector<double> fresh;
    std::vector<double> kept;
    std::vector<double> heaps;
    fmt::print("\n{:<56}{:>10}{:>10}{:>8}{:>10}{:>8}\n", "Ten times the input", "from us", "to us", "time", "repeated",
               "memory");
    for (const GrowthCase& growth : growthCases()) {
        if (!growth.name.contains(filter)) continue;
        const Work small = growth.prepare(growth.repeats / 10);
        const Work large = growth.prepare(growth.repeats);
        const std::vector<double> seconds = timesOf({small, large}, 7, Heap::Fresh);
        fresh.push_back(seconds[1] / seconds[0]);
        const std::vector<double> repeated = timesOf({small, large}, 5);
        kept.push_back(repeated[1] / repeated[0]);
        heaps.push_back(static_cast<double>(peakHeapOf(large)) /
                        static_cast<double>(std::max<std::size_t>(peakHeapOf(small), 1)));
        fmt::print("  {:<54}{:>10.0f}{:>10.0f}{:>7.1f}x{:>9.1f}x{:>7.1f}x\n", growth.name, seconds[0] * 1e6,
                   seconds[1] * 1e6, fresh.back(), kept.back(), heaps.back());
    }
    if (fresh.empty()) throw std::runtime_error("no case has that name");
    for (const auto& [what, ratios] : {std::pair{"time", fresh}, {"time, repeated", kept}, {"memory", heaps}}) {
        const auto within = std::ranges::count_if(ratios, [](double ratio) { return ratio <= 12; });
        targets.push_back(
            {fmt::format("Growth of {}", what), "at most 12x for 10x",
             fmt::format("{} of {} cases; worst {:.0f}x", within, ratios.size(), std::ranges::max(ratios)),
             within == std::ssize(ratios)});
    }
}

}  // namespace shaderscope::bench
