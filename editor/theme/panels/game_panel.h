#pragma once

#include "editor/shell/form_panel.h"
#include "editor/theme/theme_state.h"

namespace footwork::theme {

/// What scripts are told about the players, the song and the preferences.
class GamePanel : public FormPanel {
    Q_OBJECT

public:
    explicit GamePanel(ThemeState& state);

protected:
    QString shape() const override { return {}; }
    void build() override;

private:
    ThemeState& m_state;
};

} // namespace footwork::theme
