#pragma once

#include "core/chart/analysis/statistics.h"

namespace footwork {

struct FileStatistics {
    struct Entry {
        const StepsType* type;
        QString difficulty;
        int meter;
        QString description;
        ChartStatistics statistics;
    };

    QString title;
    QString artist;
    /// Those that the game can play, in file order.
    std::vector<Entry> charts;
    /// Why the file could not be read, or the first error in it, for which charts may be missing.
    QString error;
    bool isRead = false;
};

/// Throws no Failure.
FileStatistics statisticsOfFile(const QString& path);

} // namespace footwork
