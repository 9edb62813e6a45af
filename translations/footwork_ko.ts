<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>footwork::AudioOutput</name>
    <message>
        <source>No sound device was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound device was lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::Audition</name>
    <message>
        <source>Sync to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 BPM</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::BackgroundPanel</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other files, the game’s folder and its order of search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the last one to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to place, or drag to a lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a picture, movie or animation folder on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::BeatTool</name>
    <message>
        <source>No sound starts near this beat. Point at where it should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to pin or unpin the beat, or drag it onto a sound. Shift ignores onsets, and Ctrl takes later beats along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::ChartDocument</name>
    <message>
        <source>%1 at beat %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::ChartEditor</name>
    <message>
        <source>Beat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing for player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoding the music: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patte&amp;rns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;onvert to .ssc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving writes %1, and leaves %2 as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::ChartList</name>
    <message>
        <source>own timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Song timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::CodeEditor</name>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::ControlsPanel</name>
    <message>
        <source>P%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hat ←</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hat →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hat ↑</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hat ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad ←</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad ↑</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick ←</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is plugged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, then press what should play this. Esc keeps it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::Convention</name>
    <message>
        <source>The song is in %1, but its pack’s Pack.ini says %2. The game will play it 9 ms off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ITG sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>null sync</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::CueState</name>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spellcard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::DensityView</name>
    <message>
        <source>Density graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes per second in each measure, with streams in colour. Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::DiffPanel</name>
    <message>
        <source>Saved File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No differences from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes since %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n more, which footwork-cli chart diff lists.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::Editor</name>
    <message>
        <source>%1 Playback runs without sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::ErrorPlot</name>
    <message>
        <source>Timing errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step’s error along the song. The dashed line is their mean. Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::GamePanel</name>
    <message>
        <source>Speed mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C-mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M-mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16:9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a wide screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::GameView</name>
    <message>
        <source>The game’s view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 combo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorDraft</name>
    <message>
        <source>Generating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes placed: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jack at beat %1 changes feet, to meet the notes around.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last is left out, so that the feet alternate into the next note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thin into a new chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2% of the steps. Its meter is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorPanel</name>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the rhythm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easier chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a &amp;Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try &amp;Patterns on the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try an &amp;Easier Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for a foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a new chart from this one’s strongest beats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a chart to thin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns need a dance single or double chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the selection’s rhythm, and chooses new arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a rhythm in any columns, and select it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the notes in the region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the notes from the cursor on. Or mark a region with %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::GimmickPanel</name>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimmick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On beats %1 to %2. Change a value to revise it; loop and play to watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For beats %1 to %2. Later notes keep their times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some beats first: drag a box, or press %1 at both ends.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::Inspector</name>
    <message>
        <source>“%1” is no colour. Type one such as #ff8000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names a section for NotITG. StepMania and ITGmania ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies modifiers for a while. The preview does not show them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to this chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to this chart’s own timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it starts, to the nearest 1/48 beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it starts, by the song’s timing. It may be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 0 falls this long before the music starts, so it is negative when the music starts first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start. Later changes go in the BPM lane. %1 opens the tools that find both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a segment in a lane to see its fields here, or an empty spot in a lane to place one.

Drag a box to select notes, or press %1 at both ends of a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at beat %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from beat %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move, or cut, copy or delete.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::KeyEditor</name>
    <message>
        <source>&amp;Keep It for This One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for a command, a key, or “conflict”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset A&amp;ll…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every command the preset’s keys again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the key for %1. Esc leaves it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shares a key with %1, so that key does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter or double-click to set a key. These are the commands of the kind of document that is in front; each kind keeps its own keys.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::KeyMap</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footwork opens these kinds of file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::Music</name>
    <message>
        <source>Find Music…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song names no music, so there is no waveform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The music, “%1”, is not in the song’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy It There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set music</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::NoticeBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::PackDocument</name>
    <message>
        <source>The songs have not been checked yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the songs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files written (%1):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not written (%1):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files written: %1. Not written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as they were (%1):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat edits after reloading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload, and Repeat My Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed on disk since they were edited here, and so not saved:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are changed. Save to write them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed. Select one song to see all of its problems.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::PackEditor</name>
    <message>
        <source>The pack has not been read yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Songs: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved files: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by title, artist, credit, file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fix All Certain Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix all certain problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Songs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected Songs from ITG to Null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected Songs from Null to ITG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Pack from ITG to Null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Pack from Null to ITG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the song as it is saved. Its pack’s tab has edits to it that are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a song that has music to hear its preview.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::PadView</name>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a dance single or double chart to see the feet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::PlayOverlay</name>
    <message>
        <source>%1 ms early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● Recording to %1s · Esc stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest · Esc stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 % · Combo %2 · Esc stops</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::PlayPanel</name>
    <message>
        <source>Whose timing windows and score the next playtest uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step was hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1 ms early, spread %2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1 ms late, spread %2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest from the cursor or in the marked region, by keyboard or dance pad. The score and the timing of each step show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spread is the standard deviation. If the mean is the same in songs that are in sync, add it to the latency in the Playback menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a chart to set what steps on its panels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::PlaySession</name>
    <message>
        <source>The marked region has no notes to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no notes to play from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::PreviewView</name>
    <message>
        <source>There is no preview, but you can still edit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::ShiftNotice</name>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes on beat %1 are now %2. The rest keep their times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes from beat %1 to %2 are now up to %3. The rest keep their times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes moved against the music: the last is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes after beat %1 are now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes after beat %1 drift: the last is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End It After a Measure and Compensate</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::SideCharts</name>
    <message>
        <source>Other charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a chart to edit it. Right-click to choose which are shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::SongBackgrounds</name>
    <message>
        <source>A random background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game picks from the player’s own movies or animations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the song’s background from returning after the last note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has no background, so the game shows its theme’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found. Tried, in order:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found in the song’s folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found in the game’s folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game hides this foreground at once. It shows one only while its tweens last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::StartPage</name>
    <message>
        <source>StepMania charts and themes, and N demos, shown as the games play them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that you open are listed here. You can also drop one on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::StatsPanel</name>
    <message>
        <source>Choose a chart to see its statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GrooveStats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::SyncCheck</name>
    <message>
        <source>%1 ms before the sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms after the sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the sync…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps match no attacks within %1 ms. The tempo may be wrong, or the music too soft to tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps drift. Try Detect or Follow Changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is good %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That looks like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is off for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the offset by %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::SyncPanel</name>
    <message>
        <source>tapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%, a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift or Alt with the wheel nudges the offset, and over the BPM lane the tempo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only from the selection on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ITG sync (9 ms early)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the song is synced for. Choosing changes nothing in it, but moves the waveform and the music to match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the pack’s Pack.ini says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But the pack’s Pack.ini says %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a beat line onto a sound, or point and press %1. Click in the ruler to pin a beat.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::TagForm</name>
    <message>
        <source>Choose a chart in the Charts panel to see its properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs an .ssc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any tag, such as BPMS:0=150,64=75. Those that the game does not know are kept in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::TempoFinder</name>
    <message>
        <source>Listening to the music…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep tapping on the beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n taps. Click the tempo to try it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Low confidence: this is only a guess. Select a part with drums, tap, or follow a tempo that changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset and BPM now stand for beat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM changes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detection needs the song’s music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches the selection, from beat %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches the whole song, or a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a tempo to try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the tempo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steady tempo was found with confidence, so the song is not synced yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Tempo Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The music is at %1. Your edits so far have been left as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tempo seems to change (%1), so one BPM will not stay in sync.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On trial, in green. %1 plays it with the metronome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synced to %1. Check it with the metronome (%2).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::Text</name>
    <message>
        <source>The game cannot read a file in %1. Convert it to UTF-8 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would not read %1 as shown, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A demo may have at most %L1 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level to name. Add one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The libTAS movie is damaged or too large, or has no “inputs” in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keyboard could play the jump bits of frame %1, so libTAS cannot either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group&apos;s header must start with [ and end with ], so the metrics below belong to the group before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenITG would run what follows the @ as Lua. Type that in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ChoicesType.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice needs a name, with no comma in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the script raised an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound is longer than the limit of %1 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample rate of %1 Hz is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A foot passes to the far side of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footswitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footswitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One arrow twice, with one foot and then the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One arrow twice, with the same foot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One foot on two panels at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One foot takes two different arrows running, while the other is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A foot goes from up to down or back, while the other takes a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 “%2” was not found. Tried: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game’s RandomMovies and BGAnimations were not searched, as its folder is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 says “%2”, but the file is “%3”. Programs that mind letter case miss it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 names “%2”, which is not in the song’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes “%1” in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song names no music, and its folder has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be played. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StepMania 5.1 plays only Ogg Vorbis, MP3 and WAV. A release can convert “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes on for %2 s after its music ends at %3 s. Notes past the end: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview runs past the music’s end at %1 s, so the game chooses another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has no charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a %1 %2 chart. The game keeps one, and lists the others as Edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 starts at beat %2, but the game applies that entry from the start. Add one at beat 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry of #%1 lies inside a longer one, so the game judges beats %2 to %3 after all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game rounds up the end of this span, and does not judge a note on beat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This delay comes before beat 0, and makes the whole chart %1 s later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative combo value can take the game’s counter below 0, where it wraps round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative starting tempo skips nothing: the game starts with the next BPM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skip that starts at beat %1 never ends, so nothing after it is judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stops on beat %1 do not add up: the game keeps only the last, of %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ArrowVortex text on the clipboard is cut short or damaged. Copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot end before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read a colon or an equals sign in an attack’s modifiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read an equals sign or a line break in a spellcard’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keysound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-beat %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with sound %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>player 2’s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beat %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 set to “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 removed: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 changed from “%2” to “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes differ; this type’s cannot be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at beat %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 removed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset changed from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warp lies between this beat and a pin. Pin a beat on this side of the warp first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beat cannot move up to a pinned beat, or past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats before beat 0 cannot be moved. Move beat 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 0 is always pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a chart to put the notes in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note cannot come before beat 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note cannot come after beat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name with a comma or an equals sign works only for a file in the song’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read a comma or an equals sign here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read a line break here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot come before beat 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes from 0 to 48 ticks a beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores a negative starting tempo. Use a negative stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart can have timing of its own only in a current .ssc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .sm cannot hold %1 segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This .ssc is of an old version, in which a warp means something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” is not a value such as “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number, which “%2” is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be below a billion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 belongs to the song, not to a chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#BPMS needs an entry at beat 0, such as 0=120.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game knows no steps type “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only %2 columns. Clear the others first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#DISPLAYBPM is one number, two with a colon between them, or *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The meter must be a whole number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difficulty must be one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 belongs to a chart, not to the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart in an .sm has no #%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores #%1 in an .sm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a tag’s name: use letters, digits, _ and -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 holds a chart, and cannot be set as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These warps cannot be written that way without moving notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A #%1 that the game ignored is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the note at beat %1 of %2 would move by %3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .sm cannot hold this timing: %1. Keep the song as an .ssc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 segments that differ between charts are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 segments are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background changes move in time, since they now follow the charts’ timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, notes between beats %2 and %3 change between judged and not judged (%4 in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts’ own #%1 is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timing of %1 is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Hard chart described as “%1” becomes Challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the wrong number of values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value must be above 0, and its position not negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips an entry of #%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a simfile: it has no tags such as #TITLE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in %1, in which the game finds no tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8. Its text is read as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes were put on the nearest 1/48 beat. The farthest moved %1 ms, at beat %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes left out because they share a row and column, or lie past the last beat: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a .ksf chart: it has no #STEP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no #BPM above 0, so the chart starts at 60 BPM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command is left out: it is unknown, or its value is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kick It Up jumps by %1 ms at this tempo change. As in StepMania, the chart does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This character is no note, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line cannot be read, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its timing points sets a tempo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit sounds and keysounds are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No type has %1 columns, so this is %2, with the rest empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The storyboard and its sounds are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an osu! beatmap: it has no [General] section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This beatmap is for another mode of osu!. Only osu!mania (Mode: 3) has columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mines are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that are not judged, such as fakes and those in warps, are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a column’s notes that are due in the same millisecond, only the first is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls become holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifts become taps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops and delays keep their time, and scroll at 0.01x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warps keep their time, but the notes no longer jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll ratios are held between 0.01 and 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players’ notes become one player’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>osu! counts whole milliseconds. The farthest that a note moved is %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart is left out: the game does not know its type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart has no #NOTES, so the game drops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game drops this chart: it has %1 of the six fields that it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game drops these notes: in an .ssc a chart starts with #NOTEDATA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in an .sm a later list replaces it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chart has no timing of its own before #VERSION 0.7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it belongs to the song, not to a chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an .ssc can have it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an .ssc calls it #STOPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores this #%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of a million tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart is too long to read past here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More in this chart: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores the rest of this line: the chart has %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not know “%1” as a note, and leaves its column empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores this tail: no hold is open in its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game deletes this hold: it has no tail before its column’s next note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips “%1” in #%2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry lacks a number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends an entry of #%1 at this comma, and skips the digits after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a decimal point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game replaces this entry with a later one on the same beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a beat and a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 is out of order here, which makes the game lose entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footwork reads simfiles whose names end in .sm, .ssc, .dwi, .sma, .ksf or .osu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game loads %1 from this folder, and not this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the song’s timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores this #OFFSET: a chart with no segments of its own uses the song’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart has segments of its own but no BPM, so the game plays it at 60 BPM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot play a chart of type “%1”. It stays in the file as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not know the difficulty “%1”, and lists the chart as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the song’s tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the song’s timing or backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes “//” for a comment, and cuts #%1 short here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes “#” for a new tag, and cuts #%1 short here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 has no closing semicolon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes half of “%1” for a backslash, and misreads #%2. Convert the file to UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 holds no number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops at the comma, and reads #%1 as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cuts #%1 short at this colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game drops the backslashes from this path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use forward slashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores “#%1”: its name has spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the game garbles its text. It is shown as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game loses the rest of the chart at this colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores the text after the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines end in a lone carriage return, which the game does not take for a line’s end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use ordinary line ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has no BPM, so the game plays it at 60 BPM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no BPM at beat 0, so the game drops the first and starts with the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes around beat %1 leave no room for a pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stream can have at most %L1 notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no steps here to make a pattern of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart has no steps to thin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There and back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stutter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rushes to each line and waits there for the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and Catch Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops at the start, then raises the tempo until the end. The notes between come later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the tempo along a curve. Stops keep the notes on its lines in time; scaling keeps only those after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep time by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches the whole field along a curve. No note moves in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces these beats along a curve. No note moves in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat a Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the timing segments of these beats over those that follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a copy of the selected notes, then warps to the real ones just before they are due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They seem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beats early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region to Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes out these beats, and stops for as long as they took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region to Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes out these beats, and waits as long before the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region to Warp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops for as long as these beats took, then skips them. Their notes are not judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region to Fake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the notes of these beats without judging them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the notes that are to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change would fall in a warp or a fake span. Choose another lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These beats take %1 s, and can pay only for a shorter stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops can pay only for a faster tempo. Use ratios from 1, or scale the ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has notes inside these beats, which would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room between these notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copies would go past beat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These beats have no timing segments to repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes from beat %1 on could not be kept at their times. Take more beats, or smaller values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative BPM or stop is in the way. In an .ssc it would be a warp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk since it was edited here, so a save leaves it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the song and save it as an .ssc first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read as a song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads only a section that is spelled exactly [Group].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores “%1”: it is spelled %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores the sync “%1”: it must be NULL or ITG, in capitals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one the game shows the folder’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latin title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Latin letters, for players who choose them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts the pack in place of the folder’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for packs that belong together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the pack was released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture in the pack’s folder. Without one the game takes the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NULL if the steps lie on the sound, ITG if 9 ms before it. Changing this moves no song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sync must be NULL or ITG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The year must be a whole number, such as 2005.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value in Pack.ini cannot hold a line break or end in a backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in %1, and the game reads only UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ignores a Pack.ini that has no Version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Version=1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game finds no keys: each needs a line of its own, after the line [Group].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs each song in a folder of its own. Songs directly in the pack’s: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banner names “%1”, which is not in the pack’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder has no songs that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is outside the pack, and so not in the zip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound goes in as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song goes in as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the .sm copy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no .sm copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fantastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Great</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture, movie or animation folder in the song’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a movie or animation runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossfade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fades in, unless a transition is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a movie from its beginning, unless an effect is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats a movie, unless an effect is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the game’s BackgroundEffects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the effects that mix two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the game’s BackgroundTransitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints the file: #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints the second file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the tempo from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats a minute. In an .sm a negative tempo skips beats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses the chart after this row’s notes are hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the chart stands still. In an .sm a negative stop skips beats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses the chart before this row’s notes are hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the chart stands still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skips beats in no time. Their notes are not judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the chart jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets where the bar lines fall. It does not change the timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to a bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper number, such as the 3 of 3/4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower number: 4 counts beats, 8 half beats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tickcount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets how often a hold adds to the combo in pump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0, for none, to 48.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets what each step counts for in the combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a hit adds to the combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a miss adds to the miss combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches the whole note field, at once or over a ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the player’s speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it takes to get there; 0 is at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of the ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the spacing of the notes from here on, without changing when they are due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 stacks the notes, and a negative ratio runs backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the notes of a span without judging them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row at the end is judged again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names a part of the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any text without a comma or an equals sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the picture or movie behind the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the layer drawn over the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts an animation in front of the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StepMania 5 and ITGmania do not show .ini or .xml files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value must be a number other than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an .sm can have a negative BPM or stop. Use a warp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value must be a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length must be at least 1/48 beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both numbers must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ramp cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1st</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown under the title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audio file, from the song’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used for sorting songs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made the simfile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture in the song list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture behind the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the song list’s excerpt starts, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds; 12 when left empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>150, a range such as 100:200, or * to hide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO hides the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latin subtitle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latin artist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the song comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CD title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author’s small logo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jacket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square cover picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CD image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of a disc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wide picture for pump themes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played in the song list in place of the excerpt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview movie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played in the song list by some themes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lyrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .lrc file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song lasts at least until this second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keysounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound files between commas, numbered from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guitar=file,Rhythm=file,Bass=file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIME=s:LEN=s:MODS=text, repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game and style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slot in the song list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rating, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an .sm it also serves as credit and name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells edits apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who stepped this chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Pad or Keyboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the song’s for this chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the song’s for this chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radar values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game works these out again when it loads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A demo that starts with “A” is in an older, compressed form, which Footwork does not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A demo starts with its number of frames and a colon, as in “14:0|18247202|0”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a digit. The game would read this whole number as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads a number followed by white space as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame is written “LRJT”, with a dot for each key that is up, as in “.RJ.”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned, the selection would be taller than the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chaingun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow walls clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow walls anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roam clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roam anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quasi-random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zap drone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeker drone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laser drone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chaingun drone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gauss turret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ninja</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thwump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocket launcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read $, #, &amp;, +, % or a line end in a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no tile. Tiles are the characters from “0” to “Q”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level has %1 tiles, and this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no ninja. Add one, such as “5^396,300”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N v1.4 has no object of this type, so it takes no part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object is off the map or has an odd value, so the result may not match the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These mods or triggers change play in NReality. Footwork keeps them, and plays as v1.4 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level may have at most %L1 objects, and %L2 enemies, doors and bounce blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line of this libTAS input presses Space, which starts the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops reading at this “&amp;”, and will not list the levels after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “$” starts a record, “$name#author#type#level#”, and this one has no level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crushed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hard landing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a thwump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a floor guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a zap drone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a laser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chaingun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gauss turret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished on frame %1 (%2 s) with %3 gold, for a score of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Died on frame %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished at frame %1, with %2 gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is over on frame %1. Start from an earlier frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no exit to find a route to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock has run out by then. Start from an earlier frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run relies on jumps that no keyboard could play, so it cannot be improved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a run that finishes can be improved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 frames can be improved at once. Choose a part of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its encoding (%1) cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot load &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a movie in a format that the game plays, or it is badly damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not Ogg Vorbis, MP3, WAV, FLAC or Opus audio, or it is badly damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its frames can be decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frames cannot be converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frames are larger than 4096×2304.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no decoder for its video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libav cannot encode this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 channels cannot be mixed to stereo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More problems of this kind follow, and are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known text encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is in %1, which has no “%2”. Convert it to UTF-8 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No graphic has its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds other actors, which show with the whole screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF or BMP picture within the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme has no font for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in the system&apos;s font. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placeholder. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A font&apos;s .ini may have at most %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A font may have at most %1 glyphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The font “%1” has no picture of its glyphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sprite&apos;s texture “%1” is not in its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one file has this name, such as “%1” and “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The redirects from “%1” never reach a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” redirects to “%2”, which no theme has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no “%1” in the theme or the song&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The themes fall back in a circle: “%1” leads back to “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no theme “%1” beside this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without quotes this is a Lua variable, and names no group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” leads back to this group, so the game gives up on any metric that neither has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spaces are part of the name, so this names no group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have a group “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spaces are part of the key, so the game does not find this metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later line sets this key again, to the same value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value has no effect: line %1 sets “%2” again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comment above ends in a backslash, which makes this line part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s lines end in CR alone, so the game reads it as one line. Save it with LF or CRLF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines of a value are joined, so this comment runs on over those below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment after a value is part of the value. It does no harm here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes this comment for part of the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the comment above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ChoicesType is 0 for styles, 1 for difficulties or 2 for modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game never had ChoicesType 3, a list of games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ChoicesType needs a list in Choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces and comments are part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no difficulty or play mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a style, a play mode and a difficulty, such as versus-arcade-medium.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no play mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no difficulty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] lists the choice “%2”, but has no metric “Choice%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice in %1 has no game command “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%2” is no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be written for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes other values in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has too few values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is fixed at %2, its value on a screen of 640×480.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must give a colour in %2, as color(…) does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true, false or a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red, green, blue and alpha, or #RRGGBB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “%1”, %2 must be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allows no space around the name “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain actor in %1 has no command “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An effect&apos;s times cannot be negative, or all be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses what the effect keeps time by. The preview counts beats at 120 a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches the tint between the two effect colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sways the tint between the two effect colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides the tint from effect colour 2 to 1, repeatedly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches the glow between the two effect colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sways the glow between the two effect colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides the glow from effect colour 2 to 1, repeatedly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the tint through the hues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocks by the magnitude, in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hops by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floats by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zooms between the magnitude&apos;s x and y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns by the magnitude each second, once no step is queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shakes by up to the magnitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swells at once, and shrinks back slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swells briefly, and rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the first colour. It must follow the effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the second colour. It must follow the effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the strength. It must follow the effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the length of a cycle. It must follow the effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An effect&apos;s period must be more than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the effect that far ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rests between cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the seconds of each part of a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rests at the end of each cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses how the picture combines with what is behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies every zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the opacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the unzoomed size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the zoom along that axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to the rotation about that axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches ztest and zwrite together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets masks hide the actor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses which side of a mask shows the actor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the actor mask those drawn later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgets the masks before drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the actor an invisible mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the actor only if that player has joined. In the preview both have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a group of actors perspective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets a group&apos;s vanishing point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligns from 0, left, to 1, right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligns from 0, top, to 1, bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets halign and valign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the actor. Its tweens go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports an error, and hides. Use visible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StepMania 5 has retired “hidden”, which now always hides. Use “visible”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows or hides the actor. Its tweens go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the actor if that is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casts a shadow down and to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casts the shadow to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casts the shadow down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the shadow&apos;s colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the picture&apos;s light to what is behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actors with a higher order are drawn in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the actor while its back is turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses a face that is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs or holds the frames of a sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a frame of the sheet, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the picture beyond its edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows that part of the texture, which runs from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrolls the texture by so many of its sizes a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts the texture by so many of its sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes that size, showing the middle of the picture unstretched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes text that is wider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes text that is taller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks lines between words at that width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds space between lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the text in capitals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours the outline, if the font has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses whether the letters, their outline or both glow. Not previewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These commands play one another for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands queue one another with no time between, which freezes the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StepMania 3.9 reads a value that does not start with a number as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenITG&apos;s Lua has no % or # operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview skips it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is unknown here. The game or the theme&apos;s scripts must supply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the position along %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves along %1, from where the last step ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The early name of add%1, which 3.9 final rejects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the zoom along %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the rotation about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to the rotation about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns further about the screen&apos;s own %1 axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets x and y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to the centre of the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to halfway across the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to halfway down the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the zoom along x and y, and in StepMania 5 z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zooms along x to that width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zooms along y to that height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zooms to that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves and zooms to fill a rectangle exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches over the whole screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves and zooms evenly to fit inside a rectangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves and zooms evenly to cover a rectangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slants sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slants up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tweens a spare number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts a share of the size off that side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fades that side out over a share of the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints the two corners of that edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints that corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the picture by a colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the opacity, from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints, and keeps the opacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays a flat colour over the picture&apos;s shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses how the glow is drawn, from the end of the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the colour that faded sides end in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zoom along x after the last step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unzoomed width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unzoomed height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seconds until the last step ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spare number now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That coordinate now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That coordinate after the last step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That zoom after the last step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rotation after the last step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That base zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place and shape (tweened)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour (tweened)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects (at once)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing (at once)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading values in Lua</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># Actor commands

`footwork-cli theme commands` prints this page from the table that the preview runs on.

A command string such as `x,0;linear,1;x,100` runs in one instant. A step command adds a step to the actor&apos;s queue,
and a tweened property that follows it is that step&apos;s target. Times are seconds, and angles degrees. A colour is
`r,g,b,a` from 0 to 1 or `#RRGGBB[AA]`, and in StepMania 5 also `color(&quot;…&quot;)`. The dialects are `sm39` (StepMania 3.9),
`itg` (OpenITG) and `sm5` (StepMania 5 and ITGmania).
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| Command | Dialects | What it does |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no “%2”; “%3” is the nearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks different in %1, first after %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not play quite the same in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a Lua program, which %1 cannot run here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a Lua program, and is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footwork follows at most %1 queued tweens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 tweens are queued, so the game finishes them at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tween cannot take a negative time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Bézier curve takes a table of 4 or 8 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that draws back before it sets off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that overshoots and comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step at a steady speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that starts slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that ends slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that swings about its target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that starts and ends slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that lingers midway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step that starts slowly at an amount of -100, and ends slowly at 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step along a Bézier curve: a table of 4 values, or of 4 x and y pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a step with a named curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits. What follows then happens in a jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops all steps, and stays as it is. Before StepMania 5 it then adds a step of 0.0001 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps to the end of the last step, and drops queued commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the time of every queued step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once, stops drawing and updating for a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a named command of a BGAnimation. Other actors ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs one inline command when the queue gets here, and again as each later step begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command when the queue gets here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the queue gets here, every actor runs its MessageCommand of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has no time written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That comes from “%1”, which has no number to drag. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game or a script makes this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview cannot work out %1. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lua function does not set that. Add a call such as self:%1), and drag again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That comes from a command that is not written as a metric of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lua after the @ makes that value. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 overrides that value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would break %1. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set in another file. Change it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing sets that for %1 yet. Add a call such as self:%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script works out that place, as “%1”. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name is that of a distance, not of an actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its position is blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its position or its OnCommand is no plain list of values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game does not move an actor to 0, 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its OnCommand is played more than once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another metric reads its position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would move in [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern or size could take too long for the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the script ran too long, and was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value cannot hold a line break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value cannot end in a backslash, which joins the next line to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would not find a metric with that group and name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be checked outside the game. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a command of only some kinds of actor, or of the theme&apos;s scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (The first of %2 places.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have [%1] %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is “%1”, but case and spaces count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no group “%1”. Case counts, and so does a space or a comment after a header or a Fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer names no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read UTF-16. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game finds no layer here. [Layer1] must be alone on a line that ends in LF or CRLF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview shows this file as a part of “%1”, which loads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file takes arguments. No default.lua around it loads it in this game state, so it was given a player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs an actor before it, as in self:x(0) with a colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene may have at most %1 actors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene may make at most %1 pictures and texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene&apos;s shapes may have at most %1 corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lua: the script needs too much memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game cannot read UTF-16, so save “%1” as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script may have at most %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene may load at most %1 scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It arose at line %1 of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” leads to no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene may have at most %1 actors, nested %2 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” loads itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the theme or the song&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An actor&apos;s file may have at most %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview follows this for %1 s, and then repeats its later part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder has no metrics.ini, so it is not a theme.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in UTF-16, which the games cannot read. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture holds up to %1 measures, and this would have %2. Choose beats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak NPS %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Yellow 16ths, as in ArrowVortex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Green 16ths, as in SMEditor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Without Red and Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate must be from 1 to %1 frames a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An export must have from 1 to %L1 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in .png, .gif, .mp4 or .webm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture is written as a PNG, so its name must end in .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver lacks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which does not work here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, GIF or BMP picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is past the limit of %1 pixels a side and %2 million in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be shown: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no room for %1×%2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver reports error %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver rejects the shaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene&apos;s pictures may take at most %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has too much text to draw it all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Notes and &amp;Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark Re&amp;gion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Before Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select A&amp;fter Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Notes by &amp;Clicking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note &amp;Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place for &amp;Player 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap Holds and Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;oarser Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finer Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ustom Snap…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the chart’s own timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add at the &amp;Cursor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the Selected Segment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;This Chart’s Timing Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove This Chart’s Own Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap or hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap or roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle a Note &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Advance After Each Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up to an End of a Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down to an End of a Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up a Be&amp;at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down a Bea&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prev&amp;ious Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strea&amp;ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the Selection’s Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the Selection’s End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no other song in this pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Saved File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Other File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Song in Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Song in Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open This Song’s Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection has no such notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no such notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player &amp;%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by T&amp;ype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by &amp;Quantisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by Co&amp;lumn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no such segments here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Segments by &amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste by Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste by Time and &amp;Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy by Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for &amp;SMEditor or ArrowVortex 1.0.0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste and &amp;Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;opy and Paste Special</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is deleted. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to .ssc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to .sm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to osu!mania…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Music…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart Lis&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chart Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Song Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the digit keys and the mouse place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the timeline is spaced evenly by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to four beats:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed, since notes would be lost or holds cut short: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do It An&amp;yway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compress %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand 2:1 (16ths to 8ths)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand 3:2 (12ths to 8ths)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand 4:3 (16ths to 12ths)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compress 1:2 (8ths to 16ths)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compress 2:3 (8ths to 12ths)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compress 3:4 (12ths to 16ths)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xpand or Compress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con&amp;vert To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tu&amp;rn, Shift or Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift a Column Le&amp;ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift a Column Ri&amp;ght</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift a Line &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift a Line L&amp;ater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap &amp;Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the sides of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap &amp;Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the players of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;lip Up and Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror an&amp;d Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror and flip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quantise to the Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantise %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Taps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts at the Sid&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play A&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Usual Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole &amp;Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space by &amp;Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later Beats &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Waveform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note &amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts Si&amp;de by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up a Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down a Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U&amp;p a Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;own a Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To Beat &amp;0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the Last Note, Then the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;Beat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious Segment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Segment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loop the Selection or Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note Ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart has no such mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select notes, or put the cursor on one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the other foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free all feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot &amp;Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the &amp;Other Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the &amp;Left Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the &amp;Right Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Free the Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free &amp;All Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove -nosongbg-</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add -nosongbg-</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the Last One to the End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds -nosongbg-, so that the song’s background does not return after the last note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the &amp;Music’s Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Game’s Folder, Which Holds RandomMovies and BGAnimations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search as StepMania &amp;5 Does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search as StepMania &amp;3.9 Does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the &amp;Game’s Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use the Game That the Song Is In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bac&amp;kgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse Backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Picture or Movie…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show Backgrounds in the Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dim Backgrounds as the Game Does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not take a file with this ending for a picture, movie or script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy %1 into the song’s folder?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not look for backgrounds in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simfiles (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;mple Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short chart with every kind of note and segment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Song from Audio…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with an Ogg, MP3, WAV, FLAC or Opus file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Song from Audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no notes or segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this tempo the pasted notes do not all fit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to .%1, and lose this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to .%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song was not converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show the Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;X-Mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;C-Mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;M-Mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2
Drag to move it, or drag its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to add an attack: modifiers that apply for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to add a NotITG spellcard: a named section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes from beat %1 on are now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp over the New Beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compensate with a Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes deleted with the beats, in all charts: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert Beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Beats in This Chart’s Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Beats in This Chart’s Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compensate for Moved Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy timing to all charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last note of %1 is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Timing &amp;From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy This Timing to &amp;All Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite the warps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write Warps As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative &amp;Stops, in an .sm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative &amp;BPMs, in an .sm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Warps, in an .ssc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimmicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gimmicks Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gi&amp;mmicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;This Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to osu!mania?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song was not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>osu! needs the music there too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converting to osu!mania…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in the Label lane to name a part of the song. Then jump to it from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest from Beat &amp;0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record from &amp;Beat 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest &amp;Keys and Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap holds and rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of this name is there already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song lies inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game may not find a file outside it, and players will not get it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave It There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures and movies (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set starting tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move beat 0 by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge the offset by %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge the BPM by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tap the Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Detect the Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow Tempo Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply the Tempo on Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;iscard the Tempo on Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Halve the Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;ouble the Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Beat &amp;0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 0 Half a Beat E&amp;arlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 0 &amp;Half a Beat Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats 10 ms L&amp;ater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats 10 ms Ea&amp;rlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Sl&amp;ower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Fas&amp;ter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the &amp;Beat to the Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Beat and All &amp;Later Ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin the Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con&amp;vert to ITG Sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con&amp;vert to Null Sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds 0.009 to the offsets of the song and its charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes 0.009 from the offsets of the song and its charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Measure the Sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Correct the Offset as Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectro&amp;gram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;nset Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low-Pass Wavefor&amp;m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High-Pass Waveform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sync Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click and type to change it, or drag to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game makes this warp from a negative BPM or stop. Edit that to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It repeats the one before, so the game ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 at beat %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in the lane to place one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to change the length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BG 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detects the BPM and offset of a sound, and prints the candidates as JSON, best first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a changing tempo, and print the offset and the BPM changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to start listening. Without it, at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to stop listening. Without it, at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one time in seconds, such as 12.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound ends at %1 s, before --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No beat was found, so the answer is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steady beat was found, so the answer is a guess. If the tempo changes, add --changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the text in this encoding, such as Shift_JIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chart “%1”: the song has %2, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has no chart to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .osu holds one chart, and this is the first of %1. Choose another with --chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--chart is for an .osu. An .sm or .ssc takes all charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footwork writes simfiles whose names end in .sm, .ssc or .osu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the song first: footwork-cli chart convert IN OUT.ssc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footwork changes only .sm and .ssc files in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has no chart that the game can play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a chart, or its density graph, to a PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws only the measures from one beat up to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the feet, in dance single and double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the density graph in place of the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph’s size in pixels; 1200x300 if left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats to give the time and position of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times to give the beat, position, speed and BPM at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a simfile as JSON, as the game would play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts between beats and seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a simfile as .sm, .ssc or .osu, replacing OUT, and says what is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart for an .osu, from 0 as “dump” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes one tag in place, and no other byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No simfile was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the counts, stream breakdown and GrooveStats hash of each chart in files or folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors found: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: footwork-cli GROUP COMMAND [ARGUMENT...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --help to a command for its options and an example, such as:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 %2 [OPTION...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See footwork-cli %1 %2 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a group and a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in --%2 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 records could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --all or --record, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which record, from 0, when FILE has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a demo&apos;s keys, one LRJT line a frame. FILE may be - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns LRJT lines into a demo string. FILE may be - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints its outcome, frames, gold and score as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks every record, and prints a line of JSON for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints the ninja&apos;s every frame as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a level with its run&apos;s path, and writes it as a PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PNG to write or replace. Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame whose ninja and objects are shown. Without it, 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels; the level is fitted into it. Without it, 792x600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no demo or record here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a record with --record, from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level here. Give a record: “$name#author#type#level#demo#”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no demo after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says what changed from simfile A to B, in musical terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the differences as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command needs this program, which is missing or crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: fixed: %3 [%4]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simfiles checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. Songs: %2. Files: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the problems of simfiles, and of all those in folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the problems as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game’s folder, which has the backgrounds that songs share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the certain fixes in place, and lists what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zips a pack without backups and unused files, replacing ZIP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an .sm copy of each song that has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts the music to Ogg Vorbis, keeping its sync.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also takes the files that no song uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--beats must be two beats, the earlier first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command needs --out, with a name that ends in .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size goes with --graph, and --beats and --feet go without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--feet needs a dance single or double chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frame must be a whole number from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command needs --out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be WxH, each from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--background must be six hexadecimal digits, such as 406080.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--players must be 1 or 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--to must be one time, from 0 to 3600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder “%1”. Actor commands need --image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme has no group “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was written, but the scene has errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--at must be one time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seconds takes a number above 0 and up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--spot takes X,Y within 792 by 600 pixels, and cannot go with --all-gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--for takes time or score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest that it may take. Without it, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another number gives another search. Without it, 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, one for each core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input before this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches for input that finishes a level, and prints the record with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes all the gold before the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to this point instead, in pixels from the top left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches for a better run than a record&apos;s, and prints the record with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input after this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time or score. Without it, time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from and --to must each be sm39, itg or sm5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sm39, itg or sm5. Without it, it is detected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seconds at which to give the actor&apos;s state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A named command, as NAME=COMMANDS. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the faults of a theme&apos;s metrics, redirects and scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows how each X and Y would move into its element&apos;s OnCommand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrites actor commands for another game, and says what is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dialect that they are in. Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dialect that is wanted. Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs actor commands on a 64×32 sprite, and prints its states as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the value of a metric, after all fallbacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes or adds one metric in place, and no other byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a screen, a BGAnimation, a Lua file, or commands on a picture, as PNG, GIF or video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sprite&apos;s picture; hints in its name apply. WHAT is then its commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group of metrics. WHAT is then the theme&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands that a scene plays in turn. Without it, On.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many have joined, 1 or 2. Without it, 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .png, .gif, .mp4 or .webm to write or replace. Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of the first frame in seconds. Without it, 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of the last; PNGs are then numbered. Without it, a movie runs to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second. Without it, 60, or 50 for a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels. A scene fills it; a sprite has a pixel to a unit. Without it, 640x480.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour behind it all. Without it, black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the reference of actor commands, as Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dialect must be sm39, itg or sm5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times in --at must be from 0 to %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in --define is not NAME=COMMANDS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pick Up What Is Pointed At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a tile or an object, and press the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Shape or Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Shape or Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ry from the Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an &amp;Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint &amp;Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place &amp;Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn &amp;Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flip Top to Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Ant&amp;iclockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the First Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move in the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste into the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an object or drag a box around some; Shift adds. Drag them to move, with Ctrl for no snap. The right button erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over tiles to select them with their objects. Drag the selection to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint, or with Shift to fill a box. The right button erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place. Drag to aim it, to pull out its switch, or to lay a row. The right button erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn or mirror the copy, and click to put it down; with Shift, more than once. Esc drops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete frames %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert at frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch %1 at frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put triggers in step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste, Insert&amp;ing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;nsert Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Ri&amp;ght</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch &amp;Jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Trigger &amp;Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put All Triggers in St&amp;ep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;from Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select to Play&amp;head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to S&amp;tart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame For&amp;ward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rewind a Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a &amp;Frame at a Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording &amp;Inserts Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow the Ninja</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drone Ro&amp;utes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Turrets &amp;Can See</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position, &amp;Speed and State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time, Gold and Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Narrower Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide&amp;r Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a L&amp;evel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy R&amp;ecord</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hange Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;set Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import libTAS Input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport libTAS Input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N levels, demos and libTAS movies (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample N Le&amp;vels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three levels to watch, play and beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New N Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a level, and test it as you go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste N Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level, demo or record from the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New N &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record or paint keys, even with no level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a level, a demo string or a whole record first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the demo string, for the demo box of the game&apos;s level editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the level with its demo, for the box on the game&apos;s user levels screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import libTAS Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libTAS movies and inputs (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export libTAS Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported the lines of a movie&apos;s “inputs”, from the Space that starts the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo was not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste at frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skidding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be played. Correct it under Level Text.

Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint %1 at frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase %1 at frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag %1 at frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>door switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>death (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simfile, a pack&apos;s folder, a theme&apos;s folder or metrics.ini, or audio to make a new song from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nothing after the colon, it empties that tag in all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For songs that were synced otherwise than their pack. Pack.ini stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banner %1, background %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>various</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ITGmania reads these from Pack.ini, which is made when it is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 in Pack.ini</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync says what the songs already are, and moves none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ITG sync puts the steps 9 ms before the sound, and null sync on it. Converting shifts every offset, and sets Sync.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder has no songs. A pack has a folder for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Pac&amp;k…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check, tag and zip a folder of songs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No zip was written. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the pack first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A release is made from the files on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zip of the pack without backups and stray files. The pack’s own files stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert music to Ogg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sync stays exactly as the game plays it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add .sm copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For older cabinets, where the timing allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep unused files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No song has errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Songs with errors: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack.ini names no sync, so each player’s game will guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out (%1):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To look into (%1):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The songs of the pack’s folders are listed here, if they match the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Songs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems: the game reads this file as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving over it loses those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost if you close it without saving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0: styles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1: difficulties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2: style, mode, difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3: games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a step to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fully transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps. Type one, such as linear,0.5;addx,100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps, such as self:linear(0.5):addx(100)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Override Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hid&amp;e the Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solo the Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All Actors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit C&amp;hoices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the Ga&amp;me State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Group or Metric…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text to show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as a &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as &amp;Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Theme&apos;s Own &amp;Graphic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;ialect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Aspect Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Curve of the Step at the Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Frame For&amp;ward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play On, &amp;Then Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a Command or &amp;Message…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a Command or Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, such as GainFocus or CoinInsertedMessage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Motion Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Onion Skins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;nap to Other Actors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lar&amp;ge Preview, with the Timeline under the Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Whole Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Backgrounds and Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fold All Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unfold All Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On, then Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme metrics and actors (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samp&amp;le Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title screen to retime, move and recolour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratc&amp;h Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try actor commands with no theme at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Theme &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For StepMania 3.9 or 5, OpenITG or ITGmania.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Theme Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move X and Y into OnCommand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements to change: %1. The picture stays the same. A screen of the game that asks for an X or Y by name still needs it, from this theme or a fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as they are:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file writes no such pair of X and Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite Commands for Another Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is carried over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace the Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the Animation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move This Element’s X and Y into OnCommand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Every X and Y into OnCommand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;write Commands for Another Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats later</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats earlier</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored left to right</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored up to down</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored both ways</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned right</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved to the other pad</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes added</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes removed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes changed in type or length</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Chart added, with %n notes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chart removed, with %n notes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>#%1: %n entries added, %2 removed and %3 changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come up to %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These notes need %n columns, and this chart has %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n keys (CircleSize), and a simfile takes from 1 to 16.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This object needs %n values and has %1, so it takes no part.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n values, and has %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n files into the song’s folder?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last notes of %n charts are now up to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;All %n Charts</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enter %Ln notes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fall on others, the first at beat %1.</source>
        <comment>notes</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segments</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the files could not be read. The list says why.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Trial.  Space pauses, %1 rewinds, %2 starts again, Esc goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial.  %1 plays, %2 starts again from the pointer, Esc goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording.  Space pauses, %1 rewinds, Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold keys and press %1 for a frame.  %2 takes one back, Space runs, Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This demo has no level. You can still record and edit it.
Paste a level with %1 to see it played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor of step charts, themes and N demos. Example: footwork song.ssc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select songs to edit their tags together; %1 selects all. Double-click one to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n songs. What you type goes to all of them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <comment>the mildest problems</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The language changes when Footwork next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command or message to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview ignores “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no kind of actor “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme has no metric %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme has no text %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme has no file “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview cannot draw this kind of actor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview cannot draw into a texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game itself draws this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file returns no actor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--generate takes one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This song has no charts yet.
Add one with + in the Charts panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the song’s timing.
Choose a chart to see notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not know this chart’s type.
Its notes stay in the file as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit keys place notes. Hold one
and move to draw a hold.
%1 and %2 move, %3 plays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::TimingBar</name>
    <message>
        <source>Song timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timing of all charts that have none of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing for this chart alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart has its own timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next timing edit gives this chart its own copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by %1 of %2 charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the chart its own timing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the Pitch at Other Rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume &amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick Volume and L&amp;atency…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the latency if you hear a note after it crosses the line, as with wireless headphones. It never changes a chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick volume and latency</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Scheme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Commands and Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Footwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving changes only the bytes that you edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Footwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Footwork %1&lt;/h3&gt;&lt;p&gt;An editor of StepMania charts and themes, and of N demos.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoDocument</name>
    <message>
        <source>Add a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the level “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the level&apos;s author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the level&apos;s type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it or clear it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A demo can have at most %L1 frames.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoEditor</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording inserts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording overwrites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next take will insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next take will overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text with an error was not saved: %1. Everything else was.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoStringBox</name>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelInspector</name>
    <message>
        <source>To place: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 tiles, objects: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (object %2 of %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelList</name>
    <message>
        <source>demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search names and authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;New Level to the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the &amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Level from the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelView</name>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::Palette</name>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thin gentle slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thick gentle slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thin steep slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thick steep slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no keyboard could play this jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointing at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointing at %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint or move, right-drag to erase, Shift+drag to select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag in the ruler to scrub, or just under it to select.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::Recorder</name>
    <message>
        <source>The run is over before the first key is read, so there is nothing to record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record from frame %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::RoutePanel</name>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to a spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with all the gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Goals and Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a Route from the &amp;Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a Spot to &amp;Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Improve the Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improve the S&amp;election</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use the Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as the Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a search finds becomes a new take, and the demo stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the spot in the level, or press Esc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spot is set. Search from the start, or from the playhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the search&apos;s result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::RouteSearch</name>
    <message>
        <source>The level has changed, so the search was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept under Takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached the spot on frame %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo took until frame %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo scored %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer or from an earlier frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames played: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs tried: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::SourceBox</name>
    <message>
        <source>“%1” would end the record here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or type tiles|objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long to show here. It can still be copied and saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in the demo string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Esc here takes your typing back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::TakeList</name>
    <message>
        <source>%1 s long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>died</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each recording is kept here. Tick a take to see it run as a ghost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Demo as Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this take the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sp&amp;lice Take In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the selected frames from this take, or all from the playhead on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick for a ghost. Double-click to rename.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to splice: “%1” has no other frames there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splice %1 in at frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the demo as a take</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::Takes</name>
    <message>
        <source>It is damaged, or from a newer Footwork, and is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take was not deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take %1 was not read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be stored in %2, and lasts only while this level is shown. %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::Toolbox</name>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres of cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarter cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::Trial</name>
    <message>
        <source>The ninja would not last a frame there. Point at open air.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::VerdictBar</name>
    <message>
        <source>The demo string has an error, and cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim Spare Frames (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Idle Frames to Finish (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames that no keyboard could play: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs from Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the level was edited: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same run as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trial: the ninja is moved, and all else starts afresh. It is not a demo, and is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trial ended on frame %1: %2. The demo is untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trial finished on frame %1. That is no proof: a demo begins at the level&apos;s start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A demo of %n frames, with no level to play it on.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to record one, %2 to find a route, or %3 to try the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to play and record one, %2 to find a route, or paint keys below.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::demo::Workbench</name>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::ActorView</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cursor in a group with lines such as LogoX or LogoOnCommand, or choose a screen in the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a [Layer1] with a File.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return an actor, such as Def.Quad{}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the first line, write the name of another of the theme’s files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::Caption</name>
    <message>
        <source>Show as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last good picture. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centred, having no X or Y of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its place is a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actors: %1. %2 builds on this group, with more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actors: %1. Click one to select it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoiceStrip</name>
    <message>
        <source>Choices in the preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoicesPanel</name>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the form of choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cursor in a screen&apos;s group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] has no choices. Pick a form to start a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script has a part in this. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game lists every style of the game that is played.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::DiskWatch</name>
    <message>
        <source>Another program has changed this file. Your unsaved edits are still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load Its Version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::FilmExport</name>
    <message>
        <source>Wait for %1, or cancel it, before the next export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 video (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebM video (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered PNG frames (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the frames of that name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::Focus</name>
    <message>
        <source>Override %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::GamePanel</name>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::Gesture</name>
    <message>
        <source>Finish the line first: the picture is still that of the last good text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricInspector</name>
    <message>
        <source>Value in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a metric in the text or the outline to see where its value comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From [%1] of this theme, line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From [%1] of the theme “%2”, %3 line %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricsView</name>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::Outline</name>
    <message>
        <source>No group or metric has such a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a group or metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to… (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeDocument</name>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load changes from the disk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeEditor</name>
    <message>
        <source>Line %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;onvert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>footwork::theme::TweenTimeline</name>
    <message>
        <source>Tween timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each actor gets a track here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the end to retime this step. Right-click to change its curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retime %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
