#include "core/chart/formats/dwi_reader.h"

#include "core/chart/difficulty.h"
#include "core/chart/formats/dwi_steps.h"
#include "core/chart/formats/foreign/typing_checks.h"
#include "core/chart/new_song.h"
#include "core/chart/segment_kinds.h"
#include "core/chart/timing/game_segments.h"
#include "core/text/numbers.h"
#include "core/text/shown.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace footwork {
namespace {

using enum SegmentKind;

std::string fieldOf(const MsdTag& tag, qsizetype index)
{
    return unescape(tag.field(index), Escapes::No);
}

/// Seconds if it has a point, minutes and seconds with colons, and otherwise milliseconds.
double secondsOf(const MsdTag& tag)
{
    if (fieldOf(tag, 1).empty()) {
        const std::string text = fieldOf(tag, 0);
        return contains(text, ".") ? readNumber(text) : readNumber(text) / 1000;
    }
    double seconds = 0;
    for (qsizetype i = 0; i < tag.fields.size(); ++i) {
        seconds = seconds * 60 + readNumber(fieldOf(tag, i));
    }
    return seconds;
}

QString displayBpmOf(const QString& text)
{
    static const QRegularExpression range(R"(^\s*(\d+)(?:\.\.(\d+))?)");
    const QStringList numbers = range.match(text).capturedTexts().mid(1);
    return numbers.isEmpty() ? "*" : numbers.join(':');
}

class DwiReader {
public:
    DwiReader(const Encoding& encoding, const QString& folder, ProblemLog& log)
        : m_song(emptySong(folder)), m_encoding(encoding), m_log(log)
    {
    }

    void read(const MsdTag& tag)
    {
        checkImportedTag(tag, {"BPM", "CHANGEBPM", "BPMCHANGE", "FREEZE", "SAMPLESTART", "SAMPLELENGTH"}, m_log);
        const QString name = m_encoding.decode(tag.name);
        if (name == "SINGLE" || name == "DOUBLE" || name == "COUPLE" || name == "SOLO") {
            readChart(tag, "dance-" + name.toLower());
        } else if (name == "GAP") {
            m_song.timing.offset = Seconds(readInteger(fieldOf(tag, 0)) / -1000.0);
        } else if (name == "BPM") {
            add(Bpm, segmentAt(Row(0), readNumber(fieldOf(tag, 0))), tag);
        } else if (name == "CHANGEBPM" || name == "BPMCHANGE") {
            readList(tag, Bpm, 1);
        } else if (name == "FREEZE") {
            readList(tag, Stop, 1000);
        } else {
            readText(name, tag);
        }
    }

    Song finish()
    {
        for (const SegmentKind kind : {Bpm, Stop}) {
            m_song.timing.lists[kind] = acceptedInFileOrder(m_song.timing.lists[kind], kind);
        }
        return std::move(m_song);
    }

private:
    void readText(const QString& name, const MsdTag& tag)
    {
        const QString text = m_encoding.decode(trim(fieldOf(tag, 0)));
        Tags& tags = m_song.tags;
        if (name == "TITLE") {
            readTitle(text);
        } else if (name == "FILE") {
            tags.set({"MUSIC", text});
        } else if (name == "ARTIST" || name == "GENRE" || name == "CDTITLE") {
            tags.set({name, text});
        } else if (name == "DISPLAYBPM") {
            tags.set({name, displayBpmOf(text), true});
        } else if (name == "SAMPLESTART" || name == "SAMPLELENGTH") {
            // The game takes a length under a second for one written in seconds without a point.
            const double seconds = secondsOf(tag);
            tags.set({name, showNumber(name == "SAMPLELENGTH" && seconds < 1 ? seconds * 1000 : seconds)});
        } else if (isValidTagName(name)) {
            // The game ignores the rest. One that would mean something in an .ssc is kept under another name.
            const bool isTaken = isStructuralTag(tag.name) || name == "VERSION" || findTagInfo(name, TagLevel::Song);
            tags.set({isTaken ? "DWI" + name : name, m_encoding.decode(unescape(tag.value, Escapes::No)), true});
        }
    }

    void readTitle(const QString& title)
    {
        qsizetype cut = -1;
        for (const char* separator : {"\t", " -", " ~", " (", " ["}) {
            cut = cut < 0 ? title.indexOf(separator) : cut;
        }
        const auto trimmed = [](const QString& text) { return shown(trim(text.toStdString())); };
        m_song.tags.set({"TITLE", trimmed(title.left(cut))});
        m_song.tags.set({"SUBTITLE", cut < 0 ? QString() : trimmed(title.mid(cut + 1))});
    }

    void readList(const MsdTag& tag, SegmentKind kind, double divisor)
    {
        const std::string list = fieldOf(tag, 0);
        for (const std::string_view entry : split(list, ',')) {
            if (const Pieces pieces = split(entry, '='); pieces.size() == 2) {
                // Positions count sixteenths.
                add(kind,
                    segmentAt(toRow(Beat(readNumber(pieces[0]) / 4)), roundTo(readNumber(pieces[1]) / divisor, 9)),
                    tag);
            } else if (!trim(entry).empty()) {
                skip(tag, Text::tr("It has the wrong number of values."));
            }
        }
    }

    void add(SegmentKind kind, const Segment& segment, const MsdTag& tag)
    {
        if (segment.value() <= 0 || segment.row < Row(0)) {
            skip(tag, Text::tr("Its value must be above 0, and its position not negative."));
        } else {
            m_song.timing.lists[kind].push_back(segment);
        }
    }

    void skip(const MsdTag& tag, const QString& reason)
    {
        m_log.add(Severity::Warning, "entry-skipped", tag.text,
                  Text::tr("The game skips an entry of #%1. %2").arg(QString::fromStdString(tag.name), reason));
    }

    void readChart(const MsdTag& tag, const QString& typeName)
    {
        Chart chart = emptyChart(*findStepsType(typeName));
        chart.tags.set({"METER", QString::fromStdString(fieldOf(tag, 1))});
        chart.tags.set({"DIFFICULTY", QString::fromStdString(fieldOf(tag, 0))});
        chart.tags.set({"DIFFICULTY", difficultyOf(chart, Format::Sm)});
        chart.tags.set({"METER", QString::number(meterOf(chart))});
        chart.notes = readDwiSteps(fieldOf(tag, 2), tag.fields.size() == 4 ? fieldOf(tag, 3) : "", *chart.type);
        m_song.charts.push_back(std::move(chart));
        if ((fieldOf(tag, 2) + fieldOf(tag, 3)).find_first_of("abcdefghijklm") != std::string::npos) {
            m_log.add(Severity::Warning, "unknown-note", tag.text,
                      Text::tr("The game leaves out steps in small letters. Write them in capitals."));
        }
    }

    Song m_song;
    const Encoding& m_encoding;
    ProblemLog& m_log;
};

bool hasKnownTag(const std::vector<MsdTag>& tags)
{
    constexpr std::array names{"TITLE", "ARTIST", "FILE", "BPM", "GAP", "SINGLE", "DOUBLE", "COUPLE", "SOLO"};
    return std::ranges::any_of(tags, [&](const MsdTag& tag) { return std::ranges::count(names, tag.name) > 0; });
}

} // namespace

Reading readDwi(std::string_view bytes, const Encoding& encoding, const QString& folder)
{
    ProblemLog log(bytes);
    DwiReader reader(encoding, folder, log);
    const std::vector<MsdTag> tags = readMsd(bytes, Escapes::No);
    for (const MsdTag& tag : tags) {
        reader.read(tag);
    }
    if (!hasKnownTag(encoding.keepsAscii() ? tags : readMsd(encoding.decode(bytes).toStdString(), Escapes::No))) {
        log.add(Severity::Error, "no-tags", bytes, Text::tr("This is not a simfile: it has no tags such as #TITLE."));
    } else if (!encoding.keepsAscii()) {
        log = ProblemLog(bytes); // What was found so far is noise.
        log.add(Severity::Error, "not-utf8", bytes,
                Text::tr("The file is in %1, in which the game finds no tags.").arg(QString(encoding.name())));
    } else if (!encoding.isUtf8()) {
        log.add(Severity::Warning, "not-utf8", bytes,
                Text::tr("The file is not UTF-8. Its text is read as %1.").arg(QString(encoding.name())));
    }
    return {reader.finish(), log.finish()};
}

} // namespace footwork
