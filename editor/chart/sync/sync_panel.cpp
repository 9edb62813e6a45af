#include "editor/chart/sync/sync_panel.h"

#include "editor/chart/sync/adjuster.h"
#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace footwork {
namespace {

/// Quiet and small, like the form's own hints.
QLabel* addNote(QBoxLayout& section)
{
    QLabel* note = hintLabel();
    note->setFont(scaledFont(note->font(), 0.9));
    section.addWidget(note);
    return note;
}

QStringList describeProposal(const TempoFinder::Proposal& proposal)
{
    const QString tempo = describeTempo(proposal.grid);
    if (!proposal.confidence) {
        return {tempo, SyncPanel::tr("tapped")};
    }
    const QString pattern =
        *proposal.confidence < lowConfidence ? SyncPanel::tr("%1%, a guess") : SyncPanel::tr("%1% sure");
    return {tempo, pattern.arg(static_cast<int>(*proposal.confidence * 100))};
}

void listProposals(QTreeWidget& list, const TempoFinder& finder)
{
    constexpr int mostRows = 4;
    const auto count = static_cast<int>(finder.proposals().size());
    // The items are reused, since one of them may be in the middle of the click that led here.
    while (list.topLevelItemCount() > count) {
        delete list.topLevelItem(count);
    }
    for (int row = 0; const TempoFinder::Proposal& proposal : finder.proposals()) {
        QTreeWidgetItem* item = row < list.topLevelItemCount() ? list.topLevelItem(row) : new QTreeWidgetItem(&list);
        const QStringList texts = describeProposal(proposal);
        item->setText(0, texts[0]);
        item->setText(1, texts[1]);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSelected(finder.chosen() == static_cast<std::size_t>(row++));
    }
    list.setFixedHeight(std::min(count, mostRows) * list.sizeHintForRow(0) + 2 * list.frameWidth());
}

} // namespace

SyncPanel::SyncPanel(ChartState& state, const Editor& editor, TempoFinder& finder, SyncCheck& check)
    : m_state(state), m_editor(editor), m_finder(finder), m_check(check)
{
    setObjectName("syncPanel");
    connect(&state.document, &ChartDocument::changed, this, &SyncPanel::refresh);
    connect(&state.sync.convention, &Convention::changed, this, &SyncPanel::refresh);
    connect(&state.sync.audition, &Audition::changed, this, &SyncPanel::refresh);
}

void SyncPanel::build()
{
    addTimingRows();
    addFinderRows();
    addHeading(tr("Check"));
    addCheckRows();
    addHeading(tr("By hand"));
    addHint([this] {
        return tr("Drag a beat line onto a sound, or point and press %1. Click in the ruler to pin a beat.")
            .arg(keyOf(*this, "sync.moveBeat"));
    });
    addHint(tr("Shift or Alt with the wheel nudges the offset, and over the BPM lane the tempo."));
}

void SyncPanel::showEvent(QShowEvent* event)
{
    m_state.sync.setPanelOpen(true);
    FormPanel::showEvent(event);
}

void SyncPanel::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        m_state.sync.setPanelOpen(false);
    }
}

void SyncPanel::addTimingRows()
{
    ChartState& state = m_state;
    addField(
        tr("Offset"), new ValueField("offset"), [&state] { return offsetText(state); },
        [&state](const QString& text) { typeOffset(state, text); })
        ->addUnit(tr("s"));
    ValueField* tempo = addField(
        tr("BPM"), new ValueField("startingTempo"), [&state] { return startingTempoText(state); },
        [&state](const QString& text) { typeStartingTempo(state, text); });
    tempo->layout()->addWidget(buttonRow({{"sync.halve", "÷2"}, {"sync.double", "×2"}}));
    form().addRow(tr("Beat 0"), buttonRow({{"sync.beatEarlier", "−1"},
                                           {"sync.halfBeatEarlier", "−½"},
                                           {"sync.halfBeatLater", "+½"},
                                           {"sync.beatLater", "+1"}}));
}

void SyncPanel::addFinderRows()
{
    addHeading(tr("Find the tempo"));
    form().addRow(
        buttonRow({{"sync.detect", tr("Detect")}, {"sync.follow", tr("Follow Changes")}, {"sync.tap", tr("Tap")}}));
    QBoxLayout& section = addSection();
    addProposalList(section);
    auto* keeps = new QCheckBox(tr("Only from the selection on"));
    keeps->setObjectName("keepsEarlierTiming");
    keeps->setFocusPolicy(Qt::TabFocus);
    keeps->setChecked(m_finder.keepsEarlierTiming());
    connect(keeps, &QCheckBox::toggled, &m_finder, &TempoFinder::setKeepsEarlierTiming);
    section.addWidget(keeps);
    QLabel* advice = addNote(section);
    QWidget* verdict = buttonRow({{"sync.apply", tr("Apply (Enter)")}, {"sync.discard", tr("Discard (Esc)")}});
    section.addWidget(verdict);
    follow(m_finder, verdict, [this, keeps, advice, verdict] {
        advice->setText(m_finder.advice());
        keeps->setVisible(
            std::ranges::any_of(m_finder.proposals(), [](const auto& one) { return one.rows.has_value(); }));
        showInView(verdict, m_state.sync.audition.isActive());
    });
}

void SyncPanel::addProposalList(QBoxLayout& section)
{
    auto* list = new QTreeWidget;
    list->setObjectName("tempoList");
    list->setAccessibleName(tr("Tempos"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setFocusPolicy(Qt::TabFocus);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(list, chosen, this, [this, list](QTreeWidgetItem* item) {
            m_finder.choose(static_cast<std::size_t>(list->indexOfTopLevelItem(item)));
            emit finished();
        });
    }
    section.addWidget(list);
    follow(m_finder, list, [this, list] {
        list->setVisible(!m_finder.proposals().empty());
        if (!m_finder.proposals().empty()) {
            listProposals(*list, m_finder);
        }
    });
}

QBoxLayout& SyncPanel::addConventionRows()
{
    Convention& convention = m_state.sync.convention;
    const QStringList names{tr("Null sync"), tr("ITG sync (9 ms early)")};
    ValueField* choice = addField(
        tr("Now in"), new ValueField("convention", ValueField::Kind::Choice, names),
        [&convention, names] { return names[convention.current() == SyncConvention::Itg ? 1 : 0]; },
        [&convention, names](const QString& name) {
            convention.declare(name == names[1] ? SyncConvention::Itg : SyncConvention::Null);
        });
    choice->setToolTip(plainToolTip(tr("What the song is synced for. Choosing changes nothing in it, but moves the "
                                       "waveform and the music to match.")));
    QBoxLayout& section = addSection();
    QLabel* source = addNote(section);
    follow(convention, choice, [&convention, choice, source] {
        const std::optional<SyncConvention> ofPack = convention.ofPack();
        choice->setEnabled(!ofPack);
        source->setText(ofPack == convention.current()
                            ? tr("As the pack’s Pack.ini says.")
                            : tr("But the pack’s Pack.ini says %1.").arg(describeConvention(convention.other())));
        source->setVisible(ofPack.has_value());
    });
    return section;
}

void SyncPanel::addCheckRows()
{
    QBoxLayout& section = addConventionRows();
    section.addWidget(buttonRow({{"sync.measure", tr("Measure")}, {"sync.convert", {}}}));
    QLabel* report = plainLabel();
    report->setObjectName("syncReport");
    report->setWordWrap(true);
    section.addWidget(report);
    QWidget* correct = buttonRow({{"sync.correct", tr("Correct the Offset")}});
    section.addWidget(correct);
    follow(m_check, report, [this, report, correct] {
        report->setText(m_check.report());
        showInView(report, !report->text().isEmpty());
        showInView(correct, m_check.correction().has_value());
    });
}

/// For parts that come and go. A form in Qt 6.4 gives the rows after a hidden one the wrong heights.
QBoxLayout& SyncPanel::addSection()
{
    auto* holder = new QWidget;
    auto* section = new QVBoxLayout(holder);
    section->setContentsMargins({});
    section->setSpacing(spacing::small);
    form().addRow(holder);
    return *section;
}

void SyncPanel::showInView(QWidget* part, bool isShown)
{
    if (isShown && part->isHidden()) {
        // Once the layout has made room for it.
        QTimer::singleShot(std::chrono::milliseconds(50), part, [this, part] { ensureWidgetVisible(part); });
    }
    part->setVisible(isShown);
}

QWidget* SyncPanel::buttonRow(std::initializer_list<Button> buttons) const
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::small);
    for (const auto& [id, text] : buttons) {
        auto* action = m_editor.findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
        action->setIconText(text);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, &FormPanel::finished);
        layout->addWidget(button);
    }
    return row;
}

} // namespace footwork
