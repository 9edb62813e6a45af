#include "core/chart/pack/pack_edits.h"
#include "core/media/libav_tools.h"
#include "tests/bench/measure.h"
#include "tests/support/scratch_folder.h"

#include <QApplication>
#include <QRandomGenerator>

#include <sys/resource.h>

// No other editor checks a pack, so the baseline is the project's own limit.
using namespace footwork;

namespace {

constexpr int songCount = 5000;

/// Five charts and 80 kB, like a typical song, with some problems to report.
QByteArray songText()
{
    QRandomGenerator random(1);
    QByteArray text = "#TITLE:Song;\n#MUSIC:song.ogg;\n#BANNER:missing.png;\n#OFFSET:0.009;\n#BPMS:0=180;\n";
    for (const char* difficulty : {"Beginner", "Easy", "Medium", "Hard", "Challenge"}) {
        text += "#NOTES:dance-single::" + QByteArray(difficulty) + ":9::\n";
        for (int line = 1; line <= 3200; ++line) {
            QByteArray cells = "0000";
            cells[random.bounded(4)] = "01"[random.bounded(2)];
            text += cells + (line % 16 == 0 ? "\n,\n" : "\n");
        }
        text += ";\n";
    }
    return text;
}

double secondsOf(timeval time)
{
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const ScratchFolder folder;
    const QByteArray text = songText();
    for (int song = 0; song < songCount; ++song) {
        folder.put(QString("Pack/%1/song.sm").arg(song), text);
        QFile::link(SAMPLE_MUSIC, folder.filePath(QString("Pack/%1/song.ogg").arg(song)));
    }

    QProcess check;
    check.setStandardOutputFile(QProcess::nullDevice());
    check.start(programPath("footwork-cli"), {"chart", "check", folder.filePath("Pack"), "--json"});
    check.waitForFinished(-1);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    report("chart check of 5,000 songs", secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime), "s");
    report("Its memory", static_cast<double>(usage.ru_maxrss) / 1024, "MB", Baseline{200, 1});

    Progress progress;
    const CheckContext context{libavTools()};
    Pack pack{folder.filePath("Pack"), PackIni(), PackIni()};
    const auto scan = [&] { pack = scanPack(pack, context, progress); };
    report("Open them as a pack", medianMilliseconds(1, scan) / 1000, "s");
    report("Look for changes on disk", medianMilliseconds(3, scan), "ms");
    pack.songs.resize(100);
    const auto convert = [&] { PackEdits(pack, context, progress).convertPack(SyncConvention::Null); };
    report("Convert the sync of 100 songs", medianMilliseconds(3, convert), "ms");
    getrusage(RUSAGE_SELF, &usage);
    report("Memory with the pack of 5,000", static_cast<double>(usage.ru_maxrss) / 1024, "MB", Baseline{200, 1});
}
