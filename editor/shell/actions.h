#pragma once

#include "editor/shell/settings.h"

#include <QAction>

#include <functional>

class QComboBox;

namespace footwork {

struct ActionSpec {
    const char* id; ///< Stable, and the action's object name.
    QString text;
    const char* keys = ""; ///< Alternatives are separated by "; ".
    const char* icon = nullptr;
};

/// A field hands over its text when it loses the keyboard. This makes it do so now, before what it edits goes away.
void commitTyping();

/// The action commits any typing before it runs.
QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run);

/// An action that is checked while the setting is on, and switches it.
QAction* makeToggle(QObject* owner, const ActionSpec& spec, Settings& settings, const Setting<bool>& setting);

QAction* makeSeparator(QObject* owner);

/// Holds a drop-down list in a tool bar. The list leaves the keyboard where it is.
QAction* makeListAction(QObject* owner, QComboBox* list, const char* name, const QString& tip);

/// The action's text without its mnemonic mark.
QString plainText(const QAction& action);

/// Users' text for a menu item, tab or button, where `&` would mark a mnemonic.
QString withoutMnemonic(QString text);

} // namespace footwork
