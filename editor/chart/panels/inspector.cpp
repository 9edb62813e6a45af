#include "editor/chart/panels/inspector.h"

#include "core/chart/edits/segment_fields.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "editor/chart/backgrounds/song_backgrounds.h"
#include "editor/chart/panels/described_field.h"
#include "editor/chart/selection_edits.h"
#include "editor/chart/song_folder.h"
#include "editor/chart/sync/adjuster.h"
#include "editor/shell/keys/key_map.h"

#include <QColorDialog>

namespace footwork {
namespace {

/// In the game's #RRGGBBAA, where Qt has the alpha first.
QString pickColour(QWidget* parent, const QString& old)
{
    const QColor start = old.startsWith('#') ? QColor('#' + old.mid(7) + old.mid(1, 6)) : QColor(Qt::white);
    const QColor colour = QColorDialog::getColor(start, parent, {}, QColorDialog::ShowAlphaChannel);
    return colour.isValid() ? (colour.name() + colour.name(QColor::HexArgb).mid(1, 2)).toUpper() : QString();
}

} // namespace

Inspector::Inspector(ChartState& state) : m_state(state)
{
    setObjectName("inspector");
    // An edit takes the old segment out of the selection before it selects the new one. Waiting skips that moment.
    connect(&m_settle, &QTimer::timeout, this, &Inspector::refresh);
    m_settle.startOn(state.backgrounds.get(), &SongBackgrounds::changed);
    m_settle.startOn(&state.selection, &Selection::changed);
    m_settle.startOn(&state.cues, &CueState::chosenChanged);
    m_settle.startOn(&state.sync.audition, &Audition::changed);
    m_settle.startOn(&state.document, &ChartDocument::changed);
}

QString Inspector::shape() const
{
    if (const std::optional<CueIndex> cue = m_state.cues.chosen()) {
        return nameOf(cue->kind);
    }
    const std::optional<PlacedSegment> placed = m_state.selection.onlySegment();
    return placed ? infoOf(placed->kind).tag : "";
}

void Inspector::build()
{
    if (const std::optional<PlacedSegment> placed = m_state.selection.onlySegment()) {
        addSegmentRows(placed->kind);
    } else if (const std::optional<CueIndex> cue = m_state.cues.chosen()) {
        addCueRows(cue->kind);
    } else {
        addSyncRows();
        addSelectionRows();
    }
}

void Inspector::addSegmentRows(SegmentKind kind)
{
    const KindInfo& info = infoOf(kind);
    addHeading(info.name);
    addHint([this, kind] {
        if (QString files = m_state.backgrounds->explain(kind, segment()); !files.isEmpty()) {
            return files;
        }
        const bool isOwn = isTiming(kind) && m_state.document.song().hasOwnTiming(m_state.document.chart());
        return infoOf(kind).help + ' ' +
               (isOwn ? tr("It belongs to this chart’s own timing.") : tr("It belongs to the song."));
    });
    for (std::size_t index = 0; index < info.fields.size(); ++index) {
        addFieldRow(kind, index);
    }
    const QString beat = tr("Beat");
    addField(
        beat, new ValueField(beat), [this] { return showNumber(segment().beat.value); },
        [this, kind, beat](const QString& text) {
            alter([=](const Segment& old) {
                const Beat to(roundTo(typedNumber(text, beat), 6));
                return isTiming(kind) ? old.movedTo(toRow(to)) : old.movedTo(to);
            });
        });
    addHint(isTiming(kind) ? tr("Where it starts, to the nearest 1/48 beat.")
                           : tr("Where it starts, by the song’s timing. It may be negative."));
}

void Inspector::addFieldRow(SegmentKind kind, std::size_t index)
{
    const FieldInfo& info = infoOf(kind).fields[index];
    const bool isChoice = info.type == FieldType::Choice;
    const auto value = [=, this] {
        const QString text = fieldText(segment(), kind, index);
        return isChoice ? info.choices.value(text.toInt()) : text;
    };
    const auto commit = [=, this](const QString& text) {
        const QString typed = isChoice ? QString::number(info.choices.indexOf(text)) : text;
        alter([=](Segment old) { return withField(std::move(old), kind, index, typed); });
    };
    ValueField* field = addField(info.name, makeField(info), value, commit);
    if (info.type == FieldType::File) {
        field->addPicker("folder", tr("Choose a file"),
                         [this](const QString&) { return chooseSongFile(this, m_state.document, pictureFilter()); });
    } else if (info.type == FieldType::Colour) {
        field->addPicker("colour", tr("Choose a colour"), [this](const QString& old) { return pickColour(this, old); });
    }
    addHint(info.help);
}

void Inspector::addSyncRows()
{
    addHeading(tr("Sync"));
    addField(
        tr("Offset"), new ValueField(tr("Offset")), [this] { return offsetText(m_state); },
        [this](const QString& text) { typeOffset(m_state, text); })
        ->addUnit(tr("s"));
    addHint(tr("Beat 0 falls this long before the music starts, so it is negative when the music starts first."));
    addField(
        tr("Tempo"), new ValueField("startingTempo"), [this] { return startingTempoText(m_state); },
        [this](const QString& text) { typeStartingTempo(m_state, text); })
        ->addUnit(tr("BPM"));
    addHint([this] {
        return tr("At the start. Later changes go in the BPM lane. %1 opens the tools that find both.")
            .arg(keyOf(*this, "timing.sync"));
    });
}

void Inspector::addSelectionRows()
{
    addHeading(tr("Selection"));
    addHint([this] {
        const Excerpt& items = m_state.selection.items();
        if (items.isEmpty()) {
            return tr("Click a segment in a lane to see its fields here, or an empty spot in a lane to place one.\n\n"
                      "Drag a box to select notes, or press %1 at both ends of a region.")
                .arg(keyOf(*this, "select.mark"));
        }
        const Range<Row> rows = m_state.selection.rows();
        const QString first = showBeat(rows.begin);
        const QString last = showBeat(rows.end - Row(1));
        const QString what = describeItems(items);
        return (first == last ? tr("%1, at beat %2.").arg(what, first)
                              : tr("%1, from beat %2 to %3.").arg(what, first, last)) +
               "\n\n" + tr("Drag to move, or cut, copy or delete.");
    });
}

Segment Inspector::segment() const
{
    return m_state.selection.onlySegment().value_or(PlacedSegment{}).segment;
}

void Inspector::alter(const std::function<Segment(Segment)>& change)
{
    if (const std::optional<PlacedSegment> placed = m_state.selection.onlySegment()) {
        alterSegment(m_state, *placed, change);
    }
}

} // namespace footwork
