#pragma once

#include "core/chart/gimmicks/catalogue.h"
#include "editor/chart/chart_state.h"
#include "editor/shell/form_panel.h"

namespace footwork {

/// The beats that a command acts on: a region up to its last mark, or selected items up to the snap line after them.
Range<Row> selectedSpan(const ChartState& state);

/// Tries a gimmick on the selection. It is in the song at once, as one step that each change of its values revises.
class GimmickPanel : public FormPanel {
    Q_OBJECT

public:
    explicit GimmickPanel(ChartState& state);

    /// `index` counts in gimmicks().
    void tryGimmick(std::size_t index);

protected:
    QString shape() const override;
    void build() override;

private:
    struct Trial {
        GimmickSite site;
        Gesture gesture;
    };

    bool isTrying() const { return m_trial && m_trial->gesture.hasStep && m_state.document.isLive(m_trial->gesture); }
    QString status() const;
    void addValueRow(std::size_t field);
    void addButtons();
    void apply();
    void discard();

    ChartState& m_state;
    std::size_t m_index = 0;
    std::vector<Gimmick::Values> m_values; ///< For each gimmick.
    std::optional<Trial> m_trial;
    bool m_isEditing = false;
};

} // namespace footwork
