#include "core/demo/record.h"

#include "core/demo/fields.h"
#include "core/text/difference.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"

#include <span>

namespace footwork::demo {

namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t mostRecords = 100'000;

/// Whether it starts as `123:`.
bool startsLikeDemo(std::string_view text)
{
    text = trimStart(text);
    const std::size_t end = text.find_first_not_of(digits);
    return end > 0 && end != nowhere && text[end] == ':';
}

/// A field that no `#` closes ends with its line, since a comment may follow. It goes on where it was plainly wrapped:
/// beside one of its separators, or before a line of numbers and separators.
std::string_view withoutComment(std::string_view field, std::string_view separators)
{
    Fields lines(trimStart(field), '\n');
    std::string_view kept = trimEnd(lines.take());
    while (!kept.empty() && lines.hasMore()) {
        const std::string_view line = trim(lines.take());
        const std::size_t afterNumber = line.find_first_not_of(digits);
        const bool numeric = !line.empty() && (afterNumber == nowhere || afterNumber > 0);
        const bool wrapped = (afterNumber != nowhere && separators.find(line[afterNumber]) != nowhere) ||
                             (numeric && separators.find(kept.back()) != nowhere);
        if (!wrapped) {
            break;
        }
        kept = joined(kept, line);
    }
    return kept;
}

/// Reads `level#demo#`, whose second half is optional.
void findBody(std::string_view text, Fields fields, Record& record)
{
    const std::string_view levelField = fields.take();
    const std::string_view level = fields.hasMore() ? levelField : withoutComment(levelField, "|!^,");
    record.level = spanOf(level, text);
    record.whole.end = record.level.end + (fields.hasMore() ? 1 : 0);
    record.demo = {record.whole.end, record.whole.end};
    if (!fields.hasMore()) {
        return;
    }
    const std::string_view field = fields.take();
    // What stands apart from the record and is not like a demo is a comment.
    if (field.empty() || !isSpace(field.front()) || startsLikeDemo(field)) {
        record.demo = spanOf(fields.hasMore() ? field : withoutComment(field, "|:"), text);
        record.whole.end = record.demo.end + (fields.hasMore() ? 1 : 0);
    }
}

Record recordAt(std::string_view text, std::string_view source)
{
    Record record{spanOf(source, text)};
    Fields fields(source.substr(1), '#');
    record.name = spanOf(fields.take(), text);
    record.author = spanOf(fields.take(), text);
    record.type = spanOf(fields.take(), text);
    findBody(text, fields, record);
    return record;
}

Record bareRecord(std::string_view text, std::string_view source)
{
    const Span whole = spanOf(source, text);
    const Span none{whole.begin, whole.begin};
    Record record{whole, none, none, none, none, whole};
    // Tiles can look like a demo, but no demo has a `^` or a first number as long as a few columns of tiles.
    constexpr std::size_t longestFirstWord = 100;
    if (contains(source, "^") || source.substr(0, source.find('|')).size() > longestFirstWord) {
        findBody(text, Fields(source, '#'), record);
    }
    return record;
}

} // namespace

Record shifted(Record record, std::size_t growth)
{
    for (Span* span : {&record.whole, &record.name, &record.author, &record.type, &record.level, &record.demo}) {
        *span = footwork::shifted(*span, growth);
    }
    return record;
}

RecordList findRecords(std::string_view text)
{
    RecordList list;
    ProblemLog log(text);
    if (isUtf16(text)) {
        log.add(Severity::Error, "utf-16", text, Text::tr("The file is in UTF-16, and levels are edited as UTF-8."),
                log.replacing(text, fromUtf16(text), Text::tr("Convert to UTF-8")));
        return {{}, log.finish()};
    }
    std::string_view rest = trim(withoutByteOrderMark(text));
    const std::size_t marker = rest.find(listMarker);
    if (marker != nowhere) {
        rest.remove_prefix(marker + listMarker.size());
        if (const std::size_t end = rest.find('&'); end != nowhere && rest.find('$', end) != nowhere) {
            log.add(Severity::Warning, "list-cut-short", rest.substr(end),
                    Text::tr("The game stops reading at this “&”, and will not list the levels after it."));
        }
    } else if (!rest.empty() && !contains(rest, "$")) {
        list.records.push_back(bareRecord(text, rest));
    }
    for (std::size_t start = rest.find('$'), count = 0; start != nowhere; ++count) {
        if (count == mostRecords) {
            log.add(Severity::Error, "too-large", rest.substr(start),
                    Text::tr("A list may have at most %L1 levels.").arg(mostRecords));
            break;
        }
        const std::size_t next = rest.find('$', start + 1);
        const std::string_view source = rest.substr(start, next - start);
        if (const Record record = recordAt(text, source); !record.level.empty() || !record.demo.empty()) {
            list.records.push_back(record);
        } else {
            log.add(Severity::Warning, "no-level", source,
                    Text::tr("A “$” starts a record, “$name#author#type#level#”, and this one has no level."));
        }
        start = next;
    }
    list.problems = log.finish();
    return list;
}

void followSplice(RecordList& list, std::string_view text, const Splice& splice, std::string_view removed)
{
    const auto later =
        std::ranges::lower_bound(list.records, splice.span.begin, {}, [](const Record& r) { return r.whole.begin; });
    if (later != list.records.begin() && list.problems.empty() && removed.find_first_of("$&") == nowhere &&
        splice.replacement.find_first_of("$&") == nowhere) {
        const std::string_view rest =
            trimEnd(text).substr(std::min(std::prev(later)->whole.begin, trimEnd(text).size()));
        const std::string_view source = rest.substr(0, rest.find('$', 1));
        const Record record = source.starts_with('$') && !contains(source, "&") ? recordAt(text, source) : Record();
        if (!record.level.empty() || !record.demo.empty()) {
            *std::prev(later) = record;
            for (Record& other : std::span(later, list.records.end())) {
                other = shifted(other, growthOf(splice));
            }
            return;
        }
    }
    list = findRecords(text);
}

std::vector<Diagnostic> ProblemPlacer::placed(std::vector<Diagnostic> problems, std::size_t offset)
{
    if (problems.empty()) {
        return problems;
    }
    if (offset < m_offset) {
        *this = ProblemPlacer(m_text);
    }
    const std::string_view before = m_text.substr(0, offset);
    for (std::size_t end = before.find('\n', m_offset); end != nowhere; end = before.find('\n', end + 1)) {
        m_lineStart = end + 1;
        ++m_linesBefore;
    }
    m_offset = offset;
    for (Diagnostic& problem : problems) {
        problem.column += problem.line == 1 ? static_cast<int>(offset - m_lineStart) : 0;
        problem.line += m_linesBefore;
        for (Splice& splice : problem.fix ? std::span(problem.fix->splices) : std::span<Splice>()) {
            splice.span = shifted(splice.span, offset);
        }
    }
    return problems;
}

Splice replaceDemo(std::string_view text, const Record& record, std::string_view demo)
{
    if (!record.demo.empty() || record.level.empty()) {
        return {spanOf(trim(slice(text, record.demo)), text), std::string(demo)};
    }
    const bool opened = record.demo.begin > record.level.end;
    const bool closed = record.whole.end > record.demo.end;
    return {record.demo, (opened ? "" : "#") + std::string(demo) + (closed ? "" : "#")};
}

std::string writeRecord(std::string_view text, const Record& record, std::string_view demo)
{
    std::string result = "$";
    for (const std::string_view field : {slice(text, record.name), slice(text, record.author), slice(text, record.type),
                                         trim(slice(text, record.level))}) {
        result.append(field).append("#");
    }
    return demo.empty() ? result : result.append(demo).append("#");
}

} // namespace footwork::demo
