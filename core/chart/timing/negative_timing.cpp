#include "core/chart/timing/negative_timing.h"

#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// Beats faster than this take no time.
constexpr double fastestBpm = 9'999'999;

bool skipsBeats(double bpm)
{
    return bpm < 0 || bpm > fastestBpm;
}

/// Walks the changes in order, keeping the seconds that an open warp still owes.
/// Beats and the debt are 32-bit floats, as in the game, because they decide the row that a warp ends on.
class WarpLedger {
public:
    WarpLedger(SegmentLists& result, double bpm) : m_result(result), m_bpm(bpm)
    {
        if (!skipsBeats(bpm)) {
            add(Bpm, 0, bpm);
        }
    }

    void changeBpm(const Segment& change)
    {
        advanceTo(change.beat);
        if (!m_warp && skipsBeats(change.value())) {
            m_warp = {m_beat, m_bpm, 0};
        } else if (!m_warp) {
            add(Bpm, m_beat, change.value());
        }
        m_bpm = change.value();
    }

    void stop(const Segment& change)
    {
        advanceTo(change.beat);
        const auto seconds = static_cast<float>(change.value());
        if (!m_warp && seconds < 0) {
            m_warp = {m_beat, m_bpm, -seconds};
        } else if (!m_warp) {
            add(Stop, m_beat, change.value());
        } else {
            repay(*m_warp, seconds);
        }
    }

    void finish()
    {
        if (m_warp) {
            constexpr float never = 1e8;
            close(*m_warp, skipsBeats(m_bpm) ? never : repaidAt(*m_warp));
        }
    }

private:
    struct OpenWarp {
        float start;
        double bpmBefore;
        float debt;
    };

    float repaidAt(const OpenWarp& warp) const { return m_beat + warp.debt * static_cast<float>(m_bpm) / 60; }

    void advanceTo(Beat beat)
    {
        const float from = std::exchange(m_beat, static_cast<float>(beat.value));
        if (m_warp && m_bpm <= fastestBpm) {
            m_warp->debt -= (m_beat - from) * 60 / static_cast<float>(m_bpm);
            if (m_bpm > 0 && m_warp->debt < 0) {
                close(*m_warp, repaidAt(*m_warp));
            }
        }
    }

    /// A stop inside a warp goes towards its debt, and only what is left over stays a stop.
    void repay(OpenWarp& warp, float seconds)
    {
        warp.debt -= seconds;
        if (seconds < 0 || warp.debt >= 0) {
            return;
        }
        add(Stop, m_beat, std::max(roundTo(-warp.debt, 6), 1e-6));
        if (skipsBeats(m_bpm)) {
            addWarp(std::exchange(warp.start, m_beat), m_beat);
            warp.debt = 0;
        } else {
            close(warp, m_beat);
        }
    }

    void close(OpenWarp warp, float end)
    {
        addWarp(warp.start, end);
        if (m_bpm != warp.bpmBefore && !skipsBeats(m_bpm)) {
            add(Bpm, warp.start, m_bpm);
        }
        m_warp.reset();
    }

    void addWarp(float start, float end)
    {
        if (const Row length = toRow(end - start); length > Row(0)) {
            add(Warp, start, roundTo(toBeat(length).value, 6));
        }
    }

    void add(SegmentKind kind, float beat, double value) { m_result[kind].push_back(segmentAt(toRow(beat), value)); }

    SegmentLists& m_result;
    double m_bpm;
    float m_beat = 0;
    std::optional<OpenWarp> m_warp;
};

} // namespace

bool hasNegativeTiming(const Timing& written)
{
    return std::ranges::any_of(written.lists[Bpm], skipsBeats, &Segment::value) ||
           std::ranges::any_of(written.lists[Stop], [](const Segment& stop) { return stop.value() < 0; });
}

Timing resolveNegativeTiming(const Timing& written, Seconds offset)
{
    std::span<const Segment> bpms = written.lists[Bpm];
    std::span<const Segment> stops = written.lists[Stop];
    for (; !stops.empty() && stops.front().beat < Beat(0); stops = stops.subspan(1)) {
        offset -= Seconds(stops.front().value());
    }
    std::optional<double> startBpm;
    for (; !bpms.empty() && bpms.front().beat <= Beat(0); bpms = bpms.subspan(1)) {
        startBpm = bpms.front().value();
    }
    if (!startBpm && !bpms.empty()) {
        // With no BPM at beat 0 the game drops the first entry, and starts with the second.
        bpms = bpms.subspan(bpms.size() > 1 ? 1 : 0);
        startBpm = bpms.front().value();
    }

    Timing result{offset};
    WarpLedger ledger(result.lists, startBpm.value_or(infoOf(Bpm).standard.value()));
    while (!bpms.empty() || !stops.empty()) {
        if (stops.empty() || (!bpms.empty() && bpms.front().beat <= stops.front().beat)) {
            ledger.changeBpm(bpms.front());
            bpms = bpms.subspan(1);
        } else {
            ledger.stop(stops.front());
            stops = stops.subspan(1);
        }
    }
    ledger.finish();
    return result;
}

} // namespace footwork
