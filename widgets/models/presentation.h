#pragma once

#include "core/base/options.h"
#include "core/findings/explanation.h"
#include "core/pipeline/review.h"
#include "core/reflection/analysis.h"
#include "widgets/editor/editor_text.h"
#include "widgets/models/catalog.h"
#include "widgets/models/row.h"

#include <chrono>
#include <memory>
#include <set>

namespace shaderscope::ui {

/// Whether it has nothing that a panel would list.
bool isEmpty(const Reflection& reflection);

/// What it took, beyond the text, to analyse a shader.
struct Making {
    std::set<std::string> consulted;  ///< Other files and folders, by their canonical paths.
    std::vector<std::string> entryCandidates;
    bool needsStage = false;
    bool needsEntryPoint = false;

    /// Whether another compilation could give another stage.
    [[nodiscard]] bool leavesStageOpen() const { return needsStage || entryCandidates.size() > 1; }
};

/// One analysis, made ready for showing. It is built off the GUI thread and never changes afterwards.
struct Presentation {
    struct Rows {
        Row entryPoints;
        Row builtins;
        Row structs;
        Row bindings;
        Row overrides;
        Row problems;
        Row module;
    };

    /// `editorText` shows `input`. It is not needed for a binary module, whose editor shows the listing.
    /// `fallback` is shown, as outdated, if errors leave the text unreadable.
    Presentation(Analysis result, std::string input, const QString& editorText, std::vector<OverrideValue> given = {},
                 const Analysis* fallback = nullptr, std::shared_ptr<const pipeline::Platform> chosen = {});
    ~Presentation() = default;
    Q_DISABLE_COPY_MOVE(Presentation)

    /// What the panels show while no document is open.
    static std::shared_ptr<const Presentation> none();

    [[nodiscard]] const Reflection& reflection() const { return analysis.reflection; }
    [[nodiscard]] std::string_view text() const { return analysis.text(source); }
    /// Null for a span of the shader's own text.
    [[nodiscard]] const ImportedFile* importAt(Span span) const { return analysis.composition.fileAt(span.offset); }
    /// Where the span begins in its own file.
    [[nodiscard]] Position positionOf(Span span) const;
    /// "line 12", or "lighting.wesl:12" in an imported file.
    [[nodiscard]] QString placeText(Span span) const;
    /// Fixes are made only in the shader's own text.
    [[nodiscard]] bool canFix(const Diagnostic& problem) const {
        return problem.fix && importAt(problem.fix->span) == nullptr;
    }
    [[nodiscard]] bool isCompiled() const {
        return analysis.language == Language::Glsl || analysis.language == Language::Hlsl;
    }
    /// Of diagnostics and findings.
    [[nodiscard]] std::size_t count(Severity severity) const;

    /// The reflection and the switches are those of earlier text, so their spans mean nothing.
    bool outdated;
    Analysis analysis;
    std::string source;
    std::vector<OverrideValue> overrides;
    TextMap map;
    std::vector<LineIndex> linesOfImports;
    std::shared_ptr<const pipeline::Platform> platform;  ///< Null unless the user has chosen one.
    pipeline::Review review;
    std::vector<findings::Finding> findings;  ///< Without the review's hints.
    findings::Explainer explainer;
    Catalog catalog;
    std::vector<BindingIndex> bindingsBySlot;
    std::vector<int> placeBySlot;                            ///< Of each binding, in the list above.
    std::vector<std::vector<std::uint32_t>> usersOfBinding;  ///< Entry points.
    std::vector<std::vector<std::uint32_t>> usersOfOverride;
    Rows rows;
    Making making;
    std::chrono::duration<double, std::milli> analysisTime{};
};

}  // namespace shaderscope::ui
