#include "editor/shell/help/help_actions.h"

#include "core/text/text.h"
#include "editor/shell/actions.h"
#include "editor/shell/command_palette.h"
#include "editor/shell/editor_kind.h"
#include "editor/shell/help/manual.h"
#include "editor/shell/help/shortcut_sheet.h"
#include "editor/shell/main_window.h"

#include <QMenuBar>
#include <QMessageBox>

namespace footwork {
namespace {

/// There is one of each of these windows, made when it is first wanted.
template <class Window, class... Arguments>
Window& raised(MainWindow& parent, Arguments&... arguments)
{
    auto* window = parent.findChild<Window*>(QString(), Qt::FindDirectChildrenOnly);
    window = window ? window : new Window(arguments..., &parent);
    window->show();
    window->raise();
    window->activateWindow();
    return *window;
}

void showManual(MainWindow& window)
{
    const Editor* editor = window.currentEditor();
    raised<Manual>(window).showPage(editor ? kindOf(*editor) + "s.md" : "window.md");
}

void showAbout(MainWindow& window)
{
    const QStringList paragraphs{
        Text::tr("An editor of StepMania charts and themes, and of N demos."),
        Text::tr("Free software under the GNU General Public License, version 3 or later. It comes with no warranty."),
        Text::tr("The Spanish, Japanese and Korean texts are machine translations, and may be wrong."),
        Text::tr("It runs on Qt %1.").arg(qVersion())};
    QMessageBox::about(&window, Text::tr("About Footwork"),
                       "<h3>Footwork " FOOTWORK_VERSION "</h3><p>" + paragraphs.join("<p>"));
}

} // namespace

QList<QAction*> makeHelpActions(MainWindow& window, const KeyMap& keys, QAction& editKeys)
{
    return {makeAction(&window, {"help.manual", Text::tr("&Manual"), "Shift+F1"}, [&] { showManual(window); }),
            makeAction(&window, {"help.shortcuts", Text::tr("&Shortcut Sheet"), "Ctrl+/"},
                       [&] { raised<ShortcutSheet>(window, keys, editKeys); }),
            makeAction(&window, {"help.commands", Text::tr("Find a &Command…"), "Ctrl+Shift+P; F1"},
                       [&] { (new CommandPalette(window.menuBar()->actions(), &window))->show(); }),
            makeSeparator(&window),
            makeAction(&window, {"help.about", Text::tr("&About Footwork")}, [&] { showAbout(window); })};
}

} // namespace footwork
