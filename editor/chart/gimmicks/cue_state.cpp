#include "editor/chart/gimmicks/cue_state.h"

#include "core/text/numbers.h"

namespace footwork {
namespace {

EditFunction editOf(ChartIndex chart, CueKind kind, std::function<void(CueList&)> change)
{
    return [chart, kind, change = std::move(change)](Transaction& edit) {
        CueList list(edit.song(), chart, kind);
        change(list);
        list.store(edit);
    };
}

} // namespace

QString nameOf(CueKind kind)
{
    return kind == CueKind::Attack ? CueState::tr("Attack") : CueState::tr("Spellcard");
}

CueState::CueState(ChartDocument& document, Selection& selection) : m_document(document), m_selection(selection)
{
    connect(&document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testFlag(Aspect::Tags)) {
            read();
        }
    });
    connect(&selection, &Selection::changed, this, [this] { choose({}); });
    read();
}

void CueState::choose(std::optional<CueIndex> cue)
{
    if (cue) {
        m_selection.clear();
    }
    if (std::exchange(m_chosen, cue) != cue) {
        emit chosenChanged();
    }
}

double CueState::placeOf(Row row, CueKind kind) const
{
    return roundTo(kind == CueKind::Attack ? m_document.timing().tempo().timeAt(row).value
                                           : m_document.storedBeat(toBeat(row), SegmentKind::Background).value,
                   3);
}

void CueState::add(CueKind kind, Range<Row> rows)
{
    const Cue cue{{placeOf(rows.begin, kind), placeOf(rows.end, kind)},
                  kind == CueKind::Attack ? "drunk" : nameOf(kind)};
    const auto index = std::make_shared<std::size_t>();
    if (m_document.edit({tr("Add %1").arg(nameOf(kind)), rows.begin},
                        editOf(m_document.chart(), kind, [=](CueList& list) { *index = list.add(cue); }))) {
        choose(CueIndex{kind, *index});
    }
}

void CueState::alterChosen(const std::function<void(Cue&)>& change, Gesture* gesture)
{
    if (m_chosen) {
        const auto alter = [change, index = m_chosen->index](CueList& list) {
            Cue cue = list[index];
            change(cue);
            list.replace(index, cue);
        };
        m_document.edit({tr("Edit %1").arg(nameOf(m_chosen->kind))}, editOf(m_document.chart(), m_chosen->kind, alter),
                        gesture);
    }
}

void CueState::removeChosen()
{
    if (const std::optional<CueIndex> cue = m_chosen) {
        choose({});
        m_document.edit(
            {tr("Delete %1").arg(nameOf(cue->kind))},
            editOf(m_document.chart(), cue->kind, [index = cue->index](CueList& list) { list.remove(index); }));
    }
}

void CueState::read()
{
    for (const CueKind kind : cueKinds) {
        CueList& list = m_lists.at(static_cast<std::size_t>(kind));
        const std::size_t count = std::exchange(list, {m_document.song(), m_document.chart(), kind}).size();
        // The index would name another cue.
        if (m_chosen && m_chosen->kind == kind && count != list.size()) {
            choose({});
        }
    }
}

} // namespace footwork
