#include "core/text/diagnostic.h"

#include "core/text/text.h"

#include <algorithm>
#include <array>

namespace footwork {

const char* nameOf(Severity severity)
{
    constexpr std::array names{"error", "warning", "note"};
    return names.at(static_cast<std::size_t>(severity));
}

QString Diagnostic::toString() const
{
    QString place = line > 0 ? QString("%1:%2:%3").arg(file, QString::number(line), QString::number(column)) : file;
    if (!place.isEmpty()) {
        place += ": ";
    }
    return QString("%1%2: %3 [%4]").arg(place, nameOf(severity), message, code);
}

Failure::Failure(QString code, QString message, QString file)
    : Failure(Diagnostic{Severity::Error, std::move(code), std::move(message), std::move(file)})
{
}

Failure::Failure(Diagnostic diagnostic) : m_diagnostic(std::move(diagnostic)), m_what(m_diagnostic.toString().toUtf8())
{
}

void ProblemLog::add(Severity severity, const char* code, std::string_view where, QString message,
                     std::optional<Fix> fix)
{
    constexpr int mostPerCode = 200;
    auto count = std::ranges::find(m_counts, std::string_view(code), &decltype(m_counts)::value_type::first);
    if (count == m_counts.end()) {
        count = m_counts.emplace(count, code, 0);
    }
    if (++count->second > mostPerCode + 1) {
        return;
    }
    if (count->second > mostPerCode) {
        severity = Severity::Note;
        message = Text::tr("More problems of this kind follow, and are not listed.");
        fix.reset();
    }
    m_entries.push_back({spanOf(where, m_text).begin, {severity, code, std::move(message), {}, 0, 0, std::move(fix)}});
}

Fix ProblemLog::replacing(std::string_view where, std::string replacement, QString label) const
{
    return {std::move(label), {{spanOf(where, m_text), std::move(replacement)}}};
}

std::vector<Diagnostic> ProblemLog::finish()
{
    std::ranges::stable_sort(m_entries, {}, &Entry::offset);
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(m_entries.size());
    int line = 1;
    std::size_t lineStart = 0;
    std::size_t lineEnd = m_text.find('\n');
    for (auto& [offset, diagnostic] : m_entries) {
        for (; lineEnd < offset; ++line) {
            lineStart = lineEnd + 1;
            lineEnd = m_text.find('\n', lineStart);
        }
        diagnostic.line = line;
        diagnostic.column = static_cast<int>(offset - lineStart) + 1;
        diagnostics.push_back(std::move(diagnostic));
    }
    m_entries.clear();
    return diagnostics;
}

} // namespace footwork
