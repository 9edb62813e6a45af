#include "editor/shell/keys/presets.h"

namespace footwork {
namespace {

Setting<QString> presetSetting()
{
    return {"keys/preset", keyPresets().front().id};
}

QHash<QString, QString> smeditorKeys()
{
    return {
        {"window/playback.louder", "Alt+Up"},
        {"window/playback.quieter", "Alt+Down"},
        {"chart/view.zoomIn", "Shift+Up; +; =; Ctrl++; Ctrl+="},
        {"chart/view.zoomOut", "Shift+Down; -; Ctrl+-"},
        {"chart/view.byBeat", "Shift+X; Shift+C"},
        {"chart/edit.paste", "Ctrl+Shift+V"},
        {"chart/edit.pasteMerging", "Ctrl+V"},
        {"chart/edit.pasteByTime", "Ctrl+Alt+Shift+V"},
        {"chart/edit.pasteByTimeMerging", "Ctrl+Alt+V"},
        {"chart/go.barUp", "PgUp; ;"},
        {"chart/go.barDown", "PgDown; '"},
        {"chart/go.previousStream", "Ctrl+Up"},
        {"chart/go.nextStream", "Ctrl+Down"},
        {"chart/playback.metronome", "Alt+F7"},
        {"chart/playback.noteTicks", "F7"},
        {"chart/timing.add", "Shift+T; T"},
        {"chart/timing.sync", "Shift+L"},
        {"chart/sync.slower", "Ctrl+F7"},
        {"chart/sync.faster", "Ctrl+F8; F8"},
        {"chart/preview.show", "Shift+V"},
        {"chart/transform.flip", "Shift+Y"},
        {"chart/play.testFromStart", "Shift+P"},
        {"chart/play.recordFromStart", "Shift+R"},
        {"chart/song.properties", "Shift+O"},
        {"chart/chart.properties", "Ctrl+Shift+C"},
        {"chart/chart.list", "Ctrl+Shift+O"},
    };
}

} // namespace

const std::vector<KeyPreset>& keyPresets()
{
    // The commands' own keys are ArrowVortex's.
    static const std::vector<KeyPreset> presets{{"arrowvortex", "ArrowVortex", {}},
                                                {"smeditor", "SMEditor", smeditorKeys(), true, true}};
    return presets;
}

const KeyPreset& chosenKeyPreset(const Settings& settings)
{
    const auto found = std::ranges::find(keyPresets(), settings.get(presetSetting()).toLower(), &KeyPreset::id);
    return found == keyPresets().end() ? keyPresets().front() : *found;
}

void chooseKeyPreset(Settings& settings, const QString& id)
{
    settings.set(presetSetting(), id);
}

} // namespace footwork
