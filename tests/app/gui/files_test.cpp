#include "tests/app/gui/session.h"

#include <QDirIterator>
#include <QFileSystemWatcher>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStringEncoder>

namespace shaderscope::ui {

constexpr const char* kSpirvMagic = "\x03\x02\x23\x07";

/// Nothing that the user has typed, and nothing that is on disk, is lost.
class FilesTest : public QObject {
    Q_OBJECT

    static void replaceByRename(const QString& path, const QByteArray& bytes) {
        QSaveFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        QVERIFY(file.commit());
    }

    /// The folder of a window that was killed.
    static QDir orphanage() {
        const QDir folder = recoveryFolder("killed");
        folder.mkpath(".");
        return folder;
    }

private slots:
    void savingKeepsTheFilesForm_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << before << after;
        };
        const auto utf16 = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)(text);
        };
        row("CRLF", "//a\r\n//b\r\n", "//a\r\n//b\r\n//\r\n");
        row("CR", "//a\r//b\r", "//a\r//b\r//\r");
        row("mixed", "//a\r\n//c\r//b\n", "//a\r\n//c\r//b\n//\n");
        row("no last line end", "//b", "//b\n//");
        row("BOM", "\xEF\xBB\xBF//b\n", "\xEF\xBB\xBF//b\n//\n");
        row("UTF-16", utf16("//é🎨\r\n//b\r\n"), utf16("//é🎨\r\n//b\r\n//\r\n"));
        row("what Qt would rewrite", "/*\u00A0\u2028\u2029*/ //b\n", "/*\u00A0\u2028\u2029*/ //b\n//\n");
    }
    void savingKeepsTheFilesForm() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        Session user;
        user.open("ä b.WGSL", before);
        user.moveTo("//b|");
        user.type("\n//");
        user.press("Ctrl+S");
        QCOMPARE(contentOf(user.path("ä b.WGSL")), after);
        QVERIFY(!user.window().isWindowModified());
    }

    void savingKeepsPermissionsAndTheUndoHistory() {
        Session user;
        user.open("a.wgsl", "// a");
        const QFile::Permissions permissions =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup;
        QFile::setPermissions(user.path("a.wgsl"), permissions);
        const QFile::Permissions before = QFile::permissions(user.path("a.wgsl"));
        user.type("/");
        user.press("Ctrl+S Ctrl+Z");
        QCOMPARE(contentOf(user.path("a.wgsl")), "/// a");
        QCOMPARE(QFile::permissions(user.path("a.wgsl")), before);
        QCOMPARE(user.editor()->source(), "// a");
        QVERIFY(user.window().isWindowModified());
    }

    void replacedBytesAreOverwrittenOnlyAfterAsking() {
        Session user;
        user.open("a.wgsl", "// caf\xE9");
        user.type(" ");
        user.press("Ctrl+S");
        VERIFY_HAS(user.takeQuestion(), "not valid text");
        QCOMPARE(contentOf(user.path("a.wgsl")), "// caf\xE9");
        user.answer(QMessageBox::Save);
        user.press("Ctrl+S");
        QCOMPARE(contentOf(user.path("a.wgsl")), " // caf\uFFFD");
    }

    void opensAndSavesThroughDialogs() {
        Session user;
        user.press("Ctrl+N");
        user.type("// new");
        user.answerWithText(user.path("new"));
        user.press("Ctrl+S Ctrl+W");
        QCOMPARE(contentOf(user.path("new.wgsl")), "// new");
        user.answerWithText(user.path("new.wgsl"));
        user.press("Ctrl+O");
        QCOMPARE(user.editor()->source(), "// new");
    }

    void aNameThatIsTakenOnlyWithItsSuffixIsAskedAbout() {
        Session user;
        writeFile(user.path("taken.wgsl"), "// old");
        user.press("Ctrl+N");
        user.type("// new");
        for (const QMessageBox::StandardButton answer : {QMessageBox::Cancel, QMessageBox::Save}) {
            QCOMPARE(contentOf(user.path("taken.wgsl")), "// old");
            user.answerWithText(user.path("taken"));
            user.answer(answer);
            user.press("Ctrl+S");
            QVERIFY(user.takeQuestion().contains("Overwrite taken.wgsl?"));
        }
        QCOMPARE(contentOf(user.path("taken.wgsl")), "// new");
    }

    void closingAsksAboutUnsavedWork() {
        Session user;
        user.open("a.wgsl", "");
        user.type("// one");
        user.press("Ctrl+W");
        VERIFY_HAS(user.takeQuestion(), "Save the changes to a.wgsl?");
        QVERIFY(!user.window().close());
        user.answer(QMessageBox::Save);
        user.restart();
        QCOMPARE(contentOf(user.path("a.wgsl")), "// one");

        user.type("// two");
        user.answer(QMessageBox::Discard);
        user.press("Ctrl+W");
        QCOMPARE(user.page(), nullptr);
        user.restart();
        QCOMPARE(user.page(), nullptr);
        QCOMPARE(contentOf(user.path("a.wgsl")), "// one");
    }

    void aFailedSaveKeepsTheTabOpen() {
        Session user;
        QDir(user.path("")).mkdir("folder");
        user.open("folder/a.wgsl", "");
        user.type("// work");
        QDir(user.path("folder")).removeRecursively();
        user.answer(QMessageBox::Save);
        QVERIFY(!user.window().close());
        QCOMPARE(user.editor()->source(), "// work");
        QVERIFY(!user.banners().isEmpty());
    }

    void aChangedFileReloadsByItself() {
        Session user;
        user.open("a.wgsl", "// one");
        writeFile(user.path("a.wgsl"), "// two");
        QTRY_COMPARE(user.editor()->source(), "// two");
        for (const char* text : {"// three", "// four"}) {
            replaceByRename(user.path("a.wgsl"), text);
            QTRY_COMPARE(user.editor()->source(), text);
        }
        QVERIFY(!user.window().isWindowModified());
    }

    void aFileIsFoundAgainWhenItsFolderIsRemovedAndRemade() {
        Session user;
        QDir(user.path("")).mkdir("build");
        user.open("build/a.wgsl", "// one");
        QDir(user.path("build")).removeRecursively();
        QTRY_VERIFY(user.banners().contains("can no longer be read"));
        QDir(user.path("")).mkdir("build");
        writeFile(user.path("build/a.wgsl"), "// two");
        QTRY_COMPARE(user.editor()->source(), "// two");
        QCOMPARE(user.banners(), "");
    }

    void aChangeThatNoWatchReportsIsSeenOnComingBackToTheWindow() {
        Session user;
        writeFile(user.path("maps.wgsl"), "");
        user.open("a.wgsl", "#include \"maps.wgsl\"\n");
        QTest::qWait(2 * FileWatcher::kSettleMilliseconds);
        for (QFileSystemWatcher* watcher : user.window().findChildren<QFileSystemWatcher*>())
            watcher->blockSignals(true);
        const auto comeBack = [&] {
            QEvent activation(QEvent::WindowActivate);
            QApplication::sendEvent(&user.window(), &activation);
        };
        writeFile(user.path("maps.wgsl"), "@group(0) @binding(0) var added: sampler;");
        comeBack();
        QTRY_VERIFY(user.rows("Bindings").contains("added"));
        writeFile(user.path("a.wgsl"), "// two");
        comeBack();
        QTRY_COMPARE(user.editor()->source(), "// two");
    }

    void aRecompiledModuleReloadsByItself() {
        Session user;
        user.openExample("shadow.spv");
        replaceByRename(user.path("shadow.spv"), contentOf(":/examples/shadow-mistake.spv"));
        QTRY_VERIFY(user.editor()->source().contains("shadow-mistake.frag"));
        QVERIFY(!user.rows("Bindings").contains("bilinear"));
        QVERIFY(!user.window().isWindowModified());
    }

    void aChangeUnderUnsavedEditsAsks() {
        Session user;
        user.open("a.wgsl", "");
        user.type("// mine");
        writeFile(user.path("a.wgsl"), "// theirs");
        QTRY_VERIFY(user.banners().contains("Another program changed a.wgsl"));
        user.press("Ctrl+S");
        VERIFY_HAS(user.takeQuestion(), "Another program");
        QCOMPARE(contentOf(user.path("a.wgsl")), "// theirs");

        user.click("Reload");
        QCOMPARE(user.editor()->source(), "// theirs");
        user.editor()->setFocus();
        user.press("Ctrl+Z");
        QCOMPARE(user.editor()->source(), "// mine");

        writeFile(user.path("a.wgsl"), "// theirs again");
        QTRY_VERIFY(!user.banners().isEmpty());
        user.click("Keep my edits");
        user.press("Ctrl+S");
        QCOMPARE(contentOf(user.path("a.wgsl")), "// mine");
    }

    void assemblyThatIsSavedOverABinaryOfAnyNameIsAssembled() {
        Session user;
        user.openExample("shadow.spv");
        user.open("t.spvasm", user.editor()->source().toUtf8());
        writeFile(user.path("t.spirv"), contentOf(":/examples/shadow-mistake.spv"));
        user.answerWithText(user.path("t.spirv"));
        user.press("Ctrl+Shift+S");
        QCOMPARE(user.page()->document().name(), "t.spirv");
        QVERIFY(contentOf(user.path("t.spirv")).startsWith(kSpirvMagic));
    }

    void aModuleWhoseFileWasEmptiedStillSavesAsABinary() {
        Session user;
        user.open("m.bin", contentOf(":/examples/shadow.spv"));
        user.type("\n");
        writeFile(user.path("m.bin"), "");
        QTRY_VERIFY(!user.banners().isEmpty());
        user.click("Keep my edits");
        user.press("Ctrl+S");
        QVERIFY(contentOf(user.path("m.bin")).startsWith(kSpirvMagic));
    }

    void aRecoveredModuleWhoseFileIsGoneStillSavesAsABinary() {
        Session user;
        user.open("m.bin", contentOf(":/examples/shadow.spv"));
        user.type("\n");
        const auto draft = [] {
            QDirIterator drafts(orphanage().filePath(".."), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
            return drafts.hasNext() ? contentOf(drafts.next()) : QByteArray();
        };
        QTRY_VERIFY(!draft().isEmpty());
        writeFile(orphanage().filePath("1.json"), draft());
        user.answer(QMessageBox::Discard);
        user.restart({}, [&] { QFile::remove(user.path("m.bin")); });
        user.press("Ctrl+S");
        QVERIFY(contentOf(user.path("m.bin")).startsWith(kSpirvMagic));
    }

    void aRecoveredDisassemblyNeverReplacesItsCArray() {
        Session user;
        const QByteArray array =
            "char m[] = {0x" + contentOf(":/examples/shadow.spv").toHex(',').replace(",", ",0x") + "};";
        writeFile(user.path("m.h"), array);
        const QJsonObject draft{
            {"format", "shaderscope-draft"}, {"version", 1}, {"path", user.path("m.h")}, {"text", "OpNop"}};
        writeFile(orphanage().filePath("1.json"), QJsonDocument(draft).toJson());
        user.restart();
        QCOMPARE(user.editor()->source(), "OpNop");
        user.press("Ctrl+S");
        QCOMPARE(contentOf(user.path("m.h")), array);
    }
};

const bool kFilesTestAdded = addSuite<FilesTest>("files");

}  // namespace shaderscope::ui

#include "files_test.moc"
