#pragma once

#include "editor/shell/workspace.h"
#include "editor/theme/disk_watch.h"
#include "editor/theme/theme_state.h"

namespace footwork::theme {

class MetricsView;

/// The tab of a metrics.ini, a BGAnimation.ini or a Lua actor file: its text, beside the preview and the timeline.
class ThemeEditor : public Editor {
    Q_OBJECT

public:
    ThemeEditor(std::unique_ptr<ThemeDocument> document, ThemeMemory& memory, const WorkspaceContext& context);
    ~ThemeEditor() override;

    Document& document() override { return m_state.document; }
    const Chrome& chrome() const override { return m_chrome; }
    QStringList status() const override;
    void showLine(int line) override;
    QJsonObject workInHand() const override;
    void takeUp(const QJsonObject& work) override;

    ThemeState& state() { return m_state; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeSurface(std::shared_ptr<Renderer> renderer, const QList<QAction*>& artActions);
    void makePanels(const QList<QAction*>& definitionActions);
    void openDefinition(const QString& path, int line);
    void reportRefusals();
    void showFirstElement();

    ThemeState m_state;
    DiskWatch m_watch;
    MetricsView* m_text;
    QWidget* m_surface = nullptr;
    Chrome m_chrome;
    bool m_wasShown = false;
};

} // namespace footwork::theme
