#include "app/gui/dialogs.h"

#include "app/gui/latest_job.h"
#include "core/identify.h"
#include "widgets/text.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

namespace shaderscope::ui {

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred) {
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Shaderscope"), {}, buttons | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + QStringLiteral("\n\n") + detail);
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QString shaderFilter() {
    QStringList patterns;
    for (const std::string_view extension : shaderExtensions()) patterns << "*." + toQString(extension);
    return QObject::tr("Shaders (%1)").arg(patterns.join(u' '));
}

QStringList chooseFilesToOpen(QWidget* parent, const QString& folder) {
    return QFileDialog::getOpenFileNames(parent, QObject::tr("Open"), folder,
                                         shaderFilter() + QObject::tr(";;All files (*)"), nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QString& filters) {
    QFileDialog dialog(parent, title, suggestion, filters + QObject::tr(";;All files (*)"));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (dialog.exec() != QDialog::Accepted) return {};
    // Qt would add a default suffix only after a native dialog on Linux has asked about overwriting.
    const QString suffix = QFileInfo(suggestion).suffix();
    QString path = dialog.selectedFiles().value(0);
    if (path.isEmpty() || suffix.isEmpty() || QFileInfo(path).fileName().contains(u'.')) return path;
    path += u'.' + suffix;
    const bool agreed =
        !QFileInfo::exists(path) ||
        ask(parent, QObject::tr("Overwrite %1?").arg(QFileInfo(path).fileName()), QObject::tr("It already exists."),
            QMessageBox::Save, QMessageBox::Cancel) == QMessageBox::Save;
    return agreed ? path : QString();
}

bool runPatiently(QWidget* parent, const QString& label, const std::function<void(const std::stop_token&)>& work,
                  const Patience* patience) {
    constexpr unsigned long kMomentMilliseconds = 300;
    std::stop_source stop;
    const auto thread = startAnalysisThread([&] { work(stop.get_token()); });
    if (thread->wait(kMomentMilliseconds)) return true;

    QProgressDialog dialog(label, QObject::tr("Cancel"), 0, patience != nullptr ? patience->total : 0, parent);
    dialog.setWindowTitle(QStringLiteral("Shaderscope"));
    dialog.setAutoReset(false);
    bool finished = false;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &dialog, [&] {
        if (patience != nullptr) dialog.setValue(patience->done);
        finished = thread->isFinished();
        if (finished) dialog.accept();
    });
    tick.start(50);
    dialog.exec();
    if (!finished) stop.request_stop();
    thread->wait();
    return finished;
}

}  // namespace shaderscope::ui
