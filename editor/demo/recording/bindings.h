#pragma once

#include "core/demo/input.h"
#include "editor/shell/controls/control_bindings.h"

#include <array>
#include <optional>

namespace footwork::demo {

/// The keys that a player holds. The trigger is derived.
inline constexpr std::array<Key, 3> playedKeys{Key::Left, Key::Right, Key::Jump};

QString nameOf(Key key);

/// Which controls work which of the game's keys.
class Bindings : public ControlBindings {
public:
    explicit Bindings(Settings& settings);

    std::optional<Key> keyOf(Device device, const QString& control) const;
};

} // namespace footwork::demo
