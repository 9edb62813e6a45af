#include "editor/shell/controls/control_bindings.h"

#include <QKeySequence>

namespace footwork {
namespace {

Setting<QStringList> settingOf(Device device, const GameButton& button)
{
    if (device == Device::Keyboard) {
        return {button.keyboardSetting.constData(), button.keyboard};
    }
    return {button.controllerSetting.constData(), button.controller};
}

} // namespace

QString ControlBindings::controlOf(int qtKey)
{
    // QKeySequence has no names for modifiers on their own.
    switch (qtKey) {
    case Qt::Key_Shift:
        return "Shift";
    case Qt::Key_Control:
        return "Ctrl";
    case Qt::Key_Alt:
        return "Alt";
    case Qt::Key_Meta:
        return "Meta";
    default:
        return QKeySequence(qtKey).toString();
    }
}

QString ControlBindings::controlOf(const ControlChange& change) const
{
    return m_tellsPadsApart && change.place > 0 ? QString("%1:%2").arg(change.place + 1).arg(change.control)
                                                : change.control;
}

QStringList ControlBindings::controls(Device device, const GameButton& button) const
{
    return m_settings->get(settingOf(device, button));
}

std::optional<int> ControlBindings::codeOf(Device device, const QString& control) const
{
    const auto found = std::ranges::find_if(
        m_buttons, [&](const GameButton& button) { return controls(device, button).contains(control); });
    return found == m_buttons.end() ? std::nullopt : std::optional(found->code);
}

void ControlBindings::bind(Device device, int code, const QString& control)
{
    for (const GameButton& button : m_buttons) {
        QStringList kept = controls(device, button);
        kept.removeAll(control);
        m_settings->set(settingOf(device, button), button.code == code ? QStringList(control) : kept);
    }
}

void ControlBindings::reset()
{
    for (const Device device : {Device::Keyboard, Device::Controller}) {
        for (const GameButton& button : m_buttons) {
            const Setting<QStringList> setting = settingOf(device, button);
            m_settings->set(setting, setting.standard);
        }
    }
}

} // namespace footwork
