#include "core/chart/formats/segment_reader.h"

#include "core/chart/formats/picture_reader.h"
#include "core/chart/segment_kinds.h"
#include "core/chart/timing/game_segments.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// How many values the game accepts after the beat.
bool hasUsableCount(qsizetype values, SegmentKind kind)
{
    switch (kind) {
    case TimeSignature:
    case Speed:
        return values >= 2;
    case Combo:
    case Scroll:
        return values >= 1;
    default:
        return values == 1;
    }
}

Segment segmentFrom(const Pieces& pieces, SegmentKind kind, const Encoding& encoding)
{
    const Beat beat(readNumber(pieces[0]));
    Segment segment{beat, toRow(beat)};
    if (kind == Label) {
        segment.texts = {encoding.decode(trimEnd(pieces[1]))};
        return segment;
    }
    const std::vector<FieldInfo>& fields = infoOf(kind).fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const std::string_view piece = pieces.value(static_cast<qsizetype>(i) + 1);
        segment.numbers.at(i) = fields[i].type == FieldType::Real ? readNumber(piece) : readInteger(piece);
    }
    auto& [first, second, third] = segment.numbers;
    if (kind == Tickcount) {
        first = std::clamp<double>(first, 0, rowsPerBeat);
    } else if (kind == Combo && pieces.size() == 2) {
        second = first;
    } else if (kind == Speed) {
        third = third == 0 ? 0 : 1;
    }
    return segment;
}

/// StepMania 5.1 gives up on a whole .ssc when one of these is not a number.
bool lacksNumber(const Pieces& pieces, const Segment& read, SegmentKind kind)
{
    // A missing number reads as 0, which spares reading the others again.
    const auto isMissing = [&](qsizetype i) {
        return (i == 0 ? read.beat.value : read.value()) == 0 && !readNumberPrefix(pieces[i]).value;
    };
    const bool checksValue = kind == Bpm || kind == Stop || kind == Warp || kind == Scroll;
    return (checksValue && isMissing(1)) || ((checksValue || kind == Label || kind == Combo) && isMissing(0));
}

/// `entry` lies in `field`.
std::string_view withItsComma(std::string_view entry, std::string_view field)
{
    const Span span = spanOf(entry, field);
    if (const std::string_view after = trimStart(field.substr(span.end)); after.starts_with(',')) {
        return joined(entry, trimStart(after.substr(1)).substr(0, 0));
    }
    const std::string_view before = trimEnd(field.substr(0, span.begin));
    return before.ends_with(',') ? joined(before.substr(before.size() - 1), entry) : entry;
}

Fix removing(const ListEntry& entry, const ProblemLog& log)
{
    return log.replacing(withItsComma(entry.text, entry.field), "", Text::tr("Remove the entry"));
}

void skip(ListEntry& entry, SegmentKind kind, const QString& reason, const Source& source, ProblemLog& log)
{
    constexpr std::size_t longestQuote = 40;
    // A background that is skipped for its type is meant for StepMania 3.9 or NotITG.
    const bool isForOtherGames = !isTiming(kind) && entry.segment;
    const bool saysNothing = entry.segment ? isTiming(kind) && entry.segment->value() == 0 : !contains(entry.text, "=");
    entry.segment.reset();
    log.add(isForOtherGames ? Severity::Note : Severity::Warning, "entry-skipped", entry.text,
            Text::tr("The game skips “%1” in #%2. %3")
                .arg(source.encoding.decode(entry.text.substr(0, longestQuote)).simplified(), infoOf(kind).tag, reason),
            saysNothing ? std::optional(removing(entry, log)) : std::nullopt);
}

ListEntry readTimingEntry(std::string_view piece, std::string_view field, SegmentKind kind, double version,
                          const Source& source, ProblemLog& log)
{
    ListEntry entry{significant(piece), {}, field};
    const std::string text = unescape(piece);
    const Pieces pieces = split(text, '=');
    if (!hasUsableCount(pieces.size() - 1, kind)) {
        skip(entry, kind, Text::tr("It has the wrong number of values."), source, log);
        return entry;
    }
    Segment& segment = entry.segment.emplace(segmentFrom(pieces, kind, source.encoding));
    if (source.format == Format::Ssc && lacksNumber(pieces, segment, kind)) {
        log.add(Severity::Warning, "not-a-number", entry.text,
                Text::tr("This entry lacks a number. ITGmania reads 0, and StepMania 5.1 cannot load the song."),
                removing(entry, log));
    }
    // In an old file a warp gives its end, and not its length.
    if (kind == Warp && version < splitTimingVersion && segment.value() > segment.beat.value) {
        segment.numbers[0] = roundTo(segment.value() - segment.beat.value, 6);
    }
    return entry;
}

/// Whether the piece is only digits, straight after a whole number that could have had decimals.
bool isDecimalsAfterComma(std::string_view piece, std::string_view before, SegmentKind kind)
{
    return infoOf(kind).fields.back().type == FieldType::Real && piece.data() == before.data() + before.size() + 1 &&
           trimEnd(piece).find_first_not_of("0123456789") == std::string_view::npos &&
           trimStart(before.substr(before.rfind('=') + 1)).find_first_not_of("+-0123456789") == std::string_view::npos;
}

ListEntry skipDecimals(std::string_view piece, std::string_view field, SegmentKind kind, ProblemLog& log)
{
    const std::string_view comma = field.substr(spanOf(piece, field).begin - 1, 1);
    log.add(
        Severity::Warning, "decimal-comma", comma,
        Text::tr("The game ends an entry of #%1 at this comma, and skips the digits after it.").arg(infoOf(kind).tag),
        log.replacing(comma, ".", Text::tr("Use a decimal point")));
    return {trimEnd(piece)};
}

/// Keeps the last of each run of entries that take the same place.
template <class SamePlace>
void keepLastInEachPlace(std::vector<const ListEntry*>& sorted, SamePlace isSamePlace, ProblemLog& log)
{
    std::vector<const ListEntry*> kept;
    kept.reserve(sorted.size());
    for (const ListEntry* entry : sorted) {
        if (!kept.empty() && isSamePlace(*kept.back(), *entry)) {
            log.add(Severity::Warning, "entry-replaced", kept.back()->text,
                    Text::tr("The game replaces this entry with a later one on the same beat."),
                    removing(*kept.back(), log));
            kept.pop_back();
        }
        kept.push_back(entry);
    }
    sorted = std::move(kept);
}

const Segment& segmentOf(const ListEntry& entry)
{
    return *entry.segment; // NOLINT(bugprone-unchecked-optional-access): only called on accepted entries
}

SegmentList segmentsOf(const std::vector<const ListEntry*>& entries)
{
    SegmentList segments;
    segments.reserve(entries.size());
    for (const ListEntry* entry : entries) {
        segments.push_back(segmentOf(*entry));
    }
    return segments;
}

/// The places are copied out first, so that a long list is sorted within the cache.
template <class PlaceOf>
std::vector<const ListEntry*> sortedBy(PlaceOf placeOf, std::vector<const ListEntry*> entries)
{
    using Placed = std::pair<Beat, const ListEntry*>;
    std::vector<Placed> placed(entries.size());
    std::ranges::transform(entries, placed.begin(), [&](const ListEntry* e) { return Placed(placeOf(e), e); });
    std::ranges::stable_sort(placed, {}, &Placed::first);
    std::ranges::transform(placed, entries.begin(), &Placed::second);
    return entries;
}

Fix sortingFix(const std::vector<const ListEntry*>& inFile, const std::vector<const ListEntry*>& sorted,
               const ProblemLog& log)
{
    Fix fix{Text::tr("Sort the list")};
    fix.splices.reserve(inFile.size());
    for (std::size_t i = 0; i < inFile.size(); ++i) {
        fix.splices.push_back(log.replacing(inFile[i]->text, std::string(sorted[i]->text), {}).splices.front());
    }
    return fix;
}

} // namespace

void readEntries(std::string_view field, SegmentKind kind, double version, const Source& source, ProblemLog& log,
                 ListEntries& entries)
{
    const std::size_t first = entries.size();
    QVarLengthArray<std::string_view, 32> pieces;
    for (std::size_t start = 0; start < field.size();) {
        const std::size_t comma = findOutsideComments(field, ',', start);
        if (const std::string_view piece = slice(field, {start, comma}); !skipFiller(piece).empty()) {
            pieces.push_back(piece);
        }
        start = comma + 1;
    }
    if (first == 0) {
        entries.reserve(static_cast<std::size_t>(pieces.size()));
    }
    if (isTiming(kind)) {
        for (const std::string_view piece : pieces) {
            const bool followsValue = entries.size() > first && entries.back().segment;
            if (followsValue && isDecimalsAfterComma(piece, entries.back().text, kind)) {
                // The comma is why the game skips the 0 of `0,25`, and removing that would be no fix.
                if (!objectionTo(segmentOf(entries.back()), kind, source.format).isEmpty()) {
                    entries.back().segment.reset();
                }
                entries.push_back(skipDecimals(piece, field, kind, log));
            } else {
                entries.push_back(readTimingEntry(piece, field, kind, version, source, log));
            }
        }
    } else {
        readPictureEntries({pieces.cbegin(), pieces.cend()}, source, entries);
    }
    for (ListEntry& entry : std::span(entries).subspan(first)) {
        entry.field = field;
        if (entry.segment) {
            if (const QString objection = objectionTo(*entry.segment, kind, source.format); !objection.isEmpty()) {
                skip(entry, kind, objection, source, log);
            }
        } else if (!isTiming(kind)) {
            skip(entry, kind, Text::tr("It needs a beat and a file."), source, log);
        }
    }
}

ListEntries entriesOf(std::string_view field, SegmentKind kind, const Source& source, double version)
{
    ProblemLog unread(field);
    ListEntries entries;
    readEntries(field, kind, version, source, unread, entries);
    return entries;
}

SegmentList listOf(const ListEntries& entries, SegmentKind kind, Format format, ProblemLog& log)
{
    std::vector<const ListEntry*> inFile;
    inFile.reserve(entries.size());
    for (const ListEntry& entry : entries) {
        if (entry.segment) {
            inFile.push_back(&entry);
        }
    }
    // The game sorts these by their beats as written, and takes the others as they come.
    const bool isSortedByGame = !isTiming(kind) || isRawTempo(kind, format);
    const auto placeOf = [&](const ListEntry* entry) {
        return isSortedByGame ? segmentOf(*entry).beat : toBeat(segmentOf(*entry).row);
    };
    const auto disorder = std::ranges::is_sorted_until(inFile, {}, placeOf);
    std::vector<const ListEntry*> sorted = disorder == inFile.end() ? inFile : sortedBy(placeOf, inFile);
    // Only a state can repeat the one before it, so the order of other kinds loses nothing.
    if (disorder != inFile.end() && !isSortedByGame && infoOf(kind).nature == Nature::State) {
        SegmentList played = acceptedInFileOrder(segmentsOf(inFile), kind);
        if (played != acceptedOf(segmentsOf(sorted), kind)) {
            log.add(Severity::Warning, "unsorted-list", (*disorder)->text,
                    Text::tr("#%1 is out of order here, which makes the game lose entries.").arg(infoOf(kind).tag),
                    sortingFix(inFile, sorted, log));
            return played;
        }
    }
    if (kind != Foreground && !isRawTempo(kind, format)) {
        keepLastInEachPlace(
            sorted, [&](const ListEntry& a, const ListEntry& b) { return placeOf(&a) == placeOf(&b); }, log);
    }
    return segmentsOf(sorted);
}

SegmentLists readLists(const TagList& tags, const Source& source, ProblemLog& log)
{
    PerKind<ListEntries> entries;
    for (const SimfileTag& tag : tags) {
        if (tag.list) {
            readEntries(tag.field(0), *tag.list, tag.version, source, log, entries[*tag.list]);
        }
    }
    SegmentLists lists;
    for (const SegmentKind kind : allKinds) {
        lists[kind] = listOf(entries[kind], kind, source.format, log);
    }
    return lists;
}

} // namespace footwork
