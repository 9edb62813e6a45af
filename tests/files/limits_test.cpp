#include "core/chart/pack/simfile_search.h"
#include "tests/core/demo/libtas_movies.h"
#include "tests/files/readers.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

namespace footwork {
namespace {

/// Made when the row runs, since they are large.
struct Repeated {
    QByteArray head;
    QByteArray part; ///< With its number in place of `%1`.
    int count = 0;
    QByteArray tail;

    QByteArray bytes() const
    {
        QByteArray parts = part.contains("%1") ? QByteArray() : part.repeated(count);
        for (int number = 0; part.contains("%1") && number < count; ++number) {
            parts += QByteArray(part).replace("%1", QByteArray::number(number));
        }
        return head + parts + tail;
    }
};

QString messagesOf(const std::vector<Diagnostic>& problems)
{
    QStringList messages;
    std::ranges::transform(problems, std::back_inserter(messages), &Diagnostic::message);
    // Without the marks between thousands, which are the locale's.
    return messages.join('\n').remove(QLocale().groupSeparator());
}

/// With `inputs` after so many other members.
std::string libtasMovie(std::size_t others)
{
    constexpr std::string_view keys = "|K20|\n|\n";
    std::vector<demo::MovieMember> members(others, demo::MovieMember{"other", keys});
    members.push_back({"inputs", keys});
    return demo::movieOf(members);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    static void refusesWhatIsPastALimit_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Repeated>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const Repeated& text, const char* message) {
            QTest::addRow("%s %s", name, message) << name << text << message;
        };
        const QByteArray chart = "#NOTES:dance-single::Hard:5::\n";
        const QByteArray room = QByteArray(713, '0') + "|5^100,566";
        row("a.sm", {"", "#A:;", 100'001}, "100000 tags");
        row("a.sm", {"#A", ":", 1'000'001}, "1000000 fields");
        row("a.sm", {"#TITLE:", "a", 4'000'000}, "4000000 bytes");
        row("a.sm", {"", chart + ';', 2001}, "2000 charts");
        row("a.sm", {chart, "1111\n", 1'250'001}, "5000000 notes");
        row("a.sm", {chart, "\n", 10'000'001, "0"}, "10000000 lines");
        row("a.sm", {"#STOPS:", "1=1,", 1'000'001}, "1000000 segments");
        row("a.sm", {"#BGCHANGES:", "=", 5'000'001}, "5000000 values");
        row("a.dwi", {"", "A", (2 << 20) + 1}, "2 MB");
        row("a.ksf", {"", "1", (2 << 20) + 1}, "2 MB");
        row("a.sma", {"", "1", (16 << 20) + 1}, "16 MB");
        row("a.osu", {"", "1", (16 << 20) + 1}, "16 MB");
        row("Pack.ini", {"", "1", (1 << 20) + 1}, "1 MB");
        row("metrics.ini", {"", "1", (32 << 20) + 1}, "32 MB");
        row("metrics.ini", {"", "\n", 600'001}, "600000 lines");
        row("Fonts/F.ini", {"", "1", (1 << 20) + 1}, "1 MB");
        row("a.lua", {"", " ", (4 << 20) + 1}, "4 MB");
        row("a.lua", {"", "return(", 250'000, QByteArray(");").repeated(250'000)}, "unexpected symbol");
        row("a.lua", {"return ", "(", 500'000, QByteArray("... ").repeated(500'000)}, "too many syntax levels");
        row("a.lua", {"if a then ", "elseif a then ", 290'000, "end"}, "too long");
        row("a.lua", {"local t = Def.Quad{} for i = 1, 50 do t = Def.ActorFrame{t} end return t"}, "nested 40");
        row("a.lua", {"return LoadActor('a.lua')"}, "stack overflow");
        row("a.redir", {"a.redir"}, "leads to no file");
        row("BGAnimation.ini", {"[Layer1]\nImport=."}, "loads itself");
        row("BGAnimation.ini", {"", "[Layer%1]\nType=quad\n", 5001}, "5000 actors");
        row("BGAnimation.ini", {"", "[Layer%1]\nType=particles\nNumParticles=2000\n", 101}, "200000 particles");
        // The game reads a type's digits and no exponent.
        row("BGAnimation.ini", {"", "[Layer%1]\nType=2e30\nPlayer=3e38\nNumParticles=2000\n", 101}, "200000 particles");
        row("a.txt", {"", "$", 100'001}, "100000 levels");
        row("a.txt", {room, "!x", 20'000}, "20000 objects");
        row("a.txt", {"1:", "|", 1'000'001}, "1000000 frames");
        row("a.ltm", {"|K20|\n", "|\n", 1'000'001}, "1000000 frames");
    }

    static void refusesWhatIsPastALimit()
    {
        QFETCH(const QString, name);
        QFETCH(const Repeated, text);
        QFETCH(const QString, message);
        const ScratchFolder scratch;
        const QString messages = messagesOf(readAnything(scratch.put(name, text.bytes())).problems);
        QVERIFY2(messages.contains(message), qPrintable(messages.right(300)));
    }

    static void anImportJoinsOnlySoManyFiles()
    {
        const ScratchFolder scratch;
        const QString first = scratch.put("first.ksf", "#BPM:90;#STEP:\n10000\n");
        for (int number = 0; number < 500; ++number) {
            QVERIFY(QFile::link(first, scratch.filePath(QString("%1.ksf").arg(number))));
        }
        QVERIFY(messagesOf(readAnything(first).problems).contains("500 files"));
    }

    static void aMovieHasOnlySoManyMembers()
    {
        QCOMPARE(demo::readLibtas(libtasMovie(999)).size(), 1U);
        QCOMPARE(failureOf([] { demo::readLibtas(libtasMovie(1000)); }), "bad-movie");
    }

    static void aRunOfOpenBracketsIsReadInOnePass()
    {
        const ScratchFolder scratch;
        const QString path = scratch.put("a.dwi", "#BPM:90;#SINGLE:BASIC:1:" + QByteArray(2'000'000, '<') + "022;");
        QCOMPARE(describe(loadSong(path).song.notesOf(0)), "1:1@0.021 1:1@0.042");
    }

    static void linksThatLoopEndASearch()
    {
        const ScratchFolder scratch;
        const QString song = scratch.put("pack/song/a.sm");
        QVERIFY(QFile::link(scratch.filePath("pack"), scratch.filePath("pack/song/again")));
        QVERIFY(QFile::link(scratch.filePath("pack/b.sm"), scratch.filePath("pack/b.sm")));
        const FoundFiles found = findSimfiles({scratch.path()}, {});
        QCOMPARE(found.simfiles.filter("/a.sm"), QStringList(song));
        QCOMPARE(describe(readAnything(scratch.filePath("pack/b.sm")).problems), "unreadable:0");
    }
};

} // namespace footwork

QTEST_GUILESS_MAIN(footwork::LimitsTest)
#include "limits_test.moc"
