#pragma once

#include "core/chart/format.h"
#include "core/chart/segment.h"

namespace footwork {

enum class FieldType {
    Real,
    Integer,
    Choice, ///< Stored as the index of one of `choices`.
    Words,  ///< `choices` are suggestions.
    Flag,
    File,
    Colour,
};

struct FieldInfo {
    QString name;
    QString unit;
    QString help;
    FieldType type = FieldType::Real;
    QStringList choices;
};

enum class Nature {
    State,   ///< Lasts until the next entry.
    Pause,   ///< Lasts some seconds on one row.
    Span,    ///< Lasts some beats.
    Picture, ///< A background or foreground change.
};

/// All that differs between the kinds of segment, for the readers, the writers and the editor alike.
struct KindInfo {
    const char* tag;
    Nature nature;
    bool inSm;
    QString name;
    QString help;
    /// For a state, what an empty list means. For the others, what a new one starts as.
    Segment standard;
    /// What follows the beat in an entry.
    std::vector<FieldInfo> fields;

    /// Whether the fields are kept in Segment::texts, and not in Segment::numbers.
    bool isTextual() const { return !standard.texts.empty(); }
};

const KindInfo& infoOf(SegmentKind kind);

/// The kind that a tag lists, in either format. The name is in upper case.
std::optional<SegmentKind> kindOfTag(std::string_view name);

/// BPMS and STOPS in an .sm: only the last tag counts, and negative values turn into warps.
constexpr bool isRawTempo(SegmentKind kind, Format format)
{
    return format == Format::Sm && (kind == SegmentKind::Bpm || kind == SegmentKind::Stop);
}

/// Why the game would skip this entry; empty when it takes it.
QString objectionTo(const Segment& segment, SegmentKind kind, Format format);

/// Whether the game takes two entries for the same state, and so drops the second.
bool isSameState(const Segment& a, const Segment& b, SegmentKind kind);

/// Whether the list says anything that an empty list would not.
bool isNotable(const SegmentList& list, SegmentKind kind);

} // namespace footwork
