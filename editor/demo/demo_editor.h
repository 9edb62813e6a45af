#pragma once

#include "editor/demo/demo_state.h"
#include "editor/shell/workspace.h"
#include "preview/renderer.h"

#include <QTimer>

namespace footwork::demo {

class LevelList;
class LevelView;
class PianoRoll;
class SourceBox;

/// The tab of a file of N levels: the level above, then the verdict, then the piano roll beside the demo string.
class DemoEditor : public Editor {
    Q_OBJECT

public:
    DemoEditor(std::unique_ptr<DemoDocument> document, const WorkspaceContext& context);
    ~DemoEditor() override;

    Document& document() override { return m_state.document; }
    const Chrome& chrome() const override { return m_chrome; }
    QStringList status() const override;
    void showProblem(const Diagnostic& problem) override;
    QJsonObject workInHand() const override;
    void takeUp(const QJsonObject& work) override;

    DemoState& state() { return m_state; }
    /// Says it in the status line for a while. A notice would move the roll under the pointer as it came and went.
    void tell(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeSurface(QWidget* toolbox, QWidget* demoString);
    /// Returns the toolbox.
    QWidget* addBuilding(LevelList& levels);
    void connectState();
    void guardPendingText(const SourceBox* demoString, const SourceBox* levelText);

    DemoState m_state;
    LevelView* m_level;
    PianoRoll* m_roll;
    QWidget* m_surface = nullptr;
    std::vector<SourceBox*> m_sourceBoxes;
    Chrome m_chrome;
    QString m_told;
    QTimer m_toldTimer;
    /// The file as last saved, to tell when it is unchanged again once no text is pending.
    std::optional<std::string> m_savedText;
    std::shared_ptr<void> m_controllerTicket;
};

} // namespace footwork::demo
