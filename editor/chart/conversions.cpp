#include "editor/chart/conversions.h"

#include "core/chart/formats/convert.h"
#include "core/chart/formats/song_file.h"
#include "core/text/text.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/waiting.h"

namespace footwork {

bool convertDocument(ChartDocument& document, Format format, QWidget* parent)
{
    const QString suffix = suffixOf(format);
    try {
        const Song before = document.song();
        Conversion conversion;
        waitFor(parent, Text::tr("Converting…"), [&](const Progress& progress) {
            conversion = format == Format::Ssc ? convertToSsc(before) : convertToSm(before);
            progress.throwIfCancelled();
        });
        if (!conversion.losses.isEmpty() && !ask(parent, Text::tr("Convert to .%1, and lose this?").arg(suffix),
                                                 "• " + conversion.losses.join("\n• "), {Text::tr("&Convert")})) {
            return false;
        }
        return document.edit({Text::tr("Convert to .%1").arg(suffix)},
                             [song = std::move(conversion.song)](Transaction& edit) { edit.setSong(song); });
    } catch (const Failure& failure) {
        showFailure(parent, Text::tr("The song was not converted."), failure.diagnostic());
    } catch (const Cancelled&) {
        return false;
    }
    return false;
}

} // namespace footwork
