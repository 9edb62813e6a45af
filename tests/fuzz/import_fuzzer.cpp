#include "core/chart/clipboard/arrow_vortex.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/formats/foreign/osu_writer.h"
#include "core/chart/formats/song_file.h"
#include "tests/fuzz/song_trials.h"

namespace footwork {
namespace {

void tryPasting(const Clip& clip)
{
    static const Song blank =
        readSong({"#VERSION:0.83;#BPMS:0=120;#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n1000\n;"}).song;
    for (const PasteUnit unit : {PasteUnit::Rows, PasteUnit::Time}) {
        writeClipText(clip, unit, ClipDialect::ArrowVortex);
        Song song = blank;
        Transaction edit(song);
        const Placement placement = placed(clip, Row(48), unit, song.gameTimingOf(0).tempo());
        paste(edit, {0}, placement.items, placement.rows);
        tryImport(song);
    }
}

} // namespace

void fuzz(std::string_view name, const std::string& bytes)
{
    if (name.ends_with(".clip")) {
        const Clip clip = readClipText(QString::fromStdString(bytes));
        deserialiseClip(serialise(clip));
        tryPasting(clip);
    } else if (name.ends_with(".mime")) {
        tryPasting(deserialiseClip(QByteArray::fromStdString(bytes)));
    }
    for (const char* suffix : {".sma", ".ksf", ".osu"}) {
        if (name.ends_with(suffix)) {
            const ScratchFile file(QString("song") + suffix, bytes);
            const Song song = loadSong(file.path()).song;
            tryImport(song);
            for (const std::size_t index : song.playableCharts()) {
                exportOsu(song, index);
            }
        }
    }
}

} // namespace footwork
