#pragma once

#include "editor/shell/settings.h"
#include "preview/controllers.h"

#include <optional>

namespace footwork {

enum class Device { Keyboard, Controller };

/// Something that a player holds down in a game, and the controls that work it until the user chooses others.
struct GameButton {
    int code;
    QString name;
    /// The keys under which its controls are stored.
    QByteArray keyboardSetting;
    QByteArray controllerSetting;
    QStringList keyboard;
    QStringList controller;
};

/// Which controls work which of a game's buttons. A control is named as QKeySequence or `Controllers` names it.
class ControlBindings {
public:
    /// With `tellsPadsApart`, a control of the second controller has `2:` before its name.
    ControlBindings(Settings& settings, std::vector<GameButton> buttons, bool tellsPadsApart = false)
        : m_settings(&settings), m_buttons(std::move(buttons)), m_tellsPadsApart(tellsPadsApart)
    {
    }

    static QString controlOf(int qtKey);
    QString controlOf(const ControlChange& change) const;

    const std::vector<GameButton>& buttons() const { return m_buttons; }
    QStringList controls(Device device, const GameButton& button) const;
    std::optional<int> codeOf(Device device, const QString& control) const;
    /// Makes it the only control of that button on the device, and takes it from any other button.
    void bind(Device device, int code, const QString& control);
    void reset();

private:
    Settings* m_settings;
    std::vector<GameButton> m_buttons;
    bool m_tellsPadsApart;
};

} // namespace footwork
