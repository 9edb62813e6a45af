#include "editor/theme/tools/film_export.h"

#include "core/text/text.h"
#include "editor/shell/dialogs.h"

#include <QFileDialog>

namespace footwork::theme {
namespace {

constexpr const char* noticeId = "export";

/// The group that is played, or else the file.
QString suggestedName(const ThemeState& state)
{
    const QString group = state.document.decode(state.focus.group());
    return group.isEmpty() || state.document.kind() != ThemeDocument::Kind::Metrics
               ? QFileInfo(state.document.path()).completeBaseName()
               : group;
}

QImage frameOf(const Recording& recording, Seconds time, const SceneStyle& style, QSize pixels, Renderer& renderer)
{
    DrawList list;
    recording.art.draw(list, time, style);
    return renderer.render(list, recording.scene().screen, pixels);
}

} // namespace

FilmExport::FilmExport(Editor& editor, ThemeState& state, std::shared_ptr<Renderer> renderer)
    : QObject(&editor), m_editor(editor), m_state(state), m_renderer(std::move(renderer))
{
    connect(&m_worker, &Worker::failed, this, &FilmExport::fail);
}

void FilmExport::start()
{
    if (m_job && !m_job->progress->isCancelled()) {
        m_editor.notices().post(
            {"export-busy",
             Severity::Warning,
             tr("Wait for %1, or cancel it, before the next export.").arg(QFileInfo(m_job->path).fileName()),
             {},
             true});
        return;
    }
    const std::shared_ptr<const Recording> recording = m_state.rehearsal.recording();
    const QString path = recording ? choosePath() : QString();
    if (path.isEmpty()) {
        return;
    }
    try {
        const Scene& scene = recording->scene();
        const auto film = std::make_shared<Film>(path, scene.screen.toSize(), Range{Seconds(0), scene.length});
        const Job& job = m_job.emplace(Job{path, recording, m_state.selection.style(), film});
        m_editor.notices().track(noticeId, tr("Exporting %1").arg(QFileInfo(path).fileName()), job.progress);
        drawNext();
    } catch (const Failure& failure) {
        fail(failure.diagnostic());
    }
}

void FilmExport::savePicture()
{
    const std::shared_ptr<const Recording> recording = m_state.rehearsal.recording();
    const Seconds time = m_state.playhead.time();
    QFileDialog dialog(&m_editor, tr("Export This Frame"), {}, Text::tr("Pictures (%1)").arg("*.png"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    dialog.selectFile(suggestedName(m_state));
    if (!recording || dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        const QString path = dialog.selectedFiles().value(0);
        writePng(frameOf(*recording, time, m_state.selection.style(), recording->scene().screen.toSize(), *m_renderer),
                 path);
        m_editor.notices().mention("picture", tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
    } catch (const Failure& failure) {
        m_editor.notices().post(
            {"picture", Severity::Error, tr("Nothing was exported. %1").arg(failure.diagnostic().message)});
    }
}

QString FilmExport::choosePath()
{
    QFileDialog dialog(&m_editor, tr("Export the Animation"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("GIF (%1)").arg("*.gif"), tr("MP4 video (%1)").arg("*.mp4"),
                           tr("WebM video (%1)").arg("*.webm"), tr("Numbered PNG frames (%1)").arg("*.png")});
    const auto followFilter = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).section(')', 0, 0));
    };
    followFilter(dialog.nameFilters().front());
    dialog.selectFile(suggestedName(m_state));
    connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    const QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    const bool replacesFrames =
        path.endsWith(".png", Qt::CaseInsensitive) && QFileInfo::exists(Film::framePath(path, 0));
    return !replacesFrames ||
                   ask(&m_editor, tr("Replace the frames of that name?"), Film::framePath(path, 0), {tr("&Replace")})
               ? path
               : QString();
}

void FilmExport::drawNext()
{
    if (!m_job) {
        return;
    }
    const Job& job = *m_job;
    const std::optional<Seconds> time = job.film->nextTime();
    if (!time) {
        const QString first = Film::isMovie(job.path) ? job.path : Film::framePath(job.path, 0);
        m_editor.notices().mention(noticeId, tr("Exported to %1").arg(QDir::toNativeSeparators(first)));
        m_job.reset();
        return;
    }
    try {
        job.progress->report(job.film->fractionDone());
        const QImage frame = frameOf(*job.recording, *time, job.style, job.film->pixels(), *m_renderer);
        const auto encode = [film = job.film, frame](Progress&) {
            film->add(frame);
            return true;
        };
        m_worker.start(encode, [this](bool) { drawNext(); });
    } catch (const Failure& failure) {
        fail(failure.diagnostic());
    } catch (const Cancelled&) {
        m_job.reset();
    }
}

void FilmExport::fail(const Diagnostic& cause)
{
    m_job.reset();
    m_editor.notices().post({noticeId, Severity::Error, tr("Nothing was exported. %1").arg(cause.message)});
}

} // namespace footwork::theme
