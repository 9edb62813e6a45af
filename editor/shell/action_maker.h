#pragma once

#include "editor/shell/actions.h"
#include "editor/shell/editor.h"

namespace footwork {

/// Makes an editor's commands, so that each one's name, keys, effect and rule can be stated together.
struct ActionMaker {
    Editor& editor;
    Settings& settings;

    /// An action whose keys work anywhere in the window.
    QAction* action(const ActionSpec& spec, std::function<void()> run) const;
    /// An action whose keys work only in one widget, since lists and fields have uses for them too.
    QAction* actionIn(QWidget& widget, const ActionSpec& spec, std::function<void()> run) const;
    QAction* toggle(const ActionSpec& spec, const Setting<bool>& setting) const;
    QAction* separator() const { return makeSeparator(&editor); }
    QMenu* menu(const QString& title, const QList<QAction*>& actions) const;

    /// Keeps the action enabled, or checked, while the rule holds.
    QAction* enabledWhen(std::function<bool()> rule, QAction* action) const;
    QAction* checkedWhen(std::function<bool()> rule, QAction* action) const;

    /// Has the rules asked again whenever the signal is sent.
    template <class Sender, class Signal>
    void follow(const Sender& sender, Signal signal) const
    {
        QObject::connect(&sender, signal, &editor, &Editor::rulesChanged);
    }
};

} // namespace footwork
