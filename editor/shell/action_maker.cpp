#include "editor/shell/action_maker.h"

#include <QMenu>

namespace footwork {
namespace {

QAction* following(const Editor& editor, QAction* action, const std::function<void()>& update)
{
    QObject::connect(&editor, &Editor::rulesChanged, action, update);
    QObject::connect(action, &QAction::triggered, action, update);
    update();
    return action;
}

} // namespace

QAction* ActionMaker::action(const ActionSpec& spec, std::function<void()> run) const
{
    return makeAction(&editor, spec, std::move(run));
}

QAction* ActionMaker::actionIn(QWidget& widget, const ActionSpec& spec, std::function<void()> run) const
{
    QAction* made = action(spec, std::move(run));
    made->setShortcutContext(Qt::WidgetShortcut);
    widget.addAction(made);
    return made;
}

QAction* ActionMaker::toggle(const ActionSpec& spec, const Setting<bool>& setting) const
{
    return makeToggle(&editor, spec, settings, setting);
}

QMenu* ActionMaker::menu(const QString& title, const QList<QAction*>& actions) const
{
    auto* made = new QMenu(title, &editor);
    made->addActions(actions);
    return made;
}

QAction* ActionMaker::enabledWhen(std::function<bool()> rule, QAction* action) const
{
    return following(editor, action, [action, holds = std::move(rule)] { action->setEnabled(holds()); });
}

QAction* ActionMaker::checkedWhen(std::function<bool()> rule, QAction* action) const
{
    action->setCheckable(true);
    return following(editor, action, [action, holds = std::move(rule)] { action->setChecked(holds()); });
}

} // namespace footwork
