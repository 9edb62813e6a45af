#include "core/text/text.h"
#include "editor/chart/actions/action_groups.h"
#include "editor/chart/chart_settings.h"
#include "editor/shell/keys/key_map.h"

#include <QComboBox>
#include <QInputDialog>

namespace footwork {
namespace {

/// A drop-down list for the tool bar, which leaves the keyboard in the timeline.
QComboBox* addList(QList<QAction*>& bar, const ActionKit& kit, const char* name, const QString& tip,
                   const QList<QAction*>& keyed)
{
    auto* list = new QComboBox;
    bar += makeListAction(&kit.editor, list, name, tip);
    tellKeys(*list, tip, keyed);
    return list;
}

void addSnapList(QList<QAction*>& bar, const ActionKit& kit)
{
    Cursor& cursor = kit.state.cursor;
    QComboBox* list =
        addList(bar, kit, "snap", Text::tr("Snap"), {findAction(kit, "snap.coarser"), findAction(kit, "snap.finer")});
    for (const int lines : quantisations) {
        list->addItem(Text::tr("Snap %1").arg(Snap(lines).name()), lines);
    }
    list->addItem(Text::tr("Custom…"));
    const auto follow = [list, &cursor] {
        list->setPlaceholderText(Text::tr("Snap %1").arg(cursor.snap().name()));
        list->setCurrentIndex(list->findData(cursor.snap().linesPerMeasure()));
    };
    QObject::connect(&cursor, &Cursor::snapChanged, list, follow);
    QObject::connect(list, &QComboBox::activated, list, [kit, list, follow] {
        if (const QVariant lines = list->currentData(); lines.isValid()) {
            kit.state.cursor.setSnap(Snap(lines.toInt()));
        } else {
            askForCustomSnap(kit);
            follow();
        }
    });
}

void addPenList(QList<QAction*>& bar, const ActionKit& kit)
{
    Tools& tools = kit.state.tools;
    QComboBox* list = addList(bar, kit, "pen", Text::tr("What the digit keys and the mouse place"),
                              {findAction(kit, "notes.previousType"), findAction(kit, "notes.nextType")});
    for (const auto& [type, name] : penChoices()) {
        list->addItem(name, static_cast<int>(type));
    }
    QObject::connect(&tools, &Tools::changed, list,
                     [list, &tools] { list->setCurrentIndex(list->findData(static_cast<int>(tools.pen().type))); });
    QObject::connect(list, &QComboBox::activated, list, [list, &tools] {
        tools.setPen({static_cast<NoteType>(list->currentData().toInt()), tools.pen().player});
    });
}

void addSpacingList(QList<QAction*>& bar, const ActionKit& kit)
{
    Settings& settings = kit.state.settings;
    QComboBox* list = addList(bar, kit, "spacing", Text::tr("What the timeline is spaced evenly by"),
                              {findAction(kit, "view.byBeat")});
    list->addItems({Text::tr("By time"), Text::tr("By beat")});
    const auto follow = [list, &settings] { list->setCurrentIndex(settings.get(settings::spacedByBeat) ? 1 : 0); };
    follow();
    QObject::connect(&settings, &Settings::changed, list, follow);
    QObject::connect(list, &QComboBox::activated, list,
                     [&settings](int index) { settings.set(settings::spacedByBeat, index == 1); });
}

} // namespace

QList<QAction*> makeToolBar(const ActionKit& kit)
{
    const auto existing = [&](const char* id) { return findAction(kit, id); };
    QList<QAction*> bar{existing("playback.loop"), existing("playback.metronome"), existing("playback.noteTicks"),
                        kit.separator()};
    addSnapList(bar, kit);
    addPenList(bar, kit);
    bar += {existing("notes.mouse"), kit.separator()};
    addSpacingList(bar, kit);
    return bar + QList{existing("view.zoomOut"), existing("view.zoomIn")};
}

void askForCustomSnap(const ActionKit& kit)
{
    bool isAccepted = false;
    Cursor& cursor = kit.state.cursor;
    const int lines = QInputDialog::getInt(&kit.editor, Text::tr("Custom Snap"), Text::tr("Lines to four beats:"),
                                           cursor.snap().linesPerMeasure(), 1, rowsPerMeasure, 1, &isAccepted);
    if (isAccepted) {
        cursor.setSnap(Snap(lines));
    }
}

} // namespace footwork
