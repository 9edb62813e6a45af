#include "core/text/encoding.h"
#include "core/text/files.h"
#include "core/text/folders.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace footwork;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    static void findsNamesInAnyLetterCase()
    {
        const ScratchFolder folder;
        folder.put("Art/Banner.png");
        QVERIFY(QFileInfo(findInFolder(folder.path(), " art/../ART/banner.PNG ")).isFile());
        QCOMPARE(findInFolder(folder.path(), "art"), QString());
        QCOMPARE(findInFolder(folder.path(), "other/banner.png"), QString());
        QCOMPARE(entryNamed(folder.path(), "ART", QDir::Dirs), folder.filePath("Art"));
        QCOMPARE(entryNamed(folder.path(), "Art", QDir::Files), QString());
        QCOMPARE(entryNamed(folder.path(), "..", QDir::Dirs), QString());
    }

    static void readsTheNumericPrefix()
    {
        QCOMPARE(readNumber(" \n+1.8e2"), 180.0);
        QCOMPARE(readNumber("90bpm"), 90.0);
        QCOMPARE(readNumber(".25"), 0.25);
        QCOMPARE(readNumber("-0,25"), 0.0);
        QCOMPARE(readInteger(" +7.9"), 7);
        for (const char* text : {"", "abc", "nan", "inf", "1e60", "+-1"}) {
            QVERIFY2(!readNumberPrefix(text).value, text);
        }
        QVERIFY(!parseNumber("90bpm"));
    }

    static void formatsNumbersExactly()
    {
        QCOMPARE(formatNumber(120, 3), "120.000");
        QCOMPARE(formatNumber(0.46875, 3), "0.46875");
        QCOMPARE(formatNumber(1e-7), "0.0000001");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(showNumber(13.0 / 3, 3), "4.333");
    }

    static void splicesInAnyOrder()
    {
        QCOMPARE(applySplices("abcdef", {{{4, 6}, "X"}, {{1, 3}, ""}, {{1, 1}, "1"}, {{1, 1}, "2"}}), "a12dX");
    }

    static void findsLinesAndCutsFloodsShort()
    {
        const std::string_view text = "a\r\nbc\n\nd";
        ProblemLog log(text);
        log.add(Severity::Error, "late", text.substr(7), "D");
        log.add(Severity::Warning, "early", text.substr(4), "C");
        std::vector<Diagnostic> problems = log.finish();
        problems[0].file = "x.sm";
        QCOMPARE(problems[0].toString(), "x.sm:2:2: warning: C [early]");
        QCOMPARE(problems[1].line, 4);

        for (int i = 0; i < 5000; ++i) {
            log.add(Severity::Warning, "flood", text, "F");
        }
        problems = log.finish();
        QCOMPARE(problems.size(), 201U);
        QCOMPARE(problems.back().severity, Severity::Note);
    }

    static void detectsEncodingsAndRefusesWhatTheyLack()
    {
        const QString title = "さくらのワルツ、やまだはなこのピアノ";
        const std::string bytes = Encoding("Shift_JIS").encode(title);
        QCOMPARE(Encoding::of(bytes).decode(bytes), title);
        QVERIFY(Encoding::of(title.toStdString()).isUtf8());
        QVERIFY(!Encoding("UTF-16LE").keepsAscii());
        QCOMPARE(failureOf([&] { Encoding("windows-1252").encode(title); }), "unencodable");
        QCOMPARE(failureOf([] { return Encoding("no such thing"); }), "unknown-encoding");
    }

    static void refusesWhatItCannotRead()
    {
        const ScratchFolder folder;
        QCOMPARE(failureOf([&] { readFile(folder.filePath("missing")); }), "unreadable");
        QCOMPARE(failureOf([&] { readFile(folder.path()); }), "unreadable");
        QFile huge(folder.filePath("huge"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(largestFile + 1));
        QCOMPARE(failureOf([&] { readFile(huge.fileName()); }), "too-large");
    }

#ifdef Q_OS_UNIX
    static void aWriteThatRunsOutOfRoomLeavesTheOldFile()
    {
        const ScratchFolder folder;
        const QString path = folder.put("song.sm", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{16, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        for (const std::size_t size : {100, 1'000'000}) {
            setrlimit(RLIMIT_FSIZE, &tiny);
            const QString failure = failureOf([&] { writeFile(path, std::string(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &before);
            QCOMPARE(failure, "unwritable");
            QCOMPARE(readFile(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("song.sm"));
        }
    }

    static void aWriteKeepsPermissionsAndLinks()
    {
        const ScratchFolder folder;
        const QString path = folder.put("song.sm", "old");
        const QString link = folder.filePath("link.sm");
        QVERIFY(QFile::link("song.sm", link));
        QVERIFY(
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::WriteGroup));
        const QFile::Permissions before = QFile::permissions(path);
        writeFile(link, "new");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(readFile(path), "new");
        QCOMPARE(QFile::permissions(path), before);
    }

    static void aReadOnlyFileIsNotWrittenOver()
    {
        const ScratchFolder folder;
        const QString path = folder.put("song.sm", "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        QCOMPARE(failureOf([&] { writeFile(path, "new"); }), "unwritable");
        QCOMPARE(readFile(path), "old");
    }
#endif
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
