#pragma once

#include "core/chart/clipboard/arrow_vortex.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/pack/pack_ini.h"
#include "core/demo/demo_text.h"
#include "core/demo/level.h"
#include "core/demo/libtas.h"
#include "core/demo/record.h"
#include "core/text/bounds.h"
#include "core/text/files.h"
#include "core/text/plain_text.h"
#include "core/text/shown.h"
#include "core/text/views.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/checks/folder_checks.h"
#include "core/theme/review.h"
#include "core/theme/scene/makers.h"
#include "tests/support/songs.h"

#include <QDir>

// Every reader behind one function, which picks it by the file's name.
namespace footwork {

struct Outcome {
    /// What was read, as text to compare.
    QStringList values;
    std::vector<Diagnostic> problems;

    void add(const std::vector<Diagnostic>& more) { problems.insert(problems.end(), more.begin(), more.end()); }
};

inline Outcome readAsSong(const QString& path)
{
    const auto [song, problems] = loadSong(path);
    Outcome outcome{{song.tags.value("TITLE")}, problems};
    for (const std::size_t chart : song.playableCharts()) {
        outcome.values += {describe(song.notesOf(chart)), showNumber(song.offsetOf(chart).value)};
        for (const SegmentKind kind : timingKinds) {
            outcome.values += describe(song.timingOf(chart).lists[kind]);
        }
    }
    return outcome;
}

inline Outcome readAsPackIni(const QString& path)
{
    const PackIni ini = loadPackIni(QFileInfo(path).path());
    return {{ini.value("DisplayTitle"), ini.value("Year"), ini.sync() ? "synced" : ""}, ini.problems()};
}

inline Outcome readAsMetrics(const QString& path)
{
    const theme::Theme theme(theme::loadMetrics(path, theme::Dialect::Sm5));
    Outcome outcome{{}, theme::digestOf(theme::Reviewer().review(theme))};
    for (const theme::Metric& metric : theme.file().metrics()) {
        outcome.values += shown(metric.group) + ' ' + shown(metric.name) + ' ' + shown(trim(metric.value));
    }
    return outcome;
}

inline Outcome readAsFont(const QString& path)
{
    const theme::ThemeFiles files({QFileInfo(path).path() + "/.."}, theme::Dialect::Sm5);
    const theme::BitmapFont font = loadBitmapFont(path, files, [](const QString&) { return QSize(80, 60); });
    Outcome outcome{{QString::number(font.height), QString::number(font.lineSpacing)}};
    for (const char* character : {"A", "b", "é", "3"}) {
        outcome.values += QString::number(font.glyphs.value(character).advance);
    }
    return outcome;
}

inline Outcome readAsActors(const QString& path)
{
    const theme::Scene scene = theme::fileScene({}, path);
    Outcome outcome{{}, scene.problems};
    for (const auto& [actor, pose] : scene.at(Seconds(1.75))) {
        const auto& art = pose.look.art;
        outcome.values += {showNumber(pose.place(0.5, 0.5)[0], 2), showNumber(pose.state.zoom[0], 2)};
        if (art) {
            outcome.values +=
                {QFileInfo(art->path).fileName(), art->text.isEmpty() || art->path.isEmpty() ? art->text : QString(),
                 QString::number(art->sprite.frameAt(0, 1.25, 4))};
        }
    }
    return outcome;
}

/// What `theme check` says of one of a theme's files.
inline std::vector<Diagnostic> problemsOfItsTheme(const QString& path)
{
    const QString metrics = QFileInfo(path).dir().filePath("metrics.ini");
    const theme::Theme theme(std::make_shared<theme::MetricsFile>("", theme::Dialect::Sm5, metrics));
    std::vector<Diagnostic> problems = folderProblems(theme, {});
    std::erase_if(problems, [&](const Diagnostic& problem) { return problem.file != path; });
    return problems;
}

inline Outcome readAsRecords(const std::string& text)
{
    const demo::RecordList list = demo::findRecords(text);
    Outcome outcome{{}, list.problems};
    for (const demo::Record& record : list.records) {
        const demo::LevelText level = record.level.empty() ? demo::LevelText() : demo::readLevel(text, record.level);
        for (const demo::Placement& object : level.level.value_or(demo::Level()).objects) {
            outcome.values += showNumber(object.position().x);
        }
        const demo::DemoText demo = record.demo.empty() ? demo::DemoText() : demo::readDemo(text, record.demo);
        outcome.values += shown(demo::writeDemo(demo.inputs.value_or(demo::Inputs())));
        outcome.add(level.problems);
        outcome.add(demo.problems);
    }
    return outcome;
}

inline Outcome readAsText(const QString& suffix, const std::string& text)
{
    if (suffix == "ltm") {
        return {{shown(demo::writeDemo(demo::readLibtas(text)))}};
    }
    if (suffix == "frames") {
        const demo::DemoText demo = demo::readFrameLines(asAsciiLines(text));
        return {{shown(demo::writeDemo(demo.inputs.value_or(demo::Inputs())))}, demo.problems};
    }
    if (suffix == "clip") {
        return {{describe(readClipText(Encoding::of(text).decode(text)).items.notes)}};
    }
    return readAsRecords(text);
}

/// A refusal is the outcome's only problem, apart from those that offer a fix for it.
inline Outcome readAnything(const QString& path)
{
    const QString name = QFileInfo(path).fileName().toLower();
    const QString suffix = QFileInfo(name).suffix();
    Outcome outcome;
    try {
        if (theme::hasKnownForm(path)) {
            outcome.problems =
                theme::formProblems(path, readFileUpTo(path, theme::largestSourceMegabytes), theme::Dialect::Sm5);
            const Outcome read = path.contains("/Fonts/") ? readAsFont(path) : readAsActors(path);
            outcome.values = read.values;
            outcome.add(read.problems);
            if (std::ranges::count(read.problems, Severity::Error, &Diagnostic::severity) == 0) {
                outcome.add(problemsOfItsTheme(path));
            }
        } else if (suffix == "ini") {
            outcome = name == "pack.ini" ? readAsPackIni(path) : readAsMetrics(path);
        } else {
            outcome = isSimfile(path) ? readAsSong(path) : readAsText(suffix, readFile(path));
        }
    } catch (const Failure& failure) {
        outcome.add({failure.diagnostic()});
    }
    return outcome;
}

} // namespace footwork
