#include "core/chart/formats/msd.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <array>

namespace footwork {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t mostTags = 100'000;
constexpr qsizetype mostFields = 1'000'000;

bool startsComment(std::string_view text, std::size_t offset)
{
    return text[offset] == '/' && offset + 1 < text.size() && text[offset + 1] == '/';
}

std::size_t lineEnd(std::string_view text, std::size_t offset)
{
    return std::min(text.find('\n', offset), text.size());
}

/// The start of the first comment at or after `from`, or the text's size.
std::size_t findComment(std::string_view text, std::size_t from, Escapes escapes)
{
    for (std::size_t at = from; at < text.size(); ++at) {
        if (startsComment(text, at)) {
            return at;
        }
        if (text[at] == '\\' && escapes == Escapes::Yes) {
            ++at;
        }
    }
    return text.size();
}

std::string_view dropTrailingFiller(std::string_view field, Escapes escapes)
{
    if (!contains(field, "/")) {
        return trimEnd(field);
    }
    for (;;) {
        field = trimEnd(field);
        const std::size_t comment = findComment(field, field.rfind('\n') + 1, escapes);
        if (comment == field.size()) {
            return field;
        }
        field = field.substr(0, comment);
    }
}

/// Finds the bytes that delimit tags and fields. Note data has none, and is passed over at the speed of memchr.
class Delimiters {
public:
    Delimiters(std::string_view text, Escapes escapes) : m_text(text), m_escapes(escapes)
    {
        std::ranges::transform(wanted, m_next.begin(), [&](char c) { return text.find(c); });
    }

    /// The first `#`, `:` or `;` at or after `from` that is neither escaped nor in a comment, or the text's size.
    std::size_t next(std::size_t from) { return m_last = find(from); }
    /// What next() gave last.
    std::size_t last() const { return m_last; }

private:
    std::size_t find(std::size_t from)
    {
        for (;;) {
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                if (m_next.at(i) < from) {
                    m_next.at(i) = m_text.find(wanted.at(i), from);
                }
            }
            const std::size_t at = std::ranges::min(m_next);
            if (at == npos) {
                return m_text.size();
            }
            if (m_text[at] == '/') {
                from = startsComment(m_text, at) ? lineEnd(m_text, at) : at + 1;
            } else if (m_text[at] == '\\') {
                from = at + (m_escapes == Escapes::Yes ? 2 : 1);
            } else {
                return at;
            }
        }
    }

    static constexpr std::array wanted{'#', ':', ';', '/', '\\'};
    std::string_view m_text;
    Escapes m_escapes;
    std::array<std::size_t, wanted.size()> m_next{};
    std::size_t m_last = 0;
};

/// Whether a `#` after this much of a field starts a new tag, which is how the game recovers a missing `;`.
bool isAtLineStart(std::string_view before)
{
    const std::size_t last = before.find_last_not_of(" \t");
    return last == npos || before[last] == '\n' || before[last] == '\r';
}

MsdTag readTag(std::string_view text, std::size_t hash, Delimiters& delimiters, Escapes escapes)
{
    MsdTag tag;
    Pieces& parts = tag.fields;
    for (std::size_t start = hash + 1, at = hash;;) {
        at = delimiters.next(at + 1);
        const std::string_view part = slice(text, {start, at});
        if (at == text.size() || (text[at] == '#' && isAtLineStart(part))) {
            parts.push_back(dropTrailingFiller(part, escapes));
            tag.hasSemicolon = false;
            break;
        }
        if (text[at] != '#') {
            parts.push_back(part);
            start = at + 1;
        }
        if (text[at] == ';' || parts.size() > mostFields + 1) {
            break;
        }
    }
    const std::size_t end = spanOf(parts.back(), text).end;
    tag.text = slice(text, {hash, tag.hasSemicolon ? end + 1 : end});
    tag.name = unescape(parts.front(), escapes);
    std::ranges::transform(tag.name, tag.name.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
    parts.remove(0);
    tag.value = parts.empty() ? text.substr(end, 0) : joined(parts.front(), parts.back());
    return tag;
}

} // namespace

std::vector<MsdTag> readMsd(std::string_view text, Escapes escapes)
{
    constexpr std::size_t usualTags = 64;
    std::vector<MsdTag> tags;
    tags.reserve(usualTags);
    qsizetype fields = 0;
    Delimiters delimiters(text, escapes);
    for (std::size_t at = delimiters.next(0); at < text.size();) {
        if (text[at] != '#') {
            at = delimiters.next(at + 1);
            continue;
        }
        tags.push_back(readTag(text, at, delimiters, escapes));
        fields += tags.back().fields.size();
        if (tags.size() > mostTags || fields > mostFields) {
            throw Failure("too-large", Text::tr("A simfile may have at most %L1 tags, with %L2 fields between colons.")
                                           .arg(mostTags)
                                           .arg(mostFields));
        }
        // A tag without its `;` is followed by nothing but filler, up to the `#` that ended it.
        at = delimiters.last();
    }
    return tags;
}

std::string unescape(std::string_view field, Escapes escapes)
{
    if (!contains(field, "/") && !contains(field, "\\")) {
        return std::string(field);
    }
    std::string value;
    value.reserve(field.size());
    for (std::size_t at = 0; at < field.size(); ++at) {
        if (startsComment(field, at)) {
            at = lineEnd(field, at) - 1;
        } else if (field[at] == '\\' && escapes == Escapes::Yes) {
            value += field.substr(++at, 1);
        } else {
            value += field[at];
        }
    }
    return value;
}

std::string escape(std::string_view value)
{
    std::string field;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const char c = value[at];
        const bool isInComment = startsComment(value, at) || (at > 0 && startsComment(value, at - 1));
        if (c == '\\' || c == ':' || c == ';' || isInComment || (c == '#' && isAtLineStart(value.substr(0, at)))) {
            field += '\\';
        }
        field += c;
    }
    return field;
}

std::string_view skipFiller(std::string_view field)
{
    for (field = trimStart(field); field.starts_with("//");) {
        field = trimStart(field.substr(lineEnd(field, 0)));
    }
    return field;
}

std::string_view significant(std::string_view field, Escapes escapes)
{
    return dropTrailingFiller(skipFiller(field), escapes);
}

std::size_t findOutsideComments(std::string_view field, char wanted, std::size_t from)
{
    for (std::size_t at = from; at < field.size(); ++at) {
        if (field[at] == wanted) {
            return at;
        }
        if (startsComment(field, at)) {
            at = lineEnd(field, at);
        } else if (field[at] == '\\' && at + 1 < field.size() && field[at + 1] != wanted) {
            ++at;
        }
    }
    return field.size();
}

std::string commentsIn(std::string_view text)
{
    std::string comments;
    for (std::size_t at = findComment(text, 0, Escapes::Yes); at < text.size();) {
        const std::size_t end = lineEnd(text, at);
        comments.append(slice(text, {at, end})).push_back('\n');
        at = findComment(text, end, Escapes::Yes);
    }
    return comments;
}

std::string_view afterWithComment(std::string_view part, std::string_view text)
{
    const std::size_t end = spanOf(part, text).end;
    const std::size_t next = text.find_first_not_of(" \t", end);
    if (next == npos || !startsComment(text, next)) {
        return text.substr(end, 0);
    }
    const std::size_t lineFeed = lineEnd(text, next);
    return text.substr(text[lineFeed - 1] == '\r' ? lineFeed - 1 : lineFeed, 0);
}

} // namespace footwork
