#pragma once

#include <QString>

namespace footwork::theme {

/// The command table as the Markdown of docs/actor-commands.md.
QString commandReference();

} // namespace footwork::theme
