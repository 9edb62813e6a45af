#include "editor/theme/code/find_bar.h"

#include "editor/shell/appearance.h"
#include "editor/shell/widgets.h"
#include "editor/theme/code/code_editor.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace footwork {
namespace {

QLineEdit* makeField(const char* name, const QString& label)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(label);
    field->setAccessibleName(label);
    return field;
}

} // namespace

FindBar::FindBar(CodeEditor& editor)
    : QWidget(&editor),
      m_editor(&editor),
      m_wanted(makeField("find", tr("Find"))),
      m_replacement(makeField("replacement", tr("Replace with"))),
      m_matchCase(new QCheckBox(tr("Match case"))),
      m_count(plainLabel()),
      m_replaceButtons(new QWidget)
{
    const auto tool = [this](const char* picture, const QString& label, void (FindBar::*run)()) {
        QToolButton* button = iconButton(picture, label);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, run);
        return button;
    };
    const auto push = [this](const char* name, const QString& label, void (FindBar::*run)()) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    m_count->setObjectName("count");
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_count->setMinimumWidth(m_count->fontMetrics().horizontalAdvance(tr("%1 of %2").arg(999).arg(9999)));

    auto* findTools = new QHBoxLayout;
    findTools->addWidget(m_count);
    findTools->addWidget(tool("arrow-up", tr("Previous match"), &FindBar::findPrevious));
    findTools->addWidget(tool("arrow-down", tr("Next match"), &FindBar::findNext));
    findTools->addWidget(m_matchCase);
    findTools->addWidget(tool("close", tr("Close (Esc)"), &FindBar::dismiss));
    auto* replaceTools = new QHBoxLayout(m_replaceButtons);
    replaceTools->setContentsMargins({});
    replaceTools->addWidget(push("replace", tr("Replace"), &FindBar::replaceOne));
    replaceTools->addWidget(push("replaceAll", tr("Replace All"), &FindBar::replaceAll));
    replaceTools->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(spacing::medium, spacing::small, spacing::small, spacing::small);
    grid->setHorizontalSpacing(spacing::medium);
    grid->setVerticalSpacing(spacing::small);
    grid->addWidget(m_wanted, 0, 0);
    grid->addLayout(findTools, 0, 1);
    grid->addWidget(m_replacement, 1, 0);
    grid->addWidget(m_replaceButtons, 1, 1);
    grid->setColumnStretch(0, 1);
    setTabOrder(m_wanted, m_replacement);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    hide();

    const auto search = [this] {
        selectFirstFrom(m_editor->selection().begin);
        emit changed();
    };
    connect(m_wanted, &QLineEdit::textEdited, this, search);
    connect(m_matchCase, &QCheckBox::toggled, this, search);
}

void FindBar::open(bool withReplace)
{
    if (const QString selected = m_editor->exactText().slice(m_editor->selection());
        !selected.isEmpty() && !selected.contains(u'\n')) {
        m_wanted->setText(selected);
    }
    m_replacement->setVisible(withReplace);
    m_replaceButtons->setVisible(withReplace);
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
    updateCount();
    emit changed();
}

void FindBar::dismiss()
{
    m_editor->setFocus();
    hide();
    emit changed();
}

void FindBar::findNext()
{
    selectFirstFrom(m_editor->selection().end);
}

void FindBar::findPrevious()
{
    const std::vector<TextRange> all = matches();
    if (!all.empty()) {
        const auto after = std::ranges::lower_bound(all, m_editor->selection().begin, {}, &TextRange::begin);
        m_editor->select(after == all.begin() ? all.back() : *std::prev(after));
    }
    showCount(all);
}

QString FindBar::wanted() const
{
    return isHidden() ? QString() : m_wanted->text();
}

Qt::CaseSensitivity FindBar::sensitivity() const
{
    return m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::updateCount()
{
    showCount(wanted().isEmpty() ? std::vector<TextRange>() : matches());
}

void FindBar::showCount(const std::vector<TextRange>& all)
{
    if (wanted().isEmpty()) {
        m_count->clear();
        return;
    }
    if (const auto current = std::ranges::find(all, m_editor->selection()); current != all.end()) {
        m_count->setText(tr("%1 of %2").arg(current - all.begin() + 1).arg(all.size()));
    } else {
        m_count->setText(all.empty() ? tr("No matches") : tr("%1 found").arg(all.size()));
    }
}

bool FindBar::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

// Every key ends here. The editor is the parent, and would type the ones that the fields leave.
void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (isEnter && m_replacement->hasFocus()) {
        replaceOne();
    } else if (isEnter || event->key() == Qt::Key_F3) {
        event->modifiers().testFlag(Qt::ShiftModifier) ? findPrevious() : findNext();
    } else if (event->modifiers() == Qt::ControlModifier && (event->key() == Qt::Key_F || event->key() == Qt::Key_H)) {
        open(event->key() == Qt::Key_H);
    }
}

std::vector<TextRange> FindBar::matches() const
{
    std::vector<TextRange> all;
    const qsizetype length = m_wanted->text().size();
    const QStringMatcher matcher(m_wanted->text(), sensitivity());
    for (qsizetype at = 0; length > 0 && (at = matcher.indexIn(m_editor->text(), at)) >= 0; at += length) {
        all.push_back({at, at + length});
    }
    return all;
}

void FindBar::selectFirstFrom(qsizetype position)
{
    const std::vector<TextRange> all = matches();
    if (!all.empty()) {
        const auto next = std::ranges::lower_bound(all, position, {}, &TextRange::begin);
        m_editor->select(next == all.end() ? all.front() : *next);
    }
    showCount(all);
}

void FindBar::replaceOne()
{
    const TextRange selection = m_editor->selection();
    if (!selection.empty() && m_editor->exactText().slice(selection).compare(m_wanted->text(), sensitivity()) == 0) {
        m_editor->edit(m_editor->exactText().editForInput(selection, m_replacement->text()));
    }
    findNext();
}

void FindBar::replaceAll()
{
    const std::vector<TextRange> all = matches();
    if (all.empty() || m_editor->isReadOnly()) {
        return;
    }
    const ExactText& text = m_editor->exactText();
    const QString replacement = m_replacement->text();
    QString result;
    qsizetype done = all.front().begin;
    for (const TextRange match : all) {
        result.append(QStringView(text.text()).sliced(done, match.begin - done)).append(replacement);
        done = match.end;
    }
    m_editor->edit({all.front().begin, text.slice({all.front().begin, done}), result});
    m_count->setText(tr("%1 replaced").arg(all.size()));
}

} // namespace footwork
