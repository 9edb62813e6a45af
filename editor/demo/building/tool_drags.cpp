#include "editor/demo/building/tool_drags.h"

#include "core/demo/edits/object_settings.h"
#include "core/text/text.h"

namespace footwork::demo {
namespace {

using Move = std::function<void(const Pointer&)>;

/// Begins a drag with its first change, which is that of a click.
ToolDrag startedWith(Workbench& bench, const Pointer& press, Move move)
{
    bench.beginDrag();
    move(press);
    return {std::move(move)};
}

/// Points along a fast stroke, close enough that it misses nothing.
template <class Visit>
void along(Vec from, Vec to, Visit visit)
{
    const int steps = static_cast<int>(length(to - from) / 4) + 1;
    for (int step = 1; step <= steps; ++step) {
        visit(from + (to - from) * step / steps);
    }
}

Move paintTiles(Workbench& bench, const Pointer& press, int tile)
{
    const bool isBox = press.modifiers.testFlag(Qt::ShiftModifier);
    return [&bench, press, tile, isBox, before = bench.level()->tiles, painted = bench.level()->tiles,
            last = press.at](const Pointer& now) mutable {
        if (isBox) {
            painted = before;
            fill(painted, cellsBetween(press.at, now.at), tile);
        } else {
            along(std::exchange(last, now.at), now.at, [&](Vec point) {
                const Cell cell = cellOf(point);
                fill(painted, {cell.column, cell.row, 1, 1}, tile);
            });
        }
        bench.edit(tile == 0 ? Text::tr("Erase tiles") : Text::tr("Paint tiles"),
                   [&](Level& level, LevelSelection&) { level.tiles = painted; });
    };
}

Move eraseObjects(Workbench& bench, const Pointer& press)
{
    return [&bench, doomed = LevelSelection(), last = press.at](const Pointer& now) mutable {
        bench.edit(Text::tr("Erase objects"), [&](Level& level, LevelSelection& selection) {
            along(std::exchange(last, now.at), now.at, [&](Vec point) {
                if (const std::optional<Part> part = partAt(level, point, now.reach())) {
                    doomed.add(*part);
                }
            });
            selection = doomed;
            erase(level, selection);
        });
    };
}

/// From the first to the pointer, evenly, and no closer than they are wide.
void addRow(Level& level, Placement first, Vec to, int grid)
{
    const Vec span = snapped(first, false, to, grid) - first.position();
    const int gap = std::max(grid, first.type == ObjectType::Gold ? cellSize / 2 : cellSize);
    const double longest = std::max(std::abs(span.x), std::abs(span.y));
    addObject(level, first);
    for (int step = 1; step * gap <= longest; ++step) {
        addObject(level, placedAt(first, first.position() + span * (step * gap / longest), std::min(grid, 6)));
    }
}

/// A drag pulls out the switch, aims what has a direction, lays a row of small things, or else carries the object.
Move placeObject(Workbench& bench, const Pointer& press)
{
    const Placement placed = placedAt(bench.stamp(), press.at, press.grid(bench));
    return [&bench, press, placed](const Pointer& now) {
        using enum ObjectType;
        const int grid = now.grid(bench);
        bench.edit(Text::tr("Place: %1").arg(nameOf(placed)), [&](Level& level, LevelSelection&) {
            Placement object = placed;
            if (now.at == press.at) {
                addObject(level, object);
            } else if (object.type == Gold || object.type == Mine || object.type == BounceBlock) {
                addRow(level, object, now.at, grid);
            } else if (hasSwitch(object)) {
                shift(object, true, snapped(object, true, now.at, grid) - positionOf(object, true));
                addObject(level, object);
            } else if (object.type == LaunchPad || directionIndexOf(object)) {
                aim(object, now.at - press.at);
                addObject(level, object);
            } else {
                addObject(level, placedAt(object, now.at, grid));
            }
        });
    };
}

/// The part that is held comes to rest on the grid, and the rest keep their distance from it.
ToolDrag moveSelection(Workbench& bench, const Pointer& press, std::optional<Part> held)
{
    bench.beginDrag();
    return {[&bench, press, held](const Pointer& now) {
        bench.edit(Text::tr("Move in the level"), [&](Level& level, LevelSelection& selection) {
            Vec by = now.at - press.at;
            if (held && selection.cells.isEmpty()) {
                const Vec from = positionOf(level, *held);
                by = snapped(level.objects[held->object], held->isSwitch, from + by, now.grid(bench)) - from;
            }
            move(level, selection, by);
        });
    }};
}

ToolDrag selectBox(Workbench& bench, const Pointer& press)
{
    const bool takesTiles = bench.tool() == Tool::Area;
    const LevelSelection before =
        press.modifiers.testFlag(Qt::ShiftModifier) && !takesTiles ? bench.selection() : LevelSelection();
    const auto stretch = [&bench, press, takesTiles, before](const Pointer& now) {
        LevelSelection selection = before;
        QRectF box = QRectF(QPointF(press.at.x, press.at.y), QPointF(now.at.x, now.at.y)).normalized();
        if (takesTiles) {
            selection.cells = cellsBetween(press.at, now.at);
            box = boundsOf(selection.cells);
        }
        for (const Part part : partsWithin(*bench.level(), box)) {
            selection.add(part);
        }
        bench.select(std::move(selection));
    };
    return {startedWith(bench, press, stretch).move, !takesTiles};
}

ToolDrag select(Workbench& bench, const Pointer& press)
{
    LevelSelection selection = bench.selection();
    const bool adds = press.modifiers.testFlag(Qt::ShiftModifier);
    const std::optional<Part> part =
        bench.tool() == Tool::Select ? partAt(*bench.level(), press.at, press.reach()) : std::nullopt;
    if (part && adds) {
        selection.toggle(*part);
        bench.select(selection);
        return {};
    }
    if (part && !selection.has(*part)) {
        bench.select({{*part}});
    }
    // The whole level cannot move, so a press in it starts a new selection.
    const bool isInArea = selection.cells != innerCells && boundsOf(selection.cells).contains(press.at.x, press.at.y);
    return part || (isInArea && !adds) ? moveSelection(bench, press, part) : selectBox(bench, press);
}

void putDown(Workbench& bench, const Pointer& press)
{
    const LevelClip clip = centredOn(bench.clip(), press.at, press.grid(bench));
    const bool goesOn = press.modifiers.testFlag(Qt::ShiftModifier);
    if (!goesOn) {
        bench.setTool(clip.selection.cells.isEmpty() ? Tool::Select : Tool::Area);
    }
    bench.edit(Text::tr("Paste into the level"), [&](Level& level, LevelSelection& selection) {
        const LevelSelection pasted = paste(level, clip);
        selection = goesOn ? LevelSelection() : pasted;
    });
}

} // namespace

ToolDrag pressTool(Workbench& bench, const Pointer& press, Qt::MouseButton button)
{
    const bool erases = button == Qt::RightButton;
    if (bench.tool() == Tool::Tiles) {
        return startedWith(bench, press, paintTiles(bench, press, erases ? 0 : bench.tile()));
    }
    if (bench.tool() == Tool::Paste) {
        erases ? bench.setTool(Tool::Select) : putDown(bench, press);
        return {};
    }
    if (erases) {
        return startedWith(bench, press, eraseObjects(bench, press));
    }
    return bench.tool() == Tool::Objects ? startedWith(bench, press, placeObject(bench, press)) : select(bench, press);
}

QString toolHint(const Workbench& bench)
{
    const QStringList hints{
        Text::tr("Click an object or drag a box around some; Shift adds. Drag them to move, with Ctrl for no snap. "
                 "The right button erases."),
        Text::tr("Drag over tiles to select them with their objects. Drag the selection to move it."),
        Text::tr("Drag to paint, or with Shift to fill a box. The right button erases."),
        Text::tr("Click to place. Drag to aim it, to pull out its switch, or to lay a row. The right button erases."),
        Text::tr("Turn or mirror the copy, and click to put it down; with Shift, more than once. Esc drops it.")};
    return hints.at(static_cast<int>(bench.tool()));
}

} // namespace footwork::demo
