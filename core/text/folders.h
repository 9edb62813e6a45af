#pragma once

#include <QDir>

namespace footwork {

/// The names in a folder, sorted without regard to case. The songs of a pack all look into the same large folders, so
/// each thread remembers a few of those for as long as they stay unchanged.
QStringList namesInFolder(const QString& folder, QDir::Filters kinds);

} // namespace footwork
