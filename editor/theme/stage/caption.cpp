#include "editor/theme/stage/caption.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace footwork::theme {

Caption::Caption(const ThemeState& state, const QList<QAction*>& artActions) : m_rehearsal(state.rehearsal)
{
    auto* button = new QToolButton;
    button->setText(tr("Show as…"));
    button->setMenu(new QMenu(button));
    button->menu()->addActions(artActions);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    m_button = button;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::medium, 0, spacing::small, 0);
    row->addStretch();
    row->addWidget(button);
    connect(&m_rehearsal, &Rehearsal::changed, this, &Caption::refresh);
    refresh();
}

void Caption::refresh()
{
    m_button->setEnabled(m_rehearsal.take() != nullptr);
    m_severity.reset();
    m_text.clear();
    if (const std::shared_ptr<const Take>& take = m_rehearsal.take()) {
        const auto worst = std::ranges::min_element(take->complaints(), {}, &Complaint::severity);
        m_text = m_rehearsal.label() + " · " + m_rehearsal.art().source;
        if (take->isCentred()) {
            m_text += " · " + tr("Centred, having no X or Y of its own");
        }
        if (!m_rehearsal.holdReason().isEmpty()) {
            m_severity = Severity::Warning;
            m_text = tr("Last good picture. %1").arg(m_rehearsal.holdReason());
        } else if (worst != take->complaints().end() && worst->severity == Severity::Error) {
            m_severity = Severity::Error;
            m_text = worst->message;
        } else if (std::ranges::any_of(take->complaints(),
                                       [](const Complaint& c) { return c.name == "X" || c.name == "Y"; })) {
            m_text.prepend(tr("Its place is a guess") + " · ");
        } else if (worst != take->complaints().end()) {
            m_text += " · " + worst->message;
        }
    }
    setToolTip(m_text.isEmpty() ? QString() : plainToolTip(m_text));
    update();
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    // Painted, since a label would lay the window out again at every keystroke.
    QPainter painter(this);
    painter.setPen(m_severity ? severityColour(*m_severity) : palette().placeholderText().color());
    const QRect room(spacing::medium, 0, m_button->x() - 2 * spacing::medium, height());
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(m_text, Qt::ElideRight, room.width()));
}

} // namespace footwork::theme
