#pragma once

#include "core/text/diagnostic.h"
#include "core/theme/metrics_file.h"

#include <QStringList>

#include <memory>
#include <set>

namespace footwork::theme {

/// One folder of a chain of themes.
struct Layer {
    QString name;
    QString folder; ///< Empty when there is no such theme.
    /// The first that has a metric wins. The last is metrics.ini.
    std::vector<std::shared_ptr<const MetricsFile>> files;
    /// Of the files that could not be read, and so count as empty.
    std::vector<Diagnostic> problems;
};

/// Where a value in force is written.
struct Definition {
    const Layer* layer;
    const MetricsFile* file;
    const Metric* metric;

    /// In that file, from 1.
    int line() const { return file->lineOf(metric->line.begin); }
};

/// A metrics.ini with the themes that it falls back on.
class Theme {
public:
    /// Reads the other files from the disk, except those that `earlier` has read. A file with no path stands alone.
    explicit Theme(std::shared_ptr<const MetricsFile> file, const Theme* earlier = nullptr);

    const MetricsFile& file() const { return *m_layers.front().files.back(); }
    Dialect dialect() const { return file().dialect(); }
    /// This theme first.
    const std::vector<Layer>& layers() const { return m_layers; }

    std::optional<Definition> find(std::string_view group, std::string_view name) const;
    std::optional<std::string_view> value(std::string_view group, std::string_view name) const;
    /// The group, and then those that it falls back on.
    std::vector<std::string> groupChain(std::string_view group) const;
    /// Of every metric that the group has or inherits.
    std::set<std::string_view> namesIn(std::string_view group) const;

private:
    std::optional<Definition> findInGroup(std::string_view group, std::string_view name) const;
    std::optional<Definition> findThemeFirst(std::string_view group, std::string_view name,
                                             std::set<std::string_view>& tried) const;

    std::vector<Layer> m_layers;
};

/// The group that a `Fallback` value names; empty for none.
std::string fallbackGroup(std::string_view value, Dialect dialect);

/// The path itself, or for a folder its metrics.ini in whatever case. Throws a Failure for a folder with none.
QString metricsPathOf(const QString& path);

/// Judges by the text, and by the themes beside the file's own.
Dialect detectDialect(const std::string& text, const QString& path);

/// Detects the dialect if none is given. Throws a Failure when the file cannot be read.
std::shared_ptr<const MetricsFile> loadMetrics(const QString& path, std::optional<Dialect> dialect);

/// Throws a Failure for text that starts as UTF-16 does.
void refuseUtf16(std::string_view text, const QString& path);

} // namespace footwork::theme
