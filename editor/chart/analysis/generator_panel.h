#pragma once

#include "editor/chart/actions/chart_actions.h"
#include "editor/chart/analysis/generator_draft.h"
#include "editor/shell/form_panel.h"

namespace footwork {

/// The generators' options, and the buttons that try, keep and discard what they make.
class GeneratorPanel : public FormPanel {
    Q_OBJECT

public:
    static constexpr const char* id = "generator";

    explicit GeneratorPanel(const ActionKit& kit);

    const QList<QAction*>& commands() const { return m_commands; }

protected:
    QString shape() const override;
    void build() override;
    void hideEvent(QHideEvent* event) override;

private:
    bool canGenerate() const;
    void choose(GeneratorJob job);
    /// The first try uses the seed as it is, and each further one the next.
    void tryAgain();
    QString advice() const;
    void addJobFields();
    void addNumber(const QString& label, const QString& unit, const Setting<int>& setting, int least, int most);
    void setOption(const Setting<int>& setting, int value);
    void addButtons();

    ChartState& m_state;
    GeneratorDraft m_draft;
    GeneratorJob m_job = GeneratorJob::Stream;
    QList<QAction*> m_commands;
};

} // namespace footwork
