#pragma once

#include "core/audio/sound.h"
#include "editor/shell/worker.h"

#include <QCache>
#include <QDeadlineTimer>

namespace footwork {

/// A stretch of a sound: 128 rows, each of two to the power of `level` frames.
struct TilePlace {
    static constexpr int rows = 128;

    int level = 0;
    std::int64_t index = 0;

    /// `frame` is not negative.
    static TilePlace around(AudioFrame frame, int level) { return {level, (frame.value >> level) / rows}; }
    AudioFrame step() const { return AudioFrame(std::int64_t{1} << level); }
    Range<AudioFrame> frames() const { return {step() * rows * index, step() * rows * (index + 1)}; }
    std::size_t rowOf(AudioFrame frame) const { return static_cast<std::size_t>((frame.value >> level) % rows); }

    friend bool operator==(TilePlace, TilePlace) = default;
    friend std::size_t qHash(TilePlace place, std::size_t seed) { return qHashMulti(seed, place.level, place.index); }
};

/// What has been worked out about the parts of a sound that were looked at last. A frame asks for tiles as it draws,
/// and goes without those that are missing; they are made off the GUI thread, and `arrived` asks for a new frame.
template <class Tile>
class SoundTiles {
public:
    using Make = std::function<Tile(const Sound&, TilePlace, Progress&)>;

    SoundTiles(Make make, std::function<void()> arrived) : m_make(std::move(make)), m_arrived(std::move(arrived)) {}

    /// Before each frame.
    void begin(const std::shared_ptr<const Sound>& sound)
    {
        if (m_sound.lock() != sound) {
            m_sound = sound;
            m_worker.cancel();
            m_tiles.clear();
        }
        m_asked.clear();
    }

    /// Null when it is not made yet. The pointer holds until the next frame.
    const Tile* ask(TilePlace place)
    {
        if (std::ranges::find(m_asked, place) == m_asked.end()) {
            m_asked.push_back(place);
        }
        return peek(place);
    }

    /// The same, without having it made.
    const Tile* peek(TilePlace place) const
    {
        const Entry* entry = m_tiles.object(place);
        return entry ? &entry->tile : nullptr;
    }

    /// After each frame. The neighbours are made too, so that scrolling and playback find them ready.
    void end()
    {
        const std::shared_ptr<const Sound> sound = m_sound.lock();
        if (!sound || m_worker.isBusy() || std::ssize(m_asked) > capacity / 4) {
            return;
        }
        std::vector<TilePlace> missing;
        for (const int distance : {0, 1, -1, 2}) {
            for (const TilePlace asked : m_asked) {
                if (const TilePlace place{asked.level, asked.index + distance};
                    isMissing(*sound, place) && std::ranges::find(missing, place) == missing.end()) {
                    missing.push_back(place);
                }
            }
        }
        if (!missing.empty()) {
            fetch(sound, std::move(missing));
        }
    }

private:
    static constexpr int capacity = 512;

    struct Entry {
        TilePlace place;
        AudioFrame decoded; ///< How much of the sound there was when it was made.
        Tile tile;
    };

    bool isMissing(const Sound& sound, TilePlace place) const
    {
        const Entry* entry = m_tiles.object(place);
        const AudioFrame lookAhead(sound.sampleRate());
        return entry ? entry->decoded < std::min(sound.frames(), place.frames().end + lookAhead)
                     : place.index >= 0 && place.frames().begin < sound.frames();
    }

    void fetch(const std::shared_ptr<const Sound>& sound, std::vector<TilePlace> places)
    {
        m_worker.start(
            [sound, make = m_make, wanted = std::move(places)](Progress& progress) {
                // The view may have moved on by then, and will ask again for what it still lacks.
                const QDeadlineTimer deadline(std::chrono::milliseconds(30));
                std::vector<Entry> made;
                for (auto place = wanted.begin(); place != wanted.end() && (made.empty() || !deadline.hasExpired());
                     ++place) {
                    made.push_back({*place, sound->frames(), make(*sound, *place, progress)});
                }
                return made;
            },
            [this](std::vector<Entry> made) {
                for (Entry& entry : made) {
                    const TilePlace place = entry.place;
                    m_tiles.insert(place, new Entry(std::move(entry)));
                }
                m_arrived();
            });
    }

    Make m_make;
    std::function<void()> m_arrived;
    std::weak_ptr<const Sound> m_sound;
    QCache<TilePlace, Entry> m_tiles{capacity};
    std::vector<TilePlace> m_asked;
    Worker m_worker;
};

} // namespace footwork
