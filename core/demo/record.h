#pragma once

#include "core/text/diagnostic.h"

namespace footwork::demo {

/// In a userlevels.txt the records follow this.
constexpr std::string_view listMarker = "&userdata=";

/// Where the fields of `$name#author#type#level#demo#` lie in a text. A field that is absent has an empty span.
struct Record {
    /// From the `$` to the end of the last field, or its closing `#`.
    Span whole;
    Span name;
    Span author;
    Span type;
    /// For `readLevel`. Empty for a bare demo.
    Span level;
    /// For `readDemo`.
    Span demo;
};

/// Where it lies after the text before it has grown, as for a span.
Record shifted(Record record, std::size_t growth);

struct RecordList {
    std::vector<Record> records;
    std::vector<Diagnostic> problems;
};

/// Finds the records of a userlevels.txt or of pasted text, without reading their levels or demos.
/// A bare level or a bare demo is one record with no name. Blank text has none.
RecordList findRecords(std::string_view text);

/// Brings a list up to date with a splice that was made to its text, after `removed` was taken out. Where it can, it
/// reads only the record that was changed.
void followSplice(RecordList& list, std::string_view text, const Splice& splice, std::string_view removed);

/// Puts the problems of parts of a text at their places in the whole. It is quickest when they come in order.
class ProblemPlacer {
public:
    explicit ProblemPlacer(std::string_view text) : m_text(text) {}

    /// They were found in a part that begins at `offset`.
    std::vector<Diagnostic> placed(std::vector<Diagnostic> problems, std::size_t offset);

private:
    std::string_view m_text;
    // Of the part before.
    std::size_t m_offset = 0;
    std::size_t m_lineStart = 0;
    int m_linesBefore = 0;
};

/// The change that gives a record this demo string, and touches no other byte.
Splice replaceDemo(std::string_view text, const Record& record, std::string_view demo);

/// The record as the game takes it, with this demo string. A bare level gets empty names.
std::string writeRecord(std::string_view text, const Record& record, std::string_view demo);

} // namespace footwork::demo
