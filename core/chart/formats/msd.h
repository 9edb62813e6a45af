#pragma once

#include "core/text/views.h"

#include <string>
#include <vector>

// The `#NAME:field:field;` syntax of simfiles. Views point into the file, comments and escapes included.
namespace footwork {

/// A backslash protects the next byte, except in a .dwi.
enum class Escapes { Yes, No };

struct MsdTag {
    std::string name;       ///< In upper case.
    std::string_view text;  ///< From the `#` through the `;`.
    std::string_view value; ///< All fields, with the colons between them.
    Pieces fields;
    bool hasSemicolon = true;

    std::string_view field(qsizetype index) const { return fields.value(index, value.substr(value.size())); }
};

/// Throws a Failure past the limit on tags.
std::vector<MsdTag> readMsd(std::string_view text, Escapes escapes);

/// What the game makes of a field: no comments, and no backslashes.
std::string unescape(std::string_view field, Escapes escapes = Escapes::Yes);

/// A field that the game reads as `value`.
std::string escape(std::string_view value);

/// The field without the white space and comments at its start.
std::string_view skipFiller(std::string_view field);

/// The field without the white space and comments at both ends.
std::string_view significant(std::string_view field, Escapes escapes = Escapes::Yes);

/// The first `wanted` at or after `from` that is not in a comment, or the field's size.
std::size_t findOutsideComments(std::string_view field, char wanted, std::size_t from = 0);

/// The text's comments, each with its line ending.
std::string commentsIn(std::string_view text);

/// The empty view just after `part`, or after the comment that follows it on its line. `part` lies in `text`.
std::string_view afterWithComment(std::string_view part, std::string_view text);

} // namespace footwork
