#pragma once

#include "core/text/diagnostic.h"
#include "core/theme/dialect.h"

// Files that a text editor saved, or a hand typed, in a form that the game misreads.
namespace footwork::theme {

/// Scripts, BGAnimations, and the settings of fonts and sprites.
constexpr int largestSourceMegabytes = 4;

/// Of a metrics.ini, or of any file that is to be edited. Throws a Failure past the limits.
std::string readMetricsText(const QString& path);

QString describeUtf16();

/// Throws a Failure for UTF-16, as well as past the size.
std::string readThemeFile(const QString& path, int megabytes = largestSourceMegabytes);

/// A Lua file, a `.redir`, a `.sprite`, a BGAnimation.ini or an .ini under `Fonts`.
bool hasKnownForm(const QString& path);

/// Of any other .ini, only UTF-16 is reported. Each problem has a fix.
std::vector<Diagnostic> formProblems(const QString& path, std::string_view bytes, Dialect dialect);

} // namespace footwork::theme
