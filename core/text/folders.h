#pragma once

#include <QDir>

namespace footwork {

/// The names in a folder, sorted without regard to case. The songs of a pack all look into the same large folders, so
/// each thread remembers a few of those for as long as they stay unchanged.
QStringList namesInFolder(const QString& folder, QDir::Filters kinds);

// The games ignore the case of file names on every platform. These two prefer the exact spelling, and give a path as it
// is spelt on disk, or an empty one.

/// Directly in the folder: `name` has no steps.
QString entryNamed(const QString& folder, const QString& name, QDir::Filters kinds);
/// A file, by a name that may lead through other folders.
QString findInFolder(const QString& folder, const QString& name);

/// At any depth, hidden ones too, by name. Links to folders are not followed.
QStringList filesUnder(const QString& folder);

} // namespace footwork
