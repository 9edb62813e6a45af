#include "editor/shell/actions.h"

#include "editor/shell/icons.h"
#include "editor/shell/mishaps.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QWidgetAction>

namespace footwork {

void commitTyping()
{
    if (const QPointer<QWidget> focus = QApplication::focusWidget();
        qobject_cast<QLineEdit*>(focus) || qobject_cast<QComboBox*>(focus)) {
        focus->clearFocus();
        if (focus && focus->isVisible()) {
            focus->setFocus();
        }
    }
}

QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run)
{
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    if (spec.text.contains("(&")) {
        action->setIconText(plainText(*action));
        action->setToolTip(plainText(*action));
    }
    if (*spec.keys != '\0') {
        action->setShortcuts(QKeySequence::listFromString(spec.keys));
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    if (spec.icon) {
        action->setIcon(icon(spec.icon));
        action->setIconVisibleInMenu(false);
    }
    QObject::connect(action, &QAction::triggered, owner, &commitTyping);
    // Qt's menus are left half open by an exception that passes through them.
    QObject::connect(action, &QAction::triggered, owner, [run = std::move(run)] { survive(run); });
    return action;
}

QAction* makeToggle(QObject* owner, const ActionSpec& spec, Settings& settings, const Setting<bool>& setting)
{
    QAction* action = makeAction(owner, spec, [&settings, setting] { settings.set(setting, !settings.get(setting)); });
    action->setCheckable(true);
    const auto follow = [action, &settings, setting] { action->setChecked(settings.get(setting)); };
    QObject::connect(&settings, &Settings::changed, action, follow);
    follow();
    return action;
}

QAction* makeSeparator(QObject* owner)
{
    auto* action = new QAction(owner);
    action->setSeparator(true);
    return action;
}

QAction* makeListAction(QObject* owner, QComboBox* list, const char* name, const QString& tip)
{
    list->setObjectName(name);
    list->setToolTip(tip);
    list->setAccessibleName(tip);
    list->setFocusPolicy(Qt::TabFocus);
    list->setMaxVisibleItems(16);
    auto* holder = new QWidgetAction(owner);
    holder->setDefaultWidget(list);
    return holder;
}

QString plainText(const QAction& action)
{
    // Japanese and Korean add the letter in brackets.
    static const QRegularExpression mnemonic(R"(\s*\(&\w\)|&(.))");
    return action.text().replace(mnemonic, "\\1");
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace footwork
