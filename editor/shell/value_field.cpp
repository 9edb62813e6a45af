#include "editor/shell/value_field.h"

#include "editor/shell/appearance.h"
#include "editor/shell/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace footwork {
namespace {

/// Scrolling through a form must not change the values that pass under the pointer.
class ListWithoutWheel : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ValueField::ValueField(const QString& name, Kind kind, const QStringList& choices)
{
    QWidget* input = nullptr;
    if (kind == Kind::Line) {
        input = m_line = new QLineEdit;
    } else if (kind == Kind::Flag) {
        input = m_flag = new QCheckBox;
        m_flag->setFocusPolicy(Qt::TabFocus);
        connect(m_flag, &QCheckBox::clicked, this, [this](bool isOn) { commit(isOn ? "1" : "0"); });
    } else {
        input = m_list = new ListWithoutWheel;
        m_list->addItems(choices);
        m_list->setFocusPolicy(Qt::StrongFocus);
        m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_list->setEditable(kind == Kind::Suggestions);
        m_list->setInsertPolicy(QComboBox::NoInsert);
        m_line = m_list->lineEdit();
        connect(m_list, &QComboBox::textActivated, this, [this](const QString& text) {
            commit(text);
            emit finished();
        });
    }
    if (m_line) {
        m_line->setMaxLength(std::numeric_limits<int>::max());
        shareUndoKeys(*m_line);
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (m_line->isModified()) {
                commit(m_line->text());
            }
        });
    }
    setObjectName(name);
    input->setAccessibleName(name);
    setFocusProxy(input);
    auto* parts = new QHBoxLayout(this);
    parts->setContentsMargins({});
    parts->setSpacing(spacing::small);
    parts->addWidget(input, 1);
}

void ValueField::setText(const QString& text)
{
    const bool isSame = std::exchange(m_text, text) == text;
    if (m_line) {
        if (!isSame || (!m_line->isModified() && m_line->text() != text)) {
            m_line->setText(text);
            m_line->setCursorPosition(0);
        }
    } else if (m_list) {
        m_list->setPlaceholderText(text);
        m_list->setCurrentIndex(m_list->findText(text, Qt::MatchFixedString));
    } else {
        m_flag->setChecked(text.toInt() != 0);
    }
}

void ValueField::setPlaceholder(const QString& text)
{
    if (m_line) {
        m_line->setPlaceholderText(text);
    }
}

void ValueField::addUnit(const QString& unit)
{
    QLabel* label = hintLabel(unit);
    label->setWordWrap(false);
    if (!m_line) {
        layout()->addWidget(label);
        return;
    }
    // Inside the box, so that all boxes of a form end at one edge.
    auto* inside = new QHBoxLayout(m_line);
    inside->setContentsMargins(0, 0, spacing::medium, 0);
    inside->addWidget(label, 0, Qt::AlignRight);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_line->setTextMargins(0, 0, label->sizeHint().width() + spacing::medium, 0);
}

void ValueField::addPicker(const QString& iconName, const QString& tip, std::function<QString(const QString&)> pick)
{
    QToolButton* button = iconButton(iconName, tip);
    connect(button, &QToolButton::clicked, this, [this, picker = std::move(pick)] {
        if (const QString text = picker(m_text); !text.isEmpty()) {
            commit(text);
            emit finished();
        }
    });
    layout()->addWidget(button);
}

void ValueField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_line) {
        m_line->setText(m_text);
    }
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit finished();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ValueField::commit(const QString& text)
{
    if (m_line) {
        m_line->setModified(false);
    }
    if (text != m_text) {
        emit committed(text);
    }
    // The owner has set the value as it was taken, or left the old one if it refused.
    setText(QString(m_text));
}

} // namespace footwork
