#include "editor/theme/panels/metric_inspector.h"

#include "editor/shell/appearance.h"
#include "editor/theme/code/wrapping.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace footwork::theme {

MetricInspector::MetricInspector(ThemeState& state, const QList<QAction*>& actions)
    : m_state(state), m_name(headingLabel()), m_value(new QPlainTextEdit), m_source(hintLabel())
{
    m_name->setObjectName("valueName");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Rows are cut by counting glyphs, which a ligature such as the ff of "diffuse" would throw off.
    QFont unjoined = font();
    unjoined.setStyleStrategy(QFont::PreferNoShaping);
    m_value->setFont(unjoined);
    wrapAtSeparators(*m_value);
    m_value->setObjectName("valueInForce");
    m_value->setAccessibleName(tr("Value in force"));
    m_value->setReadOnly(true);
    m_value->setFocusPolicy(Qt::StrongFocus);
    m_value->setFixedHeight(fontMetrics().height() * 5);
    m_source->setObjectName("valueSource");
    m_source->setAlignment(Qt::AlignTop);
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_source->setMinimumHeight(fontMetrics().height() * 3);
    auto* buttons = new QVBoxLayout;
    for (QAction* action : actions) {
        if (!action->isVisible()) {
            continue;
        }
        auto* button = new QPushButton(action->iconText());
        button->setToolTip(action->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    rows->setSpacing(spacing::small);
    rows->addWidget(m_name);
    rows->addWidget(m_value);
    rows->addWidget(m_source, 1);
    rows->addLayout(buttons);

    connect(&state.focus, &Focus::changed, this, &MetricInspector::refresh);
    connect(&state.document, &ThemeDocument::changed, this, &MetricInspector::refresh);
    refresh();
}

void MetricInspector::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void MetricInspector::refresh()
{
    constexpr std::size_t longestValue = 2000;
    const ThemeDocument& document = m_state.document;
    const Focus& focus = m_state.focus;
    const std::optional<Definition> found = focus.definition();
    const QString name = found ? document.decode(focus.metric()) : tr("Value in force");
    m_name->setText(m_name->fontMetrics().elidedText(name, Qt::ElideMiddle, m_name->contentsRect().width()));
    m_name->setToolTip(plainToolTip(name));
    m_value->setPlainText(found ? document.decode(found->metric->value.substr(0, longestValue)) : QString());
    m_value->setPlaceholderText(found ? tr("Empty", "value") : QString());
    if (!found) {
        m_source->setText(tr("Choose a metric in the text or the outline to see where its value comes from."));
        return;
    }
    const QString group = document.decode(found->metric->group);
    const int line = found->line();
    if (found->file == &document.file()) {
        m_source->setText(tr("From [%1] of this theme, line %2.").arg(group, QString::number(line)));
    } else {
        m_source->setText(
            tr("From [%1] of the theme “%2”, %3 line %4.")
                .arg(group, found->layer->name, QFileInfo(found->file->path()).fileName(), QString::number(line)));
    }
}

} // namespace footwork::theme
