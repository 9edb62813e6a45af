#pragma once

#include "core/chart/backgrounds/plan.h"
#include "editor/chart/backgrounds/loading.h"
#include "editor/chart/chart_document.h"
#include "editor/shell/one_shot_timer.h"
#include "editor/shell/settings.h"
#include "editor/shell/worker.h"

#include <QFileSystemWatcher>

namespace footwork {

/// Keeps up, on workers, what the song's changes show and which of their files are broken.
class SongBackgrounds : public QObject {
    Q_OBJECT

public:
    SongBackgrounds(ChartDocument& document, const Settings& settings);

    const BackgroundPlan& plan() const { return m_plan; }
    const BackgroundSearch& search() const { return m_search; }
    /// Null until the file has been opened.
    const MediaFacts* factsOf(const QString& path) const;
    /// What its actors are told of the song.
    theme::Production production(QSizeF screen = {640, 480}) const;

    /// Why a file shows as a placeholder; empty when it does not.
    QString troubleWith(const Reel& reel) const;
    /// Which file a change's names lead to, or every place that was tried. Empty for other kinds of segment.
    QString explain(SegmentKind layer, const Segment& change) const;

signals:
    void changed();
    /// Names may lead elsewhere now, and what was read from files may be out of date.
    void filesChanged();

private:
    struct Known {
        QString stamp;
        MediaFacts facts;
    };
    using Survey = QHash<QString, Known>;

    void followEdit(Aspects aspects);
    void followSearch();
    void reread();
    void replan();
    void adopt(BackgroundPlan plan, const QStringList& watched);
    void survey();
    void report();
    QString explainName(SegmentKind layer, const QString& name) const;

    ChartDocument& m_document;
    const Settings& m_settings;
    BackgroundSearch m_search;
    BackgroundPlan m_plan;
    bool m_hadChanges = false;
    std::map<QString, FoundBackground> m_surveyed;
    Survey m_survey;
    OneShotTimer m_editPause;
    OneShotTimer m_filePause{std::chrono::milliseconds(300)};
    QFileSystemWatcher m_watcher;
    Worker m_planner;
    Worker m_surveyor;
};

} // namespace footwork
