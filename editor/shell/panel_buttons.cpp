#include "editor/shell/panel_buttons.h"

#include "editor/shell/icons.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QToolButton>

namespace footwork {

PanelButtons::PanelButtons(DockHost& docks) : m_docks(docks)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true); // or the status bar would change its height
    setSizePolicy(policy);
    m_problems = addButton(problemsPanelId, tr("Problems"));
    m_history = addButton(historyPanelId, tr("History"));
}

void PanelButtons::meet(Editor& editor)
{
    for (const auto& [id, button] : {std::pair(problemsPanelId, m_problems), std::pair(historyPanelId, m_history)}) {
        connect(m_docks.dock(id), &QDockWidget::visibilityChanged, button, &QToolButton::setChecked,
                Qt::UniqueConnection);
    }
    const auto isFault = [](const Diagnostic& problem) { return problem.severity != Severity::Note; };
    if (std::ranges::any_of(editor.document().problems(), isFault)) {
        m_docks.lend(problemsPanelId, editor);
    }
}

void PanelButtons::follow(Editor* editor)
{
    disconnect(m_following);
    m_document = editor ? &editor->document() : nullptr;
    if (m_document) {
        m_following = connect(m_document, &Document::problemsChanged, this, &PanelButtons::showProblems);
    }
    setVisible(editor != nullptr);
    showProblems();
}

QToolButton* PanelButtons::addButton(const QString& id, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName("status." + id);
    button->setText(text);
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(QSize(1, 1) * (fontMetrics().height() - 1));
    button->setFixedHeight(fontMetrics().height() + 4);
    connect(button, &QToolButton::clicked, this, [this, id] { m_docks.toggle(id); });
    layout()->addWidget(button);
    return button;
}

void PanelButtons::showProblems()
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
}

} // namespace footwork
