#include "editor/demo/level_overlay.h"

#include "core/text/text.h"
#include "editor/demo/demo_settings.h"
#include "editor/demo/roll/lane_colours.h"
#include "editor/shell/appearance.h"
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

void paintRows(QPainter& painter, const QRect& room, Qt::Alignment side, const Rows& rows)
{
    const int line = painter.fontMetrics().height() + 2;
    QRect card(room.topLeft(), QSize(line * 8, line * static_cast<int>(rows.size()) + 2 * spacing::medium));
    if (side == Qt::AlignRight) {
        card.moveRight(room.right());
    }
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
    const int line = painter.fontMetrics().height() + 2;
    QRect cap(0, 0, (line * 8 - 2 * spacing::small) / 3, line + spacing::medium);
    cap.moveBottomLeft(room.bottomLeft());
    for (const Key key : playedKeys) {
        input.has(key) ? paintPlate(painter, cap, colourOf(key)) : paintPlate(painter, cap);
        painter.setPen(input.has(key) ? colours::air : colours::steel);
        painter.drawText(cap, Qt::AlignCenter, nameOf(key));
        cap.translate(cap.width() + spacing::small, 0);
    }
}

void paintRecording(QPainter& painter, const QRect& view, bool isPlaying)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(colours::danger), 2));
    painter.drawRect(view.adjusted(1, 1, -1, -1));
    const QString text = isPlaying
                             ? Text::tr("Recording.  Space pauses, Backspace rewinds, Esc stops.")
                             : Text::tr("Hold keys and press F for a frame.  D takes one back, Space runs, Esc stops.");
    QRect plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + spacing::large,
                painter.fontMetrics().height() + 2);
    plate.moveCenter(view.center());
    plate.moveTop(view.top());
    paintPlate(painter, plate, QColor(colours::danger).darker(140));
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

QString whyNoLevel(const DemoDocument& document)
{
    const auto error = std::ranges::find(document.problems(), Severity::Error, &Diagnostic::severity);
    if (document.levelText().empty() || error == document.problems().end()) {
        return Text::tr("This demo has no level. You can still record and edit it.\n"
                        "Paste a level with Ctrl+V to see it played.");
    }
    return Text::tr("The level cannot be played. Correct it under Level Text.\n\nLine %1, column %2: %3")
        .arg(error->line)
        .arg(error->column)
        .arg(error->message);
}

} // namespace

void paintLevelOverlay(QPainter& painter, const QRect& view, const DemoState& state)
{
    const QRect room = view.marginsRemoved(QMargins() + spacing::medium);
    const DemoDocument& document = state.document;
    if (const std::optional<Level>& level = document.level(); level && document.run()) {
        const State now = document.run()->stateAt(state.playhead.frame());
        if (state.settings.get(settings::showsScore)) {
            paintRows(painter, room, Qt::AlignLeft, scoreRows(now, *level));
        }
        if (state.settings.get(settings::showsNinjaState)) {
            paintRows(painter, room, Qt::AlignRight, ninjaRows(now));
        }
    } else {
        painter.setPen(colours::steel);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, whyNoLevel(document));
    }
    const bool isRecording = state.recorder.isRecording();
    if (state.settings.get(settings::showsKeysHeld)) {
        paintKeys(painter, room,
                  isRecording ? state.recorder.held() : inputAt(document.inputs(), state.playhead.frame()));
    }
    if (isRecording) {
        paintRecording(painter, view, state.transport.isPlaying());
    }
}

} // namespace footwork::demo
