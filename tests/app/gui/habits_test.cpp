#include "app/gui/docks.h"
#include "app/gui/settings.h"
#include "app/gui/status_line.h"
#include "tests/app/gui/session.h"
#include "widgets/panels/welcome_view.h"

#include <QClipboard>
#include <QDockWidget>
#include <QHeaderView>
#include <QJsonDocument>
#include <QMenu>
#include <QMenuBar>
#include <QPainter>
#include <QScrollBar>
#include <QStyleOption>

namespace shaderscope::ui {

/// What a user expects of any desktop program.
class HabitsTest : public QObject {
    Q_OBJECT

    static double luminance(const QColor& color) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) + (0.0722 * linear(color.blueF()));
    }

private slots:
    void aFirstStartShowsAnExample() {
        Session user;
        user.window().close();
        settings::store().clear();
        MainWindow first;
        first.start({});
        QCOMPARE(first.workspace().current()->document().name(), "lit.wgsl");
    }

    void tabsAndLayoutComeBackAndTheLayoutResets() {
        Session user;
        user.open("a.wgsl", "// a");
        user.open("b.wgsl", "// b");
        user.press("Ctrl+PgUp");
        const auto usage = [&] { return user.window().findChild<QDockWidget*>("usage"); };
        user.window().addDockWidget(Qt::TopDockWidgetArea, usage());
        user.restart();
        QCOMPARE(user.window().workspace().pages().size(), 2U);
        QCOMPARE(user.editor()->source(), "// a");
        QCOMPARE(user.window().dockWidgetArea(usage()), Qt::TopDockWidgetArea);
        user.chooseFromMenu("Reset Layout");
        QCOMPARE(user.window().dockWidgetArea(usage()), Qt::BottomDockWidgetArea);
    }

    void tabsAreSteppedThroughBothWays() {
        Session user;
        user.press("Ctrl+N Ctrl+N Ctrl+N Ctrl+Tab");
        QCOMPARE(user.page()->document().name(), "Untitled 1");
        user.press("Ctrl+Shift+Backtab Ctrl+Shift+Backtab");
        QCOMPARE(user.page()->document().name(), "Untitled 2");
    }

    void damagedSettingsReadAsDefaults() {
        Session user;
        user.window().close();
        for (const QString& key : settings::store().allKeys()) settings::store().setValue(key, "nonsense");
        MainWindow next;
        next.start({});
        next.show();
        for (const Docks::Dock& dock : next.docks().all()) QVERIFY(!dock.widget->isHidden());
    }

    void theWelcomeViewOffersRecentFiles() {
        Session user;
        user.open("recent.wgsl", "// recent");
        user.press("Ctrl+W");
        user.restart();
        QVERIFY(user.find<WelcomeView>("Welcome") != nullptr);
        user.click("recent.wgsl");
        QCOMPARE(user.editor()->source(), "// recent");
    }

    void aShaderIsPastedIntoANewTab() {
        Session user;
        QApplication::clipboard()->setText("@compute @workgroup_size(2) fn pasted() {}");
        user.press("Ctrl+V");
        VERIFY_HAS(user.rows("Entry points"), "pasted|Compute");
        user.press("Ctrl+Shift+V");
        QCOMPARE(user.window().workspace().pages().size(), 2U);
    }

    void rowsAndTheReportAreCopied() {
        Session user;
        user.openExample("shadow.spv");
        user.clickRow("Bindings", "shadowMap");
        user.press("Shift+Down Ctrl+C");
        QCOMPARE(
            QApplication::clipboard()->text(),
            "0\t1\tshadowMap\tDepth texture\t2D\t\t\t\tmain\n0\t2\tshadowSampler\tComparison sampler\t\t\t\t\tmain\n");
        user.press("Ctrl+Shift+C");
        QCOMPARE(QJsonDocument::fromJson(QApplication::clipboard()->text().toUtf8())["language"].toString(), "spirv");
    }

    void everyPanelHasAKeyAndEveryControlAName() {
        Session user;
        user.openExample("shadow.spv");
        user.chooseFromMenu("Replace…");
        user.openExample("lit.wgsl");
        for (const auto& [dock, area, keys] : user.window().docks().all()) {
            user.press(keys);
            QVERIFY2(dock->isAncestorOf(QApplication::focusWidget()), qPrintable(dock->windowTitle()));
        }
        user.press("Alt+0");
        QVERIFY(user.editor()->hasFocus());

        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr)
                continue;
            const QString name = widget->accessibleName() + widget->property("text").toString();
            QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
        }
    }

    void theFirstRowIsReachedByKeyboard() {
        Session user;
        user.openExample("particles.wgsl");
        user.press("Alt+3 Down");
        VERIFY_HAS(user.cursorLine(), "struct Particle");
    }

    void theUsualKeysAreThereAndNoneIsShared() {
        const Session user;
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        for (const char* keys : {"Ctrl+N", "Ctrl+O", "Ctrl+S", "Ctrl+Shift+S", "Ctrl+W", "Ctrl+Q", "Ctrl+Z",
                                 "Ctrl+Shift+Z", "Ctrl+F", "Ctrl+H", "F3", "Shift+F3", "Ctrl+=", "Ctrl+-", "Ctrl+,"}) {
            QVERIFY2(taken.contains(QKeySequence(keys)), keys);
        }
    }

    void theDefaultLayoutShowsEveryColumn() {
        Session user;
        for (const char* example : {"lit.wgsl", "post.wgsl", "shadow.spv"}) {
            user.openExample(example);
            QCOMPARE(user.window().size(), QSize(1280, 800));
            QCOMPARE(user.panel("Bindings")->horizontalScrollBar()->maximum(), 0);
        }
    }

    void theDefaultLayoutShowsBuiltinsInFull() {
        Session user;
        user.open("a.wgsl", "@compute @workgroup_size(1) fn f(@builtin(global_invocation_id) i: vec3u) { oops(); }");
        const RowView* tree = user.panel("Builtins");
        const QModelIndex row = user.row("Builtins", "global_invocation_id");
        QVERIFY(tree->visualRect(row).width() >= tree->sizeHintForIndex(row).width());
    }

    void aStatusThatDoesNotFitEndsInAnEllipsis() {
        const QString text = QString("long ").repeated(40);
        StatusField field("Problem", Qt::AlignLeft, 1);
        field.resize(208, 20);
        field.present(text);
        const QImage shown = field.grab().toImage();
        field.present(field.fontMetrics().elidedText(text, Qt::ElideRight, 200));
        QCOMPARE(shown, field.grab().toImage());
    }

    void bothThemesAreRememberedAndLegible() {
        Session user;
        for (const bool dark : {true, false}) {
            user.chooseFromMenu(dark ? "Dark" : "Light");
            user.restart();
            QCOMPARE(user.window().palette().base().color().lightness() < 128, dark);
            for (auto tone = static_cast<int>(Tone::Text); tone <= static_cast<int>(Tone::Attribute); ++tone) {
                if (tone == static_cast<int>(Tone::Selection) || tone == static_cast<int>(Tone::CurrentLine)) continue;
                const double ink = luminance(colorOf(static_cast<Tone>(tone))) + 0.05;
                const double paper = luminance(colorOf(Tone::Base)) + 0.05;
                QVERIFY2(std::max(ink / paper, paper / ink) >= 4.5, qPrintable(QString::number(tone)));  // WCAG AA.
            }
        }
    }

    void theThemeFollowsTheDesktopUnlessOneIsChosen() {
        Session user;
        user.window().appearance().setDesktopPrefersDark(true);
        QVERIFY(Theme::instance().isDark());
        user.chooseFromMenu("Light");
        QVERIFY(!Theme::instance().isDark());
        user.chooseFromMenu("As the System");
        QVERIFY(Theme::instance().isDark());
        user.window().appearance().setDesktopPrefersDark(false);
        QVERIFY(!Theme::instance().isDark());
    }

    void aFocusFrameLeavesNothingOnTheNextRowAtAFractionalScale() {
        const Session user;
        QImage image(60, 60, QImage::Format_ARGB32);
        image.setDevicePixelRatio(1.5);
        image.fill(Qt::transparent);
        QStyleOptionFocusRect frame;
        frame.rect = {0, 0, 40, 21};  // Its lower edge runs through the middle of the pixels at y = 31.
        frame.state = QStyle::State_KeyboardFocusChange;
        QPainter painter(&image);
        user.window().style()->drawPrimitive(QStyle::PE_FrameFocusRect, &frame, &painter);
        QVERIFY(image.pixelColor(30, 29).alpha() > 0);
        QCOMPARE(image.pixelColor(30, 31).alpha(), 0);
    }

    void iconsAreDrawnAtTheScreensResolution() {
        for (const qreal scale : {1.5, 2.0}) {
            QCOMPARE(iconOf(kStructGlyph).pixmap({16, 16}, scale).width(), qRound(16 * scale));
        }
    }
};

const bool kHabitsTestAdded = addSuite<HabitsTest>("habits");

}  // namespace shaderscope::ui

#include "habits_test.moc"
