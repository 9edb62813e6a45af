#include "editor/demo/recording/recorder.h"

#include "core/demo/edits/frame_edits.h"
#include "editor/demo/demo_settings.h"

#include <QKeyEvent>

namespace footwork::demo {
namespace {

/// Longer than a keyboard waits before it repeats.
constexpr std::chrono::milliseconds reactionTime(800);
constexpr std::chrono::milliseconds twinDelay(6);

/// Shift changes what a key says between its press and its release, but not where it is.
QString sourceOf(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? QString::number(event.nativeScanCode()) : Bindings::controlOf(event.key());
}

} // namespace

Recorder::Recorder(DemoDocument& document, Transport& transport, Playhead& playhead, Settings& settings,
                   ControllerFeed& controllers)
    : m_document(document),
      m_transport(transport),
      m_playhead(playhead),
      m_settings(settings),
      m_controllers(controllers),
      m_bindings(settings)
{
    m_releaseTimer.setTimerType(Qt::PreciseTimer);
    m_releaseTimer.setInterval(twinDelay);
    connect(&m_releaseTimer, &QTimer::timeout, this, &Recorder::finishRelease);
    connect(&playhead, &Playhead::moved, this, &Recorder::follow);
    connect(&controllers, &ControllerFeed::changed, this, &Recorder::handleControl);
    connect(&document, &DemoDocument::leavingLevel, this, &Recorder::stop);
    connect(&document, &DemoDocument::changed, this, [this] {
        if (m_document.inputs() != m_written) {
            stop();
        }
    });
}

bool Recorder::start()
{
    if (m_pass) {
        return true;
    }
    m_transport.pause();
    if (!m_document.setInputs(m_document.inputs(), {})) {
        return false;
    }
    if (m_document.isReplaying() && m_document.run()->verdict().frame < m_playhead.frame()) {
        emit refused(tr("The run has not been worked out this far yet."));
        return false;
    }
    if (m_playhead.frame() > m_document.length() || isRunOverAt(m_playhead.frame())) {
        m_playhead.seek(isRunOverAt(m_playhead.frame()) ? Frame(0) : m_document.length());
    }
    if (isRunOverAt(m_playhead.frame())) {
        emit refused(tr("The run is over before the first key is read, so there is nothing to record."));
        return false;
    }
    m_controllers.poll();
    m_written = m_document.inputs();
    m_pass = Pass{m_written, m_playhead.frame(), m_settings.get(settings::recordingInserts), m_document.newGesture(),
                  m_controllers.listen(true)};
    m_sampler.releaseAll();
    for (const ControlChange& control : m_controllers.held()) {
        if (m_bindings.keyOf(Device::Controller, control.control)) {
            handleControl(control);
        }
    }
    emit recordingChanged();
    return true;
}

void Recorder::stop()
{
    const std::optional<Pass> pass = std::exchange(m_pass, {});
    if (!pass) {
        return;
    }
    m_transport.pause();
    m_sampler.releaseAll();
    if (m_written != pass->before) {
        emit recorded(pass->before, m_written);
    }
    emit recordingChanged();
}

void Recorder::finish()
{
    m_playhead.catchUp();
    if (m_pass && m_transport.isPlaying() && m_sampler.hasPress()) {
        m_playhead.seek(m_playhead.frame() + Frame(1));
    }
    stop();
}

bool Recorder::wants(const QKeyEvent& event) const
{
    // Ctrl+Z is still undo, unless Ctrl itself plays.
    const bool isCommand = event.modifiers().testFlag(Qt::ControlModifier) &&
                           !m_bindings.keyOf(Device::Keyboard, Bindings::controlOf(Qt::Key_Control));
    return (m_pass || !m_afterRun.hasExpired() || !m_whileHeld.hasExpired()) && !isCommand &&
           m_bindings.keyOf(Device::Keyboard, Bindings::controlOf(event.key()));
}

void Recorder::handle(const QKeyEvent& event)
{
    if (!m_pass && wants(event)) {
        m_whileHeld.setRemainingTime(event.type() == QEvent::KeyPress ? reactionTime : 5 * twinDelay);
    }
    if (!m_pass || (event.isAutoRepeat() && event.type() == QEvent::KeyRelease)) {
        return;
    }
    const bool isPhysical = event.nativeScanCode() != 0;
    const bool isPress = event.type() == QEvent::KeyPress;
    const QString source = sourceOf(event);
    const bool isTwin = isPhysical && isPress && source == m_releasedSource && event.timestamp() - m_releasedAt <= 1;
    isTwin ? m_releaseTimer.stop() : finishRelease();
    const std::optional<Key> key = m_bindings.keyOf(Device::Keyboard, Bindings::controlOf(event.key()));
    if (isPress && key && (isTwin || event.isAutoRepeat())) {
        m_sampler.resume(source, *key);
        return;
    }
    // The frames that have passed were played with the keys as they were.
    m_playhead.catchUp();
    if (!isPress) {
        m_releasedSource = source;
        m_releasedAt = event.timestamp();
        isPhysical&& m_transport.isPlaying() ? m_releaseTimer.start() : m_sampler.release(source);
    } else if (key && m_pass) {
        m_sampler.press(source, *key);
    }
    emit heldChanged();
}

void Recorder::finishRelease()
{
    if (m_releaseTimer.isActive()) {
        m_releaseTimer.stop();
        m_playhead.catchUp();
        m_sampler.release(m_releasedSource);
        emit heldChanged();
    }
}

void Recorder::loseFocus()
{
    if (m_pass) {
        m_playhead.catchUp();
        m_transport.pause();
        m_sampler.releaseAll();
        emit heldChanged();
    }
}

void Recorder::follow()
{
    if (!m_pass) {
        return;
    }
    Pass& pass = *m_pass;
    const Frame frame = m_playhead.frame();
    if (frame == pass.start + Frame(static_cast<int>(pass.recorded.size()))) {
        return;
    }
    // Going back takes frames back, also past where the recording began.
    pass.start = std::min(pass.start, frame);
    const auto count = static_cast<std::size_t>((frame - pass.start).value);
    pass.recorded.resize(std::min(count, pass.recorded.size()));
    while (pass.recorded.size() < count) {
        const Input previous =
            pass.recorded.empty() ? inputAt(pass.before, pass.start - Frame(1)) : pass.recorded.back();
        pass.recorded.push_back(m_sampler.sample(m_transport.isPlaying()).following(previous));
    }
    write(pass);
}

void Recorder::write(const Pass& pass)
{
    const Frame end = pass.start + Frame(static_cast<int>(pass.recorded.size()));
    const QString label = tr("Record from frame %1").arg(pass.start.value);
    const DemoDocument::Gesture gesture = pass.gesture;
    m_written = replaced(pass.before, {pass.start, pass.inserts ? pass.start : end}, pass.recorded);
    if (!m_document.setInputs(m_written, label, gesture)) {
        m_written = m_document.inputs();
        stop();
    } else if (isRunOverAt(end)) {
        // As in the game, the frame that ends the run records no input.
        const Frame last = m_document.run()->verdict().frame;
        m_written = framesOf(m_written, {Frame(0), last});
        m_document.setInputs(m_written, label, gesture);
        m_afterRun.setRemainingTime(reactionTime);
        stop();
        m_playhead.seek(last);
    }
}

void Recorder::handleControl(const ControlChange& change)
{
    if (!m_pass) {
        return;
    }
    m_playhead.catchUp();
    const QString source = QString("%1 %2").arg(change.device).arg(change.control);
    if (!change.isDown) {
        m_sampler.release(source);
    } else if (const std::optional<Key> key = m_bindings.keyOf(Device::Controller, change.control); key && m_pass) {
        m_sampler.press(source, *key);
    } else if (m_pass) {
        steer(change.control);
    }
    emit heldChanged();
}

/// Buttons that play no key run the recording, since a player with a controller has no hand free.
void Recorder::steer(const QString& control)
{
    if (control == "start") {
        m_transport.isPlaying() ? m_transport.pause() : m_transport.play();
    } else if (control == "back") {
        m_playhead.seek(m_playhead.frame() - Frame(framesPerSecond));
    } else if (control == "leftshoulder" || control == "rightshoulder") {
        m_transport.pause();
        m_playhead.seek(m_playhead.frame() + Frame(control == "leftshoulder" ? -1 : 1));
    }
}

bool Recorder::isRunOverAt(Frame frame) const
{
    const Run* run = m_document.run();
    return run && run->verdict().outcome != Outcome::Unfinished && run->verdict().frame <= frame;
}

} // namespace footwork::demo
