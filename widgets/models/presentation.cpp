#include "widgets/models/presentation.h"

#include "widgets/models/outline_rows.h"
#include "widgets/models/table_rows.h"
#include "widgets/text.h"

#include <algorithm>
#include <numeric>

namespace shaderscope::ui {
namespace {

/// Whether errors hide everything, or all that follows a comment that is being typed and has no end yet.
bool isUnreadable(const Analysis& analysis, std::string_view input) {
    if (analysis.validity != Validity::Invalid) return false;
    return isEmpty(analysis.reflection) || std::ranges::any_of(analysis.diagnostics, [&](const Diagnostic& problem) {
               return problem.span && problem.span->offset < analysis.text(input).size() &&
                      analysis.text(input).substr(problem.span->offset, problem.span->length).starts_with("/*");
           });
}

Analysis withResultsOf(const Analysis* earlier, Analysis analysis) {
    if (earlier == nullptr) return analysis;
    analysis.reflection = earlier->reflection;
    analysis.composition.switches = earlier->composition.switches;
    return analysis;
}

std::vector<findings::Finding> problemsAmongFindings(const Reflection& reflection, const pipeline::Review& review) {
    std::vector<findings::Finding> found = findings::findAll(reflection);
    std::ranges::copy_if(review.findings, std::back_inserter(found), pipeline::isSerious);
    return found;
}

}  // namespace

bool isEmpty(const Reflection& reflection) {
    return reflection.entryPoints.empty() && reflection.bindings.empty() && reflection.structs.empty() &&
           reflection.overrides.empty();
}

Presentation::Presentation(Analysis result, std::string input, const QString& editorText,
                           std::vector<OverrideValue> given, const Analysis* fallback,
                           std::shared_ptr<const pipeline::Platform> chosen)
    : outdated(fallback != nullptr && !isEmpty(fallback->reflection) && isUnreadable(result, input)),
      analysis(withResultsOf(outdated ? fallback : nullptr, std::move(result))),
      source(std::move(input)),
      overrides(std::move(given)),
      map(text(), analysis.listing ? toEditorText(toQString(text())) : editorText),
      platform(std::move(chosen)),
      review(pipeline::review(analysis, {platform.get()})),
      findings(outdated ? std::vector<findings::Finding>() : problemsAmongFindings(reflection(), review)),
      explainer(reflection()),
      catalog(analysis, findings, outdated),
      bindingsBySlot(reflection().bindings.size()),
      placeBySlot(reflection().bindings.size()),
      usersOfBinding(reflection().bindings.size()),
      usersOfOverride(reflection().overrides.size()) {
    for (const ImportedFile& file : analysis.composition.files) linesOfImports.emplace_back(file.text);
    std::ranges::iota(bindingsBySlot, 0);
    std::ranges::stable_sort(bindingsBySlot, {}, [&](BindingIndex index) {
        const Binding& binding = reflection().bindings[index];
        return std::tuple(!binding.group, binding.group, binding.registerClass, binding.binding);
    });
    for (int place = 0; const BindingIndex index : bindingsBySlot) placeBySlot[index] = place++;
    for (std::uint32_t entry = 0; entry < reflection().entryPoints.size(); ++entry) {
        for (const BindingIndex binding : reflection().entryPoints[entry].bindings) {
            usersOfBinding[binding].push_back(entry);
        }
        for (const std::uint32_t constant : reflection().entryPoints[entry].overrides) {
            usersOfOverride[constant].push_back(entry);
        }
    }
    rows = {.entryPoints = sealed(entryPointRows(*this)),
            .builtins = sealed(builtinRows(*this)),
            .structs = sealed(structRows(*this)),
            .bindings = sealed(bindingRows(*this)),
            .overrides = sealed(overrideRows(*this)),
            .problems = sealed(problemRows(*this)),
            .module = sealed(moduleRows(*this))};
}

std::shared_ptr<const Presentation> Presentation::none() {
    static const auto kNone = std::make_shared<const Presentation>(Analysis(), std::string(), QString());
    return kNone;
}

Position Presentation::positionOf(Span span) const {
    const ImportedFile* file = importAt(span);
    if (file == nullptr) return map.lines().positionOf(span.offset);
    const auto index = static_cast<std::size_t>(file - analysis.composition.files.data());
    return linesOfImports[index].positionOf(span.offset - file->start);
}

QString Presentation::placeText(Span span) const {
    const QString line = QString::number(positionOf(span).line);
    const ImportedFile* file = importAt(span);
    return file != nullptr ? fileNameOf(file->name) + u':' + line : QObject::tr("line\u00A0%1").arg(line);
}

std::size_t Presentation::count(Severity severity) const {
    return static_cast<std::size_t>(std::ranges::count(analysis.diagnostics, severity, &Diagnostic::severity) +
                                    std::ranges::count(findings, severity, &findings::Finding::severity));
}

}  // namespace shaderscope::ui
