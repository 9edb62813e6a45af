#include "editor/demo/recording/bindings.h"

#include "core/text/text.h"

#include <QKeySequence>

namespace footwork::demo {
namespace {

Setting<QStringList> settingOf(Device device, Key key)
{
    const bool isKeyboard = device == Device::Keyboard;
    using Bound = Setting<QStringList>;
    switch (key) {
    case Key::Left:
        return isKeyboard ? Bound{"demo/keyboardLeft", {"Left"}} : Bound{"demo/controllerLeft", {"dpleft", "-leftx"}};
    case Key::Right:
        return isKeyboard ? Bound{"demo/keyboardRight", {"Right"}}
                          : Bound{"demo/controllerRight", {"dpright", "+leftx"}};
    default:
        return isKeyboard ? Bound{"demo/keyboardJump", {"Shift", "Z", "Up"}} : Bound{"demo/controllerJump", {"a"}};
    }
}

} // namespace

QString nameOf(Key key)
{
    switch (key) {
    case Key::Left:
        return Text::tr("Left");
    case Key::Right:
        return Text::tr("Right");
    case Key::Jump:
        return Text::tr("Jump");
    case Key::Trigger:
        break;
    }
    return Text::tr("Trigger");
}

QString Bindings::controlOf(int qtKey)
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

QStringList Bindings::controls(Device device, Key key) const
{
    return m_settings.get(settingOf(device, key));
}

std::optional<Key> Bindings::keyOf(Device device, const QString& control) const
{
    const auto* key = std::ranges::find_if(playedKeys, [&](Key k) { return controls(device, k).contains(control); });
    return key == playedKeys.end() ? std::nullopt : std::optional(*key);
}

void Bindings::bind(Device device, Key key, const QString& control)
{
    for (const Key other : playedKeys) {
        QStringList kept = controls(device, other);
        kept.removeAll(control);
        m_settings.set(settingOf(device, other), other == key ? QStringList(control) : kept);
    }
}

void Bindings::reset()
{
    for (const Device device : {Device::Keyboard, Device::Controller}) {
        for (const Key key : playedKeys) {
            const Setting<QStringList> setting = settingOf(device, key);
            m_settings.set(setting, setting.standard);
        }
    }
}

} // namespace footwork::demo
