#pragma once

#include "core/theme/take.h"

namespace footwork::theme {

/// Actors that play together.
class Cast {
public:
    virtual ~Cast() = default;

    /// More may join at the end.
    virtual std::span<Role* const> roles() = 0;
    /// What happens as they load.
    virtual void open() = 0;
    virtual void play(const std::string& command) = 0;
    /// One frame of the game.
    virtual void update() = 0;
    /// Whether something other than their tweens is still to change them.
    virtual bool isRestless() const { return false; }
    /// Whether a script that ran too long has ended the play.
    virtual bool hasStopped() const { return false; }
};

/// Plays commands on a cast, each once the one before has come to rest, and keeps a take of each actor.
class Recorder {
public:
    /// After the last command, loops are followed for `duration` at least, while the takes fit in `bytes`.
    Recorder(Cast& cast, const std::vector<std::string>& commands, Seconds duration, std::size_t bytes);

    Seconds length() const { return m_length; }
    const std::vector<Take::Mark>& marks() const { return m_marks; }
    /// When recording ended, if that was before the duration although the cast had not come to rest.
    std::optional<Seconds> cutShortAt() const { return m_cutShortAt; }
    /// In the order of the roles, which it empties.
    std::vector<Take> finish();

private:
    struct Track {
        std::vector<Take::Snapshot> snapshots;
        std::size_t changes = 0;
    };

    void settle();
    /// The time at which the last tween ended.
    Seconds recordTweens();
    void recordFrame();
    void note();
    bool isBusy();
    bool canGoOn() const;
    double timeLeft();
    Seconds effectCycle();
    Seconds now() const { return Seconds(static_cast<double>(m_frame) * frameTime); }

    Cast& m_cast;
    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
    std::size_t m_frame = 0;
    std::vector<Track> m_tracks;
    std::vector<Take::Mark> m_marks;
    Seconds m_length;
    std::optional<Seconds> m_cutShortAt;
};

} // namespace footwork::theme
