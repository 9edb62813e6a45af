#include "editor/shell/panel_buttons.h"

#include "editor/shell/icons.h"

#include <QBoxLayout>
#include <QToolButton>

namespace footwork {

PanelButtons::PanelButtons(DockHost& docks) : m_docks(docks)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    m_problems = addButton(problemsPanelId, tr("Problems"));
    addButton(historyPanelId, tr("History"));
}

void PanelButtons::follow(Editor* editor)
{
    disconnect(m_following);
    m_document = editor ? &editor->document() : nullptr;
    if (m_document) {
        // Once editing has begun, a panel that opened would move the text or the notes under the user's hands.
        m_following = connect(m_document, &Document::problemsChanged, this,
                              [this] { showProblems(m_document->history().count() == 0); });
    }
    setVisible(editor != nullptr);
    showProblems(true);
}

void PanelButtons::showEvent(QShowEvent* event)
{
    if (!event->spontaneous()) {
        // The window lays its docks out only as it is shown.
        QMetaObject::invokeMethod(this, [this] { showProblems(true); }, Qt::QueuedConnection);
    }
}

QToolButton* PanelButtons::addButton(const QString& id, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName("status." + id);
    button->setText(text);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus); // the View menu has the same commands
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(QSize(1, 1) * (fontMetrics().height() - 1));
    button->setFixedHeight(fontMetrics().height() + 4);
    connect(button, &QToolButton::clicked, this, [this, id] { m_docks.toggle(id); });
    layout()->addWidget(button);
    return button;
}

void PanelButtons::showProblems(bool mayOpen)
{
    if (!m_document) {
        return;
    }
    const std::vector<Diagnostic>& problems = m_document->problems();
    const auto worst = std::ranges::min_element(problems, {}, &Diagnostic::severity);
    const QString title = problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size());
    m_docks.setTitle(problemsPanelId, title);
    m_problems->setText(title);
    m_problems->setIcon(problems.empty() ? QIcon() : severityIcon(worst->severity));
    if (problems.empty()) {
        m_docks.takeBack();
    } else if (mayOpen && worst->severity != Severity::Note && isVisible()) {
        m_docks.lend(problemsPanelId);
    }
}

} // namespace footwork
