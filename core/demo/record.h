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

struct RecordList {
    std::vector<Record> records;
    std::vector<Diagnostic> problems;
};

/// Finds the records of a userlevels.txt or of pasted text, without reading their levels or demos.
/// A bare level or a bare demo is one record with no name. Blank text has none.
RecordList findRecords(std::string_view text);

/// The change that gives a record this demo string, and touches no other byte.
Splice replaceDemo(std::string_view text, const Record& record, std::string_view demo);

/// The record as the game takes it, with this demo string. A bare level gets empty names.
std::string writeRecord(std::string_view text, const Record& record, std::string_view demo);

} // namespace footwork::demo
