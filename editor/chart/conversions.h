#pragma once

#include "editor/chart/chart_document.h"

class QWidget;

namespace footwork {

/// Converts the song as a step in its history, after asking about anything that would be lost.
/// The next save writes the new file beside the old one. False when it was refused or declined.
bool convertDocument(ChartDocument& document, Format format, QWidget* parent);

} // namespace footwork
