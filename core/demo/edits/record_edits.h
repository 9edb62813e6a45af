#pragma once

#include "core/demo/record.h"

// Edits of a list of records. Each returns the new text, in which comments and other records keep their bytes.
namespace footwork::demo {

enum class RecordField { Name, Author, Type };

Span fieldOf(const Record& record, RecordField field);

/// After the last record, and before any `&` that ends the list. A bare level or demo becomes a record first.
std::string withRecordAdded(std::string_view text, std::string_view name, std::string_view level);
/// A line that held nothing else goes too.
std::string withoutRecord(std::string_view text, const Record& record);
/// Throws a Failure for a character that the game would not read back.
std::string withField(std::string_view text, const Record& record, RecordField field, std::string_view value);

} // namespace footwork::demo
