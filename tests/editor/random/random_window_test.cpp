#include "core/chart/formats/song_file.h"
#include "core/text/files.h"
#include "editor/chart/chart_document.h"
#include "editor/demo/demo_document.h"
#include "editor/pack/pack_document.h"
#include "editor/shell/actions.h"
#include "editor/shell/samples.h"
#include "editor/theme/theme_document.h"
#include "tests/editor/random/monkey.h"
#include "tests/support/songs.h"

#include <QDir>
#include <QTest>

using namespace footwork;

namespace {

constexpr int usualSeeds = 1;
constexpr int usualSteps = 120;
constexpr int longSteps = 400;

void layOutFiles(const TestWindow& w)
{
    for (const char* sample : {"first-steps", "limelight", "levels", "scratch-pad"}) {
        installSample(sample, w.path("data"));
    }
    const auto put = [&](const QString& name, const QByteArray& bytes) {
        w.put("data/samples/Pack/" + name, bytes.toStdString());
    };
    const QByteArray notes = "1000\n0200\n0000\n030M\n,\n1001\n0010\n4000\n3100\n,\n0001\n0010\n0100\n1000\n";
    put("A/a.sm",
        QByteArray(smText("#TITLE:Caf\xe9;// mine\n#OFFSET:0.1;#BPMS:0=150,3=-150,4=90;#STOPS:1=0.2,6=-0.1;", notes) +
                   "#NOTES:dance-routine::Easy:1::\n10000000\n00000100\n&\n00000001\n;\n#NOTES:smx-single::Easy:1::1;")
            .replace("\n", "\r\n"));
    put("B/b.ssc", sscText("#TITLE:B;#MUSIC:gone.ogg;#ATTACKS:TIME=1:LEN=2:MODS=drunk;", notes, "#BPMS:0=200;"));
    put("B/b.sm", smText("#TITLE:B;", notes));
    put("C/c.dwi", "#TITLE:C;#BPM:120;#SINGLE:BASIC:3:2468;");
    put("D/d.sm", "not a song");
    put("Pack.ini", "[Group]\r\nVersion=1\r\nSyncOffset=ITG\r\n");
}

/// What a save would write.
QByteArray bytesOf(const Document& document)
{
    if (const auto* chart = dynamic_cast<const ChartDocument*>(&document)) {
        return written(chart->song());
    }
    if (const auto* demo = dynamic_cast<const demo::DemoDocument*>(&document)) {
        return QByteArray::fromStdString(demo->text());
    }
    if (const auto* theme = dynamic_cast<const theme::ThemeDocument*>(&document)) {
        return QByteArray::fromStdString(theme->file().text());
    }
    const Pack& pack = dynamic_cast<const PackDocument&>(document).pack();
    std::string bytes = pack.ini.bytes();
    for (const PackSong& song : pack.songs) {
        bytes += song.current->text();
    }
    return QByteArray::fromStdString(bytes);
}

void checkReadsBack(const ChartDocument& document)
{
    const Song& song = document.song();
    const Song read = readSong({writeSong(song), song.format(), song.source->encoding, song.source->folder}).song;
    QCOMPARE(read.charts.size(), song.charts.size());
    for (std::size_t chart = 0; chart < song.charts.size(); ++chart) {
        QCOMPARE(describe(read.charts[chart].notes), describe(song.charts[chart].notes));
    }
    QVERIFY(read.gameTimingOf(document.chart()).segments() == document.timing().segments());
}

void checkReadsBack(const demo::DemoDocument& document)
{
    demo::DemoDocument read(document.path(), document.text(), false);
    read.chooseRecord(document.recordIndex());
    QVERIFY(read.inputs() == document.inputs());
    QCOMPARE(read.lastFrame().value, document.lastFrame().value);
}

void checkReadsBack(const theme::ThemeDocument& document)
{
    QCOMPARE(document.decoded().text(),
             theme::DecodedText(document.file().text(), document.decoded().encoding()).text());
}

template <class... Kinds>
void checkReadsBackAs(const Document& document)
{
    ((dynamic_cast<const Kinds*>(&document) ? checkReadsBack(dynamic_cast<const Kinds&>(document)) : void()), ...);
}

/// A document that says it is saved must be, and any other can be.
void checkSaves(Document& document, const QString& spare)
{
    if (QFileInfo(document.path()).isDir()) {
        return;
    }
    if (document.isModified() || document.savePath() != document.path() || document.hasChangedOnDisk()) {
        document.saveAs(spare + '.' + document.suffix());
    }
    QCOMPARE(QByteArray::fromStdString(readFile(document.path())), bytesOf(document));
}

/// Undoing all gives the original, and redoing passes through the same states.
void checkHistory(Document& document, const QByteArray& original)
{
    QUndoStack& history = document.history();
    QByteArrayList states;
    while (history.canUndo()) {
        states += bytesOf(document);
        history.undo();
        checkReadsBackAs<ChartDocument, demo::DemoDocument, theme::ThemeDocument>(document);
    }
    QCOMPARE(bytesOf(document), original);
    while (!states.isEmpty()) {
        history.redo();
        QCOMPARE(bytesOf(document), states.takeLast());
    }
}

/// Each editor that has been open, with what it held at first.
class Originals : public QObject {
public:
    struct Entry {
        QPointer<Editor> editor;
        QByteArray bytes;
    };

    void notice(Editor* editor)
    {
        if (!editor || std::ranges::count(m_entries, QPointer(editor), &Entry::editor) > 0) {
            return;
        }
        Document& document = editor->document();
        const auto* pack = dynamic_cast<const PackDocument*>(&document);
        if (document.history().count() == 0 && (!pack || pack->isRead())) {
            m_entries.push_back({editor, bytesOf(document)});
        }
        if (!pack) {
            connect(&document, &Document::saved, this, &Originals::forgetPacks, Qt::UniqueConnection);
        }
    }

    const std::vector<Entry>& entries() const { return m_entries; }

private:
    /// A pack takes up what is saved to its songs.
    void forgetPacks()
    {
        std::erase_if(m_entries, [](const Entry& entry) {
            return entry.editor && qobject_cast<PackDocument*>(&entry.editor->document());
        });
    }

    std::vector<Entry> m_entries;
};

} // namespace

/// FOOTWORK_SEEDS adds longer runs, which do not wait for the workers.
class RandomWindowTest : public QObject {
    Q_OBJECT

private slots:
    /// The offscreen platform remarks on every menu, and on every drag that leaves the window.
    static void initTestCase()
    {
        static const QtMessageHandler print =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not") && !text.contains("outside target window")) {
                    print(type, context, text);
                }
            });
    }

    static void survivesAndUndoes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("seed");
        const std::map<QByteArray, QString> files{
            {"ssc", "first-steps/first-steps.ssc"},
            {"sm", "Pack/A/a.sm"},
            {"pack", "Pack"},
            {"metrics", "limelight/metrics.ini"},
            {"lua", "limelight/BGAnimations/ScreenBase overlay.lua"},
            {"animation", "limelight/BGAnimations/ScreenBase background/BGAnimation.ini"},
            {"demo", "levels/userlevels.txt"}};
        for (int seed = 0; seed < seedCount(usualSeeds); ++seed) {
            for (const auto& [name, file] : files) {
                QTest::addRow("%s-%d", name.constData(), seed) << file << seed;
            }
        }
    }

    static void survivesAndUndoes()
    {
        QFETCH(const QString, file);
        QFETCH(const int, seed);
        TestWindow w;
        layOutFiles(w);
        const QString home = w.path("data/samples/" + file);
        w.window().open(home);
        Originals originals;
        const bool isUsual = seed < usualSeeds;
        Monkey(w, home, static_cast<quint32>(qChecksum(file.toUtf8()) + 65'536 * seed), isUsual)
            .play(isUsual ? usualSteps : longSteps, [&] { originals.notice(w.window().currentEditor()); });

        commitTyping();
        int edits = 0;
        for (int count = 0; const auto& [editor, bytes] : std::vector(originals.entries())) {
            if (editor) {
                editor->transport().pause();
                Document& document = editor->document();
                edits += document.history().count();
                checkReadsBackAs<ChartDocument, demo::DemoDocument, theme::ThemeDocument>(document);
                checkSaves(document, w.path(QString("last %1").arg(++count)));
                checkHistory(document, bytes);
            }
        }
        qInfo("%d steps in the histories", edits);
    }
};

QTEST_MAIN(RandomWindowTest)
#include "random_window_test.moc"
