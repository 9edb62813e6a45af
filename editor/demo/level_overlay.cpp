#include "editor/demo/level_overlay.h"

#include "core/text/text.h"
#include "editor/demo/demo_settings.h"
#include "editor/demo/roll/lane_colours.h"
#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"
#include "preview/demo/colours.h"

#include <QPainter>

namespace footwork::demo {
namespace {

using Rows = std::vector<std::pair<QString, QString>>;

void paintPlate(QPainter& painter, const QRect& area, const QColor& colour = colours::faded(0x22252c, 0.85F))
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, spacing::small, spacing::small);
}

int lineHeight(const QFontMetrics& metrics)
{
    return metrics.height() + 2;
}

int cardWidth(const QFontMetrics& metrics)
{
    return 8 * lineHeight(metrics);
}

/// Takes its place from the top of the room.
void paintRows(QPainter& painter, QRect& room, const Rows& rows)
{
    const int line = lineHeight(painter.fontMetrics());
    const QRect card(room.topLeft(), QSize(cardWidth(painter.fontMetrics()),
                                           line * static_cast<int>(rows.size()) + 2 * spacing::medium));
    room.setTop(card.bottom() + spacing::medium);
    paintPlate(painter, card);
    QRect row(card.left() + spacing::medium, card.top() + spacing::medium, card.width() - 2 * spacing::medium, line);
    for (const auto& [name, value] : rows) {
        painter.setPen(colours::steel);
        painter.drawText(row, Qt::AlignVCenter, name);
        painter.setPen(colours::ninja);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, value);
        row.translate(0, line);
    }
}

QString fixed(double value)
{
    return QString::number(value, 'f', 3);
}

Rows scoreRows(const State& now, const Level& level)
{
    const Verdict& verdict = now.verdict();
    const auto allGold = std::ranges::count(level.objects, ObjectType::Gold, &Placement::type);
    return {{Text::tr("Frame"), QString::number(verdict.frame.value)},
            {Text::tr("Time"), Text::tr("%1 s").arg(fixed(verdict.time().value))},
            {Text::tr("Gold"), Text::tr("%1 of %2").arg(verdict.gold).arg(allGold)},
            {Text::tr("Score"), fixed(verdict.score().value)}};
}

Rows ninjaRows(const State& now)
{
    const QStringList modes{Text::tr("Standing"), Text::tr("Running"), Text::tr("Skidding"),
                            Text::tr("Jumping"),  Text::tr("Falling"), Text::tr("Sliding")};
    const QStringList outcomes{modes.at(static_cast<int>(now.ninja().mode)), Text::tr("Finished"), Text::tr("Dead")};
    const Ninja& ninja = now.ninja();
    return {{Text::tr("State"), outcomes.at(static_cast<int>(now.verdict().outcome))},
            {"x", fixed(ninja.position.x)},
            {"y", fixed(ninja.position.y)},
            {Text::tr("Speed x"), fixed(ninja.velocity().x)},
            {Text::tr("Speed y"), fixed(ninja.velocity().y)}};
}

void paintKeys(QPainter& painter, const QRect& room, Input input)
{
    const int narrowest = (cardWidth(painter.fontMetrics()) - 2 * spacing::small) / 3;
    QRect cap(0, 0, narrowest, lineHeight(painter.fontMetrics()) + spacing::medium);
    cap.moveBottomLeft(room.bottomLeft());
    for (const Key key : playedKeys) {
        cap.setWidth(std::max(narrowest, painter.fontMetrics().horizontalAdvance(nameOf(key)) + spacing::medium));
        input.has(key) ? paintPlate(painter, cap, colourOf(key)) : paintPlate(painter, cap);
        painter.setPen(input.has(key) ? colours::air : colours::steel);
        painter.drawText(cap, Qt::AlignCenter, nameOf(key));
        cap.translate(cap.width() + spacing::small, 0);
    }
}

/// A line of text on a plate, kept within the view.
void paintTag(QPainter& painter, const QRect& view, QPoint centre, const QString& text, const QColor& colour)
{
    QRect plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + spacing::large,
                painter.fontMetrics().height() + 2);
    plate.moveCenter(centre);
    plate.moveLeft(std::max(std::min(plate.left(), view.right() - plate.width()), view.left()));
    plate.moveTop(std::max(plate.top(), view.top()));
    paintPlate(painter, plate, colour);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

QString keysOfPlay(const DemoState& state, const QWidget& view)
{
    const auto key = [&](const char* id) { return keyOf(view, id); };
    const bool isPlaying = state.transport.isPlaying();
    if (state.trial.isOn()) {
        return isPlaying && state.player().isRecording()
                   ? Text::tr("Trial.  Space pauses, %1 rewinds, %2 starts again, Esc goes back.")
                         .arg(key("playback.rewind"), key("level.trial"))
                   : Text::tr("Trial.  %1 plays, %2 starts again from the pointer, Esc goes back.")
                         .arg(key("playback.play"), key("level.trial"));
    }
    return isPlaying ? Text::tr("Recording.  Space pauses, %1 rewinds, Esc stops.").arg(key("playback.rewind"))
                     : Text::tr("Hold keys and press %1 for a frame.  %2 takes one back, Space runs, Esc stops.")
                           .arg(key("playback.forward"), key("playback.back"));
}

void paintPlay(QPainter& painter, const QRect& view, const DemoState& state, const QString& hint)
{
    const QColor colour = state.trial.isOn() ? colours::lock : colours::danger;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 2));
    painter.drawRect(view.adjusted(1, 1, -1, -1));
    paintTag(painter, view, {view.center().x(), view.top()}, hint, colour.darker(140));
}

void paintDifference(QPainter& painter, const QRect& view, const QTransform& camera, const DemoDocument& document)
{
    if (const std::optional<Frame> frame = document.difference()) {
        const QPoint ring = camera.map(positionAt(document.run()->path(), frame->value) - QPointF(0, 16)).toPoint();
        if (view.contains(ring)) {
            paintTag(painter, view, ring - QPoint(0, painter.fontMetrics().height()),
                     Text::tr("Frame %1").arg(frame->value), colours::faded(QColor(colours::gold).darker(220), 0.85F));
        }
    }
}

QString whyNoLevel(const DemoDocument& document, const QWidget& view)
{
    const auto error = std::ranges::find(document.problems(), Severity::Error, &Diagnostic::severity);
    if (document.levelText().empty() || error == document.problems().end()) {
        return Text::tr("This demo has no level. You can still record and edit it.\n"
                        "Paste a level with %1 to see it played.")
            .arg(keyOf(view, "edit.paste"));
    }
    return Text::tr("The level cannot be played. Correct it under Level Text.\n\nLine %1, column %2: %3")
        .arg(error->line)
        .arg(error->column)
        .arg(error->message);
}

} // namespace

int widthOfReadouts(const QWidget& widget, const DemoState& state)
{
    const bool hasCards = state.settings.get(settings::showsScore) || state.settings.get(settings::showsNinjaState);
    return hasCards && !state.workbench.isOn() ? cardWidth(widget.fontMetrics()) + 2 * spacing::medium : 0;
}

void paintLevelOverlay(QPainter& painter, const QWidget& widget, const QTransform& camera, const DemoState& state)
{
    const QRect view = widget.rect();
    QRect room = view.marginsRemoved(QMargins() + spacing::medium);
    const DemoDocument& document = state.shown();
    const bool isRecording = state.player().isRecording();
    if (state.settings.get(settings::showsRunPath)) {
        paintDifference(painter, view, camera, document);
    }
    if (isRecording || state.trial.isOn()) {
        paintPlay(painter, view, state, keysOfPlay(state, widget));
    }
    if (state.workbench.isOn()) {
        return; // beside the toolbox, the readouts would cover the level
    }
    if (const std::optional<Level>& level = document.level(); level && document.run()) {
        const State now = document.run()->stateAt(state.playhead.frame());
        if (state.settings.get(settings::showsScore)) {
            paintRows(painter, room, scoreRows(now, *level));
        }
        if (state.settings.get(settings::showsNinjaState)) {
            paintRows(painter, room, ninjaRows(now));
        }
    } else {
        painter.setPen(colours::steel);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, whyNoLevel(document, widget));
    }
    if (state.settings.get(settings::showsKeysHeld)) {
        paintKeys(painter, room,
                  isRecording ? state.player().held() : inputAt(document.inputs(), state.playhead.frame()));
    }
}

} // namespace footwork::demo
