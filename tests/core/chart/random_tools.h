#pragma once

#include "core/chart/analysis/foot_overrides.h"
#include "core/chart/backgrounds/change_edits.h"
#include "core/chart/cues.h"
#include "core/chart/edits/beat_edits.h"
#include "core/chart/edits/beat_grid.h"
#include "core/chart/edits/beat_moves.h"
#include "core/chart/edits/column_maps.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/timing_edits.h"
#include "core/chart/edits/transforms.h"
#include "core/chart/generators/thinning.h"
#include "core/chart/gimmicks/catalogue.h"
#include "core/chart/sync_convention.h"
#include "tests/support/dice.h"

namespace footwork {

/// The larger edits of a playable chart, with random arguments.
class RandomTools {
public:
    RandomTools(Dice& dice, Transaction& edit, std::size_t chart) : m_dice(dice), m_edit(edit), m_chart(chart) {}

    void useOne()
    {
        std::invoke(m_dice.among(std::array{&RandomTools::transform, &RandomTools::moveBeats, &RandomTools::sync,
                                            &RandomTools::addGimmick, &RandomTools::addGimmick, &RandomTools::generate,
                                            &RandomTools::editBackgrounds, &RandomTools::editCues}),
                    this);
    }

private:
    const Song& song() const { return m_edit.song(); }
    const StepsType& type() const { return *song().charts[m_chart].type; }
    NoteGrid chosen() const { return notesIn(song().notesOf(m_chart), m_rows).notes; }
    void oneOf(std::initializer_list<std::function<void()>> edits) { m_dice.among(edits)(); }

    void transform()
    {
        NoteGrid notes = chosen();
        const Snap snap(m_dice.among(std::array{4, 12, 16, 20}));
        const std::optional<ColumnMap> map = columnMapFor(type(), static_cast<Rearrangement>(m_dice.below(8)));
        oneOf({[&] { notes = scaled(notes, m_rows.begin, {1 + m_dice.below(3), 1 + m_dice.below(3)}); },
               [&] { notes = quantised(notes, snap); },
               [&] { notes = converted(notes, static_cast<NoteType>(m_dice.below(6)), snap); },
               [&] { notes = type().isRoutine() ? withPlayersSwapped(notes) : notes; },
               [&] { notes = map ? remapped(notes, *map) : notes; }});
        exchange(m_edit, m_target, {chosen()}, {notes});
    }

    void moveBeats()
    {
        const BeatScope scope = m_dice.among(std::array{BeatScope::Notes, BeatScope::NotesAndTiming});
        const auto pasteElsewhere = [&] {
            Excerpt part = segmentsIn(song(), m_chart, m_rows);
            part.notes = chosen();
            paste(m_edit, m_target, part.shifted(m_dice.row()), m_dice.oneIn(2) ? std::optional(m_rows) : std::nullopt);
        };
        oneOf({[&] { insertBeats(m_edit, m_target, m_rows, scope); },
               [&] { deleteBeats(m_edit, m_target, m_rows, scope); }, [&] { closeGap(m_edit, m_target, m_rows); },
               pasteElsewhere});
    }

    void sync()
    {
        const Row row = m_rows.begin;
        const Seconds near = song().gameTimingOf(m_chart).tempo().timeAt(row) + Seconds(0.03);
        oneOf(
            {[&] { moveBeat(m_edit, m_target, row, near, static_cast<LaterBeats>(m_dice.below(2))); },
             [&] { pinBeat(m_edit, m_target, row); }, [&] { unpinBeat(m_edit, m_target, pinAt(song(), m_chart, row)); },
             [&] { nudgeBpm(m_edit, m_target, row, 0.02); }, [&] { scaleTempo(m_edit, m_target, 0.5); },
             [&] { moveBeatZero(m_edit, m_target, Beat(m_dice.below(5) - 2)); }, [&] { shiftOffsets(m_edit, itgBias); },
             [&] { copyTiming(m_edit, m_dice.index(song().charts.size()), m_dice.oneIn(2) ? ChartIndex() : m_chart); },
             [&] {
                 if (song().format() == Format::Sm) {
                     respellWarps(m_edit, static_cast<WarpSpelling>(m_dice.below(2)));
                 }
             }});
    }

    void addGimmick()
    {
        const Gimmick& gimmick = gimmicks()[m_dice.index(gimmicks().size())];
        Gimmick::Values values;
        for (const GimmickField& field : gimmick.fields) {
            const QStringList& choices = field.info.choices;
            values.push_back(choices.isEmpty() ? field.standard : m_dice.below(choices.size()));
        }
        gimmick.apply(m_edit, {m_target, m_rows, chosen()}, values);
    }

    void generate()
    {
        using namespace feet;
        const Groundwork chart = Groundwork::of(song(), m_chart);
        const PatternRules rules{static_cast<std::uint32_t>(m_dice.below(99))};
        const Progress progress;
        if (type().columns != 4) {
            addThinnedChart(m_edit, m_chart, thinChart(chart, 0.5, {}, progress));
            return;
        }
        oneOf({[&] { applyPatterns(m_edit, m_chart, fillRhythm(chart, chosen(), rules, progress)); },
               [&] { applyPatterns(m_edit, m_chart, generateStream(chart, m_rows, Row(12), rules, progress)); },
               [&] { addThinnedChart(m_edit, m_chart, thinChart(chart, 0.5, rules, progress)); },
               [&] { overrideFeet(m_edit, m_chart, chosen(), static_cast<Foot>(m_dice.below(2))); }});
    }

    void editBackgrounds()
    {
        const SegmentKind layer = allKinds.at(allKinds.size() - 1 - m_dice.index(allKinds.size() - timingKinds.size()));
        const QString name = m_dice.pick({"a.png", "b c.mp4", "-random-", "d,e.png", "f=g", "é.lua"});
        oneOf({[&] { setReturnsToSongBackground(m_edit, m_dice.oneIn(2)); },
               [&] {
                   changeSegments(m_edit, m_target, layer, {},
                                  {changeShowing(name, toBeat(m_rows.begin), song(), layer)});
               }});
    }

    void editCues()
    {
        CueList cues(song(), m_chart, m_dice.among(cueKinds));
        const double start = m_dice.below(40) / 4.0;
        const Cue cue{{start, start + 1.5}, m_dice.pick({"drunk", "*2 50% dark, tipsy", "a:b", "c=d;"})};
        if (cues.size() == 0 || m_dice.oneIn(2)) {
            cues.add(cue);
        } else {
            const std::size_t index = m_dice.index(cues.size());
            m_dice.oneIn(2) ? cues.remove(index) : cues.replace(index, cue);
        }
        cues.store(m_edit);
    }

    Dice& m_dice;
    Transaction& m_edit;
    std::size_t m_chart;
    Target m_target{m_chart, m_dice.oneIn(8)};
    Row m_start = Row(m_dice.row().value / 2);
    Range<Row> m_rows{m_start, m_start + Row(12 * (1 + m_dice.below(32)))};
};

} // namespace footwork
