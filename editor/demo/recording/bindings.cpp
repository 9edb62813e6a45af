#include "editor/demo/recording/bindings.h"

#include "core/text/text.h"

namespace footwork::demo {
namespace {

GameButton buttonFor(Key key, const QByteArray& name, QStringList keyboard, QStringList controller)
{
    return {static_cast<int>(key),    nameOf(key),         "demo/keyboard" + name,
            "demo/controller" + name, std::move(keyboard), std::move(controller)};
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

Bindings::Bindings(Settings& settings)
    : ControlBindings(settings, {buttonFor(Key::Left, "Left", {"Left"}, {"dpleft", "-leftx"}),
                                 buttonFor(Key::Right, "Right", {"Right"}, {"dpright", "+leftx"}),
                                 buttonFor(Key::Jump, "Jump", {"Shift", "Z", "Up"}, {"a"})})
{
}

std::optional<Key> Bindings::keyOf(Device device, const QString& control) const
{
    const std::optional<int> code = codeOf(device, control);
    return code ? std::optional(static_cast<Key>(*code)) : std::nullopt;
}

} // namespace footwork::demo
