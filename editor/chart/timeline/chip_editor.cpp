#include "editor/chart/timeline/chip_editor.h"

#include "core/chart/edits/segment_fields.h"
#include "core/chart/segment_kinds.h"
#include "editor/chart/selection_edits.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace footwork {

ChipEditor::ChipEditor(ChartState& state, QWidget* timeline) : QLineEdit(timeline), m_state(state)
{
    setObjectName("chipEditor");
    hide();
    connect(&state.document, &ChartDocument::changed, this, [this] {
        if (!m_isCommitting) {
            dismiss();
        }
    });
}

void ChipEditor::open(const PlacedSegment& placed, const QRect& chip, std::optional<Gesture> placing)
{
    m_placed = placed;
    m_placing = placing;
    setAccessibleName(infoOf(placed.kind).name);
    setText(summaryOf(placed.segment, placed.kind));
    selectAll();
    const int wanted = fontMetrics().averageCharWidth() * (infoOf(placed.kind).isTextual() ? 24 : 12);
    resize(std::max(wanted, chip.width()), sizeHint().height());
    move(std::min(chip.left() - 1, parentWidget()->width() - width()), chip.center().y() - height() / 2);
    show();
    setFocus();
}

void ChipEditor::finish()
{
    if (m_placed) {
        commit();
        dismiss();
    }
}

bool ChipEditor::event(QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
        // A refused value stays to be corrected.
        if (commit()) {
            dismiss();
        }
        return true;
    }
    if (key == Qt::Key_Escape) {
        std::optional<Gesture> placing = m_placing;
        dismiss();
        if (placing) {
            m_state.document.abandon(*placing);
        }
        return true;
    }
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finish();
    }
    return QLineEdit::event(event) || key != 0;
}

bool ChipEditor::commit()
{
    if (!m_placed) {
        return true;
    }
    const QScopedValueRollback committing(m_isCommitting, true);
    const auto change = [kind = m_placed->kind, typed = text()](Segment segment) {
        return withSummary(std::move(segment), kind, typed);
    };
    return alterSegment(m_state, *m_placed, change, m_placing ? &*m_placing : nullptr);
}

void ChipEditor::dismiss()
{
    if (std::exchange(m_placed, std::nullopt)) {
        if (hasFocus()) {
            parentWidget()->setFocus();
        }
        hide();
    }
}

} // namespace footwork
