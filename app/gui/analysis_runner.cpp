#include "app/gui/analysis_runner.h"

namespace shaderscope::ui {
namespace {

std::shared_ptr<const Presentation> present(const AnalysisRequest& request, const QString& editorText,
                                            const Presentation* previous, const std::stop_token& stop) {
    const host::FileContent content{.bytes = request.bytes ? *request.bytes : toSourceText(editorText).toStdString()};
    const auto start = std::chrono::steady_clock::now();
    host::Inspection inspection = inspect(request, content, Purpose::Editor, stop);
    const auto time = std::chrono::steady_clock::now() - start;
    if (stop.stop_requested()) return nullptr;

    const Analysis* fallback = previous != nullptr && !request.bytes ? &previous->analysis : nullptr;
    auto presentation = host::presentWithinMemory(inspection, [&](host::Inspection& shown) {
        return std::make_shared<Presentation>(std::move(shown.analysis), std::move(shown.input), editorText,
                                              request.overrides, fallback, std::move(shown.platform));
    });
    presentation->making = {.consulted = std::move(inspection.consulted),
                            .entryCandidates = std::move(inspection.entryCandidates),
                            .needsStage = inspection.needsStage,
                            .needsEntryPoint = inspection.needsEntryPoint};
    presentation->analysisTime = time;
    return presentation;
}

}  // namespace

AnalysisRunner::AnalysisRunner(QObject* parent)
    : QObject(parent), m_job(std::bind_front(&AnalysisRunner::answer, this), [this] {
          QMetaObject::invokeMethod(this, "deliver", Qt::QueuedConnection);
      }) {}

void AnalysisRunner::noteEdit(const TextEdit& edit) {
    const std::scoped_lock lock(m_editsMutex);
    m_edits.push_back(edit);
}

void AnalysisRunner::request(AnalysisRequest request) {
    m_job.request(std::move(request));
}

std::shared_ptr<const Presentation> AnalysisRunner::answer(const AnalysisRequest& request,
                                                           const std::stop_token& stop) {
    std::unique_lock lock(m_editsMutex);
    const auto edits = std::exchange(m_edits, {});
    lock.unlock();
    for (const TextEdit& edit : edits) m_editorText.replace(edit.position, edit.removed, edit.inserted);
    auto result = present(request, m_editorText, m_previous.get(), stop);
    if (result) m_previous = result;
    return result;
}

void AnalysisRunner::deliver() {
    if (const auto result = m_job.collect()) emit finished(result);
}

}  // namespace shaderscope::ui
