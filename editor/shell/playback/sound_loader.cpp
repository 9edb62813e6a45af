#include "editor/shell/playback/sound_loader.h"

#include "core/media/decoder.h"
#include "core/text/diagnostic.h"

namespace footwork {
namespace {

using namespace std::chrono_literals;

/// Returns why it failed, or nothing.
QString tryToDecode(const QString& path, const std::weak_ptr<Sound>& target, const std::stop_token& stop)
{
    try {
        if (const std::shared_ptr<Sound> sound = target.lock()) {
            decodeAudio(path, *sound, stop);
        }
        return {};
    } catch (const Failure& failure) {
        return failure.diagnostic().message;
    } catch (const std::exception& error) {
        return SoundLoader::tr("Decoding failed: %1.").arg(QString::fromLocal8Bit(error.what()));
    }
}

} // namespace

bool SoundLoader::Job::isDone() const
{
    return failure.wait_for(0s) == std::future_status::ready;
}

SoundLoader::SoundLoader(QObject* parent) : QObject(parent), m_poll(this)
{
    m_poll.setInterval(50ms);
    connect(&m_poll, &QTimer::timeout, this, &SoundLoader::poll);
}

SoundLoader::~SoundLoader()
{
    for (Job& job : m_jobs) {
        job.stop.request_stop();
    }
}

void SoundLoader::load(const QString& path)
{
    if (!m_jobs.empty()) {
        m_jobs.back().stop.request_stop();
    }
    std::erase_if(m_jobs, std::mem_fn(&Job::isDone));
    if (path.isEmpty()) {
        m_poll.stop();
        m_sound.reset();
        emit progressed();
        return;
    }
    m_sound = std::make_shared<Sound>();
    const std::stop_source stop;
    m_jobs.push_back(
        {stop, std::async(std::launch::async, tryToDecode, path, std::weak_ptr(m_sound), stop.get_token())});
    m_poll.start();
}

void SoundLoader::poll()
{
    if (m_jobs.back().isDone()) {
        const QString failure = m_jobs.back().failure.get();
        m_jobs.pop_back();
        m_poll.stop();
        if (!failure.isEmpty()) {
            emit failed(failure);
        }
    }
    emit progressed();
}

} // namespace footwork
