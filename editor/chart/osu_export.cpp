#include "editor/chart/osu_export.h"

#include "core/chart/formats/foreign/osu_writer.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "editor/chart/song_folder.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/worker.h"

#include <QFileDialog>

namespace footwork {
namespace {

constexpr const char* noticeId = "osu";

QString listOfLosses(const std::vector<OsuExport>& files)
{
    QStringList losses;
    Seconds largest;
    for (const OsuExport& file : files) {
        losses += file.losses;
        largest = std::max(largest, file.largestMove);
    }
    losses.removeDuplicates();
    return "• " + (losses << describeMove(largest)).join("\n• ");
}

bool mayReplace(const std::vector<OsuExport>& files, const QDir& folder, QWidget* parent)
{
    QStringList names;
    for (const OsuExport& file : files) {
        if (folder.exists(file.fileName)) {
            names += file.fileName;
        }
    }
    return names.isEmpty() || ask(parent, Text::tr("Replace these files?"), names.join('\n'), {Text::tr("&Replace")});
}

/// The chart that is shown comes first.
void offer(std::vector<OsuExport> files, const QString& songFolder, NoticeBar& notices)
{
    QWidget* parent = notices.window();
    const QStringList answers =
        files.size() == 1
            ? QStringList(Text::tr("&Export"))
            : QStringList{Text::tr("&All %n Charts", nullptr, static_cast<int>(files.size())), Text::tr("&This Chart")};
    const std::optional<int> answer = ask(parent, Text::tr("Export to osu!mania?"), listOfLosses(files), answers);
    files.resize(answer == 1 ? 1 : files.size());
    const QString folder =
        answer ? QFileDialog::getExistingDirectory(parent, Text::tr("Export to a Folder"), songFolder) : QString();
    if (folder.isEmpty() || !mayReplace(files, folder, parent)) {
        return;
    }
    try {
        for (const OsuExport& file : files) {
            writeFile(QDir(folder).filePath(file.fileName), file.text);
        }
    } catch (const Failure& failure) {
        showFailure(parent, Text::tr("The song was not exported."), failure.diagnostic());
        return;
    }
    const QString advice = QDir(folder) == QDir(songFolder) ? "" : ' ' + Text::tr("osu! needs the music there too.");
    notices.mention(noticeId, Text::tr("Exported to %1.").arg(folder) + advice);
}

} // namespace

void exportToOsu(const ChartDocument& document, NoticeBar& notices)
{
    std::vector<std::size_t> charts = document.song().playableCharts();
    std::ranges::stable_partition(charts, [&](std::size_t chart) { return chart == document.chart(); });
    auto* worker = new Worker;
    worker->setParent(&notices);
    QObject::connect(worker, &Worker::busyChanged, worker, [worker] {
        if (!worker->isBusy()) {
            worker->deleteLater();
        }
    });
    QObject::connect(worker, &Worker::failed, &notices, [&notices](const Diagnostic& cause) {
        showFailure(notices.window(), Text::tr("The song was not exported."), cause);
    });
    const auto convert = [song = document.song(), charts](Progress& progress) {
        std::vector<OsuExport> files;
        for (const std::size_t chart : charts) {
            progress.report(static_cast<double>(files.size()) / static_cast<double>(charts.size()));
            files.push_back(exportOsu(song, chart));
        }
        return files;
    };
    const auto deliver = [&notices, folder = folderOf(document)](std::vector<OsuExport> files) {
        offer(std::move(files), folder, notices);
    };
    notices.track(noticeId, Text::tr("Converting to osu!mania…"), worker->start(convert, deliver));
}

} // namespace footwork
