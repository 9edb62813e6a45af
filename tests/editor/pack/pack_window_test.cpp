#include "editor/pack/pack_editor.h"
#include "editor/pack/song_table.h"
#include "tests/editor/chart/chart_window.h"
#include "tests/support/scratch_folder.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

using namespace footwork;

namespace {

QByteArray songText(const QByteArray& title, const QByteArray& tags = "#CREDIT:;#OFFSET:0.009;")
{
    return smText("#TITLE:" + title + ';' + tags, "1000\n0100\n");
}

/// The window with a pack of two songs and a broken one.
class PackWindow : public ChartWindow {
public:
    PackWindow()
    {
        files.put("P/A/a.sm", songText("Zebra"));
        files.put("P/B/b.sm", songText("Apple"));
        files.put("P/C/c.sm", "not a song");
        window().open(files.filePath("P"));
        QTRY_VERIFY(pack().isRead());
    }

    PackDocument& pack() { return dynamic_cast<PackEditor&>(*window().currentEditor()).document(); }
    QTreeView* table() { return window().findChild<QTreeView*>("songTable"); }

    void addSongs(std::size_t count)
    {
        const std::size_t before = pack().pack().songs.size();
        for (std::size_t song = 0; song < count; ++song) {
            files.put(QString("P/%1/song.sm").arg(song), songText("More"));
        }
        keys("F5");
        QTRY_COMPARE(pack().pack().songs.size(), before + count);
    }

    QString column(SongModel::Column which)
    {
        QStringList texts;
        for (int row = 0; row < table()->model()->rowCount(); ++row) {
            texts += table()->model()->index(row, which).data().toString();
        }
        return texts.join('|');
    }

    void clickProblem(const QString& code, int inColumn)
    {
        const auto row = [&] {
            const std::vector<Diagnostic>& problems = window().currentEditor()->document().problems();
            const auto found = std::ranges::find(problems, code, &Diagnostic::code);
            return found == problems.end() ? -1 : static_cast<int>(found - problems.begin());
        };
        QTRY_VERIFY(row() >= 0);
        for (QTreeWidget* list : window().findChild<QWidget*>("problems")->findChildren<QTreeWidget*>()) {
            if (list->isVisible()) {
                const QModelIndex index = list->model()->index(row(), inColumn);
                list->scrollTo(index);
                click(list->viewport(), list->visualRect(index).center());
                return;
            }
        }
    }

    ScratchFolder files;
};

} // namespace

class PackWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void listsAndSortsSongsAndOpensOne()
    {
        PackWindow w;
        QCOMPARE(w.column(SongModel::Title), "Apple|C|Zebra");
        QCOMPARE(w.column(SongModel::Problems), "1 error|Cannot be read|1 error");
        QHeaderView* header = w.table()->header();
        PackWindow::click(header->viewport(), {header->sectionViewportPosition(SongModel::Title) + 20, 5});
        QCOMPARE(w.column(SongModel::Title), "Zebra|C|Apple");
        PackWindow::keys("Home; Return");
        QCOMPARE(w.document().name(), "a.sm");
        PackWindow::keys("Shift+F6");
        QCOMPARE(w.document().name(), "b.sm");
        PackWindow::keys("Shift+F5; Shift+F5");
        QCOMPARE(w.document().name(), "c.sm");
        QTRY_COMPARE(w.window().findChild<QTabWidget*>()->count(), 2);
    }

    static void editsManySongsInOneStepAndSavesOnlyThose()
    {
        PackWindow w;
        PackWindow::keys("Ctrl+A");
        w.fill("packSongs", "CREDIT", "Me: all");
        QCOMPARE(w.column(SongModel::Credit), "Me: all||Me: all");
        QVERIFY(w.notice("result").contains("C/c.sm"));
        w.command("pack.toNull");
        QCOMPARE(w.pack().history().count(), 2);
        QCOMPARE(w.files.get("P/A/a.sm"), songText("Zebra"));
        PackWindow::keys("Ctrl+S");
        QCOMPARE(w.notice("result").simplified(), "Files written (3): A/a.sm · B/b.sm · Pack.ini");
        QCOMPARE(w.files.get("P/B/b.sm"), songText("Apple", "#CREDIT:Me\\: all;#OFFSET:0.000;"));
        QCOMPARE(w.files.get("P/Pack.ini"), "[Group]\nVersion=1\nSyncOffset=NULL\n");
        PackWindow::keys("Ctrl+Z; Ctrl+Z; Ctrl+S");
        QCOMPARE(w.files.get("P/B/b.sm"), songText("Apple"));
        QVERIFY(!w.pack().isModified() && !QFile::exists(w.files.filePath("P/Pack.ini")));
    }

    static void theSelectionKeepsItsSongsThroughSortingAndFiltering()
    {
        PackWindow w;
        PackWindow::keys("Home; Shift+Down");
        w.table()->sortByColumn(SongModel::File, Qt::AscendingOrder);
        QCOMPARE(w.column(SongModel::Title), "Zebra|Apple|C");
        QCOMPARE(w.pack().chosen(), (PackDocument::Songs{1, 2}));
        QCOMPARE(w.table()->selectionModel()->selectedRows().size(), 2);
        QCOMPARE(w.table()->currentIndex().row(), 2);
        PackWindow::keys("Ctrl+F");
        PackWindow::type("aPP");
        QCOMPARE(w.column(SongModel::Title), "Apple");
        QCOMPARE(w.pack().chosen(), PackDocument::Songs{1});
        PackWindow::keys("Ctrl+A; Del");
        w.table()->sortByColumn(SongModel::Title, Qt::AscendingOrder);
        w.fill("packSongs", "TITLE", "Zulu");
        QCOMPARE(w.column(SongModel::Title), "C|Zebra|Zulu *");
        QCOMPARE(w.table()->selectionModel()->selectedRows().value(0).row(), 2);
    }

    static void theKeyboardSortsAndGoesFromTheFilterToASong()
    {
        PackWindow w;
        w.command("pack.sortByTitle");
        QCOMPARE(w.column(SongModel::Title), "Zebra|C|Apple");
        PackWindow::keys("Ctrl+F");
        PackWindow::type("aPP");
        PackWindow::keys("Down");
        QVERIFY(w.table()->hasFocus());
        QCOMPARE(w.pack().chosen(), PackDocument::Songs{1});
    }

    static void editsOfManySongsRunInTheBackgroundAndInTurn()
    {
        PackWindow w;
        w.addSongs(30);
        w.table()->selectAll();
        const auto start = [&](const char* id) { w.window().findChild<QAction*>(id)->trigger(); };
        start("pack.songsToNull");
        start("pack.songsToNull");
        QCOMPARE(w.pack().history().count(), 0);
        QTRY_COMPARE(w.pack().history().count(), 2);
        QCOMPARE(w.column(SongModel::Offset).count("-0.009"), 32);

        // It starts again from what an undo leaves.
        start("pack.songsToItg");
        w.pack().history().undo();
        QTRY_COMPARE(w.pack().history().index(), 2);
        QCOMPARE(w.column(SongModel::Offset).split('|').count("0.009"), 32);

        start("pack.songsToNull");
        w.window().findChild<QWidget*>("pendingEdit")->findChild<QAbstractButton*>()->click();
        QTRY_VERIFY(w.notice("result").startsWith("Cancelled"));
        QCOMPARE(w.pack().history().count(), 2);
    }

    static void thePaletteTellsCommandsApartByTheOrderOfWords()
    {
        for (const auto& [words, sync] :
             {std::pair("whole null to itg", SyncConvention::Itg), {"whole itg to null", SyncConvention::Null}}) {
            PackWindow w;
            QVERIFY(w.window().findChild<QAction*>("pack.toItg")->isEnabled());
            PackWindow::keys("Ctrl+Shift+P");
            PackWindow::type(words);
            PackWindow::keys("Return");
            QTRY_VERIFY(w.pack().pack().ini.sync() == sync);
        }
    }

    static void neverOverwritesASongThatChangedMeanwhile()
    {
        PackWindow w;
        w.command("pack.toNull");
        w.files.put("P/A/a.sm", songText("Zebra II"));
        w.answer("OK");
        PackWindow::keys("Ctrl+S");
        QVERIFY2(w.lastMessage().contains("A/a.sm"), qPrintable(w.lastMessage()));
        QCOMPARE(w.files.get("P/A/a.sm"), songText("Zebra II"));
        QCOMPARE(w.files.get("P/B/b.sm"), songText("Apple", "#CREDIT:;#OFFSET:0.000;"));
        QVERIFY(w.pack().isModified());
        QTRY_VERIFY(w.notice("conflict").contains("A/a.sm"));
        w.acceptNotice("conflict");
        PackWindow::keys("Ctrl+S");
        QCOMPARE(w.files.get("P/A/a.sm"), songText("Zebra II", "#CREDIT:;#OFFSET:0.000;"));
    }

    static void aProblemIsFixedInPlaceOrLeadsToItsBeat()
    {
        PackWindow w;
        const QByteArray second = "#NOTES:dance-single::Easy:1::0000\n,0000\n2000\n;";
        w.files.put("P/A/a.sm", songText("A: B") + second);
        PackWindow::keys("F5");
        w.clickProblem("value-cut", 2);
        PackWindow::keys("Ctrl+S");
        QCOMPARE(w.files.get("P/A/a.sm"), songText("A\\: B") + second);
        w.clickProblem("hold-without-tail", 1);
        QCOMPARE(w.document().chart(), 1);
        QCOMPARE(w.beat(), 6);
        PackWindow::keys("F5; Home");
        w.clickProblem("hold-without-tail", 1);
        QCOMPARE(w.document().chart(), 1);
        QCOMPARE(w.beat(), 6);
    }

    static void aChartsProblemsFollowItsFolder()
    {
        ChartWindow w(songText("A", "#BANNER:b.png;"));
        QTRY_COMPARE(describe(w.document().problems()), "music-missing:1 file-missing:2");
        // The folder is watched once the backgrounds have been planned.
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        writeFile(w.path("B.png"), "");
        QTRY_COMPARE(describe(w.document().problems()), "music-missing:1 file-case:2");
    }

    static void exportsAZip()
    {
        PackWindow w;
        w.chooseFile(w.files.filePath("out.zip"));
        PackWindow::keys("Ctrl+E");
        QTRY_VERIFY(w.notice("release").contains("Songs: 2"));
        QVERIFY(w.files.get("out.zip").startsWith("PK"));
    }

    static void aReleaseAsksAboutASongThatIsEditedInItsOwnTab()
    {
        PackWindow w;
        const QByteArray before = w.files.get("P/A/a.sm");
        w.window().open(w.files.filePath("P/A/a.sm"));
        PackWindow::keys("PgDown; 3");
        w.window().stepTab(1);
        w.answer("Save");
        w.chooseFile(w.files.filePath("out.zip"));
        PackWindow::keys("Ctrl+E");
        QVERIFY(w.lastMessage().contains("Save a.sm first?"));
        QVERIFY(w.files.get("P/A/a.sm") != before);
        QTRY_VERIFY(w.notice("release").contains("Songs: 2"));
    }

    static void twoSongsInOneFolderAreAProblem()
    {
        PackWindow w;
        QVERIFY(w.pack().pack().problems.empty());
        w.files.put("P/A/other.sm", songText("Other"));
        PackWindow::keys("F5");
        QTRY_COMPARE(describe(w.pack().pack().problems), "shared-folder:0");
    }

    static void listsTheChangesSinceTheSaveAndGoesToOne()
    {
        ChartWindow w(songText("A"));
        ChartWindow::keys("PgDown; 3; Home");
        w.command("file.compareSaved");
        auto* list = w.window().findChild<QListWidget*>("changeList");
        QTRY_COMPARE(list->count(), 2);
        QCOMPARE(list->item(1)->text(), "Bar 1: 1 note added (tap at beat 4, column 3)");
        ChartWindow::click(list->viewport(), list->visualItemRect(list->item(1)).center());
        QCOMPARE(w.beat(), 4);
        ChartWindow::keys("Ctrl+S");
        QTRY_COMPARE(list->count(), 0);
    }
};

QTEST_MAIN(PackWindowTest)
#include "pack_window_test.moc"
