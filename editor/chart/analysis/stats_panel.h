#pragma once

#include "core/chart/analysis/statistics.h"
#include "editor/chart/actions/chart_actions.h"
#include "editor/shell/form_panel.h"

namespace footwork {

/// The figures of the chart on show. They are worked out only while the panel can be seen.
class StatsPanel : public FormPanel {
    Q_OBJECT

public:
    explicit StatsPanel(const ActionKit& kit);

protected:
    QString shape() const override;
    void build() override;

private:
    void recount();
    void addCounts();
    void addFeet();
    void addCopyable(const char* id, const QString& label, std::function<QString()> text);

    ChartState& m_state;
    Editor& m_editor;
    ChartStatistics m_statistics;
    /// Why the song cannot be saved, and so has no hash.
    QString m_failure;
    bool m_isOutdated = true;
    Worker m_worker;
};

} // namespace footwork
