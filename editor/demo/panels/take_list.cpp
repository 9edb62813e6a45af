#include "editor/demo/panels/take_list.h"

#include "core/demo/edits/frame_edits.h"
#include "editor/demo/panels/panel_button.h"
#include "editor/shell/actions.h"
#include "editor/shell/empty_hint.h"
#include "editor/shell/icons.h"
#include "editor/shell/keys/key_map.h"
#include "editor/shell/notice_bar.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace footwork::demo {
namespace {

QString resultOf(const Take& take)
{
    if (!take.verdict) {
        return TakeList::tr("%1 s long").arg(static_cast<double>(take.inputs.size()) / framesPerSecond, 0, 'f', 1);
    }
    if (take.verdict->outcome == Outcome::Unfinished) {
        return TakeList::tr("unfinished");
    }
    return take.verdict->outcome == Outcome::Finished ? QString::number(take.verdict->score().value, 'f', 3)
                                                      : TakeList::tr("died");
}

} // namespace

TakeList::TakeList(DemoEditor& editor)
    : m_editor(editor),
      m_state(editor.state()),
      m_notices(editor.notices()),
      m_list(new WithEmptyHint<QTreeWidget>(tr("Each recording is kept here. Tick a take to see it run as a ghost.")))
{
    const auto action = [this](const ActionSpec& spec, const QString& button, const QString& tip,
                               std::function<void()> run) {
        m_actions += makeAction(this, spec, std::move(run));
        m_actions.back()->setIconText(button);
        m_actions.back()->setToolTip(tip + keyNote({m_actions.back()}));
    };
    action({"takes.keep", tr("&Keep Demo as Take"), "Ctrl+K"}, tr("Keep"), tr("Keep the demo as a take"),
           [this] { m_state.takes.keep(m_state.document.inputs()); });
    action({"takes.use", tr("&Use Take")}, tr("Use"), tr("Make this take the demo"), [this] { use(); });
    action({"takes.splice", tr("Sp&lice Take In")}, tr("Splice"),
           tr("Take the selected frames from this take, or all from the playhead on"), [this] { splice(); });
    action({"takes.delete", tr("Delete Take")}, tr("Delete"), tr("Delete this take"), [this] { remove(); });
    auto* buttons = new QHBoxLayout;
    for (QAction* each : m_actions) {
        buttons->addWidget(buttonFor(each));
    }
    m_list->setObjectName("takeList");
    m_list->setAccessibleName(tr("Takes"));
    m_list->setHeaderLabels({tr("Take"), tr("Score")});
    // A click leaves the keyboard with the playhead.
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setIndentation(0);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_list);
    column->addLayout(buttons);
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const auto index = static_cast<std::size_t>(m_list->indexOfTopLevelItem(item));
        const Take& take = m_state.takes.all().at(index);
        if (const bool isGhost = item->checkState(0) == Qt::Checked; isGhost != take.isGhost) {
            m_state.takes.setGhost(index, isGhost);
        } else {
            m_state.takes.rename(index, item->text(0));
        }
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &TakeList::enableActions);
    connect(m_list->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] {
        if (m_list->hasFocus()) {
            m_editor.setFocus();
        }
    });
    connect(&m_state.takes, &Takes::changed, this, &TakeList::follow);
    connect(&m_state.document, &DemoDocument::changed, this, &TakeList::enableActions);
    connect(&m_state.document, &DemoDocument::leftLevel, this, [this] { m_notices.withdraw("take"); });
    follow();
}

/// Items are reused, since the change may have come from one of them.
void TakeList::follow()
{
    const QSignalBlocker quiet(m_list);
    const std::vector<Take>& takes = m_state.takes.all();
    while (m_list->topLevelItemCount() > std::ssize(takes)) {
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    }
    for (std::size_t index = 0; index < takes.size(); ++index) {
        const Take& take = takes[index];
        QTreeWidgetItem* item = m_list->topLevelItem(static_cast<int>(index));
        if (!item) {
            item = new QTreeWidgetItem(m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            m_list->setCurrentItem(item);
        }
        item->setText(0, take.name);
        item->setIcon(0, icon("ninja", Takes::colourOf(index)));
        item->setCheckState(0, take.isGhost ? Qt::Checked : Qt::Unchecked);
        item->setText(1, resultOf(take));
        item->setToolTip(0, tr("Tick for a ghost. Double-click to rename."));
        item->setToolTip(1, take.verdict ? describe(*take.verdict) : QString());
    }
    enableActions();
}

void TakeList::enableActions()
{
    const std::vector<Take>& takes = m_state.takes.all();
    const Inputs& inputs = m_state.document.inputs();
    m_actions.front()->setEnabled(!inputs.empty() && std::ranges::find(takes, inputs, &Take::inputs) == takes.end());
    for (QAction* action : m_actions.mid(1)) {
        action->setEnabled(current() < takes.size());
    }
}

std::size_t TakeList::current() const
{
    return static_cast<std::size_t>(m_list->currentIndex().row());
}

void TakeList::use()
{
    const Take take = m_state.takes.all().at(current());
    m_state.recorder.stop();
    m_state.document.setDemoText(writeDemo(take.inputs), tr("Use %1").arg(take.name));
}

void TakeList::splice()
{
    const Take take = m_state.takes.all().at(current());
    m_state.recorder.stop();
    Range<Frame> range = m_state.selection.range();
    Inputs frames = framesOf(take.inputs, range);
    if (range.empty()) {
        range = {m_state.playhead.frame(), Frame(mostFrames)};
        frames = framesOf(take.inputs, range);
    } else {
        // What follows the selection keeps its timing, even if the take ends sooner.
        frames.resize(std::max(frames.size(), framesOf(m_state.document.inputs(), range).size()));
    }
    const Inputs spliced = replaced(m_state.document.inputs(), range, frames);
    if (spliced == m_state.document.inputs()) {
        m_editor.tell(tr("Nothing to splice: “%1” has no other frames there.").arg(take.name));
    }
    m_state.document.setInputs(spliced,
                               tr("Splice %1 in at frame %2").arg(take.name, QString::number(range.begin.value)));
}

void TakeList::remove()
{
    const Take take = m_state.takes.all().at(current());
    if (!m_state.takes.remove(current())) {
        return;
    }
    const auto restore = [this, take] {
        m_state.takes.keep(take.inputs, take.name);
        m_notices.withdraw("take");
    };
    m_notices.post({"take", Severity::Note, tr("“%1” is deleted.").arg(take.name), {{tr("Restore"), restore}}});
}

} // namespace footwork::demo
