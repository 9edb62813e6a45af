#include "editor/timeline/sound_layers.h"

#include <numeric>

namespace footwork {
namespace {

/// The coarsest level with a row for each line of pixels.
int levelFor(const SoundLine& line, int finest)
{
    constexpr int coarsest = 30;
    return std::clamp(std::ilogb(line.frames.length()), finest, coarsest);
}

AudioFrame frameAt(double frame)
{
    return AudioFrame(static_cast<std::int64_t>(std::clamp(frame, 0.0, 1e12)));
}

/// The row that holds the frame. While zooming, a tile of a level nearby stands in for one that is being made.
template <class Item>
const Item* rowAt(SoundTiles<std::vector<Item>>& tiles, AudioFrame frame, int level)
{
    for (const int distance : {0, 1, -1, 2, -2}) {
        const TilePlace place = TilePlace::around(frame, std::max(level + distance, 0));
        if (const std::vector<Item>* tile = distance == 0 ? tiles.ask(place) : tiles.peek(place)) {
            return &tile->at(place.rowOf(frame));
        }
    }
    return nullptr;
}

/// Onsets do not depend on the zoom. Their tiles are about six seconds long.
std::vector<TilePlace> onsetTilesIn(const Sound& sound, Range<Seconds> times)
{
    constexpr int level = 11;
    const auto placeOf = [&](Seconds time) {
        return TilePlace::around(nearestFrame(std::clamp(time, Seconds(), sound.duration()), sound.sampleRate()),
                                 level);
    };
    std::vector<TilePlace> places;
    for (TilePlace place = placeOf(times.begin); place.index <= placeOf(times.end).index; ++place.index) {
        places.push_back(place);
    }
    return places;
}

std::vector<Onset> onsetsOfTile(const Sound& sound, TilePlace place, Progress& progress)
{
    constexpr Seconds context(1);
    constexpr double faintest = 0.15;
    const Range<Seconds> times{timeOfFrame(place.frames().begin, sound.sampleRate()),
                               timeOfFrame(place.frames().end, sound.sampleRate())};
    std::vector<Onset> onsets = findOnsets(sound, {times.begin - context, times.end + context}, progress);
    std::erase_if(onsets, [&](const Onset& onset) { return !times.contains(onset.time) || onset.strength < faintest; });
    return onsets;
}

} // namespace

SpectrogramLayer::SpectrogramLayer(std::function<void()> arrived)
    : SoundTiles(
          [](const Sound& sound, TilePlace place, Progress&) {
              return spectraOf(sound, place.frames().begin + AudioFrame(place.step().value / 2), place.step(),
                               TilePlace::rows);
          },
          std::move(arrived))
{
}

void SpectrogramLayer::draw(const SoundLine& line, const Shades& shades)
{
    const AudioFrame middle = frameAt(std::midpoint(line.frames.begin, line.frames.end));
    if (const Spectrum* spectrum = rowAt(*this, middle, levelFor(line, 3)); spectrum && !line.pixels.empty()) {
        constexpr int fractionBits = 16;
        const std::size_t step = (spectrum->size() << fractionBits) / line.pixels.size();
        for (std::size_t band = 0; QRgb& pixel : line.pixels) {
            pixel = shades[(*spectrum)[band >> fractionBits]];
            band += step;
        }
    }
}

BandLayer::BandLayer(Band band, std::function<void()> arrived)
    : SoundTiles(
          [band](const Sound& sound, TilePlace place, Progress& progress) {
              return bandPeaks(sound, band, place.frames().begin, place.step(), TilePlace::rows, progress);
          },
          std::move(arrived))
{
}

void BandLayer::draw(const SoundLine& line, QRgb colour)
{
    const int level = levelFor(line, 0);
    const std::int64_t first = frameAt(line.frames.begin).value >> level;
    const std::int64_t end = std::max(frameAt(line.frames.end).value >> level, first + 1);
    for (std::int64_t row = first; row < end; ++row) {
        if (const auto* peaks = rowAt(*this, AudioFrame(row << level), level)) {
            for (int channel = 0; const Sound::Peak& peak : *peaks) {
                fillLevels(line.pixels, channel++, {peak.low / fullScale, peak.high / fullScale}, colour);
            }
        }
    }
}

OnsetLayer::OnsetLayer(std::function<void()> arrived) : SoundTiles(onsetsOfTile, std::move(arrived)) {}

std::vector<Onset> OnsetLayer::onsetsIn(const Sound& sound, Range<Seconds> times)
{
    std::vector<Onset> onsets;
    for (const TilePlace place : onsetTilesIn(sound, times)) {
        if (const std::vector<Onset>* tile = ask(place)) {
            std::ranges::copy_if(*tile, std::back_inserter(onsets),
                                 [&](const Onset& onset) { return times.contains(onset.time); });
        }
    }
    return onsets;
}

std::optional<Seconds> OnsetMagnet::nearest(const std::shared_ptr<const Sound>& sound, Seconds time, Seconds reach)
{
    const AudioFrame decoded = sound ? sound->frames() : AudioFrame();
    if (decoded == AudioFrame()) {
        return std::nullopt;
    }
    if (m_sound.lock() != sound || m_decoded != decoded) {
        m_sound = sound;
        m_decoded = decoded;
        m_tiles.clear();
    }
    std::optional<Seconds> best;
    double bestPull = 0;
    for (const TilePlace place : onsetTilesIn(*sound, {time - reach, time + reach})) {
        if (Progress unwatched; !m_tiles.contains(place)) {
            m_tiles.insert(place, onsetsOfTile(*sound, place, unwatched));
        }
        for (const Onset& onset : m_tiles[place]) {
            if (const double pull = onset.strength * (1 - std::abs((onset.time - time).value) / reach.value);
                pull > bestPull) {
                bestPull = pull;
                best = onset.time;
            }
        }
    }
    return best;
}

} // namespace footwork
