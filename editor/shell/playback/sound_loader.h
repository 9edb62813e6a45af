#pragma once

#include "core/audio/sound.h"

#include <QObject>
#include <QTimer>

#include <future>
#include <stop_token>

namespace footwork {

/// Decodes one audio file at a time on a worker thread. The sound can be drawn and played while it grows.
class SoundLoader : public QObject {
    Q_OBJECT

public:
    explicit SoundLoader(QObject* parent = nullptr);
    ~SoundLoader() override;

    /// Cancels the previous load, which then emits nothing more. An empty path only clears the sound.
    void load(const QString& path);
    /// A new object from each `load` on; null when there is none.
    std::shared_ptr<const Sound> sound() const { return m_sound; }
    bool isLoading() const { return m_poll.isActive(); }

signals:
    /// About 20 times a second while decoding, once at the end, and when the sound is cleared.
    void progressed();
    /// What was decoded stays.
    void failed(const QString& message);

private:
    void poll();

    /// Destroying one waits for its thread.
    struct Job {
        std::stop_source stop;
        std::future<QString> failure;

        bool isDone() const;
    };

    std::shared_ptr<Sound> m_sound;
    std::vector<Job> m_jobs; ///< The newest is last. Cancelled ones stay until done, so that nobody waits for them.
    QTimer m_poll;
};

} // namespace footwork
