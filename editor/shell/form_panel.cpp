#include "editor/shell/form_panel.h"

#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"

#include <QEvent>
#include <QFormLayout>
#include <QLabel>

namespace footwork {

FormPanel::FormPanel()
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget); // a scroll area filters its widget's events
    followKeys(*this, [this] {
        m_isStale = true;
        widget()->update();
    });
}

void FormPanel::refresh()
{
    m_isStale = true;
    // A dock behind another's tab counts as shown, but is parked outside the window.
    if (isVisible() && window()->rect().intersects({mapTo(window(), QPoint()), size()})) {
        refreshNow();
    }
}

ValueField* FormPanel::addField(const QString& label, ValueField* field, std::function<QString()> value,
                                std::function<void(const QString&)> commit)
{
    QLabel* name = plainLabel(label);
    if (const int widest = fontMetrics().averageCharWidth() * 18; name->sizeHint().width() > widest) {
        name->setWordWrap(true);
        name->setFixedWidth(widest);
    }
    if (!label.isEmpty()) {
        field->focusProxy()->setAccessibleName(label);
    }
    m_form->addRow(name, field);
    connect(field, &ValueField::committed, this, std::move(commit));
    connect(field, &ValueField::finished, this, &FormPanel::finished);
    m_updates.emplace_back([field, read = std::move(value)] { field->setText(read()); });
    return field;
}

void FormPanel::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, m_form->rowCount() > 0 ? spacing::large : 0, 0, 0);
    m_form->addRow(heading);
}

void FormPanel::addHint(std::function<QString()> text)
{
    QLabel* hint = hintLabel();
    hint->setFont(scaledFont(font(), 0.9));
    hint->setContentsMargins(0, 0, 0, spacing::small);
    m_form->addRow(hint);
    m_updates.emplace_back([hint, read = std::move(text)] { hint->setText(read()); });
}

void FormPanel::addHint(const QString& text)
{
    addHint([text] { return text; });
}

bool FormPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && m_isStale) {
        QMetaObject::invokeMethod(this, &FormPanel::refreshNow, Qt::QueuedConnection);
    }
    return QScrollArea::eventFilter(watched, event);
}

void FormPanel::focusInEvent(QFocusEvent* /*event*/)
{
    refreshNow();
    if (auto* first = widget()->findChild<ValueField*>()) {
        first->setFocus(Qt::TabFocusReason);
        ensureWidgetVisible(first);
    }
}

void FormPanel::refreshNow()
{
    m_isStale = false;
    if (const QString wanted = shape(); std::exchange(m_shape, wanted) != wanted) {
        m_updates.clear();
        // One of the old fields may be in the middle of the edit that led here.
        for (const ValueField* field : widget()->findChildren<ValueField*>()) {
            disconnect(field, &ValueField::committed, this, nullptr);
        }
        if (widget()->isAncestorOf(window()->focusWidget())) {
            emit finished();
        }
        takeWidget()->deleteLater();
        auto* page = new QWidget;
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_form = new QFormLayout(page);
        m_form->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
        m_form->setHorizontalSpacing(spacing::medium);
        m_form->setVerticalSpacing(spacing::small);
        build();
        setWidget(page);
    }
    for (const auto& update : m_updates) {
        update();
    }
}

} // namespace footwork
