#include "editor/chart/gimmicks/cue_lanes.h"

#include "editor/chart/timeline/lane_painter.h"

#include <QPainter>

namespace footwork {
namespace {

constexpr int gripHeight = 5;

struct CueBar {
    CueIndex cue;
    QRect rect;
};

double yOf(const Scene& scene, CueKind kind, double place)
{
    return kind == CueKind::Attack
               ? scene.axis.yOf(Seconds(place))
               : scene.axis.yOf(scene.state.document.shownBeat({Beat(place)}, SegmentKind::Background));
}

Row rowAt(const Scene& scene, double y)
{
    return scene.state.cursor.snap().nearest(scene.axis.beatAt(y));
}

/// The cues in view. Those that overlap stand side by side, as far as the lane allows.
std::vector<CueBar> barsIn(const Scene& scene, CueKind kind)
{
    constexpr std::size_t mostAbreast = 4;
    const FieldLayout::Lane& lane = scene.layout.cueLane(kind);
    const CueList& cues = scene.state.cues[kind];
    std::vector<CueBar> bars;
    for (std::size_t index = 0; index < cues.size(); ++index) {
        const double start = yOf(scene, kind, cues[index].span.begin);
        const double length = std::abs(yOf(scene, kind, cues[index].span.end) - start);
        const QRect rect = scene.band(lane.left, lane.width, start,
                                      start + std::max(length, gripHeight + 1.0) * scene.axis.direction());
        if (rect.bottom() >= 0 && rect.top() <= scene.layout.size.height()) {
            bars.push_back({{kind, index}, rect});
        }
    }
    std::ranges::stable_sort(bars, {}, [](const CueBar& bar) { return bar.rect.top(); });
    std::vector<int> bottoms;
    std::vector<int> columns;
    for (const CueBar& bar : bars) {
        auto free = std::ranges::find_if(bottoms, [&](int bottom) { return bottom <= bar.rect.top(); });
        if (free == bottoms.end()) {
            free = bottoms.size() < mostAbreast ? bottoms.insert(free, 0) : std::ranges::min_element(bottoms);
        }
        *free = bar.rect.bottom();
        columns.push_back(static_cast<int>(free - bottoms.begin()));
    }
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const int width = (lane.width - 2) / static_cast<int>(bottoms.size());
        bars[index].rect.setLeft(lane.left + 1 + columns[index] * width);
        bars[index].rect.setWidth(width - 1);
    }
    return bars;
}

std::optional<CueKind> laneAt(const Scene& scene, QPointF point)
{
    for (const CueKind kind : cueKinds) {
        const FieldLayout::Lane& lane = scene.layout.cueLane(kind);
        if (point.x() >= lane.left && point.x() < lane.left + lane.width &&
            !laneHeaderIn(scene).contains(point.toPoint())) {
            return kind;
        }
    }
    return {};
}

std::optional<CueBar> barAt(const Scene& scene, CueKind kind, QPointF point)
{
    std::optional<CueBar> top;
    for (const CueBar& bar : barsIn(scene, kind)) {
        top = bar.rect.adjusted(0, 0, 1, 1).contains(point.toPoint()) ? bar : top;
    }
    return top;
}

void drawBar(QPainter& painter, const Scene& scene, const CueBar& bar)
{
    const Cue& cue = scene.state.cues[bar.cue];
    const auto channel = [&](std::size_t index) {
        return std::clamp(static_cast<float>(cue.colour.at(index)), 0.0F, 1.0F);
    };
    const QColor edge = colourOf(bar.cue.kind);
    const QColor own = bar.cue.kind == CueKind::Attack ? edge : QColor::fromRgbF(channel(0), channel(1), channel(2));
    painter.fillRect(bar.rect, scene.state.cues.chosen() == bar.cue ? scene.colours.text : edge);
    painter.fillRect(bar.rect.adjusted(1, 2, -1, -2), mixed(scene.colours.ground, own, 0.35F));
    const QRect shown = bar.rect & QRect({}, scene.layout.size).adjusted(0, FieldLayout::headerHeight, 0, 0);
    if (shown.height() > 24 && shown.width() > 9) {
        painter.save();
        painter.translate(shown.right() + 1, shown.top() + gripHeight);
        painter.rotate(90);
        painter.setPen(scene.colours.text);
        const QRect room(0, 0, shown.height() - 2 * gripHeight, shown.width());
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(cue.text.left(200), Qt::ElideRight, room.width()));
        painter.restore();
    }
}

class CueDrag : public Drag {
public:
    CueDrag(ChartState& state, double startY, double heldY, bool holdsEnd)
        : m_state(state), m_startY(startY), m_heldY(heldY), m_holdsEnd(holdsEnd)
    {
    }

    void move(const Scene& scene, QPointF point) override
    {
        if (const std::optional<CueIndex> chosen = m_state.cues.chosen()) {
            const double place = m_state.cues.placeOf(rowAt(scene, m_heldY + point.y() - m_startY), chosen->kind);
            const auto change = [place, holdsEnd = m_holdsEnd](Cue& cue) {
                cue.span = holdsEnd ? Range{cue.span.begin, std::max(place, cue.span.begin)}
                                    : Range{place, place + cue.span.length()};
            };
            m_state.cues.alterChosen(change, &m_gesture);
        }
    }

    void cancel() override { m_state.document.abandon(m_gesture); }

private:
    ChartState& m_state;
    double m_startY;
    double m_heldY;
    bool m_holdsEnd;
    Gesture m_gesture;
};

} // namespace

void paintCueLanes(QPainter& painter, const Scene& scene)
{
    painter.setFont(scene.font);
    for (const CueKind kind : cueKinds) {
        for (const CueBar& bar : barsIn(scene, kind)) {
            drawBar(painter, scene, bar);
        }
    }
}

std::unique_ptr<Drag> pressInCueLanes(ChartState& state, const Scene& scene, QPointF point)
{
    const std::optional<CueKind> kind = laneAt(scene, point);
    if (!kind) {
        return nullptr;
    }
    const std::optional<CueBar> bar = barAt(scene, *kind, point);
    if (!bar) {
        const Row row = rowAt(scene, point.y());
        state.cues.add(*kind, {row, row + Row(rowsPerBeat)});
        return std::make_unique<CueDrag>(state, point.y(), point.y(), true);
    }
    state.cues.choose(bar->cue);
    const Range<double> span = state.cues[bar->cue].span;
    const double endY = yOf(scene, *kind, span.end);
    const bool holdsEnd = std::abs(point.y() - endY) <= gripHeight && bar->rect.height() > 2 * gripHeight;
    return std::make_unique<CueDrag>(state, point.y(), holdsEnd ? endY : yOf(scene, *kind, span.begin), holdsEnd);
}

QString explainCueLanes(const Scene& scene, QPointF point)
{
    const std::optional<CueKind> kind = laneAt(scene, point);
    if (!kind) {
        return {};
    }
    if (const std::optional<CueBar> bar = barAt(scene, *kind, point)) {
        return Text::tr("%1: %2\nDrag to move it, or drag its end.")
            .arg(nameOf(*kind), scene.state.cues[bar->cue].text.left(500));
    }
    return *kind == CueKind::Attack ? Text::tr("Click or drag to add an attack: modifiers that apply for a while.")
                                    : Text::tr("Click or drag to add a NotITG spellcard: a named section.");
}

} // namespace footwork
