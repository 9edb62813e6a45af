#pragma once

#include "core/text/diagnostic.h"
#include "core/theme/metrics_file.h"

namespace footwork::theme {

struct Finding {
    Span span; ///< In the file.
    Diagnostic diagnostic;
};

inline Finding findingAt(const MetricsFile& file, Span span, Severity severity, const char* code,
                         const QString& message, std::optional<Fix> fix = {})
{
    const std::size_t lineStart = span.begin == 0 ? 0 : file.text().rfind('\n', span.begin - 1) + 1;
    return {span,
            {severity, code, message, file.path(), file.lineOf(span.begin),
             static_cast<int>(span.begin - lineStart) + 1, std::move(fix)}};
}

} // namespace footwork::theme
