#pragma once

#include "core/chart/generators/thinning.h"
#include "editor/chart/chart_state.h"

namespace footwork {

enum class GeneratorJob { Stream, Fill, Thin };

/// What a generator made, on trial: it is in the chart to be seen, heard and played, as one step of the history that
/// each new try replaces. Any other edit, a save, or a try on another selection keeps it.
class GeneratorDraft : public QObject {
    Q_OBJECT

public:
    GeneratorDraft(ChartState& state, NoticeBar& notices);

    bool isOpen() const { return m_trial.has_value(); }
    /// What came of the last try.
    const QString& report() const { return m_report; }

    /// With the options that are in the settings.
    void generate(GeneratorJob job);
    void keep();
    void discard();

signals:
    void changed();

private:
    /// The chart and the selection as they were before the first try.
    struct Trial {
        std::size_t chart;
        std::shared_ptr<const feet::Groundwork> ground;
        Excerpt selected;
        std::optional<Range<Row>> region;
        Row cursorRow;
        Gesture gesture;
        /// Whether the user has since selected something else.
        bool isLeftBehind = false;
    };

    std::weak_ptr<Progress> startJob(GeneratorJob job, const Trial& trial);
    void showPatterns(const QString& label, const feet::Patterned& patterned);
    void showThinned(const feet::Thinned& thinned);
    void revise(Trial& trial, const EditLabel& label, const EditFunction& function);
    void reselect(const Trial& trial, Excerpt items);
    void setReport(const QString& text);

    ChartState& m_state;
    NoticeBar& m_notices;
    std::optional<Trial> m_trial;
    QString m_report;
    bool m_isRevising = false;
    Worker m_worker;
};

} // namespace footwork
