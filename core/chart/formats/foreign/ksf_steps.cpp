#include "core/chart/formats/foreign/ksf_steps.h"

#include "core/chart/formats/foreign/importing.h"
#include "core/chart/formats/foreign/typing_checks.h"
#include "core/chart/segment_kinds.h"
#include "core/chart/timing/game_segments.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <deque>
#include <ranges>

namespace footwork {
namespace {

using enum SegmentKind;

struct Line {
    std::string_view steps;
    Row row;
    Seconds due;
};

/// A tempo of the old kind, which starts at a time.
struct Bunki {
    Seconds time;
    double bpm;
    /// Kick It Up goes on as if the chart had started then, at the new tempo.
    std::string_view startTime;
};

/// Goes through the lines, obeying the commands between them.
class KsfClock {
public:
    KsfClock(const KsfTags& tags, ProblemLog& log) : m_log(log), m_time(tags.number("STARTTIME") / 100), m_start(m_time)
    {
        if (tags.number("BPM") > 0) {
            setTempo(tags.number("BPM"));
        } else {
            log.add(Severity::Warning, "no-bpm", tags.field("STEP"),
                    Text::tr("There is no #BPM above 0, so the chart starts at 60 BPM."));
            setTempo(infoOf(Bpm).standard.value());
        }
        setLinesPerBeat(tags.number("TICKCOUNT") >= 1 ? tags.number("TICKCOUNT") : 4);
        for (const auto& [time, bpm, start] :
             {std::array{"BUNKI", "BPM2", "STARTTIME2"}, {"BUNKI2", "BPM3", "STARTTIME3"}}) {
            if (tags.number(time) > 0 && tags.number(bpm) > 0) {
                m_bunkis.push_back({Seconds(tags.number(time) / 100), tags.number(bpm), tags.field(start)});
            }
        }
    }

    Line take(std::string_view steps)
    {
        const Line line{steps, toRow(m_beat), m_time};
        const Beat next = m_beat + Beat(1 / m_linesPerBeat);
        for (; !m_bunkis.empty() && m_bunkis.front().time <= timeAt(next); m_bunkis.pop_front()) {
            const Bunki& bunki = m_bunkis.front();
            moveTo(m_beat + Beat(std::max((bunki.time - m_time).value, 0.0) * m_bpm / 60));
            setTempo(bunki.bpm);
            checkJump(bunki);
        }
        moveTo(next);
        return line;
    }

    void obey(std::string_view command)
    {
        const char letter = command.size() > 2 ? command[1] : ' ';
        const double value = readNumber(command.substr(std::min<std::size_t>(2, command.size())));
        const double pause = letter == 'D' ? value / 1000 : value / m_linesPerBeat * 60 / m_bpm;
        checkDecimalComma(command, m_log);
        if (letter == 'B' && value > 0) {
            setTempo(value);
        } else if (letter == 'T' && value >= 1) {
            setLinesPerBeat(value);
        } else if ((letter == 'D' || letter == 'E') && value >= 0 && fitsFloat(delayHere() + pause)) {
            delay(pause);
        } else if ((letter == 'M' || letter == 'C') && std::abs(value) <= std::numeric_limits<int>::max()) {
            add(Combo, {std::trunc(value), std::trunc(value)});
        } else if (letter == 'X') {
            add(Scroll, {value});
        } else {
            m_log.add(Severity::Warning, "conversion-loss", command,
                      Text::tr("This command is left out: it is unknown, or its value is not allowed."));
        }
    }

    Timing timing() const { return gameSegmentsOf(m_written, Seconds() - m_start, Format::Ssc); }

private:
    Seconds timeAt(Beat beat) const { return m_time + Seconds((beat - m_beat).value * 60 / m_bpm); }

    void moveTo(Beat beat)
    {
        m_time = timeAt(beat);
        m_beat = beat;
    }

    void add(SegmentKind kind, const std::array<double, 3>& numbers)
    {
        SegmentList& list = m_written.lists[kind];
        // A state's first entry would reach back to the start.
        if (list.empty() && infoOf(kind).nature == Nature::State) {
            list.push_back(infoOf(kind).standard);
        }
        list.push_back(Segment{{}, {}, numbers}.movedTo(toRow(m_beat)));
    }

    void setTempo(double bpm)
    {
        m_bpm = bpm;
        add(Bpm, {bpm});
    }

    void setLinesPerBeat(double lines)
    {
        m_linesPerBeat = std::trunc(lines);
        add(Tickcount, {std::min<double>(m_linesPerBeat, rowsPerBeat)});
    }

    double delayHere() const
    {
        const auto earlier = itemsOn(m_written.lists[Delay], toRow(m_beat));
        return earlier.empty() ? 0 : earlier.back().value();
    }

    void delay(double seconds)
    {
        m_time += Seconds(seconds);
        if (const double total = roundTo(delayHere() + seconds, 6); total > 0) {
            add(Delay, {total});
        }
    }

    void checkJump(const Bunki& bunki) const
    {
        constexpr double precision = 0.01;
        const double start = readNumber(bunki.startTime) / 100;
        const double jump = std::abs(start + m_beat.value * 60 / m_bpm - m_time.value);
        if (start != 0 && jump > precision) {
            m_log.add(Severity::Warning, "conversion-loss", bunki.startTime,
                      Text::tr("Kick It Up jumps by %1 ms at this tempo change. As in StepMania, the chart does not.")
                          .arg(showNumber(jump * 1000, 0)));
        }
    }

    ProblemLog& m_log;
    Timing m_written;
    std::deque<Bunki> m_bunkis;
    Beat m_beat;
    Seconds m_time;
    Seconds m_start;
    double m_bpm = 0;
    double m_linesPerBeat = 0;
};

std::optional<NoteType> typeOf(char step)
{
    constexpr std::string_view letters = "14MmFfLl";
    using enum NoteType;
    constexpr std::array types{Tap, Hold, Mine, Mine, Fake, Fake, Lift, Lift};
    const std::size_t index = letters.find(step);
    return index == std::string_view::npos ? std::nullopt : std::optional(types.at(index));
}

void placeColumn(const std::vector<Line>& lines, std::size_t column, NotePlacer& placer, ProblemLog& log)
{
    const auto stepOf = [&](const Line& line) { return column < line.steps.size() ? line.steps[column] : '0'; };
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const Line& head = *line;
        if (const std::optional<NoteType> type = typeOf(stepOf(head))) {
            if (type == NoteType::Hold) {
                line = std::find_if(line, lines.end(), [&](const Line& l) { return stepOf(l) != '4'; }) - 1;
            }
            placer.add(column, {head.row, line->row - head.row, *type}, {head.due, line->due});
        } else if (stepOf(head) != '0') {
            log.add(Severity::Warning, "unknown-note", head.steps.substr(column),
                    Text::tr("This character is no note, and is left out."));
        }
    }
}

} // namespace

std::string_view KsfTags::field(std::string_view name) const
{
    const auto found = std::ranges::find(std::views::reverse(m_tags), name, &MsdTag::name);
    return found == m_tags.rend() ? std::string_view() : found->field(0);
}

QString KsfTags::text(std::string_view name) const
{
    return QString::fromStdString(unescape(field(name), Escapes::No)).trimmed();
}

double KsfTags::number(std::string_view name) const
{
    return readNumber(field(name));
}

void readKsfSteps(const KsfTags& tags, Chart& chart, ProblemLog& log)
{
    const std::size_t skipped = chart.type == findStepsType("pump-halfdouble") ? 2 : 0;
    for (const MsdTag& tag : tags.all()) {
        checkImportedTag(tag, {"BPM", "BPM2", "BPM3", "BUNKI", "BUNKI2", "STARTTIME", "INTRO", "MUSICINTRO"}, log);
    }
    KsfClock clock(tags, log);
    std::vector<Line> lines;
    for (const std::string_view piece : split(tags.field("STEP"), '\n')) {
        const std::string_view line = trim(piece.substr(0, piece.find("//")));
        if (line == "2222222222222") {
            break;
        }
        if (line.starts_with('|')) {
            clock.obey(line);
        } else if (!line.empty()) {
            lines.push_back(clock.take(line.substr(std::min(skipped, line.size()))));
        }
    }
    const TempoMap tempo(chart.timing.emplace(clock.timing()));
    NotePlacer placer(tempo, chart.type->columns);
    for (std::size_t column = 0; column < chart.type->columns; ++column) {
        placeColumn(lines, column, placer, log);
    }
    chart.notes = placer.finish(log, tags.field("STEP"));
}

} // namespace footwork
