#include "core/chart/formats/syntax_checks.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace footwork {
namespace {

QString nameOf(const MsdTag& tag, const Source& source)
{
    constexpr std::size_t longest = 40;
    return source.encoding.decode(std::string_view(tag.name).substr(0, longest));
}

void checkSemicolon(const MsdTag& tag, const Source& source, ProblemLog& log)
{
    constexpr std::size_t longestLine = 2000;
    const std::string_view rest =
        std::string_view(source.bytes).substr(spanOf(tag.text, source.bytes).end, longestLine);
    const std::string_view line = trimEnd(rest.substr(0, rest.find('\n')));
    const auto keepAsText = [&] {
        const std::string_view meant = joined(tag.value, line.substr(0, line.size() - 1));
        return log.replacing(meant, escape(meant), Text::tr("Keep it as text"));
    };
    if (line.ends_with(';') && trimStart(line).starts_with("//")) {
        log.add(Severity::Warning, "value-cut", line,
                Text::tr("The game takes “//” for a comment, and cuts #%1 short here.").arg(nameOf(tag, source)),
                keepAsText());
    } else if (line.ends_with(';') && trimStart(line).starts_with('#')) {
        log.add(Severity::Warning, "value-cut", line,
                Text::tr("The game takes “#” for a new tag, and cuts #%1 short here.").arg(nameOf(tag, source)),
                keepAsText());
    } else {
        log.add(Severity::Note, "no-semicolon", tag.text,
                Text::tr("#%1 has no closing semicolon.").arg(nameOf(tag, source)),
                log.replacing(rest.substr(0, 0), ";", Text::tr("Add the semicolon")));
    }
}

/// Some characters of Shift_JIS, Big5 and GBK end in the byte of a backslash. True if one hides the tag's semicolon.
bool checkBackslashBytes(const MsdTag& tag, const Source& source, ProblemLog& log)
{
    constexpr std::size_t longestLine = 2000;
    bool hidesSemicolon = false;
    const std::string_view value = tag.value;
    for (std::size_t at = value.find('\\'); at < longestLine; at = value.find('\\', at + 2)) {
        const QString character = source.encoding.decode(value.substr(0, at + 1)).right(1);
        const std::string_view next = value.substr(at + 1, 1);
        if (character != source.encoding.decode("\\") && next != "\\") {
            hidesSemicolon = hidesSemicolon || next == ";";
            log.add(
                Severity::Warning, "backslash-byte", value.substr(at),
                Text::tr("The game takes half of “%1” for a backslash, and misreads #%2. Convert the file to UTF-8.")
                    .arg(character, nameOf(tag, source)));
        }
    }
    return hidesSemicolon;
}

void checkNumber(const MsdTag& tag, const Source& source, ProblemLog& log)
{
    const std::string_view field = significant(tag.field(0));
    const NumberPrefix number = readNumberPrefix(field);
    if (!number.value && source.format == Format::Ssc && field != "*") {
        log.add(Severity::Warning, "not-a-number", tag.text,
                Text::tr("#%1 holds no number. ITGmania reads 0, and StepMania 5.1 cannot load the song.")
                    .arg(nameOf(tag, source)),
                log.replacing(tag.text, "", Text::tr("Remove the tag")));
    } else if (number.value && number.rest.starts_with(',')) {
        log.add(Severity::Warning, "decimal-comma", number.rest,
                Text::tr("The game stops at the comma, and reads #%1 as %2.")
                    .arg(nameOf(tag, source), showNumber(*number.value)),
                log.replacing(number.rest.substr(0, 1), ".", Text::tr("Use a decimal point")));
    }
}

/// For a time written as a player shows it, such as `1:30.5`.
std::optional<Fix> minutesAsSeconds(const MsdTag& tag, const ProblemLog& log)
{
    static const QRegularExpression clockTime(R"(^(\d{1,3}):([0-5]\d(\.\d+)?)$)");
    const std::string_view value = trim(tag.value);
    const QRegularExpressionMatch match = clockTime.match(QString::fromLatin1(QByteArrayView(value)));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString seconds = showNumber((match.captured(1).toInt() * 60) + match.captured(2).toDouble(), 6);
    return log.replacing(value, seconds.toStdString(), Text::tr("Use %1 seconds").arg(seconds));
}

void checkText(const MsdTag& tag, const TagInfo& info, const Source& source, ProblemLog& log)
{
    if (tag.fields.size() > 1 && tag.hasSemicolon && !info.hasFields()) {
        std::string kept;
        for (const std::string_view& field : tag.fields) {
            kept.append(&field == tag.fields.data() ? "" : "\\:").append(field);
        }
        log.add(Severity::Warning, "value-cut", tag.value.substr(tag.field(0).size()),
                Text::tr("The game cuts #%1 short at this colon.").arg(info.name),
                info.type == TagType::Time
                    ? minutesAsSeconds(tag, log)
                    : std::optional(log.replacing(tag.value, kept, Text::tr("Keep it as text"))));
    }
    if (const std::size_t at = tag.value.find('\\');
        info.isPath() && at != std::string_view::npos && source.encoding.isUtf8()) {
        std::string path(tag.value);
        std::ranges::replace(path, '\\', '/');
        if (!contains("\\:;#/", tag.value.substr(at + 1, 1))) {
            log.add(Severity::Warning, "backslash-path", tag.value.substr(at),
                    Text::tr("The game drops the backslashes from this path."),
                    log.replacing(tag.value, path, Text::tr("Use forward slashes")));
        }
    }
}

void checkName(const MsdTag& tag, const Source& source, ProblemLog& log)
{
    const std::string meant(trim(tag.name));
    const auto isKnownAt = [&](TagLevel level) { return findTagInfo(QString::fromStdString(meant), level) != nullptr; };
    if (meant != tag.name &&
        (isStructuralTag(meant) || meant == "VERSION" || isKnownAt(TagLevel::Song) || isKnownAt(TagLevel::Chart))) {
        const std::string_view name = tag.text.substr(1, tag.text.find_first_of(":;") - 1);
        log.add(Severity::Warning, "tag-ignored", tag.text,
                Text::tr("The game ignores “#%1”: its name has spaces.").arg(nameOf(tag, source)),
                log.replacing(name, std::string(trim(name)), Text::tr("Remove the spaces")));
    }
}

void checkEncoding(const Source& source, ProblemLog& log)
{
    const std::string_view text = source.bytes;
    if (source.encoding.isUtf8() && QByteArrayView(text).isValidUtf8()) {
        return;
    }
    const auto isForeign = [](char c) { return static_cast<unsigned char>(c) > 127; };
    const std::string_view where(std::ranges::find_if(text, isForeign), text.end());
    const QString name = source.encoding.name();
    const bool isReadable = source.encoding.keepsAscii();
    log.add(isReadable ? Severity::Warning : Severity::Error, "not-utf8", where,
            isReadable ? Text::tr("The file is not UTF-8, so the game garbles its text. It is shown as %1.").arg(name)
                       : Text::tr("The file is in %1, in which the game finds no tags.").arg(name),
            log.replacing(text, source.encoding.decode(text).toStdString(), Text::tr("Convert to UTF-8")));
}

bool hasKnownTag(const Layout& layout)
{
    return !layout.charts.empty() || std::ranges::any_of(layout.songTags, [](const SimfileTag& tag) {
        const std::string name(trim(tag.name));
        return name == "VERSION" || isStructuralTag(name) || findTagInfo(QString::fromStdString(name), TagLevel::Song);
    });
}

/// Any `#` starts a tag, so a picture, a web page or a damaged file has tags too, but none that the game knows.
bool isSimfileText(const Layout& layout, const Source& source)
{
    return source.encoding.keepsAscii()
               ? hasKnownTag(layout)
               : hasKnownTag(layoutOf(source.encoding.decode(source.bytes).toStdString(), source.format));
}

} // namespace

void checkTag(const SimfileTag& tag, const TagInfo* info, const Source& source, ProblemLog& log)
{
    const bool hasHiddenSemicolon = !source.encoding.isUtf8() && checkBackslashBytes(tag, source, log);
    if (!tag.hasSemicolon && !hasHiddenSemicolon) {
        checkSemicolon(tag, source, log);
    }
    const bool isNumber = info ? info->isNumber() : tag.name == "OFFSET" || tag.name == "VERSION";
    if (isNumber && !tag.isIgnored) {
        checkNumber(tag, source, log);
    }
    if (info) {
        checkText(tag, *info, source, log);
    } else {
        checkName(tag, source, log);
    }
}

void checkNotesTag(const ChartLayout& chart, ProblemLog& log)
{
    const std::string_view rest = chart.notes.value.substr(spanOf(chart.noteData, chart.notes.value).end);
    if (rest.empty() || significant(rest.substr(1)).empty()) {
        return;
    }
    const auto isNotes = [](std::string_view line) {
        return !line.empty() && line.find_first_not_of("01234MLFK") == std::string_view::npos;
    };
    const std::string_view before = chart.noteData.substr(chart.noteData.rfind('\n') + 1);
    if (!trim(before).empty() || std::ranges::any_of(split(rest.substr(1), '\n'), isNotes, trim)) {
        log.add(Severity::Warning, "notes-cut", rest, Text::tr("The game loses the rest of the chart at this colon."));
    } else {
        log.add(Severity::Note, "notes-cut", rest, Text::tr("The game ignores the text after the notes."));
    }
}

void checkWholeFile(const Layout& layout, const Song& song, ProblemLog& log)
{
    const std::string_view text = song.source->bytes;
    const bool isSimfile = isSimfileText(layout, *song.source);
    if (!isSimfile || !song.source->encoding.keepsAscii()) {
        // What was found so far is noise, and its fixes would damage the file.
        log = ProblemLog(text);
    }
    if (!isSimfile) {
        log.add(Severity::Error, "no-tags", text, Text::tr("This is not a simfile: it has no tags such as #TITLE."));
        return;
    }
    checkEncoding(*song.source, log);
    if (!song.source->encoding.keepsAscii()) {
        return;
    }
    if (!contains(text, "\n") && contains(text, "\r")) {
        std::string mended(text);
        std::ranges::replace(mended, '\r', '\n');
        log.add(Severity::Error, "cr-line-ends", text,
                Text::tr("The lines end in a lone carriage return, which the game does not take for a line’s end."),
                log.replacing(text, mended, Text::tr("Use ordinary line ends")));
    }
    const bool usesSongTiming =
        song.charts.empty() || std::ranges::any_of(song.charts, [](const Chart& c) { return !c.timing; });
    const SegmentList& bpms = song.timing.lists[SegmentKind::Bpm];
    const SimfileTag* tag = findTag(layout.songTags, "BPMS");
    if (bpms.empty() && usesSongTiming) {
        log.add(Severity::Warning, "no-bpm", tag ? tag->text : text,
                Text::tr("The song has no BPM, so the game plays it at 60 BPM."));
    } else if (song.format() == Format::Sm && bpms.size() > 1 && bpms.front().beat > Beat(0)) {
        log.add(Severity::Warning, "no-bpm", tag ? tag->text : text,
                Text::tr("There is no BPM at beat 0, so the game drops the first and starts with the second."));
    }
}

} // namespace footwork
