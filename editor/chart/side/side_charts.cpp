#include "editor/chart/side/side_charts.h"

#include "core/chart/difficulty.h"
#include "editor/chart/chart_settings.h"
#include "editor/chart/timeline/grid_painter.h"
#include "editor/chart/timeline/timeline_view.h"
#include "editor/shell/actions.h"
#include "editor/shell/appearance.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace footwork {
namespace {

constexpr Range<int> columnWidths{8, 22};
constexpr int stripMargin = 2;
constexpr int stripGap = spacing::medium;

/// Charts of the same type and the nearest meters or else difficulties, as many as leave the timeline its room.
std::set<std::size_t> chartsLike(const Song& song, ChartIndex edited)
{
    constexpr std::size_t mostColumns = 10;
    std::vector<std::size_t> others = song.playableCharts();
    if (edited) {
        const Chart& model = song.charts[*edited];
        const auto rankOf = [&](const Chart& c) { return difficultyNames().indexOf(difficultyOf(c, song.format())); };
        std::erase(others, *edited);
        std::ranges::stable_sort(others, {}, [&](std::size_t index) {
            const Chart& chart = song.charts[index];
            return std::tuple(chart.type != model.type, std::abs(qint64{meterOf(chart)} - meterOf(model)),
                              std::abs(rankOf(chart) - rankOf(model)));
        });
    }
    std::set<std::size_t> chosen;
    for (std::size_t columns = 0; const std::size_t index : others) {
        columns += song.charts[index].notes.size();
        if (chosen.empty() || columns <= mostColumns) {
            chosen.insert(index);
        }
    }
    return chosen;
}

} // namespace

SideCharts::SideCharts(ChartState& state, TimelineView& timeline) : m_state(state), m_timeline(timeline)
{
    setObjectName("sideCharts");
    setAccessibleName(tr("Other charts"));
    setToolTip(tr("Click a chart to edit it. Right-click to choose which are shown."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Ignored);
    connect(&timeline.viewport(), &Viewport::changed, this, qOverload<>(&QWidget::update));
    connect(&state.settings, &Settings::changed, this, &SideCharts::refresh);
    connect(&state.document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testAnyFlags({Aspect::Timing, Aspect::Charts})) {
            m_timings.clear();
        }
        refresh();
    });
    hide();
    // Shown before it has a parent, it would be a window.
    QMetaObject::invokeMethod(this, &SideCharts::refresh, Qt::QueuedConnection);
}

Scene SideCharts::sceneOf(std::size_t chart)
{
    Scene scene = m_timeline.scene();
    FieldLayout& layout = scene.layout;
    layout.field = stripOf(chart);
    layout.columns = m_state.document.song().charts[chart].notes.size();
    layout.columnWidth = columnWidth();
    layout.notesLeft = layout.field.left() + stripMargin;
    layout.cueLanes.back() = {layout.field.right(), 1};
    if (const TempoMap& tempo = timingOf(chart).tempo();
        &timingOf(chart) != &m_state.document.timing() && tempo != m_state.document.timing().tempo()) {
        scene.axis = scene.axis.inTimeWith(tempo);
    }
    return scene;
}

void SideCharts::fillMenu(QMenu& menu)
{
    menu.clear();
    const Song& song = m_state.document.song();
    for (const std::size_t chart : song.playableCharts()) {
        QAction* action = menu.addAction(withoutMnemonic(describeChart(song.charts[chart], song.format())));
        const bool isEdited = chart == m_state.document.chart();
        action->setCheckable(true);
        action->setChecked(isEdited || std::ranges::binary_search(m_shown, chart));
        action->setEnabled(!isEdited);
        connect(action, &QAction::triggered, this, [this, chart](bool isWanted) {
            std::set<std::size_t> chosen(m_shown.begin(), m_shown.end());
            if (!isWanted) {
                chosen.erase(chart);
            } else {
                chosen.insert(chart);
            }
            m_chosen = chosen.empty() ? std::nullopt : std::optional(chosen);
            m_state.settings.set(settings::sideBySide, !chosen.empty());
            refresh();
        });
    }
}

QSize SideCharts::sizeHint() const
{
    return {m_shownColumns * columnWidths.end + static_cast<int>(m_shown.size()) * (2 * stripMargin + stripGap), 0};
}

void SideCharts::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Colours(palette()).ground);
    for (const std::size_t index : m_shown) {
        const Chart& chart = m_state.document.song().charts[index];
        const Scene scene = sceneOf(index);
        painter.setClipRect(scene.layout.field);
        painter.fillRect(scene.layout.field, scene.colours.lane);
        painter.setFont(scene.font);
        paintGrid(painter, scene, timingOf(index).bars());
        m_notePainter.paintOther(painter, scene, chart, timingOf(index));
        paintHeader(painter, scene, chart);
    }
}

void SideCharts::mousePressEvent(QMouseEvent* event)
{
    const auto clicked =
        std::ranges::find_if(m_shown, [&](std::size_t chart) { return stripOf(chart).contains(event->pos()); });
    if (event->button() != Qt::LeftButton || clicked == m_shown.end()) {
        return;
    }
    const std::size_t chart = *clicked;
    std::set<std::size_t> chosen(m_shown.begin(), m_shown.end());
    chosen.insert(m_state.document.chart().value_or(chart));
    m_chosen = chosen;
    m_timeline.setFocus();
    m_state.document.showChart(chart);
}

void SideCharts::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    menu->popup(event->globalPos());
}

void SideCharts::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(&m_timeline, event);
}

void SideCharts::refresh()
{
    const Song& song = m_state.document.song();
    const ChartIndex edited = m_state.document.chart();
    // Adding or deleting a chart renumbers the others.
    if (std::exchange(m_chartCount, song.charts.size()) != song.charts.size()) {
        m_chosen.reset();
    }
    std::vector<std::size_t> shown;
    if (m_state.settings.get(settings::sideBySide)) {
        std::ranges::copy_if(m_chosen ? *m_chosen : chartsLike(song, edited), std::back_inserter(shown),
                             [&](std::size_t chart) { return chart != edited && song.charts[chart].type; });
    }
    int columns = 0;
    for (const std::size_t chart : shown) {
        columns += static_cast<int>(song.charts[chart].notes.size());
    }
    if (shown != m_shown || columns != m_shownColumns) {
        m_shown = shown;
        m_shownColumns = columns;
        updateGeometry();
    }
    setVisible(!m_shown.empty());
    update();
}

int SideCharts::columnWidth() const
{
    const int room = width() - static_cast<int>(m_shown.size()) * (2 * stripMargin + stripGap);
    return std::clamp(room / std::max(m_shownColumns, 1), columnWidths.begin, columnWidths.end) / 2 * 2;
}

QRect SideCharts::stripOf(std::size_t chart) const
{
    QRect strip(-stripGap / 2, 0, 0, height());
    for (auto each = m_shown.begin(); each != m_shown.end() && *each <= chart; ++each) {
        const auto columns = static_cast<int>(m_state.document.song().charts[*each].notes.size());
        strip = {strip.left() + strip.width() + stripGap, 0, columns * columnWidth() + 2 * stripMargin, height()};
    }
    return strip;
}

const GameTiming& SideCharts::timingOf(std::size_t chart)
{
    const ChartDocument& document = m_state.document;
    const Song& song = document.song();
    if (!song.hasOwnTiming(chart) && !song.hasOwnTiming(document.chart())) {
        return document.timing();
    }
    return m_timings.try_emplace(chart, song.timingOf(chart), song.offsetOf(chart), song.format()).first->second;
}

void SideCharts::paintHeader(QPainter& painter, const Scene& scene, const Chart& chart) const
{
    const QRect& strip = scene.layout.field;
    const int line = painter.fontMetrics().height();
    const QRect header(strip.left(), 0, strip.width(), 2 * line + spacing::medium);
    painter.fillRect(header, scene.colours.ground);
    const auto write = [&](int index, const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(QRect(header.left(), spacing::small + index * line, header.width(), line), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, header.width() - spacing::small));
    };
    write(0, QString("%1 %2").arg(difficultyOf(chart, m_state.document.song().format())).arg(meterOf(chart)),
          scene.colours.text);
    write(1, chart.type->name, chart.timing ? scene.colours.ownTiming : scene.colours.faintText);
}

} // namespace footwork
