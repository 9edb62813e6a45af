#include "editor/chart/play/play_session.h"

#include "core/chart/edits/excerpt_edits.h"
#include "editor/chart/chart_settings.h"
#include "editor/chart/play/panel_bindings.h"
#include "editor/chart/selection_edits.h"
#include "editor/shell/controls/controller_feed.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace footwork {
namespace {

// In real time.
constexpr Seconds leadIn{2};
constexpr Seconds ringOut{0.6};

} // namespace

PlaySession::PlaySession(ChartState& state, Editor& editor, ControllerFeed& controllers)
    : m_state(state), m_transport(editor.transport()), m_notices(editor.notices()), m_controllers(controllers)
{
    connect(&m_transport, &Transport::advanced, this, &PlaySession::follow);
    connect(&m_transport, &Transport::playingChanged, this, [this](bool isPlaying) {
        if (!isPlaying) {
            stop();
        }
    });
    connect(&controllers, &ControllerFeed::changed, this, &PlaySession::handleControl);
    connect(&state.document, &ChartDocument::changed, this, [this] {
        if (!m_isWriting) {
            stop();
        }
    });
}

void PlaySession::start(Mode mode, Row from)
{
    stop();
    const StepsType* type = m_state.document.stepsType();
    Range<Row> rows = m_state.selection.region().value_or(rowsThrough(from, lastEditableRow));
    rows.begin = std::max(rows.begin, Row(0));
    if (!type || !prepare(mode, rows)) {
        return;
    }
    const TempoMap& tempo = m_state.document.timing().tempo();
    const double rate = m_transport.rate();
    const Seconds begin = tempo.timeAt(rows.begin) - leadIn * rate;
    const Seconds lastRow = tempo.timeAt(rows.end);
    const Seconds end = (mode == Mode::Test && m_judge ? m_judge->end().value_or(lastRow) : lastRow) + ringOut * rate;
    const std::optional<Range<Row>> loop = m_state.playback.loop();
    m_transport.pause();
    m_state.playback.setLoop(std::nullopt);
    // The cursor tells the transport whether this is past the end of the song.
    m_state.cursor.moveTo(rows.begin);
    m_transport.seek(begin);
    m_controllers.poll();
    m_run = Run{panelBindings(m_state.settings, *type), m_controllers.listen(true), rows, end, begin, loop, {}, {}};
    emit runningChanged();
    m_transport.play();
}

void PlaySession::stop()
{
    finishRelease();
    const std::optional<Run> run = std::exchange(m_run, std::nullopt);
    if (!run) {
        return;
    }
    const std::optional<Recording> recording = std::exchange(m_recording, std::nullopt);
    m_transport.pause();
    m_state.playback.setLoop(run->suspendedLoop);
    m_state.cursor.moveTo(run->rows.begin);
    if (recording && !m_state.selection.region()) {
        selectWhatIsThere(m_state, {recording->notes()});
    }
    emit runningChanged();
    if (!recording && m_judge && !m_judge->score().judgements().empty()) {
        emit scored();
    }
}

bool PlaySession::handle(const QKeyEvent& event)
{
    if (!m_run) {
        return false;
    }
    const QString control = ControlBindings::controlOf(event.key());
    const QString source = event.nativeScanCode() != 0 ? QString::number(event.nativeScanCode()) : control;
    const std::optional<int> column = m_run->bindings.codeOf(Device::Keyboard, control);
    const bool isPress = event.type() == QEvent::KeyPress;
    if (isPress && event.nativeScanCode() != 0 && m_release && m_release->source == source &&
        event.timestamp() - m_release->timestamp <= 1) {
        m_release.reset();
    } else if (!event.isAutoRepeat()) {
        finishRelease();
        if (!isPress) {
            m_release = {source, event.timestamp(), now()};
        } else if (column) {
            press(source, *column);
        }
    }
    return column.has_value();
}

bool PlaySession::isDown(std::size_t column) const
{
    return m_run && std::ranges::any_of(m_run->held, [&](const auto& held) { return held.second == column; });
}

bool PlaySession::prepare(Mode mode, Range<Row> rows)
{
    const ChartDocument& document = m_state.document;
    if (mode == Mode::Record) {
        m_recording.emplace(document.notes().size(), document.timing(), rows, m_state.cursor.snap(),
                            m_state.penFor(false));
        return true;
    }
    Judge judge(document.notes(), document.timing(), rows, judgingRules(m_state.settings.get(settings::judgingRules)));
    judge.setRate(m_transport.rate());
    if (!judge.end()) {
        const QString text = m_state.selection.region() ? tr("The marked region has no notes to play.")
                                                        : tr("There are no notes to play from here on.");
        m_notices.mention("edit", text);
        return false;
    }
    m_judge = std::move(judge);
    return true;
}

void PlaySession::handleControl(const ControlChange& change)
{
    finishRelease();
    if (!m_run) {
        return;
    }
    const QString source = QString("%1 %2").arg(change.device).arg(change.control);
    if (!change.isDown) {
        release(source, now());
    } else if (const auto column = m_run->bindings.codeOf(Device::Controller, m_run->bindings.controlOf(change))) {
        press(source, *column);
    } else if (change.control == "back") {
        stop();
    }
}

void PlaySession::press(const QString& source, int column)
{
    if (const auto index = static_cast<std::size_t>(column); m_run && m_run->held.emplace(source, index).second) {
        feed([index, time = now()](auto& taker) { taker.press(index, time); });
    }
}

void PlaySession::release(const QString& source, Seconds time)
{
    if (!m_run) {
        return;
    }
    if (const auto gone = m_run->held.extract(source); gone && !isDown(gone.mapped())) {
        feed([column = gone.mapped(), time](auto& taker) { taker.release(column, time); });
    }
}

void PlaySession::finishRelease()
{
    if (const std::optional<KeyRelease> key = std::exchange(m_release, std::nullopt)) {
        release(key->source, key->time);
    }
}

void PlaySession::follow()
{
    finishRelease();
    if (!m_run) {
        return;
    }
    const Seconds time = now();
    // Going back, as with the minimap, ends the run.
    if (std::exchange(m_run->latest, time) > time + Seconds(0.001)) {
        stop();
        return;
    }
    const bool isOver = time >= m_run->end;
    feed([time](auto& taker) { taker.advance(time); });
    if (isOver) {
        stop();
    }
}

template <class Event>
void PlaySession::feed(Event event)
{
    if (m_recording) {
        m_recording->setRate(m_transport.rate());
        event(*m_recording);
        writeRecording();
    } else if (m_judge) {
        m_judge->setRate(m_transport.rate());
        event(*m_judge);
    }
    emit stepped();
}

void PlaySession::writeRecording()
{
    if (!m_run || !m_recording || !m_recording->takeChange()) {
        return;
    }
    const QScopedValueRollback writing(m_isWriting, true);
    const Excerpt notes{m_recording->notes()};
    const auto write = [notes, target = m_state.document.target()](Transaction& edit) {
        exchange(edit, target, {}, notes);
    };
    if (!m_state.document.edit({tr("Record %1").arg(describeItems(notes)), notes.extent().begin}, write,
                               &m_run->gesture)) {
        stop();
    }
}

} // namespace footwork
