#include "core/theme/element_names.h"

#include "core/text/shown.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

/// A player's or an item's number may follow the word.
QRegularExpression endingIn(const QString& words)
{
    return QRegularExpression('(' + words + R"()(P?\d+)?$)");
}

} // namespace

bool namesAmount(std::string_view name)
{
    static const QRegularExpression amount =
        endingIn("Spacing|Offset|Zoom|Scale|Size|Delta|Rotation|Velocity|Speed|Length|Gap|Shift|Direction");
    return shown(name).contains(amount);
}

bool namesReferencePoint(std::string_view name)
{
    static const QRegularExpression point = endingIn("Start|Pos|Center");
    return shown(name).contains(point);
}

std::optional<std::string_view> choiceOfIcon(std::string_view name)
{
    constexpr std::string_view prefix = "IconChoice";
    return name.starts_with(prefix) ? std::optional(name.substr(prefix.size())) : std::nullopt;
}

} // namespace footwork::theme
