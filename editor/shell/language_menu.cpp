#include "editor/shell/language_menu.h"

#include "core/text/languages.h"
#include "core/text/text.h"
#include "editor/shell/actions.h"
#include "editor/shell/main_window.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QPushButton>

namespace footwork {
namespace {

constexpr const char* restartProperty = "wantsRestart";

/// Empty for the system's.
Setting<QString> languageSetting()
{
    return {"appearance/language", {}};
}

void offerRestart(MainWindow& window)
{
    QMessageBox box(QMessageBox::NoIcon, "Footwork", Text::tr("The language changes when Footwork next starts."), {},
                    &window);
    const QPushButton* restart = box.addButton(Text::tr("&Restart Now"), QMessageBox::AcceptRole);
    box.addButton(Text::tr("&Later"), QMessageBox::RejectRole);
    box.exec();
    if (box.clickedButton() == restart && window.close()) {
        window.setProperty(restartProperty, true);
    }
}

} // namespace

void useChosenLanguage(const Settings& settings)
{
    useLanguage(settings.get(languageSetting()));
}

bool wantsRestart(const MainWindow& window)
{
    return window.property(restartProperty).toBool();
}

QMenu* makeLanguageMenu(MainWindow& window, Settings& settings)
{
    auto* menu = new QMenu(Text::tr("Lang&uage"), &window);
    auto* choices = new QActionGroup(menu);
    const QString chosen = settings.get(languageSetting());
    const auto add = [&, inUse = languageFor(chosen)](const QByteArray& id, const QString& name, const QString& code) {
        QAction* action = makeAction(menu, {id.constData(), name}, [&window, &settings, code, inUse] {
            settings.set(languageSetting(), code);
            if (languageFor(code) != inUse) {
                offerRestart(window);
            }
        });
        action->setCheckable(true);
        menu->addAction(choices->addAction(action));
        action->setChecked(code.isEmpty() || code == chosen);
    };
    add("language.system", Text::tr("As the &System"), {});
    for (const Language& language : languages) {
        add(QByteArray("language.") + language.code, language.name, language.code);
    }
    return menu;
}

} // namespace footwork
