#pragma once

#include "editor/shell/settings.h"

#include <QHash>

namespace footwork {

/// The keys that another editor's users expect, where they differ from the commands' own.
struct KeyPreset {
    QString id;
    QString name;
    /// By `scope/id`, written as in an ActionSpec.
    QHash<QString, QString> keys;
    /// Shift with a column's key draws a roll, and places no mine.
    bool shiftDrawsRolls = false;
    /// A right click opens a menu, and keeps the selection.
    bool hasContextMenu = false;
};

const std::vector<KeyPreset>& keyPresets();

/// The first one when the settings name none that exists.
const KeyPreset& chosenKeyPreset(const Settings& settings);
void chooseKeyPreset(Settings& settings, const QString& id);

} // namespace footwork
