#pragma once

#include "editor/shell/settings.h"

#include <QSplitter>

namespace footwork {

/// Gives a splitter that has its parts the sizes that the user last dragged one of this name to, or else the first
/// ones.
void rememberSizes(QSplitter& splitter, const QString& name, const QList<int>& first, Settings& settings);

/// Gives each such splitter in the widget its first sizes again.
void resetSizesIn(const QWidget& widget, Settings& settings);

} // namespace footwork
