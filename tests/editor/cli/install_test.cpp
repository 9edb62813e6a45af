#include "core/chart/formats/song_file.h"
#include "tests/support/scratch_folder.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace footwork;

/// Installs the build into a folder of its own, and uses it from there.
class InstallTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int run(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool hasFinished = process.waitForFinished(-1);
        m_output = process.readAll();
        return hasFinished && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QString installed(const QString& name) const { return m_folder.filePath("a prefix/" + name); }
    QString textOf(const QString& name) const { return m_folder.get("a prefix/" + name); }
    int cli(const QStringList& arguments) { return run(installed("bin/footwork-cli"), arguments); }

    /// The matches of the pattern's one group.
    static QStringList all(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found += match.captured(1);
        }
        return found;
    }

    /// What bash offers for the last of the words, with "FILES" for its own completion of files.
    QStringList offered(const QString& words)
    {
        const QString script =
            "source \"$1\"; shift; compopt() { echo FILES; }\n"
            "COMP_WORDS=(footwork-cli \"$@\") COMP_CWORD=$#\n"
            "_footwork_cli footwork-cli \"${COMP_WORDS[$#]}\" \"${COMP_WORDS[$# - 1]}\"; echo \"${COMPREPLY[@]}\"";
        const QStringList start{"-c", script, "bash", installed("share/bash-completion/completions/footwork-cli")};
        run("bash", start + words.split(' '));
        return m_output.simplified().split(' ', Qt::SkipEmptyParts);
    }

    ScratchFolder m_folder;
    QString m_output;

private slots:
    void initTestCase()
    {
        qputenv("LANGUAGE", "en");
        qunsetenv("DESTDIR");
        QVERIFY2(run(CMAKE, {"--install", BUILD, "--prefix", installed({})}) == 0, qPrintable(m_output));
    }

    void theManualAndLicencesAreInstalled()
    {
        for (const QString name : {"README.md", "docs/installing.md", "LICENSE", "copyright"}) {
            QVERIFY2(QFile::exists(installed("share/doc/footwork/" + name)), qPrintable(name));
        }
    }

    void theEditorStarts()
    {
        QCOMPARE(run(installed("bin/footwork"), {"--version"}), 0);
        QVERIFY(m_output.contains("footwork " FOOTWORK_VERSION));
    }

    static void theCompanionsAreFound_data()
    {
        QTest::addColumn<bool>("isLinked");
        QTest::newRow("directly") << false;
#ifdef Q_OS_UNIX
        QTest::newRow("through a link") << true;
#endif
    }

    void theCompanionsAreFound()
    {
        QFETCH(const bool, isLinked);
        const QDir samples(SAMPLES);
        const QString program = isLinked ? m_folder.filePath("link") : installed("bin/footwork-cli");
        QVERIFY(!isLinked || QFile::link(installed("bin/footwork-cli"), program));
        QCOMPARE(run(program, {"demo", "verify", samples.filePath("levels/userlevels.txt"), "--record", "0"}), 0);
        QCOMPARE(run(program, {"chart", "check", samples.filePath("first-steps")}), 0);
        QCOMPARE(run(program,
                     {"chart", "render", samples.filePath("first-steps/first-steps.ssc"), "--graph", "--out", "a.png"}),
                 0);
        QVERIFY(m_folder.get("a.png").startsWith("\x89PNG"));
        QVERIFY(QFile::remove(m_folder.filePath("a.png")));
    }

    void aMissingCompanionIsNamed()
    {
        const QFileInfo program(CLI);
        const QString alone = m_folder.filePath(program.fileName());
        QVERIFY(QFile::copy(program.filePath(), alone));
        QCOMPARE(run(alone, {"audio", "tempo", "song.ogg"}), 1);
        QVERIFY2(m_output.contains("footwork-audio") && m_output.contains("[no-companion]"), qPrintable(m_output));
    }

    void everyCommandAndOptionIsDescribed()
    {
        const QString page = textOf("share/man/man1/footwork-cli.1").replace("\\-", "-");
        const QString zsh = textOf("share/zsh/site-functions/_footwork-cli");
        const QString fish = textOf("share/fish/vendor_completions.d/footwork-cli.fish");
        QCOMPARE(cli({"--help"}), 0);
        const QStringList calls = all(R"(^  ((?:chart|audio|theme|demo) \S+))", m_output);
        QVERIFY(calls.contains("chart dump"));
        for (const QString& call : calls) {
            const QString section = page.section(".SS footwork-cli " + call, 1).section(".SS", 0, 0);
            const QString zshCase = zsh.section("*' " + call + "')", 1).section(";;", 0, 0);
            QVERIFY2(!section.isEmpty() && !zshCase.isEmpty(), qPrintable(call));
            QCOMPARE(cli(call.split(' ') << "--help"), 0);
            for (const QString& option : all(R"(^  --(\S+))", m_output)) {
                QVERIFY2(section.contains("\\fB--" + option + "\\fR") && zshCase.contains("'--" + option) &&
                             fish.contains(call + " *'\" -l " + option + ' '),
                         qPrintable(call + " --" + option));
            }
        }
    }

    void bashCompletes()
    {
        if (QStandardPaths::findExecutable("bash").isEmpty()) {
            QSKIP("There is no bash.");
        }
        QCOMPARE(offered("ch"), QStringList{"chart"});
        QCOMPARE(offered("chart con"), QStringList{"convert"});
        QCOMPARE(offered("chart dump "), QStringList{"FILES"});
        QCOMPARE(offered("chart render song.ssc --fe"), QStringList{"--feet"});
        QCOMPARE(offered("chart render song.ssc --out "), QStringList{"FILES"});
        QCOMPARE(offered("chart render song.ssc --chart "), QStringList());
        QCOMPARE(offered("theme eval --dialect sm"), (QStringList{"sm39", "sm5"}));
        QCOMPARE(offered("theme eval --dialect = i"), QStringList{"itg"});
        QCOMPARE(offered("--generate m").value(0), "man");
    }

    void anUnknownKindIsNotGenerated() { QCOMPARE(cli({"--generate", "csh"}), 2); }

    void theDesktopOffersEveryKindOfSimfile()
    {
        const QString types = textOf("share/mime/packages/footwork.xml");
        for (const QString& suffix : simfileSuffixes()) {
            QVERIFY2(types.contains("\"*." + suffix + '"'), qPrintable(suffix));
        }
        const QString entry = textOf("share/applications/footwork.desktop");
        QCOMPARE(all(R"(^MimeType=(\S*))", entry).value(0).split(';', Qt::SkipEmptyParts),
                 all("<mime-type type=.(.*).>", types));
        QVERIFY(QFile::exists(installed("share/icons/hicolor/scalable/apps/footwork.svg")));
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
