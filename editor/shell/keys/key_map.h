#pragma once

#include "editor/shell/editor.h"

#include <QAction>
#include <QPointer>

class QMenuBar;

namespace footwork {

using Keys = QList<QKeySequence>;

struct BoundCommand {
    QPointer<QAction> action;
    /// `scope/id`. The scope is `window` for what all kinds of document share, and otherwise the kind, such as `chart`.
    QString id;
    /// With the menus that lead to it.
    QString name;
};

/// Gives the window's commands their keys: the user's choice, else the preset's, else their own.
/// A key that the preset gives to one command is taken from any other that has it as its own.
class KeyMap : public QObject {
    Q_OBJECT

public:
    KeyMap(Settings& settings, QObject* parent);

    /// Takes over the commands that are in the window now. `editor` is null on the start page.
    void adopt(const QMenuBar& menus, const Editor* editor);
    const std::vector<BoundCommand>& commands() const { return m_commands; }

    bool isCustom(const BoundCommand& command) const { return m_custom.contains(command.id); }
    void rebind(const BoundCommand& command, const Keys& keys);
    void reset(const BoundCommand& command);
    /// In every kind of document.
    void resetAll();

    /// The other commands that one of this one's keys would work as well. Such a key works neither.
    std::vector<const BoundCommand*> rivalsOf(const BoundCommand& command) const;

signals:
    void changed();

private:
    void store(const QMap<QString, QString>& custom);
    void followSettings();
    void apply();

    Settings& m_settings;
    std::vector<BoundCommand> m_commands;
    QString m_preset;
    QMap<QString, QString> m_custom;
};

/// All its keys, as the user reads them.
QString keysText(const QAction& action);
/// How lists of commands are searched.
bool hasAllWords(const QString& text, const QString& search);

/// Such as " (Ctrl+K)", for the end of a tool tip.
QString keyNote(const QList<QAction*>& actions);

/// For a hint: the key that the command has now in the widget's window, or its name if it has none.
QString keyOf(const QWidget& widget, const QString& id);
/// Runs `describe` when the widget appears, and when keys change while it is shown.
void followKeys(QWidget& widget, std::function<void()> describe);

/// Keeps the widget's tool tip at the text, followed by the keys that the actions have at the time.
void tellKeys(QWidget& widget, const QString& text, const QList<QAction*>& actions);

} // namespace footwork
