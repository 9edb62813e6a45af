#include "editor/chart/actions/chart_actions.h"

#include <QMenu>

namespace footwork {
namespace {

QAction* following(const ActionKit& kit, QAction* action, const std::function<void()>& update)
{
    QObject::connect(&kit.state.document, &ChartDocument::changed, action, update);
    QObject::connect(&kit.state.document, &Document::saved, action, update);
    QObject::connect(&kit.state.selection, &Selection::changed, action, update);
    QObject::connect(&kit.state.playback, &Playback::loopChanged, action, update);
    QObject::connect(&kit.state.settings, &Settings::changed, action, update);
    QObject::connect(&kit.state.tools, &Tools::changed, action, update);
    QObject::connect(action, &QAction::triggered, action, update);
    update();
    return action;
}

} // namespace

QAction* ActionKit::action(const ActionSpec& spec, std::function<void()> run) const
{
    return makeAction(&editor, spec, std::move(run));
}

QAction* ActionKit::timelineAction(const ActionSpec& spec, std::function<void()> run) const
{
    QAction* made = action(spec, std::move(run));
    made->setShortcutContext(Qt::WidgetShortcut);
    timeline.addAction(made);
    return made;
}

QAction* ActionKit::toggle(const ActionSpec& spec, const Setting<bool>& setting) const
{
    return makeToggle(&editor, spec, state.settings, setting);
}

QMenu* ActionKit::menu(const QString& title, const QList<QAction*>& actions) const
{
    auto* made = new QMenu(title, &editor);
    made->addActions(actions);
    return made;
}

QAction* ActionKit::enabledWhen(std::function<bool()> rule, QAction* action) const
{
    return following(*this, action, [action, holds = std::move(rule)] { action->setEnabled(holds()); });
}

QAction* ActionKit::checkedWhen(std::function<bool()> rule, QAction* action) const
{
    action->setCheckable(true);
    return following(*this, action, [action, holds = std::move(rule)] { action->setChecked(holds()); });
}

} // namespace footwork
