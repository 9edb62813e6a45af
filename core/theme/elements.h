#pragma once

#include "core/theme/commands/stage.h"
#include "core/theme/theme.h"

namespace footwork::theme {

/// An actor of a screen, known by the metrics that start with its name: `LogoX`, `LogoY`, `LogoOnCommand`.
struct Element {
    std::string group;
    std::string name; ///< Empty for the group's own actor, which has a plain `OnCommand`.
    /// "X", "Y" and the names of its commands, such as "On".
    std::vector<std::string> parts;

    /// The name of the metric that holds a part.
    std::string key(std::string_view part) const;
    std::optional<std::string> partOf(std::string_view metricName) const;
    std::vector<std::string> commands() const;
    bool isSame(const Element& other) const { return group == other.group && name == other.name; }
};

/// By name, inherited ones included.
std::vector<Element> elementsOf(const Theme& theme, std::string_view group);

/// Back to front. The metrics do not give that order, so it is the one in which they are written, with what the group
/// inherits in front.
std::vector<Element> elementsToDraw(const Theme& theme, std::string_view group);

/// A BGAnimation's group, as the element that has all of its commands. Empty for no group.
std::optional<Element> layerOf(const Theme& animation, std::string_view group);

/// The game's screen in theme units, on a display whose width is `aspect` times its height.
QSizeF screenSize(const Theme& theme, double aspect);

/// For previewing an element. The theme must outlast it.
Stage stageOf(const Theme& theme, const Element& element, QSizeF screen);

} // namespace footwork::theme
