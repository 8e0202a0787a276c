#include "app/gui/docks.h"
#include "app/gui/document_page.h"
#include "app/gui/main_window.h"
#include "app/gui/pipeline_controls.h"
#include "app/gui/workspace.h"
#include "tests/bench/peer.h"
#include "tests/bench/window/first_paint.h"
#include "tests/bench/window/shaders.h"
#include "tests/bench/window/typist.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/binding_table.h"
#include "widgets/panels/row_view.h"

#include <fmt/core.h>
#include <malloc.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QDockWidget>
#include <QProcess>
#include <QProgressBar>
#include <QTemporaryDir>
#include <algorithm>
#include <fstream>
#include <numeric>

namespace shaderscope::bench {
namespace {

using namespace std::chrono_literals;

constexpr int kRounds = 3;
constexpr auto kPace = 15ms;
constexpr const char* kStatement = "let glow = 0.5 * 2.0;";

double mean(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void printHeading(std::string_view what, std::string_view baseline) {
    fmt::print("\n{:<48}{:>12}{:>16}{:>8}\n", what, "Shaderscope", baseline, "ratio");
}

void printRow(std::string_view name, double ours, double baseline) {
    fmt::print("  {:<46}{:>12.2f}{:>16.2f}{:>8.2f}\n", name, ours, baseline, ours / baseline);
    std::fflush(stdout);
}

/// The real window with one file open.
class OpenShader {
public:
    explicit OpenShader(const QString& source) {
        const QString path = m_folder.filePath("shader.wgsl");
        if (host::writeAtomically(host::toPath(path), source.toStdString())) qFatal("Cannot write the shader.");
        m_window.resize(1280, 800);
        m_window.show();
        QApplication::processEvents();
        m_opening = millisecondsOf([&] {
            m_window.workspace().open({path});
            while (isBusy()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QApplication::processEvents();
        });
        if (editor()->presentation()->analysis.validity != Validity::Valid) qFatal("The shader is not valid.");
    }

    [[nodiscard]] ui::ShaderEditor* editor() const { return m_window.workspace().current()->editor(); }
    void showPipeline() const { ui::Docks::bringForward(m_window.findChild<QDockWidget*>("pipeline")); }
    [[nodiscard]] double openingMilliseconds() const { return m_opening; }
    [[nodiscard]] Typist typist() const {
        return {editor(), [this] { return isBusy(); }};
    }

private:
    [[nodiscard]] bool isBusy() const {
        return m_window.workspace().current()->document().isAnalyzing() || m_window.pipelineControls().isBusy();
    }

    QTemporaryDir m_folder;
    ui::MainWindow m_window;
    double m_opening = 0;
};

int positionOf(const QPlainTextEdit& editor, QStringView place) {
    return static_cast<int>(editor.toPlainText().indexOf(place));
}

struct KeyCase {
    std::string name;
    QString source;
    QStringView place;
    QString text;
    int rounds = kRounds;
    bool withPipeline = false;
};

/// Both editors have the same text, font and size, and take turns.
void compareKeys(const KeyCase& keys) {
    const auto& [name, source, place, text, rounds, withPipeline] = keys;
    const OpenShader shader(source);
    if (withPipeline) shader.showPipeline();
    QPlainTextEdit bare(source);
    bare.setFont(shader.editor()->font());
    bare.resize(shader.editor()->size());
    bare.move(1300, 0);
    bare.show();
    Typist ours = shader.typist();
    Typist theirs(&bare, [] { return false; });
    for (int round = 0; round < rounds; ++round) {
        ours.typeAndErase(positionOf(*shader.editor(), place), text, kPace);
        // Keys come at the same rate, since a longer pause leaves the processor's caches colder.
        const std::chrono::milliseconds wait(std::lround(median(ours.costs().latency) - 1));
        theirs.typeAndErase(positionOf(bare, place), text, kPace + wait);
    }
    printRow(name, mean(ours.costs().guiThread), mean(theirs.costs().guiThread));
}

void benchKeys(const std::string& filter) {
    std::vector<KeyCase> cases;
    for (const int lines : {200, 4000, 100000}) {
        const QString source = shaderOfLines(lines);
        cases.push_back({fmt::format("{} lines, a statement", lines), source, kTypingPlace, kStatement});
        cases.push_back({fmt::format("{} lines, /* on the first line", lines), source, u"", "/* ", 3 * kRounds});
    }
    cases.push_back({"5000 bindings, a statement", shaderOfBindings(5000), kTypingPlace, kStatement});
    cases.push_back({"5000 bindings, renaming one", shaderOfBindings(5000), u": texture_2d", "Albedo"});
    cases.push_back({"200 lines, Pipeline panel shown", shaderOfLines(200), kTypingPlace, kStatement, kRounds, true});
    cases.push_back(
        {"5000 bindings, Pipeline panel shown", shaderOfBindings(5000), kTypingPlace, kStatement, kRounds, true});
    cases.push_back({"1 MB on one line", minifiedShader(1 << 20), kTypingPlace, "_=1;", 1});

    printHeading("GUI thread per keystroke, mean ms", "QPlainTextEdit");
    for (const KeyCase& keys : cases) {
        if (keys.name.contains(filter)) compareKeys(keys);
    }
}

void benchLarge() {
    fmt::print("\n{:<48}{:>12}{:>24}\n", "Large shaders, wall ms", "to open", "keystroke to panels");
    for (const auto& [name, source] : {std::pair("100000 lines", shaderOfLines(100000)),
                                       {"5000 bindings", shaderOfBindings(5000)},
                                       {"1 MB on one line", minifiedShader(1 << 20)}}) {
        const OpenShader shader(source);
        Typist typist = shader.typist();
        typist.typeAndErase(positionOf(*shader.editor(), kTypingPlace), kStatement, kPace);
        fmt::print("  {:<46}{:>12.0f}{:>24.1f}\n", name, shader.openingMilliseconds(), median(typist.costs().latency));
    }
}

void benchFolder() {
    constexpr int kFiles = 5000;
    const QTemporaryDir folder;
    const std::string source = shaderOfLines(200).toStdString();
    for (int i = 0; i < kFiles; ++i) std::ofstream(host::toPath(folder.filePath(QString("%1.wgsl").arg(i)))) << source;
    ui::MainWindow window;
    window.resize(1280, 800);
    window.show();
    QApplication::processEvents();
    const double ours = millisecondsOf([&] {
        window.workspace().open({folder.path()});
        const auto* bar = window.findChild<QProgressBar*>();
        while (!bar->isHidden()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    QProcess commandLine;
    commandLine.setStandardOutputFile(QProcess::nullDevice());
    const double theirs = millisecondsOf([&] {
        commandLine.start(QApplication::applicationDirPath() + "/shaderscope-cli", {"--format", "json", folder.path()});
        commandLine.waitForFinished();
    });
    printHeading("A folder, wall ms", "command line");
    printRow(fmt::format("{} shaders of 200 lines", kFiles), ours, theirs);
}

/// Each key changes a binding's number, so the text stays valid and the table has to be painted again.
void benchLatency(const QString& path) {
    const host::FileContent file = host::readFile(host::toPath(path));
    if (file.failure) qFatal("%s: %s", qPrintable(path), file.failure->c_str());
    Work naga;
    for (const Peer& peer : loadPeers()) {
        if (peer.reads == InputKind::Wgsl) naga = peer.prepare(file.bytes);
    }
    const OpenShader shader(QString::fromStdString(file.bytes));
    Typist typist = shader.typist();
    const QStringView place = u"@binding(";
    const auto digits = positionOf(*shader.editor(), place) + place.size();
    const auto end = static_cast<int>(shader.editor()->toPlainText().indexOf(QRegularExpression("\\D"), digits));
    const bool isZero = shader.editor()->document()->characterAt(static_cast<int>(digits)) == u'0';
    std::vector<double> peerTimes;
    for (int round = 0; round < 3 * kRounds; ++round) {
        typist.typeAndErase(isZero ? static_cast<int>(digits) : end, "97", kPace);
        for (int i = 0; naga && i < 4; ++i) peerTimes.push_back(millisecondsOf(naga));
    }
    printHeading("Keystroke to repainted panels, median ms", "naga's check");
    printRow(QFileInfo(path).fileName().toStdString(), median(typist.costs().latency), naga ? median(peerTimes) : NAN);
}

double startMilliseconds(const QString& program, const QStringList& arguments) {
    const QTemporaryDir settings;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", settings.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    const double time = millisecondsOf([&] {
        process.start(program, arguments);
        if (!process.waitForReadyRead()) qFatal("%s painted nothing.", qPrintable(program));
    });
    process.waitForFinished();
    return time;
}

void benchStart() {
    std::vector<double> ours;
    std::vector<double> empty;
    for (int round = 0; round < 7 * kRounds; ++round) {
        ours.push_back(startMilliseconds(QApplication::applicationFilePath(), {"--start-once"}));
        empty.push_back(startMilliseconds(QApplication::applicationDirPath() + "/shaderscope-empty-window", {}));
    }
    printHeading("From exec to the screen, median ms", "empty window");
    printRow("first report, of lit.wgsl", median(ours), median(empty));
}

int startOnce(const QStringList& paths) {
    ui::MainWindow window;
    const ui::RowView* table = window.findChild<ui::BindingTable*>()->view();
    const ExitOnPaint exit(table->viewport(), [table] { return table->model()->rowCount() > 0; });
    window.start(paths);
    window.show();
    return QApplication::exec();
}

void benchMemory() {
    const OpenShader shader(shaderOfLines(200));
    const int position = positionOf(*shader.editor(), kTypingPlace);
    const auto heapAfter = [&](int edits) {
        const QString text = QString(kStatement).leftJustified(25);
        for (int done = 0; done < edits; done += 50) shader.typist().typeAndErase(position, text, 0ms);
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20);
    };
    const double before = heapAfter(1000);
    printHeading("Heap in use, MiB, undo history included", "before");
    printRow("after 10000 edits", heapAfter(10000), before);
}

}  // namespace
}  // namespace shaderscope::bench

int main(int argc, char* argv[]) {
    using namespace shaderscope::bench;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("shaderscope-bench");
    QCommandLineParser parser;
    parser.setApplicationDescription("Times the window, each figure beside its baseline.");
    parser.addHelpOption();
    parser.addOption({"only", "Run one part: keys, large, folder, latency, start or memory.", "PART"});
    parser.addOption({"case", "Of the keystroke cases, run those whose names hold this.", "TEXT"});
    parser.addOption({"start-once", "Exit when the first report is on the screen."});
    parser.addPositionalArgument("files", "WGSL shaders with a binding, to time beside naga.", "[FILE...]");
    parser.process(application);
    if (parser.isSet("start-once")) return startOnce(parser.positionalArguments());

    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    const auto wants = [&](const char* part) { return !parser.isSet("only") || parser.value("only") == part; };
    if (wants("start")) benchStart();
    if (wants("keys")) benchKeys(parser.value("case").toStdString());
    if (wants("large")) benchLarge();
    if (wants("folder")) benchFolder();
    if (wants("memory")) benchMemory();
    for (const QString& path : wants("latency") ? parser.positionalArguments() : QStringList()) benchLatency(path);
    return 0;
}
