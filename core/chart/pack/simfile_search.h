#pragma once

#include "core/progress.h"
#include "core/text/diagnostic.h"

#include <QStringList>

namespace footwork {

struct FoundFiles {
    QStringList simfiles;
    QStringList packInis;
    /// The paths that do not exist, and the folders that cannot be read.
    std::vector<Diagnostic> problems;
};

/// The files among the paths, whatever their names, and the simfiles at any depth of the folders among them, by name.
/// Each file is listed once. Hidden files, and the `__MACOSX` folder of a zip, are passed over.
/// Work on them with forEachInParallel.
FoundFiles findSimfiles(const QStringList& paths, const Progress& progress);

} // namespace footwork
