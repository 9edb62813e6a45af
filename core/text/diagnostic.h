#pragma once

#include "core/text/splice.h"

#include <QString>

#include <exception>
#include <optional>

namespace footwork {

enum class Severity { Error, Warning, Note };

/// As reports spell it: `error`, `warning` or `note`.
const char* nameOf(Severity severity);

/// A change to the text in which a problem was found.
struct Fix {
    QString label;
    std::vector<Splice> splices;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    QString code; ///< Stable, for scripts and the docs.
    QString message;
    QString file;
    int line = 0;   ///< From 1; 0 when it is about the whole file.
    int column = 0; ///< From 1, in bytes.
    std::optional<Fix> fix;

    /// `file:line:column: severity: message [code]`
    QString toString() const;
};

/// Thrown when a job cannot be done at all. Problems that leave a result are returned as diagnostics.
class Failure : public std::exception {
public:
    Failure(QString code, QString message, QString file = {});
    explicit Failure(Diagnostic diagnostic);

    const Diagnostic& diagnostic() const { return m_diagnostic; }
    const char* what() const noexcept override { return m_what.constData(); }

private:
    Diagnostic m_diagnostic;
    QByteArray m_what;
};

/// Collects the problems of one text by byte offset, and finds their lines in one pass at the end.
class ProblemLog {
public:
    explicit ProblemLog(std::string_view text) : m_text(text) {}

    /// `where` is a view into the text.
    void add(Severity severity, const char* code, std::string_view where, QString message, std::optional<Fix> fix = {});
    /// A fix that replaces `where`.
    Fix replacing(std::string_view where, std::string replacement, QString label) const;
    /// The problems in file order. A code that floods the list is cut short, with a note that says so.
    std::vector<Diagnostic> finish();

private:
    struct Entry {
        std::size_t offset;
        Diagnostic diagnostic;
    };
    std::string_view m_text;
    std::vector<Entry> m_entries;
    std::vector<std::pair<std::string_view, int>> m_counts;
};

} // namespace footwork
