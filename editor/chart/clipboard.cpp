#include "editor/chart/clipboard.h"

#include "core/chart/clipboard/arrow_vortex.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/transforms.h"
#include "editor/chart/chart_settings.h"
#include "editor/chart/selection_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace footwork {
namespace {

const char* mimeTypeOf(PasteUnit unit)
{
    return unit == PasteUnit::Rows ? "application/x-footwork-clip-1" : "application/x-footwork-clip-by-time-1";
}

/// Holds the clip itself, and writes it out only when another program asks for it.
class ClipData : public QMimeData {
public:
    ClipData(Clip clip, PasteUnit unit, ClipDialect dialect) : m_clip(std::move(clip)), m_unit(unit), m_dialect(dialect)
    {
    }

    const Clip& clip() const { return m_clip; }

    QStringList formats() const override
    {
        return {mimeTypeOf(m_clip.timed.empty() ? PasteUnit::Rows : m_unit), "text/plain"};
    }

protected:
    QVariant retrieveData(const QString& format, QMetaType /*type*/) const override
    {
        if (format == "text/plain") {
            return writeClipText(m_clip, m_unit, m_dialect);
        }
        return hasFormat(format) ? serialise(m_clip) : QVariant();
    }

private:
    Clip m_clip;
    PasteUnit m_unit;
    ClipDialect m_dialect;
};

/// Throws a refusal when the clipboard has nothing for a chart.
Placement placedFromClipboard(Row row, PasteUnit unit, const TempoMap& tempo)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const bool isTimed = data && data->hasFormat(mimeTypeOf(PasteUnit::Time));
    if (const auto* own = dynamic_cast<const ClipData*>(data)) {
        return placed(own->clip(), row, isTimed ? PasteUnit::Time : unit, tempo);
    }
    Clip clip = deserialiseClip(data ? data->data(mimeTypeOf(isTimed ? PasteUnit::Time : PasteUnit::Rows)) : "");
    if (data && clip.isEmpty()) {
        clip = readClipText(data->text());
    }
    if (clip.isEmpty()) {
        throw Failure("refused", Text::tr("The clipboard holds no notes or segments."));
    }
    return placed(clip, row, isTimed ? PasteUnit::Time : unit, tempo);
}

} // namespace

void copySelection(const ChartState& state, PasteUnit unit)
{
    if (state.selection.items().isEmpty()) {
        return;
    }
    // A region keeps the gaps at its ends.
    Clip clip = clipOf(state.selection.items(), state.selection.rows(), state.document.timing().tempo());
    const bool isForSmeditor = state.settings.get(settings::copiesForSmeditor);
    QGuiApplication::clipboard()->setMimeData(
        new ClipData(std::move(clip), unit, isForSmeditor ? ClipDialect::Smeditor : ClipDialect::ArrowVortex));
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
        placement = placedFromClipboard(row, unit, document.timing().tempo());
    } catch (const Failure& failure) {
        emit document.refused(failure.diagnostic(), [] {});
        return;
    }
    const auto items = std::make_shared<const Excerpt>(std::move(placement.items));
    const auto cleared = mode == PasteMode::Replace ? std::optional(placement.rows) : std::nullopt;
    const Target target = document.target();
    if (!document.edit({Text::tr("Paste %1").arg(describeItems(*items)), row},
                       [=](Transaction& edit) { paste(edit, target, *items, cleared); })) {
        return;
    }
    selectWhatIsThere(state, *items);
    if (const Collisions crowded = collisionsOf({}, {}, items->notes); crowded.count > 0) {
        notices.post({"edit", Severity::Warning,
                      Text::tr("At this tempo the pasted notes do not all fit: %1").arg(describeCollisions(crowded))});
    }
}

} // namespace footwork
