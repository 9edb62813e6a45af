#pragma once

#include <QString>

namespace footwork {

/// Where the user's own copy of a folder of resources/samples is kept.
QString sampleFolder(const QString& name, const QString& dataFolder);

/// Makes that copy, which can be edited and saved, and returns its folder. Files that are there already are kept.
QString installSample(const QString& name, const QString& dataFolder);

} // namespace footwork
