#pragma once

#include "core/demo/input.h"
#include "editor/shell/settings.h"

#include <array>
#include <optional>

namespace footwork::demo {

/// The keys that a player holds. The trigger is derived.
inline constexpr std::array<Key, 3> playedKeys{Key::Left, Key::Right, Key::Jump};

QString nameOf(Key key);

enum class Device { Keyboard, Controller };

/// Which controls work which of the game's keys. A control is named as QKeySequence or SDL names it.
class Bindings {
public:
    explicit Bindings(Settings& settings) : m_settings(settings) {}

    static QString controlOf(int qtKey);

    QStringList controls(Device device, Key key) const;
    std::optional<Key> keyOf(Device device, const QString& control) const;
    /// Makes it the only control of that key on the device, and takes it from any other key.
    void bind(Device device, Key key, const QString& control);
    void reset();

private:
    Settings& m_settings;
};

} // namespace footwork::demo
