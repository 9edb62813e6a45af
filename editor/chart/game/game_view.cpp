#include "editor/chart/game/game_view.h"

#include "core/chart/play/combo.h"
#include "editor/chart/backgrounds/backdrop.h"
#include "editor/chart/backgrounds/background_settings.h"
#include "editor/chart/game/game_settings.h"
#include "preview/chart/field_art.h"

#include <QPainter>
#include <QStaticText>

namespace footwork {

GameView::GameView(ChartState& state, Transport& transport, std::shared_ptr<Renderer> renderer)
    : PreviewView(std::move(renderer)), m_state(state), m_transport(transport)
{
    setObjectName("gameView");
    setAccessibleName(tr("The game’s view"));
    connect(&state.cursor, &Cursor::moved, this, &GameView::redraw);
    connect(&transport, &Transport::rateChanged, this, &GameView::redraw);
    connect(&state.document, &ChartDocument::changed, this, &GameView::followSong);
    connect(&state.settings, &Settings::changed, this, &GameView::followSong);
    followSong();
}

void GameView::showBackgrounds(BackgroundMedia& media)
{
    m_media = &media;
    connect(&media, &BackgroundMedia::arrived, this, &GameView::redraw);
    connect(m_state.backgrounds.get(), &SongBackgrounds::changed, this, &GameView::redraw);
}

void GameView::setShowsCombo(bool shows)
{
    m_showsCombo = shows;
    update();
}

NoteField GameView::field() const
{
    const ChartDocument& document = m_state.document;
    const SpeedMod mod = speedModIn(m_state.settings);
    // Finding it goes through every BPM, and only an M-mod has a use for it.
    const double referenceBpm =
        mod.kind == SpeedMod::Kind::M ? referenceBpmOf(document.song(), document.chart(), document.timing()) : 1;
    return {document.timing(), m_state.cursor.beat(), m_state.cursor.time(),
            mod.playedAt(m_transport.rate(), referenceBpm)};
}

std::int64_t GameView::combo()
{
    const ChartDocument& document = m_state.document;
    const Row to = std::max(field().nextRow(), Row(0));
    const Row from = std::exchange(m_countedUntil, to);
    if (const StepsType* type = document.stepsType()) {
        const std::int64_t passed =
            comboIn({std::min(from, to), std::max(from, to)}, document.notes(), *type, document.timing());
        m_combo += to < from ? -passed : passed;
    }
    return m_combo;
}

void GameView::paintEvent(QPaintEvent* event)
{
    if (std::exchange(m_hasBeenPainted, true)) {
        PreviewView::paintEvent(event);
        return;
    }
    // Starting OpenGL takes longer than opening a song, so the rest of the window does not wait for it.
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.fillRect(screenRect(), Qt::black);
    QTimer::singleShot(0, this, &GameView::redraw);
}

DrawList GameView::scene()
{
    DrawList list;
    std::optional<Backdrop> backdrop;
    if (m_media && m_state.settings.get(settings::showsBackgrounds)) {
        const Cursor& cursor = m_state.cursor;
        const Backdrop::Moment moment{cursor.time(), cursor.beat(), cursor.isPlaying(), screenSize(),
                                      qRound(screenRect().height() * devicePixelRatioF())};
        backdrop.emplace(*m_state.backgrounds, *m_media, moment)
            .drawBehind(list, m_state.settings.get(settings::dimsBackgrounds));
    }
    if (const StepsType* type = m_state.document.stepsType()) {
        const Settings& settings = m_state.settings;
        const FieldLook look{*type, notePalette(settings.get(settings::notePalette)), screenSize(),
                             screenToWidget().m11() * devicePixelRatioF(), settings.get(settings::laterBeatsAbove)};
        drawField(list, field(), m_state.document.notes(), look, m_art);
    }
    if (backdrop) {
        backdrop->drawInFront(list);
    }
    return list;
}

void GameView::paintOverlay(QPainter& painter)
{
    const std::int64_t count = m_showsCombo ? combo() : 0;
    if (count == 0) {
        return;
    }
    QFont bold = font();
    bold.setBold(true);
    bold.setPixelSize(std::max(11, qRound(30 * screenToWidget().m11())));
    painter.setFont(bold);
    QStaticText text(tr("%1 combo").arg(count));
    text.prepare(painter.transform(), bold);
    const QPointF corner = screenRect().center() - QRectF({}, text.size()).center();
    painter.setPen(Qt::black);
    painter.drawStaticText(corner + QPointF(1, 1), text);
    painter.setPen(Qt::white);
    painter.drawStaticText(corner, text);
}

void GameView::followSong()
{
    m_countedUntil = Row(0);
    m_combo = 0;
    const double fieldWidth = static_cast<double>(m_state.document.notes().size()) * arrowSize;
    setScreenSize({std::max(fieldWidth, m_state.settings.get(settings::widePreview) ? 854.0 : 640.0), 480});
    redraw();
}

} // namespace footwork
