#include "editor/theme/panels/choices_panel.h"

#include "core/text/text.h"
#include "core/theme/edits/choice_edits.h"
#include "editor/shell/actions.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/shell/widgets.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

#include <numeric>

namespace footwork::theme {
namespace {

/// In the order of ChoiceForm.
QStringList formTitles()
{
    return {Text::tr("0: styles"), Text::tr("1: difficulties"), Text::tr("2: style, mode, difficulty"),
            Text::tr("3: games"), "ChoiceNames"};
}

QStringList textsOf(const Words& words)
{
    QStringList texts;
    for (const std::string_view word : words) {
        texts += QString::fromUtf8(QByteArrayView(word));
    }
    return texts;
}

} // namespace

ChoicesPanel::ChoicesPanel(ThemeState& state)
    : m_state(state),
      m_choices(state.choices),
      m_head(new QFormLayout),
      m_fields(new QFormLayout),
      m_list(new QTreeWidget),
      m_advice(hintLabel())
{
    m_list->setObjectName("choiceList");
    m_list->setAccessibleName(tr("Choices"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_advice->setObjectName("choiceAdvice");
    setFocusProxy(m_list);
    makeFields();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::medium);
    rows->setSpacing(spacing::small);
    rows->addLayout(m_head);
    rows->addWidget(m_list, 1);
    rows->addLayout(makeButtons());
    rows->addLayout(m_fields);
    rows->addWidget(m_advice);

    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { m_choices.setIndex(m_list->indexOfTopLevelItem(item)); });
    for (const auto& [key, distance] : {std::pair(Qt::Key_Left, -1), std::pair(Qt::Key_Right, 1)}) {
        m_list->addAction({}, key, this, [this, by = distance] { m_choices.setIndex(m_choices.index() + by); })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    connect(&m_choices, &ChoiceList::changed, this, &ChoicesPanel::refresh);
}

void ChoicesPanel::showEvent(QShowEvent* /*event*/)
{
    m_choices.setFormOpen(true);
}

void ChoicesPanel::hideEvent(QHideEvent* /*event*/)
{
    m_choices.setFormOpen(false);
}

QLayout* ChoicesPanel::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const ActionSpec& spec, std::function<void()> run, const std::function<bool()>& rule) {
        QAction* action = makeAction(m_list, spec, std::move(run));
        action->setShortcutContext(Qt::WidgetShortcut);
        m_list->addAction(action);
        connect(&m_choices, &ChoiceList::changed, action, [this, action, rule] {
            action->setEnabled(m_choices.choices() && m_choices.choices()->isEditable() && rule());
        });
        QToolButton* button = flatButtonFor(action);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    };
    const auto insert = [this] {
        const int index = std::min(m_choices.index() + 1, m_choices.count());
        m_choices.change(
            tr("Add a choice"),
            [=](const Theme& theme, std::string_view group) {
                return withNewChoice(theme, group, static_cast<std::size_t>(index));
            },
            index);
    };
    const auto remove = [this] {
        std::vector<std::string> names = m_choices.choices()->names();
        names.erase(names.begin() + m_choices.index());
        m_choices.change(
            tr("Remove a choice"),
            [&](const Theme& theme, std::string_view group) { return withChoiceList(theme, group, names); },
            m_choices.index());
    };
    add({"choices.add", tr("Add a Choice"), "Insert", "add"}, insert, [] { return true; });
    add({"choices.remove", tr("Remove the Choice"), "Delete", "delete"}, remove,
        [this] { return m_choices.count() > 0; });
    add(
        {"choices.earlier", tr("Move Earlier"), "Ctrl+Up", "arrow-up"}, [this] { move(-1); },
        [this] { return m_choices.index() > 0; });
    add(
        {"choices.later", tr("Move Later"), "Ctrl+Down", "arrow-down"}, [this] { move(1); },
        [this] { return m_choices.index() + 1 < m_choices.count(); });
    row->addStretch();
    return row;
}

void ChoicesPanel::makeFields()
{
    using enum ValueField::Kind;
    m_form =
        addField(*m_head, tr("Form"), new ValueField("choiceForm", Choice, formTitles()), [this](const QString& title) {
            const auto form = static_cast<ChoiceForm>(formTitles().indexOf(title));
            m_choices.change(
                tr("Change the form of choices"),
                [=](const Theme& theme, std::string_view group) { return withChoiceForm(theme, group, form); }, 0);
        });
    m_game = addField(*m_head, tr("Game"), new ValueField("choiceGame", Choice, {"dance", "pump"}),
                      [this](const QString& game) { m_choices.setGame(game.toStdString()); });
    const auto renaming = [this](const QString& name) { rename(name.trimmed()); };
    m_name = addField(*m_fields, tr("Name"), new ValueField("choiceName"), renaming);
    m_commands = addField(*m_fields, tr("Does"), new ValueField("choiceCommands"), [this](const QString& text) {
        const auto edit = [&](const Theme& theme, std::string_view group) {
            return withChoiceCommands(theme, group, m_choices.current()->name,
                                      m_state.document.decoded().encoding().encode(text));
        };
        m_choices.change(tr("Change a choice"), edit, m_choices.index());
    });
    m_commands->setPlaceholder("style,single;name,single");
    m_level = addField(
        *m_fields, tr("Choice"),
        new ValueField("choiceLevel", Suggestions, textsOf(earlyDifficulties()) + textsOf(earlyPlayModes())), renaming);
    const std::array labels{tr("Style"), tr("Mode"), tr("Difficulty")};
    const std::array words{earlyStyles("dance"), earlyPlayModes(), earlyDifficulties()};
    for (std::size_t part = 0; part < m_triple.size(); ++part) {
        auto* field = new ValueField(labels.at(part), Suggestions, textsOf(words.at(part)));
        m_triple.at(part) = addField(*m_fields, labels.at(part), field, [this, part](const QString& word) {
            QStringList parts = m_state.document.decode(m_choices.current()->name).split('-');
            parts.resize(3);
            parts[static_cast<qsizetype>(part)] = word.trimmed();
            rename(parts.join('-'));
        });
    }
}

ValueField* ChoicesPanel::addField(QFormLayout& form, const QString& label, ValueField* field,
                                   std::function<void(const QString&)> commit)
{
    form.addRow(label, field);
    connect(field, &ValueField::committed, this,
            [this, run = std::move(commit), needsChoice = &form == m_fields](const QString& text) {
                if (!needsChoice || m_choices.current()) {
                    run(text);
                }
            });
    connect(field, &ValueField::finished, m_list, qOverload<>(&QWidget::setFocus));
    return field;
}

void ChoicesPanel::move(int distance)
{
    std::vector<std::string> names = m_choices.choices()->names();
    const auto moved = names.begin() + m_choices.index();
    std::iter_swap(moved, moved + distance);
    m_choices.change(
        tr("Reorder choices"),
        [&](const Theme& theme, std::string_view group) { return withChoiceList(theme, group, names); },
        m_choices.index() + distance);
}

void ChoicesPanel::rename(const QString& name)
{
    const auto edit = [&](const Theme& theme, std::string_view group) {
        return withChoiceRenamed(theme, group, static_cast<std::size_t>(m_choices.index()),
                                 m_state.document.decoded().encoding().encode(name));
    };
    m_choices.change(tr("Change a choice"), edit, m_choices.index());
}

void ChoicesPanel::refresh()
{
    if (isVisible()) {
        refreshList();
        refreshFields();
        m_advice->setText(advice());
        m_advice->setVisible(!m_advice->text().isEmpty());
    }
}

void ChoicesPanel::refreshList()
{
    const QSignalBlocker quiet(m_list);
    // The rows are kept, since one of them may be in the middle of a click.
    while (m_list->topLevelItemCount() > m_choices.count()) {
        delete m_list->topLevelItem(0);
    }
    for (int index = 0; index < m_choices.count(); ++index) {
        const Choice& choice = m_choices.choices()->list[static_cast<std::size_t>(index)];
        QTreeWidgetItem* item =
            index < m_list->topLevelItemCount() ? m_list->topLevelItem(index) : new QTreeWidgetItem(m_list);
        item->setText(0, choice.title);
        item->setIcon(0, choice.problems.empty() ? QIcon() : severityIcon(choice.problems.front().severity));
        item->setText(1, choice.meaning);
        item->setToolTip(1, plainToolTip(choice.meaning));
        item->setForeground(1, palette().placeholderText());
    }
    m_list->setCurrentItem(m_list->topLevelItem(m_choices.index()));
}

void ChoicesPanel::refreshFields()
{
    const Choices* choices = m_choices.choices();
    const Choice* choice = m_choices.current();
    const auto isIn = [&](ChoiceForm form) { return choice && choices->form == form; };
    const auto show = [](QFormLayout* form, ValueField* field, bool isShown, const QString& text) {
        form->setRowVisible(field, isShown);
        field->setText(text);
    };
    const QString name = choice ? m_state.document.decode(choice->name) : QString();
    m_form->setEnabled(!m_state.focus.group().empty());
    m_form->setText(choices ? formTitles().at(static_cast<int>(choices->form)) : tr("None"));
    show(m_head, m_game, isIn(ChoiceForm::Styles), QString::fromStdString(m_choices.game()));
    show(m_fields, m_name, isIn(ChoiceForm::Named), name);
    show(m_fields, m_commands, isIn(ChoiceForm::Named), choice ? m_state.document.decode(choice->commands) : QString());
    m_commands->setEnabled(choice && !choice->isScripted);
    show(m_fields, m_level, isIn(ChoiceForm::Difficulties), name);
    int part = 0;
    for (ValueField* field : m_triple) {
        show(m_fields, field, isIn(ChoiceForm::Modes), name.section('-', part, part));
        ++part;
    }
}

QString ChoicesPanel::advice() const
{
    const Choices* choices = m_choices.choices();
    const Choice* choice = m_choices.current();
    if (!choices) {
        return m_state.focus.group().empty() ? tr("Put the cursor in a screen's group.")
                                             : tr("[%1] has no choices. Pick a form to start a list.")
                                                   .arg(m_state.document.decode(m_state.focus.group()));
    }
    if (choice && !choice->problems.empty()) {
        return choice->problems.front().message;
    }
    // Those of the list as a whole come first. Another choice's are marked in its row.
    const auto addProblems = [](std::size_t count, const Choice& each) { return count + each.problems.size(); };
    if (choices->problems.size() >
        std::accumulate(choices->list.begin(), choices->list.end(), std::size_t{0}, addProblems)) {
        return choices->problems.front().message;
    }
    if (choices->isScripted || (choice && choice->isScripted)) {
        return tr("A script has a part in this. Change it in the text.");
    }
    return choices->isEditable() ? QString() : tr("The game lists every style of the game that is played.");
}

} // namespace footwork::theme
