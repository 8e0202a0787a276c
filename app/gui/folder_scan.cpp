#include "app/gui/folder_scan.h"

#include "app/gui/latest_job.h"
#include "app/host/ordered_work.h"
#include "core/report/json_report.h"

#include <QDir>

namespace shaderscope::ui {
namespace {

unsigned coreCount() {
    return static_cast<unsigned>(QThread::idealThreadCount());
}

QString pathOf(const host::FolderEntry& file) {
    return QDir::fromNativeSeparators(toQString(host::pathName(file.path)));
}

}  // namespace

host::Inspection FolderJob::inspect(const host::FolderEntry& file, const std::stop_token& stop) const {
    const AnalysisRequest request{
        .name = host::pathName(file.path), .choices = choices.of(pathOf(file)), .environment = environment};
    host::FileContent content{.failure = file.failure};
    const auto edited = environment.unsaved.empty() ? environment.unsaved.end()
                                                    : environment.unsaved.find(host::canonicalPath(request.name));
    if (edited != environment.unsaved.end()) {
        content.bytes = *edited->second;
    } else if (!file.failure) {
        content = host::readFile(file.path);
    }
    return ui::inspect(request, content, Purpose::Report, stop);
}

host::Failure FolderJob::exportTo(const QString& path, const std::stop_token& stop, std::atomic<int>& done) const {
    const std::vector<host::FolderEntry> files = host::findShaders(host::toPath(folder), stop);
    host::AtomicFile output(host::toPath(path));
    host::runInOrder(files.size(), coreCount(), [&](std::size_t index) -> host::Delivery {
        const host::Inspection inspection = inspect(files[index], stop);
        if (stop.stop_requested()) return [] { return false; };
        std::string json = host::presentWithinMemory(
            inspection, [](const host::Inspection& shown) { return report::jsonReport(shown.subject()); });
        report::frameAsElement(json, index == 0, index + 1 == files.size());
        return [&, json = std::move(json)] {
            output.write(json);
            ++done;
            return !output.failure();
        };
    });
    if (!stop.stop_requested()) output.commit();
    return output.failure();
}

FolderScan::FolderScan(FolderJob job) : m_job(std::move(job)) {
    const std::scoped_lock lock(m_mutex);
    m_thread = startAnalysisThread([this] { work(); });
}

FolderScan::~FolderScan() {
    cancel();
    m_thread->wait();
}

FolderProgress FolderScan::progress() const {
    const std::scoped_lock lock(m_mutex);
    return m_progress;
}

void FolderScan::cancel() {
    const std::scoped_lock lock(m_mutex);
    m_stop.request_stop();
    if (m_progress.isRunning()) m_progress.state = FolderProgress::State::Cancelled;
}

void FolderScan::work() {
    const auto advance = [this](const auto& step) {
        const std::scoped_lock lock(m_mutex);
        if (m_progress.isRunning()) step();
        return m_progress.isRunning();
    };
    const std::vector<host::FolderEntry> files = host::findShaders(host::toPath(m_job.folder), m_stop.get_token());
    if (files.size() == 1 && files.front().failure) {
        advance(
            [&] { m_progress = {.state = FolderProgress::State::Done, .failure = toQString(*files.front().failure)}; });
        return;
    }
    advance([&] { m_progress = {.state = FolderProgress::State::Reading, .found = files.size()}; });
    host::runInOrder(files.size(), coreCount(), [&](std::size_t index) -> host::Delivery {
        return
            [&, summary = summarise(files[index])] { return advance([&] { m_progress.shaders.push_back(summary); }); };
    });
    advance([&] { m_progress.state = FolderProgress::State::Done; });
}

std::shared_ptr<const ShaderSummary> FolderScan::summarise(const host::FolderEntry& file) const {
    host::Inspection inspection = m_job.inspect(file, m_stop.get_token());
    if (m_stop.stop_requested()) return nullptr;
    const QString path = pathOf(file);
    return host::presentWithinMemory(inspection, [&](host::Inspection& shown) {
        const Presentation presentation(std::move(shown.analysis), std::move(shown.input), {}, {}, nullptr,
                                        shown.platform);
        return std::make_shared<const ShaderSummary>(
            presentation, path, QDir::toNativeSeparators(QDir(m_job.folder).relativeFilePath(path)));
    });
}

}  // namespace shaderscope::ui
