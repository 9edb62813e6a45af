#include "editor/theme/gesture.h"

namespace footwork::theme {

Gesture::Gesture(ThemeDocument& document, Rehearsal& rehearsal, Playhead& playhead)
    : m_document(document), m_rehearsal(rehearsal), m_playhead(playhead)
{
    connect(&document, &ThemeDocument::changed, this, [this](ThemeDocument::Cause cause) {
        if (cause != ThemeDocument::Cause::Drag) {
            m_start.reset();
        }
    });
}

bool Gesture::begin(const QString& label)
{
    if (!m_rehearsal.holdReason().isEmpty()) {
        emit refused(tr("Finish the line first: the picture is still that of the last good text."));
    } else if (m_rehearsal.take()) {
        m_playhead.stop();
        m_start = {label, m_document.theme(), *m_rehearsal.element(), m_rehearsal.take()};
    }
    return isActive();
}

void Gesture::update(const Change& change)
{
    if (!m_start) {
        return;
    }
    try {
        ElementEdit edit(*m_start->theme, m_start->element, *m_start->take);
        change(edit);
        m_document.drag(edit.result());
    } catch (const Failure& failure) {
        cancel();
        emit refused(failure.diagnostic().message);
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

} // namespace footwork::theme
