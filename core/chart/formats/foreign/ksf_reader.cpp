#include "core/chart/formats/foreign/importing.h"
#include "core/chart/formats/foreign/ksf_steps.h"
#include "core/chart/formats/foreign/readers.h"
#include "core/chart/new_song.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QDir>
#include <QRegularExpression>

namespace footwork {
namespace {

bool hasWord(const QString& name, const char* words)
{
    return std::ranges::any_of(QString(words).split(' '), [&](const QString& word) { return name.contains(word); });
}

const StepsType& typeOf(const QString& name, const KsfTags& tags)
{
    const char* type = hasWord(name, "_2") && !hasWord(name, "_1") ? "pump-couple" : "pump-single";
    if (hasWord(name, "halfdouble half-double h_double hdb")) {
        type = "pump-halfdouble";
    } else if (hasWord(name, "double nightmare freestyle db nm fs") ||
               hasWord(tags.text("PLAYER").toLower(), "double")) {
        type = "pump-double";
    }
    return *findStepsType(type);
}

/// The type and difficulty come from the file's name.
Chart chartOf(const QString& path, const KsfTags& tags)
{
    struct Level {
        const char* words;
        const char* difficulty;
        int meter;
    };
    constexpr std::array levels{Level{"another", "Edit", 25},
                                Level{"wild wd crazy+ cz+ hardcore", "Challenge", 20},
                                Level{"crazy cz nightmare nm", "Hard", 14},
                                Level{"hard hd freestyle fs double", "Medium", 8},
                                Level{"easy ez normal", "Easy", 4},
                                Level{"beginner practice pr", "Beginner", 4},
                                Level{"", "Hard", 10}};
    const QString name = QFileInfo(path).completeBaseName().toLower();
    const Level& level = *std::ranges::find_if(levels, [&](const Level& l) { return hasWord(name, l.words); });
    const std::string_view meter = tags.field("DIFFICULTY");
    Chart chart = emptyChart(typeOf(name, tags), level.difficulty);
    chart.tags.set({"METER", QString::number(meter.empty() ? level.meter : std::max(readInteger(meter), 1))});
    chart.tags.set({"DESCRIPTION", name});
    return chart;
}

/// From `title`, `artist - title` or `artist - title - difficulty`.
void readTitle(const QString& text, Tags& tags)
{
    static const QRegularExpression difficulty(" - (double|easy|normal|hard|crazy|nightmare)$",
                                               QRegularExpression::CaseInsensitiveOption);
    const QString name = text.count(" - ") > 1 ? QString(text).remove(difficulty) : text;
    const bool hasArtist = name.contains(" - ");
    setUnlessEmpty(tags, {"ARTIST", hasArtist ? name.section(" - ", 0, 0) : QString()});
    setUnlessEmpty(tags, {"TITLE", name.section(" - ", hasArtist ? 1 : 0)});
}

/// What the folder's name and its files' usual names say, until a tag says otherwise.
void readFolder(const QDir& folder, Tags& tags)
{
    readTitle(folder.dirName(), tags);
    const auto guess = [&](const char* tag, const QString& stem, const char* suffixes) {
        const QStringList names = QString(suffixes).split(' ').replaceInStrings("*", stem);
        setUnlessEmpty(tags, {tag, folder.entryList(names, QDir::Files, QDir::Name).value(0)});
    };
    guess("MUSIC", "song", "*.mp3 *.oga *.ogg *.wav");
    guess("PREVIEW", "intro", "*.mp3 *.oga *.ogg *.wav");
    guess("BACKGROUND", "title", "*.png *.jpg *.bmp");
    guess("BANNER", "disc", "*.png *.jpg *.bmp");
    tags.set({"SAMPLELENGTH", "7"});
}

void readSongTags(const KsfTags& ksf, Tags& tags)
{
    readTitle(ksf.text("TITLE"), tags);
    setUnlessEmpty(tags, {"MUSIC", ksf.text("SONGFILE")});
    setUnlessEmpty(tags, {"BACKGROUND", ksf.text("TITLEFILE")});
    setUnlessEmpty(tags, {"BANNER", ksf.text("DISCFILE")});
    if (const double start = std::max(ksf.number("INTRO"), ksf.number("MUSICINTRO")); start > 0) {
        tags.set({"SAMPLESTART", showNumber(start)});
    }
}

/// A title is too short for a detector, and these files are Korean.
std::optional<Encoding> usualEncodingOf(const QString& path)
{
    const Encoding found = Encoding::of(readImport(path));
    return found.isUtf8() || !found.keepsAscii() ? found : Encoding("windows-949");
}

Chart readChart(const QString& path, const std::optional<Encoding>& encoding, Reading& reading)
{
    const std::string text = readAsUtf8(path, encoding ? encoding : usualEncodingOf(path));
    const KsfTags tags(text);
    if (tags.field("STEP").empty()) {
        throw Failure("no-tags", Text::tr("This is not a .ksf chart: it has no #STEP."), path);
    }
    readSongTags(tags, reading.song.tags);
    Chart chart = chartOf(path, tags);
    ProblemLog log(text);
    readKsfSteps(tags, chart, log);
    addProblems(reading, log, path);
    return chart;
}

} // namespace

Reading loadKsf(const QString& path, const std::optional<Encoding>& encoding)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    Reading reading{emptySong(folder.path())};
    readFolder(folder, reading.song.tags);
    std::vector<Chart> charts;
    for (const QString& file : siblingsOf(path)) {
        try {
            charts.push_back(readChart(file, encoding, reading));
        } catch (const Failure& failure) {
            if (file == path) {
                throw;
            }
            reading.problems.push_back({Severity::Warning, "chart-dropped", failure.diagnostic().message, file});
        }
    }
    addCharts(reading.song, std::move(charts));
    return reading;
}

} // namespace footwork
