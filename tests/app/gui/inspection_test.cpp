#include "app/gui/examples.h"
#include "app/gui/status_line.h"
#include "tests/app/gui/session.h"
#include "widgets/panels/stale_badge.h"

#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>

namespace shaderscope::ui {

/// The main job: a shader goes in, and its interface and report come out.
class InspectionTest : public QObject {
    Q_OBJECT

private slots:
    void typingChangesTheTable() {
        Session user;
        user.press("Ctrl+N");
        user.type("@group(1) @binding(2) var sky: texture_cube<f32>;");
        QCOMPARE(user.rows("Bindings"), "1|2|sky|Texture|Cube|Float|||unused\n");
        user.select("texture_cube<f32>");
        user.type("texture_storage_3d<r32uint, write>");
        VERIFY_HAS(user.rows("Bindings"), "|sky|Write-only storage texture|3D|");
        VERIFY_HAS(user.rows("Bindings"), "|R32Uint|");
    }

    void theTreesShowEntryPointsBuiltinsAndStageUses() {
        Session user;
        user.openExample("lit.wgsl");
        VERIFY_HAS(user.rows("Entry points"), "vs_main|Vertex\n Inputs (3)|\n  0  position|vec3<f32>\n");
        VERIFY_HAS(user.rows("Entry points"), "  shadowMap|shadowSampler\n");
        VERIFY_HAS(user.rows("Builtins"),
                   "fs_main|Fragment\n position|input\n front_facing|input\n sample_index|not used\n");
        VERIFY_HAS(user.rows("Structs"), "Surface|Vertex output, Fragment input\n");
        VERIFY_HAS(user.rows("Bindings"), "0|0|camera|Uniform buffer||||80|vs_main, fs_main\n");
    }

    void everyExampleIsValid() {
        Session user;
        for (const Example& example : bundledExamples()) {
            user.click(example.title);
            VERIFY_HAS(user.verdict(), " · valid");
            QCOMPARE(user.rows("Problems").isEmpty(), !example.title.contains("mistake"));
            user.press("Ctrl+W");
        }
    }

    void aDropAnywhereOpensTheFile() {
        Session user;
        user.openExample("lit.wgsl");
        for (const char* target : {"Shader source", "Bindings", "Filter bindings", "Description", "Verdict"}) {
            writeFile(user.path("dropped.spv"), contentOf(":/examples/shadow.spv"));
            user.drop({user.path("dropped.spv")}, user.find<QWidget>(target));
            VERIFY_HAS(user.editor()->source(), "OpImageSampleDrefImplicitLod");
            VERIFY_HAS(user.rows("Bindings"), "shadowSampler|Comparison sampler");
            user.press("Ctrl+W");
            QVERIFY(!user.page()->document().isEdited());
        }
    }

    void theExportIsTheCommandLines_data() {
        QTest::addColumn<QString>("name");
        for (const Example& example : bundledExamples()) QTest::newRow(qPrintable(example.title)) << example.title;
    }
    void theExportIsTheCommandLines() {
        QFETCH(const QString, name);
        Session user;
        user.openExample(name);
        user.answerWithText(user.path("report.json"));
        user.press("Ctrl+E");
        const QByteArray exported = contentOf(user.path("report.json"));
        QCOMPARE(QJsonDocument::fromJson(exported).object()["format"].toString(), "shaderscope-report");
        QCOMPARE(exported, commandLineReport({user.path(name)}));
    }

    void theExportHasUnsavedEditsAndOverrides() {
        Session user;
        user.openExample("particles.wgsl");
        user.select("@binding(2)");
        user.type("@binding(7)");
        user.clickRow("Overrides", "threads", 3);
        user.type("32\n");
        QVERIFY(user.window().exportReport(user.path("report.json")));
        user.press("Ctrl+S");
        QCOMPARE(contentOf(user.path("report.json")),
                 commandLineReport({"--override", "threads=32", user.path("particles.wgsl")}));
    }

    void aFailedExportSaysWhy() {
        Session user;
        user.openExample("shadow.spv");
        writeFile(user.path("old.json"), "old");
        QVERIFY(!user.window().exportReport(user.path("old.json/report.json")));
        VERIFY_HAS(user.banners(), "Not exported to");
        VERIFY_HAS(user.banners(), "directory");
        QCOMPARE(contentOf(user.path("old.json")), "old");
    }

    void aBadFileGetsItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("truncated") << "a.spv" << contentOf(":/examples/shadow.spv").left(102) << "truncated";
        QTest::newRow("empty") << "a.spv" << QByteArray() << "empty";
        QTest::newRow("image") << "a.png" << QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) << "PNG";
        QTest::newRow("DXIL") << "a.dxil" << QByteArray("DXBC\0\0\0\0DXIL", 12) << "DX";
    }
    void aBadFileGetsItsCause() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        Session user;
        user.open(name, bytes);
        VERIFY_HAS(user.rows("Problems"), cause);
        QVERIFY(!user.window().isWindowModified());
        VERIFY_HAS(user.details(), cause);
    }

    void anUnreadableFileGetsItsCause() {
        Session user;
        user.window().workspace().open({user.path("absent.wgsl")});
        VERIFY_HAS(user.banners(), "does not exist");
    }

    void theTableSortsAndFilters() {
        Session user;
        user.openExample("lit.wgsl");
        const RowView* table = user.panel("Bindings");
        const QHeaderView* header = table->header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 20, 8});
        QCOMPARE(table->model()->index(0, 2).data(), "albedo");

        user.press("Ctrl+Shift+F");
        user.type("SHADOW compar");
        QCOMPARE(table->model()->rowCount(), 1);
        user.press("Ctrl+A Del");
        user.find<QComboBox>("Entry point")->setCurrentText("vs_main");
        QCOMPARE(table->model()->rowCount(), 1);
        QCOMPARE(table->model()->index(0, 2).data(), "camera");
    }

    void aRowShowsItsSourceAndTheCursorItsRow() {
        Session user;
        user.openExample("lit.wgsl");
        user.clickRow("Entry points", "fs_main");
        QCOMPARE(user.selectedText(), "fs_main");
        user.clickRow("Bindings", "albedo");
        QCOMPARE(user.selectedText(), "albedo");
        user.press("Return");
        QVERIFY(user.editor()->hasFocus());
        user.moveTo("var bil|inear");
        QCOMPARE(user.panel("Bindings")->selectedText().split(u'\t').value(2), "bilinear");
        user.moveTo("* mat|erial.tint");
        QTRY_COMPARE(user.panel("Bindings")->selectedText().split(u'\t').value(2), "material");
    }

    void selectionExpansionAndScrollSurviveEdits() {
        QByteArray source = "struct Open { a: f32 }\nstruct Shut { b: f32 }\nfn f() {\n}\n";
        for (int i = 0; i < 60; ++i) source += QString("@group(0) @binding(%1) var s%1: sampler;\n").arg(i).toUtf8();
        Session user;
        user.open("many.wgsl", source);
        user.panel("Structs")->expand(user.row("Structs", "Open"));
        user.clickRow("Bindings", "s40");
        const RowView* table = user.panel("Bindings");
        const int scroll = table->verticalScrollBar()->value();
        QVERIFY(scroll > 0);
        const QSignalSpy resets(table->model(), &QAbstractItemModel::modelReset);

        user.moveTo("fn f() {|");
        for (const QChar c : QString("\nlet x = (1 + 2); /* note */")) {
            user.type(c);
            QCOMPARE(table->selectedText().split(u'\t').value(2), "s40");
            QCOMPARE(table->verticalScrollBar()->value(), scroll);
            QVERIFY(user.panel("Structs")->isExpanded(user.row("Structs", "Open")));
            QVERIFY(!user.panel("Structs")->isExpanded(user.row("Structs", "Shut")));
        }
        QCOMPARE(resets.count(), 0);
    }

    void onlyTheLatestTextIsEverPresented() {
        Session user;
        user.openExample("lit.wgsl");
        int stale = 0;
        connect(user.editor(), &ShaderEditor::presented, this, [&] {
            stale += user.editor()->presentation()->text() == user.editor()->source().toStdString() ? 0 : 1;
        });
        user.moveTo("var alb|edo");
        for (int i = 0; i < 300; ++i) {
            QTest::keyClick(user.editor(), 'x');
            if (i % 3 == 0) QApplication::processEvents();
        }
        user.settle();
        QCOMPARE(stale, 0);
        VERIFY_HAS(user.rows("Bindings"), "alb" + QString(300, u'x') + "edo");
    }

    void tabsCloseAndTheWindowQuitsInMidAnalysis() {
        Session user;
        for (int round = 0; round < 12; ++round) {
            user.window().workspace().openText(QString(contentOf(":/examples/lit.wgsl")).repeated(20));
            QTest::keyClicks(user.editor(), "let x = 1;");
            user.press("Backspace");
            QTest::keyClicks(user.editor(), "fn");
            user.editor()->document()->setModified(false);
            QVERIFY(user.page()->document().isAnalyzing());
            if (round % 3 == 0) {
                user.restart();
            } else {
                QVERIFY(user.window().workspace().closePage(user.page()));
            }
        }
        QCOMPARE(user.page(), nullptr);
    }

    void errorsAreUnderlinedAndListed() {
        Session user;
        user.openExample("lit.wgsl");
        user.select("material.tint");
        user.type("nothing");
        QCOMPARE(user.marked(MarkLayer::Problems), QStringList("nothing"));
        VERIFY_HAS(user.rows("Problems"), "|line\u00A081\n");
        user.press("Ctrl+Home F8");
        QCOMPARE(user.selectedText(), "nothing");
    }

    void theStatusLineGivesTheFirstErrorAndTheSummaryKeepsStill() {
        Session user;
        user.open("a.wgsl", "@compute @workgroup_size(1) fn main() {\n}");
        const QString valid = user.details();
        user.moveTo("\n|}");
        user.type("oops();");
        QCOMPARE(user.find<StatusField>("First problem")->shownText(), "line\u00A02: 'oops' is not declared");
        QCOMPARE(user.details(), valid);
        QTRY_COMPARE(user.window().findChild<QDockWidget*>("problems")->windowTitle(), "Problems (1)");
        user.press("Ctrl+Z");
        QCOMPARE(user.find<StatusField>("First problem")->shownText(), "");
    }

    void brokenTextKeepsPartialResultsMarkedAsSuch() {
        Session user;
        user.openExample("lit.wgsl");
        user.select("texture_2d<f32>");
        user.type("textur");
        QCOMPARE(user.panel("Bindings")->model()->rowCount(), 7);
        VERIFY_HAS(user.rows("Bindings"), "albedo|Unknown");
        VERIFY_HAS(user.verdict(), "partial results");
        user.clickRow("Bindings", "albedo");
        VERIFY_HAS(user.details(), "Incomplete");
    }

    void textThatHidesEverythingLeavesTheLastResultsMarkedOutOfDate() {
        Session user;
        user.openExample("lit.wgsl");
        user.type("/* ");
        QCOMPARE(user.panel("Bindings")->model()->rowCount(), 7);
        VERIFY_HAS(user.verdict(), "out of date");
        const auto badge = [&] { return user.panel("Entry points")->findChild<StaleBadge*>(); };
        QVERIFY(badge()->isVisible());
        user.clickRow("Bindings", "shadowMap");
        VERIFY_HAS(user.details(), "Out of date");
        QCOMPARE(user.selectedText(), "");
        user.select(user.editor()->source());
        user.press("Del");
        QCOMPARE(user.rows("Bindings"), "");
        QVERIFY(!badge()->isVisible());
    }

    void aValueThatBreaksASizeIsExplainedOnItsLine() {
        Session user;
        user.open("a.wgsl", "override size = 8;\n@compute @workgroup_size(size) fn main() {}");
        user.clickRow("Overrides", "size", 3);
        user.type("0\n");
        VERIFY_HAS(user.verdict(), "1 warning");
        VERIFY_HAS(user.rows("Problems"), "|line\u00A02");
    }

    void anOverrideIsEditedAndTheWorkgroupSizeFollows() {
        Session user;
        user.openExample("particles.wgsl");
        VERIFY_HAS(user.rows("Entry points"), "Workgroup|64 × 1 × 1");
        VERIFY_HAS(user.rows("Overrides"), "bounciness|1|f32|0.4|");
        user.clickRow("Overrides", "threads", 3);
        user.type("128\n");
        VERIFY_HAS(user.rows("Entry points"), "Workgroup|128 × 1 × 1");
        VERIFY_HAS(user.rows("Overrides"), "threads||u32|128|you|simulate");
        QVERIFY(!user.page()->document().isEdited());

        user.press("F2");
        user.type("many\n");
        VERIFY_HAS(user.banners(), "not a number");
        user.press("Enter Del Return");
        VERIFY_HAS(user.rows("Entry points"), "Workgroup|64 × 1 × 1");
    }

    void anArraySizeFollowsItsOverride() {
        Session user;
        user.open("a.wgsl",
                  "override side: u32;\nvar<workgroup> tile: array<f32, side * side>;\n"
                  "@compute @workgroup_size(side) fn main() { tile[0] = 1; }");
        VERIFY_HAS(user.rows("Entry points"), "Workgroup|needs a valid override");
        user.clickRow("Overrides", "side", 3);
        user.type("4\n");
        user.clickRow("Entry points", "tile");
        VERIFY_HAS(user.details(), "Elements 16");
        VERIFY_HAS(user.rows("Entry points"), "tile|64 bytes");
    }

    void aValueForARemovedOverrideIsNoError() {
        Session user;
        user.open("a.wgsl", "override gain = 1.0;");
        user.clickRow("Overrides", "gain", 3);
        user.type("2\n");
        user.select("gain");
        user.type("volume");
        VERIFY_HAS(user.verdict(), "valid");
    }
};

const bool kInspectionTestAdded = addSuite<InspectionTest>("inspection");

}  // namespace shaderscope::ui

#include "inspection_test.moc"
