#include "core/demo/edits/record_edits.h"

#include "core/text/text.h"
#include "core/text/views.h"

namespace footwork::demo {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool isBare(const Record& record)
{
    return record.name.begin == record.whole.begin;
}

/// What goes before a bare level or demo, to make it a record.
Splice heading(const Record& bare, RecordField field = {}, std::string_view value = {})
{
    std::string text = bare.level.empty() ? "$####" : "$###";
    return {{bare.whole.begin, bare.whole.begin}, text.insert(static_cast<std::size_t>(field) + 1, value)};
}

void checkField(std::string_view value)
{
    if (value.find_first_of("$#&+%\r\n") != nowhere) {
        throw Failure("bad-name", Text::tr("The game cannot read $, #, &, +, % or a line end in a name."));
    }
}

} // namespace

Span fieldOf(const Record& record, RecordField field)
{
    return std::array{record.name, record.author, record.type}.at(static_cast<std::size_t>(field));
}

std::string withRecordAdded(std::string_view text, std::string_view name, std::string_view level)
{
    checkField(name);
    const std::vector<Record> records = findRecords(text).records;
    std::vector<Splice> splices;
    if (!records.empty() && isBare(records.back())) {
        splices.push_back(heading(records.back()));
    }
    const std::size_t marker = text.find(listMarker);
    const std::size_t start = marker == nowhere ? 0 : marker + listMarker.size();
    const std::size_t last = records.empty() ? start : records.back().whole.end;
    const std::size_t at = text.find('&', last) == nowhere ? text.size() : last;
    const std::string lineEnd(lineEndingNear(text, last));
    const std::string record = '$' + std::string(name) + "###" + std::string(level) + '#';
    const bool startsLine = at == 0 || text[at - 1] == '\n';
    splices.push_back({{at, at}, startsLine ? record + lineEnd : lineEnd + record});
    return applySplices(text, std::move(splices));
}

std::string withoutRecord(std::string_view text, const Record& record)
{
    Span span = record.whole;
    const std::size_t lineEnd = text.find_first_not_of(" \t\r", span.end);
    if ((span.begin == 0 || text[span.begin - 1] == '\n') && lineEnd != nowhere && text[lineEnd] == '\n') {
        span.end = lineEnd + 1;
    }
    return applySplices(text, {{span, {}}});
}

std::string withField(std::string_view text, const Record& record, RecordField field, std::string_view value)
{
    checkField(value);
    if (record.whole.empty()) {
        throw Failure("no-record", Text::tr("There is no level to name. Add one first."));
    }
    return applySplices(
        text, {isBare(record) ? heading(record, field, value) : Splice{fieldOf(record, field), std::string(value)}});
}

} // namespace footwork::demo
