#include "editor/chart/play/panel_bindings.h"

#include "core/chart/edits/column_maps.h"

namespace footwork {
namespace {

/// For the panels 1 to 9 of a numeric keypad.
using PerPanel = std::array<const char*, 9>;
constexpr PerPanel arrowSigns{"↙", "↓", "↘", "←", "●", "→", "↖", "↑", "↗"};
constexpr PerPanel directions{"", "down", "", "left", "", "right", "", "up", ""};
constexpr PerPanel leftDanceKeys{"", "S", "", "A", "", "D", "Q", "W", "E"};
constexpr PerPanel rightDanceKeys{"", "Down", "", "Left", "", "Right", "Del", "Up", "PgDown"};
constexpr PerPanel leftPumpKeys{"Z", "", "C", "", "S", "", "Q", "", "E"};
constexpr PerPanel rightPumpKeys{"N", "", ",", "", "J", "", "Y", "", "I"};

GameButton buttonFor(const StepsType& type, std::size_t column)
{
    constexpr std::string_view rowOfKeys = "1234567890ASDFGH";
    const QByteArray suffix = type.name + ('/' + QByteArray::number(column + 1));
    GameButton button{static_cast<int>(column),
                      QString::number(column + 1),
                      "chart/keyboard/" + suffix,
                      "chart/controller/" + suffix,
                      {QString(QChar(rowOfKeys.at(column)))},
                      {}};
    if (type.arrows.empty()) {
        return button;
    }
    const auto panel = static_cast<std::size_t>(type.arrows[column] - '1');
    const bool isSecond = hasTwoSides(type) && column >= type.columns / 2;
    button.name += QString(" ") + arrowSigns.at(panel);
    if (type.isPump()) {
        button.keyboard.prepend((isSecond ? rightPumpKeys : leftPumpKeys).at(panel));
        return button;
    }
    if (!isSecond) {
        button.keyboard.prepend(leftDanceKeys.at(panel));
    }
    if (isSecond || !hasTwoSides(type)) {
        button.keyboard.prepend(rightDanceKeys.at(panel));
    }
    if (const QString direction = directions.at(panel); !direction.isEmpty()) {
        const QString pad = isSecond ? "2:" : "";
        button.controller = {pad + "dp" + direction, pad + "hat0" + direction};
    }
    return button;
}

} // namespace

ControlBindings panelBindings(Settings& settings, const StepsType& type)
{
    std::vector<GameButton> buttons;
    buttons.reserve(type.columns);
    for (std::size_t column = 0; column < type.columns; ++column) {
        buttons.push_back(buttonFor(type, column));
    }
    return {settings, std::move(buttons), hasTwoSides(type)};
}

} // namespace footwork
