#pragma once

#include "editor/chart/sync/sync_check.h"
#include "editor/chart/sync/tempo_finder.h"
#include "editor/shell/form_panel.h"

class QBoxLayout;

namespace footwork {

/// The steps of syncing a song, from top to bottom. Its buttons are the editor's sync actions.
class SyncPanel : public FormPanel {
    Q_OBJECT

public:
    SyncPanel(ChartState& state, const Editor& editor, TempoFinder& finder, SyncCheck& check);

protected:
    QString shape() const override { return {}; }
    void build() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Button {
        const char* action;
        QString text;
    };

    void addTimingRows();
    void addFinderRows();
    void addProposalList(QBoxLayout& section);
    /// Returns the section under them.
    QBoxLayout& addConventionRows();
    void addCheckRows();
    QBoxLayout& addSection();
    void showInView(QWidget* part, bool isShown);
    QWidget* buttonRow(std::initializer_list<Button> buttons) const;

    /// Runs `update` now, and whenever the sender has changed, for as long as `widget` lives.
    template <class Sender>
    static void follow(const Sender& sender, QWidget* widget, const std::function<void()>& update)
    {
        connect(&sender, &Sender::changed, widget, update);
        update();
    }

    ChartState& m_state;
    const Editor& m_editor;
    TempoFinder& m_finder;
    SyncCheck& m_check;
};

} // namespace footwork
