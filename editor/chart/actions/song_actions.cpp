#include "core/chart/difficulty.h"
#include "core/chart/edits/chart_edits.h"
#include "core/text/text.h"
#include "editor/chart/actions/chart_actions.h"
#include "editor/chart/conversions.h"
#include "editor/chart/osu_export.h"

#include <QMenu>

namespace footwork {
namespace {

/// Dance and pump types at the top, and the other games' in a menu of their own.
QMenu* makeNewChartMenu(const ActionKit& kit)
{
    QMenu* menu = kit.menu(Text::tr("&New Chart"), {});
    QMenu* others = kit.menu(Text::tr("Other Games"), {});
    for (const StepsType& type : stepsTypes()) {
        const auto add = [&document = kit.state.document, &type] {
            document.edit({Text::tr("Add %1 chart").arg(type.name), {}, ChartIndex(document.song().charts.size())},
                          [&type](Transaction& edit) { addChart(edit, type); });
        };
        (type.arrows.empty() ? others : menu)->addAction(kit.action({type.name, type.name}, add));
    }
    menu->addMenu(others);
    return menu;
}

void stepChart(ChartDocument& document, qsizetype steps)
{
    if (const qsizetype count = std::ssize(document.song().charts); count > 0) {
        const ChartIndex chart = document.chart();
        const qsizetype outside = steps > 0 ? -1 : count;
        const qsizetype from = chart ? static_cast<qsizetype>(*chart) : outside;
        document.showChart(static_cast<std::size_t>((from + steps + count) % count));
    }
}

void duplicate(ChartDocument& document)
{
    const std::size_t chart = document.chart().value_or(0);
    const QString name = describeChart(document.song().charts.at(chart), document.song().format());
    document.edit({Text::tr("Duplicate %1").arg(name), {}, ChartIndex(chart + 1)},
                  [chart](Transaction& edit) { duplicateChart(edit, chart); });
}

void remove(const ActionKit& kit)
{
    ChartDocument& document = kit.state.document;
    const std::size_t chart = document.chart().value_or(0);
    const QString name = describeChart(document.song().charts.at(chart), document.song().format());
    const ChartIndex neighbour = chart > 0 ? chart - 1 : 0;
    document.edit({Text::tr("Delete %1").arg(name), {}, neighbour},
                  [chart](Transaction& edit) { deleteChart(edit, chart); });
    kit.editor.notices().mention("edit", Text::tr("%1 is deleted. Undo brings it back.").arg(name));
}

} // namespace

QList<QAction*> makeFileActions(const ActionKit& kit)
{
    ChartDocument& document = kit.state.document;
    return {
        kit.enabledWhen(
            [&document] {
                return document.song().format() == Format::Sm || document.song().version < chartNameVersion;
            },
            kit.action({"file.toSsc", Text::tr("Convert to .ssc")},
                       [kit] { convertDocument(kit.state.document, Format::Ssc, &kit.editor); })),
        kit.enabledWhen([&document] { return document.song().format() == Format::Ssc; },
                        kit.action({"file.toSm", Text::tr("Convert to .sm…")},
                                   [kit] { convertDocument(kit.state.document, Format::Sm, &kit.editor); })),
        kit.enabledWhen([&document] { return !document.song().playableCharts().empty(); },
                        kit.action({"file.toOsu", Text::tr("Export to osu!mania…")},
                                   [kit] { exportToOsu(kit.state.document, kit.editor.notices()); })),
        kit.enabledWhen([&document] { return !document.isNew(); }, makeEncodingMenu(kit.editor)->menuAction()),
        kit.action({"file.findMusic", Text::tr("F&ind Music…")}, [kit] { kit.state.music.find(); }),
    };
}

QList<QAction*> makeChartActions(const ActionKit& kit)
{
    ChartDocument& document = kit.state.document;
    const auto hasChart = [&document] { return document.chart().has_value(); };
    const auto showPanel = [kit](const char* id) { return [kit, id] { emit kit.editor.panelWanted(id, true); }; };
    QMenu* newChart = makeNewChartMenu(kit);
    const auto showNewChart = [kit, newChart] {
        const QWidget* button = kit.editor.window()->childAt(kit.editor.window()->mapFromGlobal(QCursor::pos()));
        newChart->popup(button && button->inherits("QToolButton") ? QCursor::pos()
                                                                  : kit.timeline.mapToGlobal(QPoint()));
        newChart->setActiveAction(newChart->actions().front());
    };
    QAction* add = kit.timelineAction({"chart.add", Text::tr("&Add a Chart…"), "Shift+N", "add"}, showNewChart);
    return {
        add,
        kit.enabledWhen(hasChart, kit.action({"chart.duplicate", Text::tr("&Duplicate Chart"), "Ctrl+D", "duplicate"},
                                             [&document] { duplicate(document); })),
        kit.enabledWhen(hasChart,
                        kit.action({"chart.delete", Text::tr("De&lete Chart"), "", "delete"}, [kit] { remove(kit); })),
        kit.separator(),
        kit.action({"chart.previous", Text::tr("&Previous Chart"), "F5"}, [&document] { stepChart(document, -1); }),
        kit.action({"chart.next", Text::tr("&Next Chart"), "F6"}, [&document] { stepChart(document, 1); }),
        kit.timelineAction({"chart.list", Text::tr("Chart Lis&t"), "Shift+L"}, showPanel("charts")),
        kit.separator(),
        kit.timelineAction({"chart.properties", Text::tr("&Chart Properties"), "Shift+C"}, showPanel("chart")),
        kit.timelineAction({"song.properties", Text::tr("&Song Properties"), "Shift+P"}, showPanel("song")),
    };
}

} // namespace footwork
