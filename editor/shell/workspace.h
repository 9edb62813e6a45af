#pragma once

#include "editor/shell/editor.h"
#include "editor/shell/playback/audio_output.h"

namespace footwork {

class ControllerFeed;
class Renderer;

/// What the workspaces share.
struct WorkspaceContext {
    Settings& settings;
    /// For the samples' copies, and all else that is kept for the user.
    QString dataFolder;
    std::shared_ptr<Renderer> renderer;
    std::shared_ptr<ControllerFeed> controllers;
    /// With one, editors play silently by it.
    Transport::Clock clock;

    /// For an editor that has no sound.
    Transport::Clock silentClock() const { return clock ? clock : steadyTime; }
};

/// A way to begin that the start page and the File menu offer.
struct Starter {
    /// Its part of the File menu.
    enum class Kind { Open, New, Sample };

    Kind kind;
    const char* id;
    QString title;
    QString description;
    const char* icon;
    const char* keys;
    /// Returns the file to open, or nothing when the user gives up. May throw a Failure.
    std::function<QString(QWidget* parent)> chooseFile;
};

/// One kind of document.
class Workspace {
public:
    explicit Workspace(WorkspaceContext context) : m_context(std::move(context)) {}
    virtual ~Workspace() = default;

    /// For the Open dialog, such as "Simfiles (*.sm *.ssc)".
    virtual QStringList nameFilters() const = 0;
    virtual bool canOpen(const QString& path) const = 0;
    /// An empty `encoding` is detected. Throws a Failure when the file cannot be opened.
    virtual std::unique_ptr<Editor> open(const QString& path, const QByteArray& encoding) = 0;
    /// A new document, which will suggest `path` when it is saved. Null when the contents are of another kind.
    virtual std::unique_ptr<Editor> openUnsaved(const QString& /*path*/, const Contents& /*contents*/) { return {}; }
    virtual std::vector<Starter> starters() const = 0;

protected:
    const WorkspaceContext& context() const { return m_context; }

private:
    WorkspaceContext m_context;
};

using Workspaces = std::vector<std::unique_ptr<Workspace>>;

} // namespace footwork
