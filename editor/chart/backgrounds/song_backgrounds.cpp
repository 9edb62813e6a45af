#include "editor/chart/backgrounds/song_backgrounds.h"

#include "core/chart/segment_kinds.h"
#include "core/text/folders.h"
#include "core/text/numbers.h"
#include "editor/chart/backgrounds/background_settings.h"
#include "editor/chart/chart_state.h"
#include "editor/chart/song_folder.h"

namespace footwork {
namespace {

using namespace std::chrono_literals;

std::map<QString, FoundBackground> filesOf(const BackgroundPlan& plan)
{
    std::map<QString, FoundBackground> files;
    for (const SegmentKind layer : pictureKinds) {
        for (const Shot& shot : plan.shots(layer)) {
            for (const Reel& reel : shot.reels) {
                files.try_emplace(reel.found.path, reel.found);
            }
        }
    }
    files.erase(QString());
    return files;
}

} // namespace

std::shared_ptr<SongBackgrounds> followBackgrounds(ChartDocument& document, const Settings& settings)
{
    return std::make_shared<SongBackgrounds>(document, settings);
}

SongBackgrounds::SongBackgrounds(ChartDocument& document, const Settings& settings)
    : m_document(document), m_settings(settings)
{
    connect(&m_editPause, &QTimer::timeout, this, &SongBackgrounds::replan);
    connect(&m_filePause, &QTimer::timeout, this, &SongBackgrounds::reread);
    m_filePause.startOn(&m_watcher, &QFileSystemWatcher::directoryChanged);
    m_filePause.startOn(&m_watcher, &QFileSystemWatcher::fileChanged);
    connect(&settings, &Settings::changed, this, &SongBackgrounds::followSearch);
    connect(&document, &Document::saved, this, &SongBackgrounds::followSearch);
    connect(&document, &ChartDocument::changed, this, &SongBackgrounds::followEdit);
    m_search = backgroundSearchIn(m_settings, folderOf(m_document));
    followEdit(allAspects);
    m_document.checkFilesAgain(m_search);
}

const MediaFacts* SongBackgrounds::factsOf(const QString& path) const
{
    const auto known = m_survey.find(path);
    return known == m_survey.end() ? nullptr : &known->facts;
}

theme::Production SongBackgrounds::production(QSizeF screen) const
{
    const Tags& tags = m_document.song().tags;
    theme::Production production;
    production.dialect = m_search.order == LookupOrder::StepMania39 ? theme::Dialect::Sm39 : theme::Dialect::Sm5;
    production.screen = screen;
    production.isBackground = true;
    production.duration = std::min(m_plan.end(), Seconds(300));
    production.game.song = {.title = tags.value("TITLE"),
                            .subtitle = tags.value("SUBTITLE"),
                            .artist = tags.value("ARTIST"),
                            .group = QFileInfo(m_search.songFolder).dir().dirName(),
                            .folder = m_search.songFolder,
                            .banner = findInFolder(m_search.songFolder, tags.value("BANNER")),
                            .background = m_plan.songBackground(),
                            .bpm = m_document.timing().tempo().bpmAt(Seconds()),
                            .seconds = m_plan.end().value};
    return production;
}

QString SongBackgrounds::troubleWith(const Reel& reel) const
{
    if (reel.name == randomName) {
        return tr("A random background");
    }
    if (reel.found.path.isEmpty()) {
        return reel.name.isEmpty() || reel.name == songBackgroundName ? QString() : tr("Missing: %1").arg(reel.name);
    }
    const MediaFacts* facts = factsOf(reel.found.path);
    return facts && !facts->failure.isEmpty() ? tr("Broken: %1").arg(QFileInfo(reel.found.path).fileName()) : QString();
}

QString SongBackgrounds::explain(SegmentKind layer, const Segment& change) const
{
    if (isTiming(layer)) {
        return {};
    }
    QStringList parts;
    for (const QString& name : changeOf(change).look.files) {
        parts += explainName(layer, name);
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

QString SongBackgrounds::explainName(SegmentKind layer, const QString& name) const
{
    if (isNoSongBackground(name) || name == randomName) {
        return name == randomName ? tr("The game picks from the player’s own movies or animations.")
                                  : tr("Keeps the song’s background from returning after the last note.");
    }
    const FoundBackground* found = m_plan.found(layer, name);
    if (!found) {
        return {};
    }
    if (found->path.isEmpty()) {
        return name == songBackgroundName
                   ? tr("The song has no background, so the game shows its theme’s.")
                   : tr("Not found. Tried, in order:") + '\n' + shortPlaces(found->tried, m_search).join('\n');
    }
    const QString where = shortPlaces({found->path}, m_search).front();
    QString text = (found->place.isInSong ? tr("Found in the song’s folder: %1") : tr("Found in the game’s folder: %1"))
                       .arg(where);
    if (const MediaFacts* facts = factsOf(found->path); facts && !facts->failure.isEmpty()) {
        text += '\n' + facts->failure;
    } else if (facts && !facts->problems.empty()) {
        text += '\n' + facts->problems.front().message;
    } else if (facts && !facts->size.isEmpty()) {
        const QString length = found->type == BackgroundType::Movie
                                   ? ", " + tr("%1 s").arg(showNumber(facts->length.value, 2))
                                   : QString();
        text += QString(" (%1×%2%3)").arg(facts->size.width()).arg(facts->size.height()).arg(length);
    }
    return text;
}

void SongBackgrounds::followEdit(Aspects aspects)
{
    const Song& song = m_document.song();
    const bool hasChanges =
        std::ranges::any_of(pictureKinds, [&](SegmentKind layer) { return !song.timing.lists[layer].empty(); });
    const bool hadChanges = std::exchange(m_hadChanges, hasChanges);
    if (!aspects || !(hasChanges || hadChanges || aspects.testFlag(Aspect::Tags))) {
        return;
    }
    // Notes only move the song's end, which can wait until the typing pauses.
    if (aspects != Aspect::Notes || !m_editPause.isActive()) {
        m_editPause.start(aspects == Aspect::Notes ? 500ms : 0ms);
    }
}

void SongBackgrounds::followSearch()
{
    if (const BackgroundSearch search = backgroundSearchIn(m_settings, folderOf(m_document)); search != m_search) {
        m_search = search;
        m_survey.clear();
        reread();
    }
}

void SongBackgrounds::reread()
{
    m_surveyed.clear();
    replan();
    m_document.checkFilesAgain(m_search);
    emit filesChanged();
}

void SongBackgrounds::replan()
{
    const auto make = [song = std::make_shared<const Song>(m_document.song()), search = m_search](Progress&) {
        const BackgroundFinder finder(search);
        BackgroundPlan plan(*song, finder);
        QStringList watched;
        for (const BackgroundPlace& place : finder.placesFor(SegmentKind::Background)) {
            watched += place.folder;
        }
        for (const auto& [path, file] : filesOf(plan)) {
            watched += path;
        }
        watched.removeDuplicates();
        watched.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
        return std::pair(std::move(plan), watched);
    };
    m_planner.start(make,
                    [this](std::pair<BackgroundPlan, QStringList> made) { adopt(std::move(made.first), made.second); });
}

void SongBackgrounds::adopt(BackgroundPlan plan, const QStringList& watched)
{
    m_plan = std::move(plan);
    std::map<QString, FoundBackground> files = filesOf(m_plan);
    if (m_surveyed.empty() || !std::ranges::equal(std::views::keys(files), std::views::keys(m_surveyed))) {
        m_surveyed = std::move(files);
        if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
            m_watcher.removePaths(old);
        }
        if (!watched.isEmpty()) {
            m_watcher.addPaths(watched);
        }
        survey();
    }
    report();
}

void SongBackgrounds::survey()
{
    const auto open = [files = m_surveyed, old = m_survey, production = production()](Progress& progress) {
        Survey survey;
        for (const auto& [path, file] : files) {
            progress.throwIfCancelled();
            const QString stamp = theme::stampOf(path);
            const bool isSame = old.value(path).stamp == stamp && !isActor(file.type);
            survey[path] = isSame ? old[path] : Known{stamp, inspect(file, production, progress)};
        }
        return survey;
    };
    m_surveyor.start(open, [this](Survey survey) {
        m_survey = std::move(survey);
        report();
    });
}

void SongBackgrounds::report()
{
    std::vector<Diagnostic> problems;
    for (const auto& [path, file] : m_surveyed) {
        if (const MediaFacts* facts = factsOf(path)) {
            // Notes are about the preview and not the song, so only the Inspector gives them.
            for (const Diagnostic& problem : facts->problems) {
                if (problem.severity != Severity::Note) {
                    problems.push_back(
                        {Severity::Warning, problem.code, problem.message, problem.file, problem.line, problem.column});
                }
            }
            if (!facts->failure.isEmpty()) {
                problems.push_back({Severity::Warning, "background-broken", facts->failure, path});
            }
        }
    }
    for (const Shot& shot : m_plan.shots(SegmentKind::Foreground)) {
        const QString& path = shot.reels[0].found.path;
        const MediaFacts* facts = factsOf(path);
        const auto isListed = [&](const Diagnostic& problem) { return problem.file == path; };
        if (facts && facts->problems.empty() && (!isActor(shot.reels[0].found.type) || facts->length == Seconds()) &&
            std::ranges::none_of(problems, isListed)) {
            problems.push_back({Severity::Warning, "foreground-hidden",
                                tr("The game hides this foreground at once. It shows one only while its tweens last."),
                                path});
        }
    }
    m_document.setMediaProblems(std::move(problems));
    emit changed();
}

} // namespace footwork
