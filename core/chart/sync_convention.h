#pragma once

#include "core/chart/edits/transaction.h"

namespace footwork {

/// Where a song's steps lie against its sound. The simfile does not say; its pack's Pack.ini may.
enum class SyncConvention {
    Null, ///< On the sound.
    Itg,  ///< 9 ms before it, which makes up for the lag of In The Groove's cabinets.
};

constexpr Seconds itgBias{0.009};

/// What the convention adds to the OFFSET that puts the steps on the sound.
constexpr Seconds biasOf(SyncConvention convention)
{
    return convention == SyncConvention::Itg ? itgBias : Seconds();
}

/// As Pack.ini spells it: `NULL` or `ITG`.
QString nameOf(SyncConvention convention);
/// Ignores letter case.
std::optional<SyncConvention> syncConventionNamed(const QString& name);

/// Adds to the song's OFFSET and to that of every chart with its own, which makes all notes that much earlier.
void shiftOffsets(Transaction& edit, Seconds amount);

inline void convertSync(Transaction& edit, SyncConvention from, SyncConvention to)
{
    shiftOffsets(edit, biasOf(to) - biasOf(from));
}

} // namespace footwork
