#pragma once

#include "editor/shell/editor.h"
#include "editor/theme/theme_state.h"
#include "preview/film.h"
#include "preview/renderer.h"

namespace footwork::theme {

/// Exports what the preview plays. OpenGL belongs to this thread, so it draws one frame at a time, and a worker
/// encodes.
class FilmExport : public QObject {
    Q_OBJECT

public:
    FilmExport(Editor& editor, ThemeState& state, std::shared_ptr<Renderer> renderer);

    /// Asks for the file, and starts.
    void start();
    /// Asks for a file, and writes the moment at the playhead.
    void savePicture();

private:
    struct Job {
        QString path;
        std::shared_ptr<const Recording> recording;
        SceneStyle style;
        std::shared_ptr<Film> film;
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    };

    QString choosePath();
    void drawNext();
    void fail(const Diagnostic& cause);

    Editor& m_editor;
    ThemeState& m_state;
    std::shared_ptr<Renderer> m_renderer;
    std::optional<Job> m_job;
    Worker m_worker;
};

} // namespace footwork::theme
