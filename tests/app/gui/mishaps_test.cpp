#include "app/gui/settings.h"
#include "tests/app/gui/session.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QJsonDocument>
#include <csignal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace shaderscope::ui {

/// When the disk fails us or stored files are old or damaged, the window says so and loses nothing.
class MishapsTest : public QObject {
    Q_OBJECT

    /// A file as a release wrote it. None of them may ever change.
    static QByteArray stored(const Session& user, const QString& name) {
        return contentOf(SHADERSCOPE_STORED_FILES "/" + name)
            .replace("FOLDER", QDir(user.path("")).absolutePath().toUtf8());
    }

#ifdef Q_OS_LINUX
    /// Until the result goes, a write stops short after a few bytes, as on a full disk.
    static auto fillDisk() {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{.rlim_cur = 150, .rlim_max = usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        return qScopeGuard([usual] { setrlimit(RLIMIT_FSIZE, &usual); });
    }

    /// Permissions do not bind root.
    static auto beAnOrdinaryUser() {
        constexpr uid_t kNobody = 65534;
        const bool changed = getuid() == 0 && setresuid(kNobody, kNobody, 0) == 0;
        return qScopeGuard([changed] { QVERIFY(!changed || setresuid(0, 0, 0) == 0); });
    }
#endif

private slots:
#ifdef Q_OS_LINUX
    void aFullDiskLeavesTheFileAndTheEditsAlone() {
        Session user;
        user.openExample("lit.wgsl");
        settings::store().sync();
        user.type("// mine\n");
        {
            const auto full = fillDisk();
            user.press("Ctrl+S");
        }
        VERIFY_HAS(user.banners(), "Not saved to lit.wgsl. File too large.");
        QCOMPARE(contentOf(user.path("lit.wgsl")), contentOf(":/examples/lit.wgsl"));
        QCOMPARE(QDir(user.path("")).entryList(QDir::Files | QDir::Hidden), QStringList("lit.wgsl"));
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+S");
        QVERIFY(contentOf(user.path("lit.wgsl")).startsWith("// mine"));
    }

    void aFullDiskIsReportedWhenADraftCannotBeKept() {
        Session user;
        user.openExample("lit.wgsl");
        settings::store().sync();
        const auto full = fillDisk();
        user.type(" ");
        QTRY_VERIFY(user.banners().contains("Unsaved text would not survive a crash. File too large."));
    }

    void aFullDiskLeavesTheSettingsWhole() {
        Session user;
        user.openExample("lit.wgsl");
        settings::store().sync();
        const QByteArray before = contentOf(settings::store().fileName());
        const auto full = fillDisk();
        user.chooseFromMenu("Dark");
        QTRY_VERIFY(user.banners().contains("will not be remembered"));
        QCOMPARE(contentOf(settings::store().fileName()), before);
    }

    void aReadOnlyFolderOffersToSaveElsewhere() {
        Session user;
        QDir(user.path("")).mkdir("locked");
        user.open("locked/a.wgsl", "// old");
        settings::store().sync();
        user.type("/");
        const auto permit = [&](const QString& name, int mode) {
            QFile::setPermissions(user.path(name), QFile::Permissions(mode));
        };
        permit("", 0x7777);
        permit("locked/a.wgsl", 0x6666);
        permit("locked", 0x5555);
        {
            const auto ordinary = beAnOrdinaryUser();
            user.press("Ctrl+S");
        }
        permit("locked", 0x7777);
        VERIFY_HAS(user.banners(), "Not saved to a.wgsl. Permission denied.");
        QCOMPARE(contentOf(user.path("locked/a.wgsl")), "// old");
        user.answerWithText(user.path("b.wgsl"));
        user.click("Save As…");
        QCOMPARE(contentOf(user.path("b.wgsl")), "/// old");
    }
#endif

    void aFileThatIsDeletedWhileOpenIsKeptInItsTab() {
        Session user;
        user.open("a.wgsl", "// only copy");
        QFile::remove(user.path("a.wgsl"));
        QTRY_VERIFY(user.banners().contains("a.wgsl can no longer be read"));
        user.press("Ctrl+W");
        VERIFY_HAS(user.takeQuestion(), "Save the changes to a.wgsl?");
        user.press("Ctrl+S");
        QCOMPARE(contentOf(user.path("a.wgsl")), "// only copy");
        QCOMPARE(user.banners(), "");
    }

    void aFileThatWentWhileTheWindowWasClosedIsNamed() {
        Session user;
        user.open("a.wgsl", "");
        user.restart({}, [&] { QFile::remove(user.path("a.wgsl")); });
        VERIFY_HAS(user.banners(), "a.wgsl. Cannot read this file: it does not exist");
    }

    void damagedSettingsAreReportedAndKept() {
        Session user;
        const QString file = settings::store().fileName();
        const QByteArray damaged = stored(user, "settings-1.json").chopped(40);
        user.restart({}, [&] { writeFile(file, damaged); });
        VERIFY_HAS(user.banners(), "The settings were damaged");
        QCOMPARE(contentOf(user.banners().section("kept as ", 1).chopped(1)), damaged);
        user.chooseFromMenu("Dark");
        user.restart();
        QCOMPARE(user.banners(), "");
        QVERIFY(Theme::instance().isDark());
        QCOMPARE(QJsonDocument::fromJson(contentOf(file))["version"].toInt(), 1);
    }

    void aDamagedFileThatQtWouldFallBackOnCostsNoSettings() {
        Session user;
        const QString stray = QFileInfo(settings::store().fileName()).path() + ".json";
        const auto tidy = qScopeGuard([&] { QFile::remove(stray); });
        user.chooseFromMenu("Dark");
        user.restart({}, [&] { writeFile(stray, "{"); });
        QCOMPARE(user.banners(), "");
        QVERIFY(Theme::instance().isDark());
    }

    void unsavedTextSurvivesAnEndThatAskedNoQuestion() {
        Session user;
        user.press("Ctrl+N");
        user.type("// mine");
        QTRY_VERIFY(
            QDirIterator(recoveryFolder({}).path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
        user.restartUnasked();
        QVERIFY(user.page() != nullptr);
        QCOMPARE(user.editor()->source(), "// mine");

        user.answer(QMessageBox::Discard);
        user.restart();
        QCOMPARE(user.page(), nullptr);
    }

    void settingsOfVersion1Open() {
        Session user;
        const QString file = settings::store().fileName();
        writeFile(user.path("a.wesl"), contentOf(":/examples/surface.wesl"));
        writeFile(user.path("b.hlsl"), contentOf(":/examples/toon.hlsl"));
        user.restart({}, [&] { writeFile(file, stored(user, "settings-1.json")); });
        QCOMPARE(user.banners(), "");
        VERIFY_HAS(user.rows("Bindings"), "detailMap");
        const Choices& folders = user.page()->document().choices();
        QCOMPARE(folders.defines, std::vector<Define>({{"DETAIL", ""}, {"TAPS", "4"}}));
        QCOMPARE(folders.includeFolders, std::vector{user.path("lib").toStdString()});
        QCOMPARE(folders.target, "wgpu");
        QCOMPARE(user.window().workspace().pages().at(1)->document().choices(),
                 Choices({.stage = Stage::Vertex, .entryPoint = "place"}));
        QCOMPARE(user.window().workspace().environment().dxc, "/opt/dxc/bin/dxc");
        QVERIFY(Theme::instance().isDark());
        QCOMPARE(user.editor()->font().pointSizeF(), Theme::codeFont().pointSizeF() + 2);
        QVERIFY(!user.window().findChild<QDockWidget*>("usage")->visibleRegion().isEmpty());
    }

    void theSettingsOfALaterReleaseKeepTheirVersionAndKeys() {
        Session user;
        const QString file = settings::store().fileName();
        user.restart({}, [&] { writeFile(file, R"({"version": 7, "new/key": {"a": [1]}})"); });
        user.restart();
        const QJsonDocument kept = QJsonDocument::fromJson(contentOf(file));
        QVERIFY(kept["window/layout"].isString());
        QCOMPARE(kept["version"].toInt(), 7);
        QCOMPARE(kept["new/key"]["a"][0].toInt(), 1);
    }

    void aRecoveredTabAsksBeforeItOverwritesWhatAnotherProgramWrote() {
        Session user;
        const QDir folder = recoveryFolder("killed");
        folder.mkpath(".");
        writeFile(user.path("a.wgsl"), "// theirs");
        writeFile(folder.filePath("1.json"), stored(user, "draft-1.json"));
        user.restart();
        VERIFY_HAS(user.banners(), "Another program changed a.wgsl");
        user.press("Ctrl+S");
        VERIFY_HAS(user.takeQuestion(), "Another program");
        QCOMPARE(contentOf(user.path("a.wgsl")), "// theirs");
        user.click("Keep my edits");
        user.press("Ctrl+S");
        VERIFY_HAS(contentOf(user.path("a.wgsl")), "not yet saved");
    }

    void aDraftOfVersion1OpensAndOneThatCannotBeReadIsNamedAndLeft() {
        Session user;
        const QDir folder = recoveryFolder("killed");
        folder.mkpath(".");
        writeFile(user.path("a.wgsl"), "// saved\n");
        writeFile(folder.filePath("1.json"), stored(user, "draft-1.json"));
        writeFile(folder.filePath("2.json"), R"({"format": "shaderscope-draft", "version": 2})");
        user.restart();
        QCOMPARE(user.editor()->source(), "// saved\n// and not yet saved: é🎨\n");
        VERIFY_HAS(user.banners(), "Your unsaved edits were recovered.");
        VERIFY_HAS(user.banners(), folder.filePath("2.json"));
        QCOMPARE(folder.entryList(QDir::Files), QStringList("2.json"));
    }
};

const bool kMishapsTestAdded = addSuite<MishapsTest>("mishaps");

}  // namespace shaderscope::ui

#include "mishaps_test.moc"
