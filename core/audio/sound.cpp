#include "core/audio/sound.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <bit>
#include <cstring>
#include <limits>

namespace footwork {
namespace {

constexpr Seconds longest(Sound::longestHours * 3600.0);

// The finest buckets hold 32 frames, and each level's are four times as long: the pyramid adds a twelfth to the memory.
constexpr int finestBits = 5;
constexpr int bitsPerLevel = 2;
constexpr int levelCount = 12;
constexpr int fewestBucketsBits = 3;

constexpr int bucketBits(int level)
{
    return finestBits + bitsPerLevel * level;
}

/// The coarsest level of which eight buckets fit in `frames`, or -1 when samples have to be read.
int levelFor(std::int64_t frames)
{
    const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(frames))) - 1 - fewestBucketsBits;
    return bits < finestBits ? -1 : std::min((bits - finestBits) / bitsPerLevel, levelCount - 1);
}

} // namespace

Sound::Extremes Sound::Extremes::none()
{
    using Limits = std::numeric_limits<std::int16_t>;
    return {{Limits::max(), Limits::max()}, {Limits::min(), Limits::min()}};
}

inline void Sound::Extremes::include(const Extremes& other)
{
    low = {std::min(low[0], other.low[0]), std::min(low[1], other.low[1])};
    high = {std::max(high[0], other.high[0]), std::max(high[1], other.high[1])};
}

void Sound::Extremes::include(std::span<const Extremes> buckets)
{
    Extremes all = *this; // A local cannot alias the buckets, and so stays in registers.
    for (const Extremes& bucket : buckets) {
        all.include(bucket);
    }
    *this = all;
}

void Sound::Extremes::include(std::span<const StereoSample> samples)
{
    // Four frames side by side, in a shape that compilers turn into one vector instruction for each extreme.
    constexpr std::size_t width = 4;
    using Lanes = std::array<std::int16_t, 2 * width>;
    Lanes lows;
    Lanes highs;
    lows.fill(none().low[0]);
    highs.fill(none().high[0]);
    for (; samples.size() >= width; samples = samples.subspan(width)) {
        Lanes values;
        std::memcpy(values.data(), samples.data(), sizeof values);
        for (std::size_t lane = 0; lane < values.size(); ++lane) {
            lows[lane] = std::min(lows[lane], values[lane]);
            highs[lane] = std::max(highs[lane], values[lane]);
        }
    }
    for (std::size_t lane = 0; lane < lows.size(); lane += 2) {
        include(Extremes{{lows[lane], lows[lane + 1]}, {highs[lane], highs[lane + 1]}});
    }
    for (const StereoSample& sample : samples) {
        include(Extremes{sample, sample});
    }
}

void Sound::checkDuration(Seconds duration)
{
    if (duration > longest) {
        throw Failure("audio-too-long", Text::tr("The sound is longer than the limit of %1 hours.").arg(longestHours));
    }
}

void Sound::start(int sampleRate)
{
    Q_ASSERT(this->sampleRate() == 0);
    if (sampleRate < 1 || sampleRate > highestSampleRate) {
        throw Failure("audio-sample-rate", Text::tr("A sample rate of %1 Hz is not supported. The limit is %2 Hz.")
                                               .arg(sampleRate)
                                               .arg(highestSampleRate));
    }
    const std::int64_t capacity = nearestFrame(longest, sampleRate).value;
    m_samples = BlockArray<StereoSample>(capacity);
    for (int level = 0; level < levelCount; ++level) {
        m_pyramid.emplace_back(capacity >> bucketBits(level));
    }
    m_sampleRate.store(sampleRate, std::memory_order_release);
}

void Sound::append(std::span<const StereoSample> samples)
{
    Q_ASSERT(sampleRate() > 0);
    checkDuration(timeOfFrame(AudioFrame(m_samples.size() + std::ssize(samples)), sampleRate()));
    m_samples.append(samples);
    growPyramid();
    m_frames.store(m_samples.size(), std::memory_order_release);
}

void Sound::growPyramid()
{
    const auto summarize = [](const auto& finer, BlockArray<Extremes>& coarser, int bits) {
        for (std::int64_t bucket = coarser.size(); bucket < finer.size() >> bits; ++bucket) {
            Extremes extremes = Extremes::none();
            finer.forEachSpan(bucket << bits, (bucket + 1) << bits, [&](auto items) { extremes.include(items); });
            coarser.append({&extremes, 1});
        }
    };
    summarize(m_samples, m_pyramid.front(), finestBits);
    for (std::size_t level = 1; level < m_pyramid.size(); ++level) {
        summarize(m_pyramid[level - 1], m_pyramid[level], bitsPerLevel);
    }
}

Seconds Sound::duration() const
{
    const int rate = sampleRate();
    return rate > 0 ? timeOfFrame(frames(), rate) : Seconds();
}

float Sound::sample(AudioFrame frame, int channel) const
{
    if (frame < AudioFrame() || frame >= frames()) {
        return 0;
    }
    return static_cast<float>(m_samples[frame.value][static_cast<std::size_t>(channel)]) / fullScale;
}

std::array<Sound::Peak, 2> Sound::peaks(Range<AudioFrame> range) const
{
    const std::int64_t decoded = frames().value;
    std::int64_t begin = std::max<std::int64_t>(range.begin.value, 0);
    const std::int64_t end = std::min(range.end.value, decoded);
    if (begin >= end) {
        return {};
    }
    Extremes extremes = Extremes::none();
    const auto include = [&](auto items) { extremes.include(items); };
    // One level does it, except at the end of the sound, where finer levels stand in for the incomplete bucket.
    for (int level = levelFor(end - begin); level >= 0 && begin < end; --level) {
        const int bits = bucketBits(level);
        const std::int64_t endBucket = std::min(((end - 1) >> bits) + 1, decoded >> bits);
        m_pyramid[static_cast<std::size_t>(level)].forEachSpan(begin >> bits, endBucket, include);
        begin = endBucket << bits;
    }
    m_samples.forEachSpan(begin, end, include);
    return {{{extremes.low[0], extremes.high[0]}, {extremes.low[1], extremes.high[1]}}};
}

} // namespace footwork
