#include "editor/chart/chart_workspace.h"

#include "core/chart/formats/song_file.h"
#include "core/chart/new_song.h"
#include "core/media/decoder.h"
#include "core/text/text.h"
#include "editor/chart/chart_editor.h"
#include "editor/chart/song_folder.h"
#include "editor/shell/samples.h"

#include <QFileDialog>

namespace footwork {
namespace {

/// A .ksf brings its whole folder with it, and each chart is described by its file's name.
void showChartOfFile(ChartDocument& document)
{
    const QFileInfo file(document.path());
    for (const std::size_t chart : document.song().playableCharts()) {
        if (file.fileName().toLower() == document.song().tagsOf(chart).value("DESCRIPTION") + ".ksf") {
            document.showChart(chart);
        }
    }
}

/// Whoever opens the music of a song most likely meant the song.
void offerSimfileBeside(const QString& music, Editor& editor)
{
    const QDir folder = QFileInfo(music).dir();
    for (const QString& suffix : simfileSuffixes()) {
        if (const QString name = folder.entryList({"*." + suffix}, QDir::Files).value(0); !name.isEmpty()) {
            const auto open = [&editor, path = folder.absoluteFilePath(name)] { emit editor.openWanted(path, 0); };
            editor.notices().post({"simfile",
                                   Severity::Note,
                                   Text::tr("This is a new, empty song. The folder already has %1.").arg(name),
                                   {{Text::tr("Open That"), open}}});
            return;
        }
    }
}

} // namespace

QStringList ChartWorkspace::nameFilters() const
{
    return {Text::tr("Simfiles (%1)").arg("*." + simfileSuffixes().join(" *.")), audioFilter().section(";;", 0, 0)};
}

bool ChartWorkspace::canOpen(const QString& path) const
{
    return isSimfile(path) || audioSuffixes().contains(QFileInfo(path).suffix().toLower());
}

std::unique_ptr<Editor> ChartWorkspace::open(const QString& path, const QByteArray& encoding)
{
    std::unique_ptr<ChartDocument> document;
    if (isSimfile(path)) {
        Reading reading = loadSong(path, encoding.isEmpty() ? std::nullopt : std::optional(Encoding(encoding)));
        document = std::make_unique<ChartDocument>(std::move(reading.song), std::move(reading.problems), path, false);
        showChartOfFile(*document);
    } else {
        const AudioTags tags = readAudioTags(path);
        const QFileInfo audio(path);
        document = std::make_unique<ChartDocument>(newSongFor(path, tags.title, tags.artist), std::vector<Diagnostic>(),
                                                   audio.dir().filePath(audio.completeBaseName() + ".ssc"), true);
    }
    auto editor = std::make_unique<ChartEditor>(std::move(document), context());
    if (!isSimfile(path)) {
        offerSimfileBeside(path, *editor);
    }
    return editor;
}

std::unique_ptr<Editor> ChartWorkspace::openUnsaved(const QString& path, const Contents& contents)
{
    if (!formatOfPath('.' + contents.format)) {
        return nullptr;
    }
    return std::make_unique<ChartEditor>(
        std::make_unique<ChartDocument>(songOf(contents, path), std::vector<Diagnostic>(), path, true), context());
}

std::vector<Starter> ChartWorkspace::starters() const
{
    return {
        {Starter::Kind::Sample, "file.sample", Text::tr("Sa&mple Song"),
         Text::tr("A short chart with every kind of note and segment."), "sample", "",
         [this](QWidget*) { return installSample("first-steps", context().dataFolder) + "/first-steps.ssc"; }},
        {Starter::Kind::New, "file.newSong", Text::tr("&New Song from Audio…"),
         Text::tr("Start with an Ogg, MP3, WAV, FLAC or Opus file."), "music", "Ctrl+N",
         [](QWidget* parent) {
             return QFileDialog::getOpenFileName(parent, Text::tr("New Song from Audio"), {}, audioFilter());
         }},
    };
}

} // namespace footwork
