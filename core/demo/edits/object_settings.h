#pragma once

#include "core/demo/level.h"

#include <QStringList>

#include <functional>

// Objects and their values, in a level maker's words.
namespace footwork::demo {

QString nameOf(const Placement& object);

struct ObjectSetting {
    QString name;
    /// Empty for a number.
    QStringList choices;
    std::function<QString(const Placement&)> read;
    /// Throws a Failure that says what the value may be.
    std::function<void(Placement&, const QString&)> write;
    /// Whether it says where the object or its switch is.
    bool isPlace = false;
};

/// Those of a door with a switch begin with those of a plain one.
std::vector<ObjectSetting> settingsOf(const Placement& object);

} // namespace footwork::demo
