#pragma once

#include "core/text/diagnostic.h"

// Refusals of what is too large. docs/limits.md lists every limit.
namespace footwork {

/// Like `readFile`, for a kind of file that is never large.
std::string readFileUpTo(const QString& path, int megabytes);

/// Throws a Failure when `count` is over `most`. The sentence has `%L1` in place of that.
void requireAtMost(qsizetype count, qsizetype most, const QString& sentence);

/// What a `std::bad_alloc` is reported as.
Failure outOfMemory(const QString& path = {});

} // namespace footwork
