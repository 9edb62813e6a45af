#include "core/chart/pack/pack_draft.h"
#include "editor/shell/keeping/draft.h"
#include "editor/shell/main_window.h"
#include "editor/workspaces.h"
#include "tests/editor/shell/keeping/specimens.h"
#include "tests/support/scratch_folder.h"

#include <QApplication>
#include <QDirIterator>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

#include <iostream>

using namespace footwork;

namespace {

qint64 now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

void say(const char* word, int number)
{
    std::cout << word << ' ' << number << ' ' << now() << '\n' << std::flush;
}

/// The editor that gets killed: recovers, then edits and saves without end, and says how far it has come.
/// With no `target` it works on an untitled document.
int live(const QString& data, const QString& target, int editsPerSave, bool startsWithFile)
{
    Settings settings(data + "/settings.ini");
    MainWindow window(settings, data, makeWorkspaces(settings, data, [] { return Seconds(); }));
    if (!startsWithFile || target.isEmpty()) {
        window.resume();
    }
    if (!target.isEmpty()) {
        window.open(target);
    } else if (!window.currentEditor()) {
        window.openUnsaved(data + "/untitled.txt", {"n", specimenText("untitled.txt", 0).toStdString()});
    }
    Document& document = window.currentEditor()->document();
    if (auto* pack = qobject_cast<PackDocument*>(&document)) {
        pack->rescan();
        std::ignore = QTest::qWaitFor([&] { return pack->isRead(); }, 60'000);
        QCoreApplication::processEvents();
    }
    say("tabs", static_cast<int>(window.editors().size()));
    int number = numberIn(document);
    say("has", number);
    number = std::max(number, qEnvironmentVariableIntValue("NUMBER"));
    for (int edits = 1;; ++edits) {
        say("edits", ++number);
        setNumber(document, number);
        if (!target.isEmpty() && edits % editsPerSave == 0) {
            document.saveAs(document.path());
            say("saved", number);
        }
        QTest::qWait(10);
    }
}

/// One document, which passes through many lives that each end in a kill.
class Lane : public QObject {
public:
    Lane(QStringList files, const QString& target, quint32 seed) : m_names(std::move(files)), m_random(seed)
    {
        for (const QString& name : m_names) {
            m_user.put(name, specimenText(name, 0));
        }
        m_target = target.isEmpty() ? QString() : m_user.filePath(target);
        m_killer.setSingleShot(true);
        connect(&m_killer, &QTimer::timeout, &m_process, &QProcess::kill);
        connect(&m_process, &QProcess::readyReadStandardOutput, this, &Lane::listen);
        connect(&m_process, &QProcess::finished, this, &Lane::bury);
    }

    void start(int lives)
    {
        m_livesLeft = lives;
        m_hasRecovered = m_isDoomed = false;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("NUMBER", QString::number(m_editTimes.isEmpty() ? 0 : m_editTimes.lastKey()));
        m_process.setProcessEnvironment(environment);
        const int editsPerSave = std::array{1, 7, 40, 1'000'000}.at(m_random.bounded(4));
        m_process.start(
            QCoreApplication::applicationFilePath(),
            {"--live", m_data.path(), m_target, QString::number(editsPerSave), QString::number(m_random.bounded(2))});
        // Some die as they start and recover. The last must live to show what it has.
        if (lives > 0 && m_random.bounded(5) == 0) {
            killIn(m_random.bounded(200));
        }
    }

    bool isDone() const { return m_livesLeft < 0; }

    QStringList faults;
    qint64 longestLoss = 0;

private:
    void killIn(int milliseconds)
    {
        m_isDoomed = true;
        m_killer.start(milliseconds);
    }

    void listen()
    {
        while (m_process.canReadLine()) {
            const QByteArrayList words = m_process.readLine().trimmed().split(' ');
            const int number = words.value(1).toInt();
            if (words[0] == "edits") {
                m_editTimes[number] = words.value(2).toLongLong();
            } else if (words[0] == "saved") {
                m_saved = number;
            } else if (words[0] == "tabs") {
                expect(number == 1, "The document came back in more than one tab");
            } else if (words[0] == "has") {
                judgeRecovery(number);
            }
        }
    }

    void judgeRecovery(int number)
    {
        m_hasRecovered = true;
        expect(number == 0 || m_editTimes.contains(number), "A version that never was came back");
        expect(!m_drafted || number == *m_drafted, QString("Edit %1 came back, not the draft's").arg(number));
        // What a save wrote is safe too, though an older draft may be shown beside it.
        if (const auto lost = m_editTimes.upperBound(std::max({number, m_saved, m_givenUp}));
            lost != m_editTimes.end()) {
            longestLoss = std::max(longestLoss, m_killedAt - lost.value());
            m_givenUp = m_editTimes.lastKey();
        }
        for (QDirIterator files(m_user.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = QDir(m_user.path()).relativeFilePath(files.next());
            // The living editor may be in mid-save.
            expect(m_names.contains(name) || files.fileInfo().lastModified() > m_buriedAt ||
                       !QFile::exists(files.filePath()),
                   "Left behind: " + name);
        }
        if (!m_isDoomed) {
            killIn(m_livesLeft > 0 ? m_random.bounded(700) : 0);
        }
    }

    void bury(int /*code*/, QProcess::ExitStatus /*status*/)
    {
        expect(m_isDoomed && !m_killer.isActive(), "The editor ended by itself: " + m_process.readAllStandardError());
        m_killer.stop();
        m_buriedAt = QDateTime::currentDateTime();
        m_killedAt = m_hasRecovered ? now() : m_killedAt;
        for (const QString& name : m_names) {
            const int number = numberIn(m_user.get(name));
            expect(m_user.get(name) == specimenText(name, number), "Not whole: " + name);
            expect(number >= m_saved, "A save was undone: " + name);
        }
        m_drafted.reset();
        for (const QFileInfo& file : QDir(m_data.filePath("recovery")).entryInfoList({"*.draft"})) {
            const std::optional<Draft> draft = readDraft(file.filePath());
            expect(draft && !m_drafted, "A draft is damaged, or there are two");
            m_drafted = draft ? numberOf(*draft) : -1;
        }
        if (m_livesLeft-- > 0) {
            start(m_livesLeft);
        }
    }

    static int numberOf(const Draft& draft)
    {
        if (draft.contents.format != "pack") {
            return numberIn(QString::fromStdString(draft.contents.bytes));
        }
        return numberIn(
            QByteArray::fromStdString(unpacked(readPackDraft(draft.contents.bytes).songs.value("b/b.sm").current)));
    }

    void expect(bool holds, const QString& fault) { faults += QStringList(holds ? 0 : 1, m_target + ": " + fault); }

    ScratchFolder m_user;
    ScratchFolder m_data;
    QStringList m_names;
    QString m_target;
    QRandomGenerator m_random;
    QTimer m_killer;
    QProcess m_process;
    int m_livesLeft = 0;
    bool m_hasRecovered = false;
    bool m_isDoomed = false;
    QMap<int, qint64> m_editTimes;
    int m_saved = 0;
    int m_givenUp = 0; ///< The last edit whose loss has been counted.
    std::optional<int> m_drafted;
    qint64 m_killedAt = 0;
    QDateTime m_buriedAt;
};

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    static void twoHundredKillsLoseNothingThatWasKept()
    {
        std::array lanes{Lane({"song.sm"}, "song.sm", 1), Lane({"metrics.ini"}, "metrics.ini", 2),
                         Lane({"userlevels.txt"}, "userlevels.txt", 3), Lane({"P/a/a.sm", "P/b/b.sm"}, "P", 4),
                         Lane({}, {}, 5)};
        for (Lane& lane : lanes) {
            lane.start(40);
        }
        QVERIFY(QTest::qWaitFor([&] { return std::ranges::all_of(lanes, &Lane::isDone); }, 280'000));
        for (const Lane& lane : lanes) {
            QCOMPARE(lane.faults.join('\n'), "");
            // Told and not asserted, since a busy machine can stall any process.
            qInfo("The oldest edit that was lost came %lld ms before its kill.", lane.longestLoss);
        }
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments(); words.value(1) == "--live") {
        return live(words[2], words[3], words[4].toInt(), words[5] == "1");
    }
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "kill_test.moc"
