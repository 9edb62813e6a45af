#pragma once

#include "core/chart/edits/tag_edits.h"
#include "editor/chart/chart_document.h"
#include "editor/demo/demo_document.h"
#include "editor/pack/pack_document.h"
#include "editor/theme/theme_document.h"

#include <QRegularExpression>

// A small document of each kind, which holds one number that says how far it has been edited.
namespace footwork {

/// The kind goes by the name's suffix.
inline QByteArray specimenText(const QString& name, int number)
{
    const QByteArray mark = "edit" + QByteArray::number(number);
    if (name.endsWith(".sm")) {
        return "#TITLE:" + mark + ";\r\n#BPMS:0=120;\r\n#NOTES:dance-single::Hard:5::\r\n0000\r\n;\r\n";
    }
    return name.endsWith(".ini") ? "// " + mark + "\n[Common]\nA=1\n"
                                 : "&userdata=\n$" + mark + "###" + QByteArray(713, '0') + "|5^60,566#\n";
}

inline int numberIn(const QString& text)
{
    const QRegularExpressionMatch match = QRegularExpression("edit(\\d+)").match(text);
    return match.hasMatch() ? match.captured(1).toInt() : -1;
}

inline int numberIn(const Document& document)
{
    if (const auto* pack = qobject_cast<const PackDocument*>(&document)) {
        return numberIn(pack->pack().songs.back().current->tags.value("TITLE"));
    }
    return numberIn(QString::fromStdString(document.snapshot()().bytes));
}

inline void setNumber(Document& document, int number)
{
    const QString mark = "edit" + QString::number(number);
    if (auto* chart = qobject_cast<ChartDocument*>(&document)) {
        chart->edit({mark}, [&](Transaction& edit) { setTag(edit, {}, "TITLE", mark); });
    } else if (auto* metrics = qobject_cast<theme::ThemeDocument*>(&document)) {
        metrics->change(mark, Splice{{3, metrics->snapshot()().bytes.find('\n')}, mark.toStdString()});
    } else if (auto* levels = qobject_cast<demo::DemoDocument*>(&document)) {
        levels->setField(demo::RecordField::Name, mark);
    } else {
        dynamic_cast<PackDocument&>(document).edit(
            mark, 1, [mark](const PackEdits& edits) { return edits.setTag(edits.allSongs(), "TITLE", mark); });
    }
}

} // namespace footwork
