#include "core/chart/edits/column_maps.h"

#include <numeric>

namespace footwork {
namespace {

/// What the panels 1 to 9 of a numeric keypad become.
using PanelMap = std::string_view;
constexpr PanelMap mirroring = "321654987";
constexpr PanelMap flipping = "789456123";
constexpr PanelMap turningLeft = "369258147";
constexpr PanelMap turningRight = "741852963";

std::size_t columnsPerPad(const StepsType& type)
{
    return hasTwoSides(type) ? type.columns / 2 : type.columns;
}

/// Each column's panel as its digit on a numeric keypad. Empty for a game whose columns are a row of keys.
std::string_view panelsOf(const StepsType& type)
{
    if (!std::string_view(type.name).starts_with("techno-")) {
        return type.arrows;
    }
    switch (columnsPerPad(type)) {
    case 4:
        return std::string_view("42864286").substr(0, type.columns);
    case 5:
        return std::string_view("1759317593").substr(0, type.columns);
    default:
        return std::string_view("1472896314728963").substr(0, type.columns);
    }
}

char imageOf(char panel, PanelMap map)
{
    return map.at(static_cast<std::size_t>(panel - '1'));
}

ColumnMap rotation(std::size_t columns, std::size_t steps)
{
    ColumnMap map(columns);
    std::iota(map.begin(), map.end(), 0);
    std::ranges::rotate(map, map.begin() + static_cast<std::ptrdiff_t>(steps % columns));
    return map;
}

/// Moves the panels within each pad.
ColumnMap onEachPad(const StepsType& type, PanelMap panelMap)
{
    const std::string_view panels = panelsOf(type);
    const std::size_t width = columnsPerPad(type);
    ColumnMap map = rotation(type.columns, 0);
    for (std::size_t column = 0; column < panels.size(); ++column) {
        const std::size_t first = column / width * width;
        const std::string_view pad = panels.substr(first, width);
        char panel = imageOf(panels[column], panelMap);
        const std::size_t target = pad.find(panel);
        while (panel != panels[column] && pad.find(panel) != std::string_view::npos) {
            panel = imageOf(panel, panelMap);
        }
        map[column] = panel == panels[column] ? first + target : column;
    }
    return map;
}

ColumnMap mirror(const StepsType& type)
{
    const std::string_view panels = panelsOf(type);
    const std::size_t width = columnsPerPad(type);
    ColumnMap map = rotation(type.columns, 0);
    std::ranges::reverse(map);
    for (std::size_t column = 0; column < panels.size(); ++column) {
        map[column] = panels.find(imageOf(panels[column], mirroring), map[column] / width * width);
    }
    return map;
}

ColumnMap anyMapFor(const StepsType& type, Rearrangement how)
{
    switch (how) {
    case Rearrangement::Mirror:
        return mirror(type);
    case Rearrangement::Flip:
        return onEachPad(type, flipping);
    case Rearrangement::HalfTurn: {
        ColumnMap map = onEachPad(type, flipping);
        std::ranges::transform(map, map.begin(), [across = mirror(type)](std::size_t to) { return across[to]; });
        return map;
    }
    case Rearrangement::TurnLeft:
        return onEachPad(type, turningLeft);
    case Rearrangement::TurnRight:
        return onEachPad(type, turningRight);
    case Rearrangement::ShiftLeft:
        return rotation(type.columns, type.columns - 1);
    case Rearrangement::ShiftRight:
        return rotation(type.columns, 1);
    case Rearrangement::SwapSides:
        break;
    }
    return rotation(type.columns, hasTwoSides(type) ? type.columns / 2 : 0);
}

} // namespace

bool hasTwoSides(const StepsType& type)
{
    const QLatin1String name(type.name);
    return type.isRoutine() || name.contains(QLatin1String("double")) || name.endsWith(QLatin1String("-couple"));
}

std::optional<ColumnMap> columnMapFor(const StepsType& type, Rearrangement how)
{
    ColumnMap map = anyMapFor(type, how);
    return std::ranges::is_sorted(map) ? std::nullopt : std::optional(std::move(map));
}

NoteGrid remapped(NoteGrid notes, const ColumnMap& map)
{
    NoteGrid moved(map.size());
    for (std::size_t column = 0; column < notes.size(); ++column) {
        moved.at(map.at(column)) = std::move(notes[column]);
    }
    return moved;
}

} // namespace footwork
