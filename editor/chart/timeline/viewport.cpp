#include "editor/chart/timeline/viewport.h"

#include "editor/chart/chart_settings.h"
#include "editor/shell/appearance.h"

namespace footwork {
namespace {

constexpr double pixelsPerBeat = 104;
constexpr int cursorMargin = 92;

/// The tempo in the middle of the chart, since gimmicks often start at an odd one.
double usualBpmOf(const ChartDocument& document)
{
    const TempoMap& tempo = document.timing().tempo();
    const Seconds middle = (tempo.timeAt(Row(0)) + tempo.timeAt(document.lastRow())) * 0.5;
    return std::clamp(tempo.bpmAt(middle), 90.0, 240.0);
}

} // namespace

Viewport::Viewport(ChartState& state) : m_state(state), m_usualBpm(usualBpmOf(state.document))
{
    const auto followSettings = [this] {
        m_isByBeat = m_state.settings.get(settings::spacedByBeat);
        m_runsUp = m_state.settings.get(settings::laterBeatsAbove);
        emit changed();
    };
    followSettings();
    connect(&state.settings, &Settings::changed, this, followSettings);
    connect(&state.cursor, &Cursor::moved, this, &Viewport::changed);
    connect(&state.document, &ChartDocument::revisited, this, &Viewport::reveal);
}

void Viewport::setHeight(int height)
{
    m_height = height;
    emit changed();
}

ChartAxis Viewport::axis() const
{
    const Cursor& cursor = m_state.cursor;
    const double scale = baseScale() * m_zoom * (m_runsUp ? -1 : 1);
    return {m_state.document.timing().tempo(),
            Axis(m_isByBeat ? cursor.beat().value : cursor.time().value, cursorY(), scale), m_isByBeat};
}

double Viewport::cursorY() const
{
    double distance = std::min(cursorMargin, m_height / 2);
    // As the whole song comes into view it stops moving, and the cursor moves along it instead.
    if (constexpr double farOut = 0.5; m_zoom < farOut) {
        const Cursor& cursor = m_state.cursor;
        const double played =
            m_isByBeat ? cursor.beat().value : (cursor.time() - m_state.document.timing().tempo().timeAt(Row(0))).value;
        const double whole = zoomForWholeSong();
        const double place =
            std::clamp(played * baseScale() * whole, 0.0, std::max(m_height - distance - spacing::large, 0.0));
        distance += std::round(place * std::clamp(2 - m_zoom / whole, 0.0, 1.0));
    }
    return m_runsUp ? m_height - distance : distance;
}

void Viewport::setZoom(double zoom)
{
    // Far enough in for the samples of a 48 kHz sound to stand 16 pixels apart or more.
    constexpr double deepest = 5000;
    m_zoom = std::clamp(zoom, std::min(zoomForWholeSong(), 1.0), deepest);
    emit changed();
}

void Viewport::zoomToWholeSong()
{
    setZoom(zoomForWholeSong());
}

void Viewport::scroll(int steps)
{
    Cursor& cursor = m_state.cursor;
    const double line = axis().pixelsPerBeat(toRow(cursor.beat())) * cursor.snap().step().value;
    const double part = m_height / 8.0;
    if (constexpr double farIn = 8; m_zoom > farIn && line > m_height / 2.0) {
        scrollPixels(steps * part);
    } else if (constexpr double farOut = 0.12; m_zoom < farOut) {
        cursor.moveTo(cursor.snap().stepped(axis().beatAt(cursorY() + axis().direction() * steps * part / 2), steps));
    } else {
        cursor.stepLines(steps);
    }
}

void Viewport::scrollPixels(double pixels)
{
    const double distance = pixels / (baseScale() * m_zoom);
    Cursor& cursor = m_state.cursor;
    if (m_isByBeat) {
        cursor.moveTo(cursor.beat() + Beat(distance));
    } else {
        cursor.moveTo(cursor.time() + Seconds(distance));
    }
}

void Viewport::reveal(Row row)
{
    const double ahead = m_runsUp ? 0 : m_height;
    const Range<Row> clear = axis().rowsBetween(m_height - ahead + axis().direction() * cursorMargin * 2 / 3.0,
                                                ahead - axis().direction() * cursorMargin / 4.0);
    if (!clear.contains(row) && !m_state.cursor.isPlaying()) {
        m_state.cursor.moveTo(row);
    }
}

double Viewport::baseScale() const
{
    return m_isByBeat ? pixelsPerBeat : pixelsPerBeat * m_usualBpm / 60;
}

double Viewport::zoomForWholeSong() const
{
    const double length = m_isByBeat
                              ? endBeatOf(m_state).value
                              : (m_state.playback.endOfSong() - m_state.document.timing().tempo().timeAt(Row(0))).value;
    return std::max(m_height - cursorMargin - spacing::large, 1) / (std::max(length, 1.0) * baseScale());
}

Beat endBeatOf(const ChartState& state)
{
    const Beat lastNote = toBeat(state.document.lastRow());
    const Beat end = state.document.timing().tempo().beatAt(state.playback.endOfSong());
    // A warp without an end would make the song endless.
    return std::max(end < toBeat(lastEditableRow) ? end : Beat(0), lastNote + Beat(4));
}

} // namespace footwork
