#pragma once

#include <QTextBlock>

namespace footwork {

bool isGroupHeader(const QTextBlock& block);
bool isFolded(const QTextBlock& header);

/// The header of the group that a line is in, or an invalid block.
QTextBlock groupHeaderOf(QTextBlock block);

/// Hides or shows the lines from below `header` to the next header, and returns the position where they end. The
/// caller marks the stretch as dirty.
int setLinesBelowHidden(const QTextBlock& header, bool isHidden);

} // namespace footwork
