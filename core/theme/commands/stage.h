#pragma once

#include "core/theme/dialect.h"

#include <QSizeF>

#include <functional>
#include <string>

namespace footwork::theme {

class Sandbox;

/// The surroundings in which an actor's commands run.
struct Stage {
    Dialect dialect = Dialect::Sm5;
    QSizeF screen{640, 480};
    QSizeF actorSize{64, 32};
    bool isText = false;
    /// Where the game stops at a name that it lacks, a preview goes on: the theme's scripts or the kind of actor may
    /// define it.
    bool skipsUnknownNames = false;
    std::string screenName;
    /// The actor's command of a name, such as "On". May be empty.
    std::function<std::optional<std::string>(const std::string& name)> command;
    /// For `THEME:GetMetric`. May be empty.
    std::function<std::optional<std::string_view>(std::string_view group, std::string_view name)> metric;
    /// Where the theme's scripts have run, if they have. It must outlast the performer.
    Sandbox* scripts = nullptr;
};

} // namespace footwork::theme
