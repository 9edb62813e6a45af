#pragma once

#include "core/text/splice.h"
#include "core/theme/dialect.h"

#include <deque>
#include <span>

namespace footwork::theme {

/// A `name=value` line. The views last as long as the file does.
struct Metric {
    std::string_view group;
    std::string_view name;
    std::string_view value; ///< Untrimmed, with its trailing comment, and continued lines joined.
    Span line;              ///< Continued lines included, the last line break not.
    Span valueSpan;

    bool isCommand() const { return name.ends_with("Command"); }
};

struct GroupHeader {
    std::string_view name;
    Span line;
};

/// The text of one metrics.ini, as an engine reads it.
class MetricsFile {
public:
    MetricsFile(std::string text, Dialect dialect, QString path = {});
    /// What a splice makes of another. Only the groups around it are read again.
    MetricsFile(const MetricsFile& earlier, const Splice& splice);
    MetricsFile(const MetricsFile&) = delete;
    MetricsFile& operator=(const MetricsFile&) = delete;

    const std::string& text() const { return m_text; }
    Dialect dialect() const { return m_dialect; }
    const QString& path() const { return m_path; }

    /// In file order, repeats included.
    const std::vector<Metric>& metrics() const { return m_metrics; }
    const std::vector<GroupHeader>& headers() const { return m_headers; }
    /// Lines that are no comment, header or metric.
    const std::vector<Span>& strayLines() const { return m_strayLines; }

    /// The definition that wins: the last.
    const Metric* find(std::string_view group, std::string_view name) const;
    std::vector<const Metric*> metricsOf(std::string_view group) const;
    bool hasGroup(std::string_view group) const;
    const Metric* metricAt(std::size_t offset) const;
    /// The first that opens the group.
    const GroupHeader* headerOf(std::string_view group) const;
    /// The last header at or before the offset.
    const GroupHeader* headerAt(std::size_t offset) const;

    /// Where a part of a metric's value lies in the file.
    Span fileSpan(const Metric& metric, Span inValue) const;
    /// From 1.
    int lineOf(std::size_t offset) const;
    /// The offset at which a line begins, from 1. Past the last it is the end of the text.
    std::size_t startOfLine(int line) const;

private:
    /// In their order a group's metrics lie together, and those of one name are in file order.
    struct Key {
        std::uint32_t groupHash;
        std::uint32_t nameHash;
        std::size_t metric;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    /// The whole groups whose reading a change to the span could alter.
    Span groupsAround(Span span) const;
    /// Takes over what was read in a stretch of another text, which lies `growth` later in this one.
    void keep(const MetricsFile& earlier, Span stretch, std::size_t growth);
    void read(Span stretch);
    void addKeys(Range<std::size_t> metrics);
    /// With those of any group of the same hash.
    std::span<const Key> keysOf(std::string_view group) const;
    void readLine(std::string_view line, Span span);
    /// The offset that lies `count` bytes of a logical line after `from`.
    std::size_t advance(std::size_t from, std::size_t count) const;
    /// The offset past any `\` and line break that stand at `offset`.
    std::size_t skipJoins(std::size_t offset) const;

    std::string m_text;
    Dialect m_dialect;
    QString m_path;
    std::vector<std::size_t> m_lineEnds;
    std::deque<std::string> m_joinedLines;
    std::vector<Metric> m_metrics;
    std::vector<GroupHeader> m_headers;
    std::vector<Span> m_strayLines;
    std::vector<Key> m_keys; ///< Sorted.
};

/// The change that gives a metric a value, adding the key or its group if need be. Empty if it has that value already.
/// Throws a Failure when the engine would not read the value back.
std::optional<Splice> settingMetric(const MetricsFile& file, std::string_view group, std::string_view name,
                                    std::string_view value);

} // namespace footwork::theme
