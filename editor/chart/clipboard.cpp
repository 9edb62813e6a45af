#include "editor/chart/clipboard.h"

#include "core/chart/clipboard/arrow_vortex.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/transforms.h"
#include "editor/chart/selection_edits.h"
#include "editor/chart/stepping_settings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace footwork {
namespace {

const char* mimeTypeOf(PasteUnit unit)
{
    return unit == PasteUnit::Rows ? "application/x-footwork-clip-1" : "application/x-footwork-clip-by-time-1";
}

/// Throws a refusal when the clipboard has nothing for a chart.
Clip readClipboard()
{
    Clip clip;
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
        if (data->hasFormat(mimeTypeOf(PasteUnit::Time))) {
            clip = deserialiseClip(data->data(mimeTypeOf(PasteUnit::Time)));
            clip.items = {};
        } else {
            clip = deserialiseClip(data->data(mimeTypeOf(PasteUnit::Rows)));
        }
        clip = clip.isEmpty() ? readClipText(data->text()) : clip;
    }
    if (clip.isEmpty()) {
        throw Failure("refused", Text::tr("The clipboard holds no notes or segments."));
    }
    return clip;
}

} // namespace

void copySelection(const ChartState& state, PasteUnit unit)
{
    if (state.selection.items().isEmpty()) {
        return;
    }
    // A region keeps the gaps at its ends.
    const Clip clip = clipOf(state.selection.items(), state.selection.rows(), state.document.timing().tempo());
    const bool isForSmeditor = state.settings.get(settings::copiesForSmeditor);
    auto* data = new QMimeData;
    data->setData(mimeTypeOf(clip.timed.empty() ? PasteUnit::Rows : unit), serialise(clip));
    data->setText(writeClipText(clip, unit, isForSmeditor ? ClipDialect::Smeditor : ClipDialect::ArrowVortex));
    QGuiApplication::clipboard()->setMimeData(data);
}

void cutSelection(ChartState& state)
{
    copySelection(state);
    deleteSelection(state);
}

void pasteAtCursor(ChartState& state, NoticeBar& notices, PasteMode mode, PasteUnit unit)
{
    ChartDocument& document = state.document;
    const Row row = state.cursor.row();
    Placement placement;
    try {
        placement = placed(readClipboard(), row, unit, document.timing().tempo());
    } catch (const Failure& failure) {
        emit document.refused(failure.diagnostic(), [] {});
        return;
    }
    const Excerpt& items = placement.items;
    const auto cleared = mode == PasteMode::Replace ? std::optional(placement.rows) : std::nullopt;
    const Target target = document.target();
    if (!document.edit({Text::tr("Paste %1").arg(describeItems(items)), row},
                       [=](Transaction& edit) { paste(edit, target, items, cleared); })) {
        return;
    }
    selectWhatIsThere(state, items);
    if (const Collisions crowded = collisionsOf({}, {}, items.notes); crowded.count > 0) {
        notices.post({"edit", Severity::Warning,
                      Text::tr("At this tempo the pasted notes do not all fit: %1").arg(describeCollisions(crowded))});
    }
}

} // namespace footwork
