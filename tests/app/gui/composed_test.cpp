#include "tests/app/gui/session.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>

namespace shaderscope::ui {

constexpr const char* kImporter = R"(import package::maps::albedo;
@group(0) @binding(0) var own: texture_2d<f32>;
@fragment fn main() -> @location(0) vec4f { return textureLoad(albedo, vec2(0), 0); }
)";
constexpr const char* kImported = "// Maps.\n@group(1) @binding(2) var albedo: texture_2d<f32>;\n";

/// Shaders that are made of several files and switches.
class ComposedTest : public QObject {
    Q_OBJECT

    static void toggle(Session& user, const QString& name) {
        user.press("Ctrl+Shift+D");
        user.clickRow("Switches", name);
        user.press("Space");
    }

private slots:
    void aSwitchChangesThePanelsAndWhatIsDimmed() {
        Session user;
        user.openExample("surface.wesl");
        user.press("Ctrl+Shift+D");
        QCOMPARE(user.rows("Switches"), "ALPHA_CUTOUT|\nDETAIL|\nEMISSIVE|\n");
        VERIFY_HAS(user.marked(MarkLayer::Inactive).join(' '), "var detailMap");
        QVERIFY(!user.rows("Bindings").contains("detailMap"));
        toggle(user, "DETAIL");
        VERIFY_HAS(user.rows("Bindings"), "1|3|detailMap");
        QVERIFY(!user.marked(MarkLayer::Inactive).join(' ').contains("detailMap"));
        QVERIFY(!user.window().isWindowModified());
        user.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), commandLineReport({"-D", "DETAIL", user.path("surface.wesl")}));
    }

    void theSwitchesStayListedWhileTheTextCannotBeRead() {
        Session user;
        user.openExample("surface.wesl");
        user.press("Ctrl+Shift+D Alt+0");
        user.type("/* ");
        VERIFY_HAS(user.verdict(), "out of date");
        QCOMPARE(user.rows("Switches"), "ALPHA_CUTOUT|\nDETAIL|\nEMISSIVE|\n");
    }

    void choicesAreRememberedForEachFile() {
        Session user;
        user.open("other.wesl", contentOf(":/examples/surface.wesl"));
        user.openExample("surface.wesl");
        toggle(user, "EMISSIVE");
        user.press("Ctrl+W");
        user.restart();
        QVERIFY(!user.rows("Bindings").contains("glowMap"));
        user.openExample("surface.wesl");
        VERIFY_HAS(user.rows("Bindings"), "glowMap");
        user.answerWithText(user.path("copy.wesl"));
        user.press("Ctrl+Shift+S");
        user.restart();
        VERIFY_HAS(user.rows("Bindings"), "glowMap");
    }

    void choicesAreSharedWithAFolder() {
        Session user;
        user.open("other.wesl", contentOf(":/examples/surface.wesl"));
        user.openExample("surface.wesl");
        toggle(user, "EMISSIVE");
        user.click("Use for a whole folder…");
        user.chooseFromMenu(QDir(user.path("")).absolutePath());
        QApplication::activePopupWidget()->close();
        user.press("Ctrl+PgUp");
        VERIFY_HAS(user.rows("Bindings"), "glowMap");
        toggle(user, "EMISSIVE");
        user.restart();
        QVERIFY(!user.rows("Bindings").contains("glowMap"));
    }

    void aValueIsTypedAndASwitchAdded() {
        Session user;
        user.open("a.wgsl", "@group(#{GROUP}) @binding(0) var s: sampler;");
        user.press("Ctrl+Shift+D");
        user.clickRow("Switches", "GROUP", 1);
        user.type("3\n");
        VERIFY_HAS(user.rows("Bindings"), "3|0|s|");
        user.find<QLineEdit>("Add a switch: NAME or NAME=VALUE")->setFocus();
        user.type("MORE=2\n");
        QCOMPARE(user.rows("Switches"), "GROUP|3\nMORE|2\n");
    }

    void glslAndHlslHaveSwitchesToo() {
        Session user;
        user.openExample("toon.hlsl");
        VERIFY_HAS(user.marked(MarkLayer::Inactive).join(' '), "rimWidth");
        toggle(user, "RIM_LIGHT");
        QCOMPARE(user.marked(MarkLayer::Inactive), QStringList());
    }

    void anIncludeFolderIsAddedAndRemoved() {
        Session user;
        QDir(user.path("")).mkdir("lib");
        writeFile(user.path("lib/maps.wgsl"), kImported);
        user.open("a.wgsl", "#include \"maps.wgsl\"\n");
        VERIFY_HAS(user.verdict(), "1 error");
        user.press("Ctrl+Shift+D");
        user.answerWithText(user.path("lib"));
        user.click("Add…");
        VERIFY_HAS(user.rows("Bindings"), "albedo");
        user.find<QListWidget>("Include folders")->setCurrentRow(0);
        user.click("Remove");
        VERIFY_HAS(user.verdict(), "1 error");
    }

    void theTargetIsChosen() {
        Session user;
        user.open("a.wgsl", "@group(0) @binding(0) var maps: binding_array<texture_2d<f32>, 4>;");
        VERIFY_HAS(user.rows("Problems"), "wgpu");
        user.choose("Target", "Native wgpu");
        VERIFY_HAS(user.verdict(), "valid");
    }

    void anImportIsWatchedWhileMissingChangedOrRemoved() {
        Session user;
        user.open("a.wesl", kImporter);
        VERIFY_HAS(user.verdict(), "1 error");
        VERIFY_HAS(user.rows("Bindings"), "own");
        writeFile(user.path("maps.wesl"), kImported);
        QTRY_VERIFY(user.rows("Bindings").contains("1|2|albedo"));
        for (const char* slot : {"3", "4"}) {
            const QByteArray text = QByteArray(kImported).replace("(2", QByteArray("(") + slot);
            QVERIFY(!host::writeAtomically(host::toPath(user.path("maps.wesl")), text.toStdString()));
            QTRY_VERIFY(user.rows("Bindings").contains(QString("1|%1|albedo").arg(slot)));
        }
        QFile::remove(user.path("maps.wesl"));
        QTRY_VERIFY(user.verdict().contains("1 error"));
    }

    void anImportIsFoundWhenItsFolderIsMade() {
        Session user;
        user.open("a.wgsl", "#include \"lib/deep/maps.wgsl\"\n");
        QDir(user.path("")).mkpath("lib/deep");
        QTest::qWait(200);
        writeFile(user.path("lib/deep/maps.wgsl"), kImported);
        QTRY_VERIFY(user.rows("Bindings").contains("albedo"));
    }

    void anUnsavedTabCountsUntilItIsDiscarded() {
        Session user;
        writeFile(user.path("maps.wesl"), kImported);
        user.open("a.wesl", kImporter);
        user.open("maps.wesl", kImported);
        user.select("binding(2");
        user.type("binding(7");
        user.press("Ctrl+PgUp");
        VERIFY_HAS(user.rows("Bindings"), "1|7|albedo");
        user.press("Ctrl+Shift+C");
        VERIFY_HAS(QApplication::clipboard()->text(), "\"binding\": 7");
        user.answer(QMessageBox::Discard);
        user.press("Ctrl+PgDown Ctrl+W");
        VERIFY_HAS(user.rows("Bindings"), "1|2|albedo");
    }

    void positionsLeadIntoTheImportedFile() {
        Session user;
        writeFile(user.path("maps.wesl"), kImported);
        user.open("a.wesl", kImporter);
        user.clickRow("Bindings", "albedo");
        VERIFY_HAS(user.details(), "maps.wesl:2");
        const auto* imported = user.find<CodeEditor>("Imported source");
        QCOMPARE(imported->textCursor().selectedText(), "albedo");
        user.click("Hide the imported file");
        user.moveTo("textureLoad(al|bedo");
        user.press("F12");
        QVERIFY(imported->isVisible());
        user.click("Open to edit");
        QCOMPARE(user.page()->document().name(), "maps.wesl");
        VERIFY_HAS(user.cursorLine(), "var albedo");
    }

    void aProblemInAnImportNamesItsFileAndIsUnderlinedThere() {
        Session user;
        writeFile(user.path("maps.wesl"), QByteArray(kImported).replace("f32", "f33"));
        user.open("a.wesl", kImporter);
        VERIFY_HAS(user.rows("Problems"), "|maps.wesl:2");
        QCOMPARE(user.marked(MarkLayer::Problems), QStringList());
        user.press("F8");
        const auto* imported = user.find<CodeEditor>("Imported source");
        QCOMPARE(imported->textOf(imported->marks(MarkLayer::Problems).at(0).range), "f33");
    }
};

const bool kComposedTestAdded = addSuite<ComposedTest>("composed");

}  // namespace shaderscope::ui

#include "composed_test.moc"
