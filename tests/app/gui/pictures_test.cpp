#include "tests/app/gui/session.h"
#include "widgets/panels/byte_map.h"
#include "widgets/panels/usage_diagram.h"

#include <QDockWidget>
#include <QLabel>
#include <QTabBar>

namespace shaderscope::ui {

/// The byte map, the usage diagram and the details panel.
class PicturesTest : public QObject {
    Q_OBJECT

    static QString regionsOf(const ByteMap* map) {
        QStringList regions;
        for (const layout::Region& region : map->regions()) {
            regions << QString("%1@%2").arg(QString::fromStdString(region.path)).arg(region.offset);
        }
        return regions.join(u' ');
    }

private slots:
    void aStructShowsItsPaddingAndATighterOrder() {
        Session user;
        user.openExample("particles.wgsl");
        user.clickRow("Structs", "Particle");
        QCOMPARE(regionsOf(user.find<ByteMap>("Byte map")),
                 "age@0 @4 position@16 @28 velocity@32 @44 color@48 size@64 @68");
        VERIFY_HAS(user.details(), "80 bytes  32 wasted on padding (40%)");
        VERIFY_HAS(user.details(), "32 bytes smaller:\ncolor, position, age, velocity, size");
    }

    void nestedValuesUnfoldByMouseAndKeyboard() {
        Session user;
        user.open("a.wgsl", "struct In { m: mat2x3f }\n@group(0) @binding(0) var<storage> b: array<In, 2>;");
        user.clickRow("Bindings", "b");
        auto* map = user.find<ByteMap>("Byte map");
        QCOMPARE(regionsOf(map), "[0]@0 [1]@32");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->rectOf(1).center());
        QCOMPARE(regionsOf(map), "[0]@0 [1].m@32");
        map->setFocus();
        user.press("Right Return");
        QCOMPARE(regionsOf(map), "[0]@0 [1].m[0]@32 @44 [1].m[1]@48 @60");

        user.moveTo("2>;|");
        user.type(" // still unfolded");
        QCOMPARE(map->regions().size(), 5U);
        user.click("Fold all");
        QCOMPARE(regionsOf(map), "[0]@0 [1]@32");
    }

    void hoveringOverBytesMarksTheSourceAndAClickSelectsTheMember() {
        Session user;
        user.openExample("lit.wgsl");
        user.clickRow("Bindings", "camera");
        auto* map = user.find<ByteMap>("Byte map");
        const QPoint exposure = map->rectOf(2).center();
        QTest::mouseMove(user.window().windowHandle(), map->mapTo(&user.window(), exposure));
        QCOMPARE(user.marked(MarkLayer::Hover), QStringList("exposure"));
        QCOMPARE(user.panel("Structs")->hoveredKey(), "struct/Camera/exposure");
        QCOMPARE(user.toolTipAt(map, exposure), "exposure: f32\n4 bytes at offset 76");
        QTest::mouseClick(map, Qt::LeftButton, {}, exposure);
        QCOMPARE(user.panel("Structs")->selectedText(), "exposure\tf32\n");
        QCOMPARE(user.selectedText(), "exposure");
    }

    void theDiagramSelectsBindingsAndEntryPoints() {
        Session user;
        user.openExample("post.wgsl");
        user.press("Alt+5");
        auto* diagram = user.find<UsageDiagram>("Usage");
        QVERIFY(diagram->hasFocus());
        user.press("Right Right");
        QCOMPARE(user.selectedText(), "resolved");
        VERIFY_HAS(user.details(), "Used by blur, grade\nSampled with linearClamp");
        user.press("Down");
        QCOMPARE(user.selectedText(), "fullscreen");
        const QPoint last(diagram->viewport()->width() - 60, 40);
        QCOMPARE(diagram->keyAt(last), "binding/filmGrain");
        QTest::mouseClick(diagram->viewport(), Qt::LeftButton, {}, last);
        VERIFY_HAS(user.details(), "Used by unused");
    }

    void theDiagramKeepsItsColumnsWhenDeclarationsChangePlaces() {
        const QString first = "@group(0) @binding(0) var a: sampler;\n";
        const QString second = "@group(0) @binding(1) var b: sampler;\n";
        const QString entry = "@fragment fn main() { _ = a; }";
        Session user;
        user.open("a.wgsl", (first + second + entry).toUtf8());
        user.press("Alt+5");
        QWidget* diagram = user.find<UsageDiagram>("Usage")->viewport();
        const QImage before = diagram->grab().toImage();
        user.editor()->replaceSource(second + first + entry);
        user.settle();
        QCOMPARE(diagram->grab().toImage(), before);
    }

    void detailsSayWhatEachKindOfThingIs() {
        Session user;
        user.openExample("lit.wgsl");
        VERIFY_HAS(user.details(), "2 entry points");
        user.clickLink("fs_main");
        VERIFY_HAS(user.details(), "Runs once for each pixel");
        user.clickLink("front_facing");
        VERIFY_HAS(user.details(), "front faces the camera");
        user.clickRow("Entry points", "0  position");
        VERIFY_HAS(user.details(), "vertex buffer attribute at location 0");
        user.clickRow("Structs", "Surface");
        VERIFY_HAS(user.details(), "Vertex output, Fragment input");
        user.clickRow("Overrides", "shadowRadius");
        VERIFY_HAS(user.details(), "Value 1\nUsed by fs_main");
    }

    void aWgslBindingIsExplainedWithItsUses() {
        Session user;
        user.openExample("lit.wgsl");
        user.clickRow("Bindings", "shadowMap");
        VERIFY_HAS(user.details(), "Depth texture, 2D array");
        VERIFY_HAS(user.details(), "fs_main › sunlight › pcf");
        QCOMPARE(user.marked(MarkLayer::Uses).size(), 2);
        user.clickLink("line.57");
        VERIFY_HAS(user.cursorLine(), "textureDimensions(shadowMap)");
    }

    void markupInNamesShowsLiterally() {
        const QString markup = "<b>a&amp;b</b>";
        Session user;
        user.openExample("shadow.spv");
        QString text = user.editor()->source();
        for (const char* name : {"\"shadowMap\"", "\"main\"", "\"Spot\"", "\"bias\"", "\"taps\"", "\"shadow.frag\""}) {
            text.replace(name, u'"' + markup + u'"');
        }
        user.open("<i>&x.spvasm", text.toUtf8());
        for (const char* panel : {"Entry points", "Structs", "Overrides", "Features", "Bindings"}) {
            user.clickRow(panel, markup, panel == std::string("Bindings") ? 2 : 0);
            VERIFY_HAS(user.details(), markup);
        }
        const RowView* table = user.panel("Bindings");
        QCOMPARE(user.toolTipAt(table->viewport(), table->visualRect(table->currentIndex()).center()), markup);
        user.clickRow("Structs", markup);
        auto* map = user.find<ByteMap>("Byte map");
        VERIFY_HAS(user.toolTipAt(map, map->rectOf(2).center()), markup + ": f32");

        auto* tabs = user.find<QTabBar>("Documents");
        QCOMPARE(tabs->tabText(1), "<i>&&x.spvasm");
        VERIFY_HAS(user.toolTipAt(tabs, tabs->tabRect(1).center()), "<i>&x.spvasm");
        user.moveTo("|OpCapability");
        user.type(" ");
        user.press("Ctrl+W");
        VERIFY_HAS(user.takeQuestion(), "<i>&x.spvasm");
        for (const QLabel* label : user.window().findChildren<QLabel*>()) QCOMPARE(label->textFormat(), Qt::PlainText);
    }
};

const bool kPicturesTestAdded = addSuite<PicturesTest>("pictures");

}  // namespace shaderscope::ui

#include "pictures_test.moc"
