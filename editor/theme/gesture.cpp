#include "editor/theme/gesture.h"

#include "core/theme/edits/element_edits.h"
#include "core/theme/edits/lua_edits.h"

namespace footwork::theme {

Gesture::Gesture(ThemeDocument& document, Focus& focus, Rehearsal& rehearsal, Selection& selection, Playhead& playhead)
    : m_document(document), m_focus(focus), m_rehearsal(rehearsal), m_selection(selection), m_playhead(playhead)
{
    connect(&document, &ThemeDocument::changed, this, [this](ThemeDocument::Cause cause) {
        if (cause != ThemeDocument::Cause::Drag) {
            m_start.reset();
            m_nudge = {};
        }
    });
    // Queued, so that all the views have seen the recording before the text changes again.
    connect(&rehearsal, &Rehearsal::changed, this, [this] { nudge({}); }, Qt::QueuedConnection);
}

bool Gesture::begin(const QString& label)
{
    if (m_rehearsal.isBusy()) {
        return false;
    }
    if (!m_rehearsal.holdReason().isEmpty()) {
        emit refused(tr("Finish the line first: the picture is still that of the last good text."));
    } else if (m_selection.actor()) {
        m_playhead.stop();
        m_start = {label, m_rehearsal.recording(), m_selection.actor()};
    }
    return isActive();
}

void Gesture::update(const Change& change)
{
    if (!m_start) {
        return;
    }
    try {
        const std::unique_ptr<ActorEdit> edit = makeEdit(*m_start);
        change(*edit);
        m_document.drag(edit->result());
    } catch (const Failure& failure) {
        const Diagnostic& cause = failure.diagnostic();
        cancel();
        emit refused(cause.message);
        if (cause.line > 0) {
            emit m_focus.fileWanted(cause.file, cause.line);
        }
    }
}

void Gesture::finish()
{
    if (const std::optional<Start> start = std::exchange(m_start, std::nullopt)) {
        m_document.endDrag(start->label);
    }
}

void Gesture::cancel()
{
    m_start.reset();
    m_document.cancelDrag();
}

void Gesture::once(const QString& label, const Change& change)
{
    if (begin(label)) {
        update(change);
        finish();
    }
}

void Gesture::nudge(QPointF distance)
{
    m_nudge += distance;
    if (!m_nudge.isNull() && !m_rehearsal.isBusy() && !isActive()) {
        const QPointF move = std::exchange(m_nudge, {});
        once(tr("Move %1").arg(m_selection.label()), [&](ActorEdit& edit) { edit.move(m_playhead.time(), move); });
    }
}

std::unique_ptr<ActorEdit> Gesture::makeEdit(const Start& start) const
{
    const SceneActor& actor = *start.actor;
    const Theme& text = *start.recording->text;
    if (const Element* element = m_selection.elementOf(actor)) {
        return std::make_unique<ElementEdit>(text, *element, *actor.take);
    }
    return std::make_unique<LuaEdit>(m_document.path(), text.file().text(), actor);
}

} // namespace footwork::theme
