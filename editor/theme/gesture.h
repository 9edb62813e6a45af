#pragma once

#include "core/theme/edits/actor_edit.h"
#include "editor/theme/selection.h"

namespace footwork::theme {

/// A change to the selected actor, made in the picture or the timeline. Each update starts again from the text as it
/// was, and the whole of it is one step in the history.
class Gesture : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(ActorEdit&)>;

    Gesture(ThemeDocument& document, Focus& focus, Rehearsal& rehearsal, Selection& selection, Playhead& playhead);

    bool isActive() const { return m_start.has_value(); }
    /// False while the recording is behind the text, and, after saying why, when it is held there.
    bool begin(const QString& label);
    void update(const Change& change);
    void finish();
    void cancel();
    void once(const QString& label, const Change& change);
    /// Moves the actor within its frame. Moves that come faster than the recordings add up.
    void nudge(QPointF distance);

signals:
    void refused(const QString& why);

private:
    struct Start {
        QString label;
        std::shared_ptr<const Recording> recording;
        const SceneActor* actor;
    };

    std::unique_ptr<ActorEdit> makeEdit(const Start& start) const;

    ThemeDocument& m_document;
    Focus& m_focus;
    Rehearsal& m_rehearsal;
    Selection& m_selection;
    Playhead& m_playhead;
    std::optional<Start> m_start;
    QPointF m_nudge; ///< Still to be made.
};

} // namespace footwork::theme
