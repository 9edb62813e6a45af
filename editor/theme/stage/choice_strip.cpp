#include "editor/theme/stage/choice_strip.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QKeyEvent>
#include <QPainter>

namespace footwork::theme {

ChoiceStrip::ChoiceStrip(ChoiceList& choices) : m_choices(choices)
{
    setAccessibleName(tr("Choices in the preview"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(fontMetrics().height() + 2 * spacing::medium);
    hide();
    connect(&choices, &ChoiceList::changed, this, [this] {
        setVisible(m_choices.isShown());
        update();
    });
}

std::vector<QRectF> ChoiceStrip::cards() const
{
    std::vector<QRectF> row;
    if (m_choices.count() == 0) {
        return row;
    }
    double right = 0;
    for (const Choice& choice : m_choices.choices()->list) {
        const int wide = std::min(fontMetrics().horizontalAdvance(choice.title), 200) + 2 * spacing::medium;
        row.emplace_back(right + spacing::small, spacing::small, wide, height() - 2 * spacing::small);
        right = row.back().right();
    }
    const double spare = width() - right - spacing::small;
    const double centring = width() / 2.0 - row.at(static_cast<std::size_t>(m_choices.index())).center().x();
    for (QRectF& card : row) {
        card.translate(std::round(spare >= 0 ? spare / 2 : std::clamp(centring, spare, 0.0)), 0);
    }
    return row;
}

void ChoiceStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    std::size_t index = 0;
    for (const QRectF& card : cards()) {
        const Choice& choice = m_choices.choices()->list[index++];
        const bool isCurrent = &choice == m_choices.current();
        painter.setPen(choice.problems.empty() ? QPen(Qt::NoPen) : severityColour(choice.problems.front().severity));
        painter.setBrush(isCurrent ? palette().highlight() : palette().base());
        painter.drawRoundedRect(card, 4, 4);
        painter.setPen((isCurrent ? palette().highlightedText() : palette().text()).color());
        painter.drawText(card, Qt::AlignCenter, choice.title);
    }
}

void ChoiceStrip::mousePressEvent(QMouseEvent* event)
{
    const std::vector<QRectF> row = cards();
    const auto hit = std::ranges::find_if(row, [&](const QRectF& card) { return card.contains(event->position()); });
    if (hit != row.end()) {
        m_choices.setIndex(static_cast<int>(hit - row.begin()));
    }
}

void ChoiceStrip::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, int> steps{{Qt::Key_Left, -1}, {Qt::Key_Up, -1}, {Qt::Key_Right, 1}, {Qt::Key_Down, 1}};
    if (steps.contains(event->key())) {
        m_choices.setIndex(m_choices.index() + steps[event->key()]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace footwork::theme
