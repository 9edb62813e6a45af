#pragma once

#include "core/text/diagnostic.h"

#include <QIcon>

namespace footwork {

/// One of resources/icons, in the palette's text colour unless another is given.
QIcon icon(const QString& name, const QColor& colour = {});

QIcon severityIcon(Severity severity);
QColor severityColour(Severity severity);

} // namespace footwork
