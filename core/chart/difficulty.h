#pragma once

#include "core/chart/song.h"

// How the game reads a chart's difficulty, meter and description from its tags.
namespace footwork {

/// Beginner to Challenge, then Edit, as they are written in a file.
const QStringList& difficultyNames();

/// The difficulty that a DIFFICULTY value names, or nothing. Old names such as "Maniac" count only in an .sm.
QString namedDifficulty(const QString& name, Format format);

/// One of difficultyNames(), with the game's fallbacks.
QString difficultyOf(const Chart& chart, Format format);
int meterOf(const Chart& chart);
QString descriptionOf(const Chart& chart);

/// Such as "dance-single Hard 9".
QString describeChart(const Chart& chart, Format format);

/// Whether the song has a chart of this type in this difficulty.
bool isSlotTaken(const Song& song, const StepsType* type, const QString& difficulty);

} // namespace footwork
