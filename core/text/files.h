#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace footwork {

/// The largest text file that Footwork opens. The largest known simfiles have under 10 MB.
constexpr qint64 largestFile = qint64{128} << 20;

/// Throws a Failure when the file cannot be read or is too large.
std::string readFile(const QString& path);
/// Likewise. `name` stands for it in a Failure.
std::string readStandardInput(const QString& name);

/// Replaces the file in one step, or throws a Failure and leaves it as it was.
void writeFile(const QString& path, std::string_view bytes);

/// The path with another ending. `suffix` has no point.
QString withSuffix(const QString& path, const QString& suffix);

} // namespace footwork
