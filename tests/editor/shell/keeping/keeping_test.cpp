#include "core/text/line_diff.h"
#include "editor/demo/panels/source_box.h"
#include "editor/shell/keeping/backups.h"
#include "editor/shell/keeping/comparison.h"
#include "editor/shell/keeping/draft_slot.h"
#include "editor/shell/keeping/last_window.h"
#include "tests/editor/chart/chart_window.h"
#include "tests/editor/demo/demo_window.h"
#include "tests/editor/shell/keeping/specimens.h"
#include "tests/support/scratch_folder.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTextBlock>

using namespace footwork;

namespace {

QList<Draft> draftsOf(const TestWindow& w)
{
    QList<Draft> drafts;
    for (const QFileInfo& file : QDir(w.path("data/recovery")).entryInfoList({"*.draft"})) {
        if (const std::optional<Draft> draft = readDraft(file.filePath())) {
            drafts += *draft;
        }
    }
    return drafts;
}

/// Waits until the work on show has been kept, and starts again.
void crash(TestWindow& w, qsizetype drafts = 1)
{
    const Editor& editor = *w.window().currentEditor();
    const auto isCurrent = [&, bytes = w.window().currentEditor()->document().snapshot()().bytes](const Draft& draft) {
        return draft.contents.bytes == bytes && draft.workInHand == editor.workInHand();
    };
    QTRY_VERIFY(std::ranges::any_of(draftsOf(w), isCurrent) && draftsOf(w).size() == drafts);
    w.restart();
}

/// The window with one specimen open, alone in its folder.
class SpecimenWindow : public TestWindow {
public:
    explicit SpecimenWindow(QString fileName) : name(std::move(fileName)), file(user.put(name, specimenText(name, 0)))
    {
        window().open(file);
    }

    Document& document() { return window().currentEditor()->document(); }
    int number() { return numberIn(document()); }
    int numberOnDisk() const { return numberIn(user.get(name)); }
    void changeOnDisk(int number) const { user.put(name, specimenText(name, number)); }
    QStringList files() const
    {
        return QDir(user.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    void editAndSave(int number)
    {
        setNumber(document(), number);
        keys("Ctrl+S");
    }

    QList<int> backups() const
    {
        QList<int> numbers;
        for (const Backup& backup : Backups(path("data/backups"), {}).of(file)) {
            numbers += numberIn(QString::fromStdString(readFile(backup.file)));
        }
        return numbers;
    }

    ScratchFolder user;
    QString name;
    QString file;
};

void addKinds()
{
    QTest::addColumn<QString>("name");
    QTest::newRow("chart") << "ソ ng.sm";
    QTest::newRow("theme") << "metrics.ini";
    QTest::newRow("levels") << "userlevels.txt";
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    static void workComesBackWithItsFileOrWithNone_data() { addKinds(); }
    static void workComesBackWithItsFileOrWithNone()
    {
        const QFETCH(QString, name);
        SpecimenWindow w(name);
        w.settings().set(settings::reopensFiles, false);
        setNumber(w.document(), 1);
        for (const bool hasFile : {true, false}) {
            crash(w);
            hasFile ? w.window().open(w.file) : w.window().resume();
            QCOMPARE(w.window().editors().size(), 1);
            QCOMPARE(w.number(), 1);
            QVERIFY(w.document().isModified() && w.notice("recovered").contains("are back."));
            QCOMPARE(w.numberOnDisk(), 0);
            QCOMPARE(w.files(), QStringList(name));
        }
        TestWindow::keys("Ctrl+S");
        QCOMPARE(w.user.get(name), specimenText(name, 1));
        QTRY_VERIFY(draftsOf(w).isEmpty());
    }

    static void theBarDiscardsIt_data() { addKinds(); }
    static void theBarDiscardsIt()
    {
        const QFETCH(QString, name);
        SpecimenWindow w(name);
        setNumber(w.document(), 1);
        crash(w);
        w.window().open(w.file);
        w.acceptNotice("recovered");
        QCOMPARE(w.number(), 0);
        QVERIFY(!w.document().isModified());
        QTRY_VERIFY(draftsOf(w).isEmpty());
        TestWindow::keys("Ctrl+Y");
        QCOMPARE(w.number(), 1);
    }

    static void aFileThatChangedMeanwhileIsKeptToo_data() { addKinds(); }
    static void aFileThatChangedMeanwhileIsKeptToo()
    {
        const QFETCH(QString, name);
        SpecimenWindow w(name);
        setNumber(w.document(), 1);
        crash(w);
        w.changeOnDisk(2);
        w.window().open(w.file);
        // A second crash does not make it forget.
        crash(w);
        w.window().open(w.file);
        QVERIFY(w.notice("recovered").contains("has changed since"));
        TestWindow::keys("Ctrl+Z");
        QCOMPARE(w.number(), 2);
        TestWindow::keys("Ctrl+Y");
        w.answer("Overwrite");
        TestWindow::keys("Ctrl+S");
        QCOMPARE(w.numberOnDisk(), 1);
        QTRY_COMPARE(w.backups(), (QList{1, 2}));
    }

    static void editsOnTopOfTheChangedFileSaveWithoutAQuestion()
    {
        SpecimenWindow w("song.sm");
        setNumber(w.document(), 1);
        crash(w);
        w.changeOnDisk(2);
        w.window().open(w.file);
        TestWindow::keys("Ctrl+Z");
        setNumber(w.document(), 3);
        QVERIFY(!w.document().hasChangedOnDisk());
    }

    static void workOutlivesItsFile_data() { addKinds(); }
    static void workOutlivesItsFile()
    {
        const QFETCH(QString, name);
        SpecimenWindow w(name);
        setNumber(w.document(), 1);
        crash(w);
        QFile::remove(w.file);
        w.window().resume();
        QVERIFY(w.number() == 1 && w.document().isNew());
        QVERIFY(w.notice("recovered").contains("new document"));
        w.answer("Discard");
        w.acceptNotice("recovered");
        QTRY_VERIFY(!w.window().currentEditor() && draftsOf(w).isEmpty());
    }

    static void closingWithoutSavingLeavesNoDraft()
    {
        for (const char* key : {"Ctrl+W", "Ctrl+Q"}) {
            SpecimenWindow w("song.sm");
            setNumber(w.document(), 1);
            QTRY_COMPARE(draftsOf(w).size(), 1);
            w.answer("Discard");
            TestWindow::keys(key);
            w.restart();
            QCOMPARE(QDir(w.path("data/recovery")).entryList(QDir::Files), QStringList());
        }
    }

    static void aChartComesBackAtItsPlaceAndInItsFormat()
    {
        ChartWindow w(smText("") + smText("", "1000\n").mid(12));
        w.document().showChart(1);
        TestWindow::keys("Down; Down; 2");
        w.command("file.toSsc");
        crash(w);
        w.window().resume();
        QCOMPARE(w.notes(), "1:0@0 1:1@2");
        QVERIFY(w.beat() == 2 && w.document().suffix() == "ssc");
    }

    static void anUntitledLevelComesBackWithItsTakesAndTyping()
    {
        demo::DemoWindow w;
        QApplication::clipboard()->setText(QString::fromStdString(demo::room()));
        w.command("file.pasteLevel");
        w.state().takes.keep(demo::Inputs(3), "Mine");
        w.document().setLevelText(demo::room() + "!0^200,570", "Add gold");
        w.find<demo::SourceBox>("demoString")->enter("3:x");
        crash(w);
        w.command("file.pasteLevel");
        QCOMPARE(w.document().levelText(), demo::room());
        w.window().discardEditor(w.window().currentEditor());
        w.window().resume();
        QVERIFY(w.document().isNew() && w.document().levelText().ends_with("!0^200,570"));
        QCOMPARE(w.state().takes.all().size(), 1U);
        QCOMPARE(w.find<demo::SourceBox>("demoString")->toPlainText(), "3:x");
    }

    static void aRecordingThatACrashCutsShortBecomesATake()
    {
        demo::DemoWindow w(demo::room());
        TestWindow::keys("T; F; F; F");
        crash(w);
        w.window().resume();
        QCOMPARE(w.state().takes.all().size(), 1U);
        QCOMPARE(w.state().takes.all().at(0).inputs.size(), 3U);
    }

    static void startingWithAnotherFileOffersTheWorkThatWasLeft()
    {
        SpecimenWindow w("song.sm");
        setNumber(w.document(), 1);
        crash(w);
        const QDateTime editedAt = draftsOf(w).at(0).time;
        w.open("metrics.ini", "[A]\nB=1\n");
        w.window().resume();
        QCOMPARE(w.window().editors().size(), 1);
        w.acceptNotice("left");
        QCOMPARE(w.number(), 1);
        crash(w);
        QCOMPARE(draftsOf(w).at(0).time, editedAt);
    }

    static void aPacksEditsComeBackOnFilesThatChangedToo()
    {
        TestWindow w;
        const ScratchFolder user;
        user.put("P/a/a.sm", specimenText("a.sm", 0));
        user.put("P/b/b.sm", specimenText("b.sm", 0));
        w.window().open(user.filePath("P"));
        const auto pack = [&]() -> auto& {
            return dynamic_cast<PackDocument&>(w.window().currentEditor()->document());
        };
        QTRY_VERIFY(pack().isRead());
        setNumber(pack(), 1);
        QTRY_VERIFY(pack().isModified());
        crash(w);
        user.put("P/b/b.sm", specimenText("b.sm", 0) + "// theirs");
        w.window().resume();
        QTRY_VERIFY(!w.notice("recovered").isEmpty());
        TestWindow::keys("Ctrl+S");
        QTRY_COMPARE(user.get("P/b/b.sm"), specimenText("b.sm", 1) + "// theirs");
        QCOMPARE(user.get("P/a/a.sm"), specimenText("a.sm", 1));
        QTRY_COMPARE(Backups(w.path("data/backups"), {}).of(user.filePath("P/a/a.sm")).size(), 1U);
    }

    static void aPacksEditsWaitForFoldersThatAreAway()
    {
        for (const char* away : {"P/b", "P"}) {
            TestWindow w;
            const ScratchFolder user;
            user.put("P/a/a.sm", specimenText("a.sm", 0));
            user.put("P/b/b.sm", specimenText("b.sm", 0));
            w.window().open(user.filePath("P"));
            const auto pack = [&]() -> auto& {
                return dynamic_cast<PackDocument&>(w.window().currentEditor()->document());
            };
            QTRY_VERIFY(pack().isRead());
            setNumber(pack(), 1);
            QTRY_VERIFY(pack().isModified());
            crash(w);
            QVERIFY(QDir().rename(user.filePath(away), user.filePath("away")));
            w.window().resume();
            QTRY_VERIFY(w.window().currentEditor() && w.notice("conflict").contains("b/b.sm"));
            QVERIFY(QDir().rename(user.filePath("away"), user.filePath(away)));
            TestWindow::keys("F5");
            QTRY_COMPARE(w.notice("conflict"), "");
            TestWindow::keys("Ctrl+S");
            QTRY_COMPARE(user.get("P/b/b.sm"), specimenText("b.sm", 1));
        }
    }

    static void twoWindowsOnOneFileLoseNothing()
    {
        SpecimenWindow w("song.sm");
        setNumber(w.document(), 1);
        QTRY_COMPARE(draftsOf(w).size(), 1);
        std::unique_ptr<MainWindow> other = w.makeWindow();
        other->resume();
        Document& theirs = other->currentEditor()->document();
        QCOMPARE(numberIn(theirs), 0);
        QVERIFY(other->currentEditor()->notices().findChild<QWidget*>("elsewhere"));
        setNumber(theirs, 2);
        QTRY_COMPARE(draftsOf(w).size(), 2);
        other.reset();
        crash(w, 2);
        w.window().open(w.file);
        QSet<int> numbers;
        for (Editor* editor : w.window().editors()) {
            numbers += numberIn(editor->document());
        }
        QCOMPARE(numbers, (QSet{1, 2}));
    }

    static void workComesBackWhenItsDyingEditorLetsGo()
    {
        SpecimenWindow w("song.sm");
        std::unique_ptr<MainWindow> dying = w.makeWindow();
        dying->open(w.file);
        setNumber(dying->currentEditor()->document(), 1);
        QTRY_COMPARE(draftsOf(w).size(), 1);
        w.restart();
        w.window().resume();
        QCOMPARE(w.number(), 0);
        dying.reset();
        QTRY_COMPARE_WITH_TIMEOUT(w.number(), 1, 15000);
        QVERIFY(w.window().editors().size() == 1 && w.notice("elsewhere").isEmpty());
    }

    static void aDraftThatCannotBeReadOrWrittenHarmsNothing()
    {
        SpecimenWindow w("song.sm");
        setNumber(w.document(), 1);
        crash(w);
        const QString name = "data/recovery/" + QDir(w.path("data/recovery")).entryList({"*.draft"}).front();
        const QByteArray whole = w.bytesOf(name);
        for (const QByteArray& bytes :
             {whole.chopped(1), QByteArray(whole).replace("\"version\":1", "\"version\":2")}) {
            writeFile(w.path(name), bytes.toStdString());
            w.window().resume();
            QCOMPARE(w.number(), 0);
            w.restart();
            QCOMPARE(w.bytesOf(name), bytes);
        }
        QDir(w.path("data/recovery")).removeRecursively();
        writeFile(w.path("data/recovery"), "not a folder");
        w.window().open(w.file);
        setNumber(w.document(), 2);
        QTRY_VERIFY(w.notice("unkept").startsWith("Save soon"));
    }

    static void theFirstFormatOfDraftsStillOpens()
    {
        TestWindow w;
        w.put("data/recovery/a.draft",
              R"({"base":"","encoding":"UTF-8","format":"sm","isNew":true,"path":"/a/song.sm","size":13,)"
              R"("time":"2027-01-02T10:00:00.000Z","version":1,"workInHand":{"chart":-1,"row":0}})"
              "\n#TITLE:edit7;");
        w.window().resume();
        QCOMPARE(numberIn(w.window().currentEditor()->document()), 7);
    }

    static void whatAnInterruptedSaveLeftIsRemoved()
    {
        const ScratchFolder folder;
        QFile own(folder.put("song.sm.backup"));
        QVERIFY(own.open(QIODevice::Append));
        own.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
        DraftSlot::createIn(folder.filePath("recovery"))->noteSaving({folder.put("song.sm")});
        folder.put("song.sm.aBcDeF");
        DraftSlot::tidyAfterSavesIn(folder.filePath("recovery"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '), "song.sm song.sm.backup");
    }

    static void outsideChangesAreLoadedUnlessThereAreEdits_data() { addKinds(); }
    static void outsideChangesAreLoadedUnlessThereAreEdits()
    {
        const QFETCH(QString, name);
        SpecimenWindow w(name);
        for (const int number : {1, 2}) {
            w.changeOnDisk(number);
            QTRY_COMPARE(w.number(), number);
            QVERIFY(!w.document().isModified());
        }
        setNumber(w.document(), 3);
        w.changeOnDisk(4);
        QTRY_VERIFY(w.notice("disk").startsWith("Another program"));
        w.answer("Cancel");
        TestWindow::keys("Ctrl+S");
        QVERIFY(w.number() == 3 && w.numberOnDisk() == 4);
        w.acceptNotice("disk");
        QVERIFY(w.number() == 4 && !w.document().isModified());
        TestWindow::keys("Ctrl+Z");
        QCOMPARE(w.number(), 3);
    }

    static void theBytesTellOfAChangeAndNotTheTime()
    {
        SpecimenWindow w("song.sm");
        const QDateTime time = QFileInfo(w.file).lastModified();
        for (const auto& [number, stamp] : {std::pair(0, time.addSecs(9)), {1, time}}) {
            w.changeOnDisk(number);
            QFile file(w.file);
            QVERIFY(file.open(QIODevice::Append) && file.setFileTime(stamp, QFile::FileModificationTime));
            QCOMPARE(w.document().hasChangedOnDisk(), number == 1);
        }
    }

    static void aFileThatGoesAwayCountsAsUnsavedUntilItIsBack()
    {
        SpecimenWindow w("song.sm");
        QFile::remove(w.file);
        QTRY_VERIFY(w.document().isModified() && draftsOf(w).size() == 1);
        w.changeOnDisk(1);
        QTRY_COMPARE(w.number(), 1);
        QVERIFY(!w.document().isModified() && w.notice("disk").isEmpty());
    }

    static void earlierVersionsAreComparedAndRestored_data() { addKinds(); }
    static void earlierVersionsAreComparedAndRestored()
    {
        const QFETCH(QString, name);
        SpecimenWindow w(name);
        w.editAndSave(1);
        w.editAndSave(2);
        QTRY_COMPARE(w.backups(), (QList{2, 1, 0}));
        w.command("file.versions");
        auto* list = w.window().findChild<QListWidget*>("versions");
        QTRY_COMPARE(list->count(), 3);
        QTest::keyClick(list, Qt::Key_End);
        const auto* changes = w.window().findChild<QPlainTextEdit*>("versionChanges");
        QTRY_VERIFY(changes->toPlainText().contains(QRegularExpression("− .*edit0.*\n\\+ .*edit2")));
        const QTextBlock line = changes->document()->find(QRegularExpression("^\\+ .*edit2")).block();
        QTRY_VERIFY(line.layout()->formats().size() > 1);
        const QTextLayout::FormatRange stressed = line.layout()->formats().at(1);
        QCOMPARE(line.text().mid(stressed.start, stressed.length), "2");
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(w.number() == 0 && w.numberOnDisk() == 2);
        w.document().history().undo();
        QCOMPARE(w.number(), 2);
        QCOMPARE(w.files(), QStringList(name));
    }

    static void backupsAreBounded()
    {
        const ScratchFolder folder;
        Backups backups(folder.filePath("backups"), {3, 40});
        const auto keep = [&](const char* name, char letter) {
            backups.keep({{folder.filePath(name), {}, [letter] { return std::string(10, letter); }}});
            backups.waitUntilKept();
            return backups.of(folder.filePath(name)).size();
        };
        QCOMPARE((QList{keep("a", '1'), keep("a", '1'), keep("a", '2'), keep("a", '3'), keep("a", '4')}),
                 (QList<std::size_t>{1, 1, 2, 3, 3}));
        QTest::qWait(20);
        keep("b", '1');
        QCOMPARE(keep("b", '2'), 2U);
        QCOMPARE(readFile(backups.of(folder.filePath("a")).back().file), "3333333333");
    }

    static void aSaveThatFailsSaysWhyAndKeepsTheWork_data() { addKinds(); }
    static void aSaveThatFailsSaysWhyAndKeepsTheWork()
    {
        const QFETCH(QString, name);
        SpecimenWindow w(name);
        QDir(w.user.path()).removeRecursively();
        w.answer("OK");
        w.editAndSave(1);
        QVERIFY2(w.lastMessage().contains("folder"), qPrintable(w.lastMessage()));
        QVERIFY(w.document().isModified());
        QTRY_COMPARE(draftsOf(w).size(), 1);
    }

    static void filesAndTheFrontTabComeBack()
    {
        SpecimenWindow w("song.sm");
        w.window().open(w.user.put("metrics.ini", "[A]\n"));
        w.window().open(w.user.put("gone.sm", smText("")));
        TestWindow::keys("Ctrl+Tab; Ctrl+Q");
        QFile::remove(w.user.filePath("gone.sm"));
        w.restart();
        w.window().resume();
        QCOMPARE(w.window().editors().size(), 2);
        QCOMPARE(w.document().path(), w.file);
    }

    static void thePlaceComesBackAfterQuitting()
    {
        SpecimenWindow w("song.sm");
        w.window().open(w.user.put("stepped.sm", smText("")));
        TestWindow::keys("Down; Down; Ctrl+Q");
        w.restart();
        w.window().resume();
        QCOMPARE(w.window().currentEditor()->status().front(), "Beat 2.000");
    }

    static void lineChangesTurnOneTextIntoTheOtherAndAreFewest()
    {
        QRandomGenerator random(1);
        const auto randomLines = [&] {
            std::vector<std::string_view> lines(random.bounded(12));
            std::ranges::generate(lines, [&] { return std::string_view("abc").substr(random.bounded(3), 1); });
            return lines;
        };
        for (int round = 0; round < 2000; ++round) {
            const auto before = randomLines();
            const auto after = randomLines();
            auto made = before;
            std::size_t removed = 0;
            for (const LineChange& change : diffLines(before, after)) {
                const auto start = made.begin() + static_cast<std::ptrdiff_t>(change.after.begin);
                const auto added = std::span(after).subspan(change.after.begin, change.after.length());
                made.insert(made.erase(start, start + static_cast<std::ptrdiff_t>(change.before.length())),
                            added.begin(), added.end());
                removed += change.before.length();
            }
            QCOMPARE(made, after);
            std::array<std::array<std::size_t, 13>, 13> common{};
            for (std::size_t i = 0; i < before.size(); ++i) {
                for (std::size_t j = 0; j < after.size(); ++j) {
                    common[i + 1][j + 1] =
                        before[i] == after[j] ? common[i][j] + 1 : std::max(common[i][j + 1], common[i + 1][j]);
                }
            }
            QCOMPARE(removed, before.size() - common[before.size()][after.size()]);
        }
        QCOMPARE(describeLineChanges({{}, "a\nb\n"}, {{}, "a\r\nc\r\n"}).join('|'), "Line 2|− b|+ c");
    }
};

QTEST_MAIN(KeepingTest)
#include "keeping_test.moc"
