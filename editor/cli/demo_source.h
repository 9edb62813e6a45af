#pragma once

#include "core/demo/input.h"
#include "core/demo/level.h"
#include "core/demo/record.h"

class QCommandLineParser;

namespace footwork::demo {

/// The FILE of a command. Its readers print warnings, and throw the first error.
class Source {
public:
    explicit Source(const QString& path);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    const QString& name() const { return m_name; }
    const std::string& text() const { return m_text; }

    /// At least one.
    std::vector<Record> records() const;
    /// The one that `--record` names, or the only one.
    Record record(const QCommandLineParser& options) const;
    Level level(const Record& record) const;
    Inputs demo(const Record& record) const;
    Inputs frameLines() const;

private:
    void report(const std::vector<Diagnostic>& problems) const;

    /// A reader gives no value only with an error.
    template <class Value>
    Value checked(std::optional<Value> value, const std::vector<Diagnostic>& problems) const
    {
        report(problems);
        return std::move(value).value_or(Value());
    }

    QString m_name;
    std::string m_text;
    mutable ProblemPlacer m_placer{m_text};
};

} // namespace footwork::demo
