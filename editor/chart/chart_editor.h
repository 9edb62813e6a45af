#pragma once

#include "editor/chart/chart_state.h"
#include "editor/shell/workspace.h"

namespace footwork {

class GameView;
class TimelineView;

/// The tab of one simfile: puts its timeline, panels and commands together.
class ChartEditor : public Editor {
    Q_OBJECT

public:
    ChartEditor(std::unique_ptr<ChartDocument> document, const WorkspaceContext& context);
    ~ChartEditor() override;

    Document& document() override { return m_state.document; }
    const Chrome& chrome() const override { return m_chrome; }
    QStringList status() const override;
    void showProblem(const Diagnostic& problem) override;
    QJsonObject workInHand() const override;
    void takeUp(const QJsonObject& work) override;

    ChartState& state() { return m_state; }
    TimelineView& timeline() { return *m_timeline; }
    GameView& gameView() { return *m_gameView; }

private:
    void makeSurface();
    void makeChrome(const WorkspaceContext& context);
    void reportRefusal(const Diagnostic& cause, const std::function<void()>& retry);
    void reportSavePath();

    ChartState m_state;
    TimelineView* m_timeline;
    GameView* m_gameView;
    Chrome m_chrome;
};

} // namespace footwork
