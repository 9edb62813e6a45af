#include "editor/demo/recording/trial.h"

#include "core/demo/edits/guides.h"
#include "core/demo/edits/level_edits.h"

namespace footwork::demo {

Trial::Trial(const DemoDocument& original, Transport& transport, Playhead& playhead, Settings& settings,
             ControllerFeed& controllers)
    : m_original(original),
      m_transport(transport),
      m_playhead(playhead),
      m_settings(settings),
      m_controllers(controllers)
{
    connect(&original, &DemoDocument::leavingLevel, this, &Trial::end);
    connect(&original, &DemoDocument::changed, this, &Trial::end);
}

Trial::~Trial() = default;

void Trial::start(std::optional<Vec> place)
{
    end();
    auto copy = std::make_unique<DemoDocument>(m_original.path(),
                                               writeRecord(m_original.text(), m_original.record(), {}), true);
    std::optional<Level> level = copy->level();
    if (!level) {
        return;
    }
    if (place) {
        // One that began partly in a wall would be flung out of it.
        const Vec start = roomForNinja(level->tiles, *place).value_or(*place);
        addObject(*level, {ObjectType::Ninja, {start.x, start.y}});
        copy->setLevel(*level, {});
    }
    if (copy->run()->verdict().outcome != Outcome::Unfinished) {
        emit refused(tr("The ninja would not last a frame there. Point at open air."));
        return;
    }
    m_transport.pause();
    m_leftAt = m_playhead.frame();
    m_playhead.seek(Frame(0));
    m_recorder = std::make_unique<Recorder>(*copy, m_transport, m_playhead, m_settings, m_controllers);
    m_copy = std::move(copy);
    connect(m_recorder.get(), &Recorder::recordingChanged, this, &Trial::changed);
    connect(m_recorder.get(), &Recorder::heldChanged, this, &Trial::changed);
    m_recorder->start();
    m_transport.play();
}

void Trial::end()
{
    if (!isOn()) {
        return;
    }
    m_recorder.reset();
    m_copy.reset();
    emit changed();
    m_transport.pause();
    m_playhead.seek(m_leftAt);
}

} // namespace footwork::demo
