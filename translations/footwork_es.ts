<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>footwork::Application</name>
    <message>
        <source>%1 Your work is still here.</source>
        <translation>%1 Tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>Something went wrong inside Footwork (%1), and the last step was not finished.</source>
        <translation>Algo falló dentro de Footwork (%1), y el último paso no se completó.</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>No hubo memoria suficiente para terminar.</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>un error desconocido</translation>
    </message>
</context>
<context>
    <name>footwork::Audition</name>
    <message>
        <source>Sync to %1</source>
        <translation>Sincronizar a %1</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1–%2 BPM</source>
        <translation>%1–%2 BPM</translation>
    </message>
</context>
<context>
    <name>footwork::BackgroundPanel</name>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Other files, the game’s folder and its order of search</source>
        <translation>Otros archivos, la carpeta del juego y su orden de búsqueda</translation>
    </message>
    <message>
        <source>Keep the last one to the end</source>
        <translation>Mantener el último hasta el final</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>Fondos</translation>
    </message>
    <message>
        <source>Double-click to place, or drag to a lane.</source>
        <translation>Haz doble clic para colocarlo o arrástralo a un carril.</translation>
    </message>
    <message>
        <source>Drop a picture, movie or animation folder on the timeline.</source>
        <translation>Suelta una imagen, un video o una carpeta de animación en la línea de tiempo.</translation>
    </message>
</context>
<context>
    <name>footwork::BeatTool</name>
    <message>
        <source>No sound starts near this beat. Point at where it should be.</source>
        <translation>Ningún sonido empieza cerca de este pulso. Apunta a donde debería estar.</translation>
    </message>
    <message>
        <source>Remove the pin</source>
        <translation>Quitar el ancla</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anclar</translation>
    </message>
    <message>
        <source>Click to pin or unpin the beat, or drag it onto a sound. Shift ignores onsets, and Ctrl takes later beats along.</source>
        <translation>Haz clic para anclar o desanclar el pulso, o arrástralo hasta un sonido. Mayús ignora los ataques, y Ctrl arrastra también los pulsos posteriores.</translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation>Mover la línea</translation>
    </message>
</context>
<context>
    <name>footwork::ChartDocument</name>
    <message>
        <source>%1 at beat %2</source>
        <translation>%1 en el pulso %2</translation>
    </message>
    <message>
        <source>Choose File › Convert to .%1 first.</source>
        <translation>Elige antes Archivo › Convertir a .%1.</translation>
    </message>
</context>
<context>
    <name>footwork::ChartEditor</name>
    <message>
        <source>Beat %1</source>
        <translation>Pulso %1</translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation>Compás %1</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>Ajuste %1</translation>
    </message>
    <message>
        <source>Notes: %L1</source>
        <translation>Notas: %L1</translation>
    </message>
    <message>
        <source>Placing for player %1</source>
        <translation>Colocando para el jugador %1</translation>
    </message>
    <message>
        <source>Decoding the music: %1</source>
        <translation>Decodificando la música: %1</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>&amp;Vista previa</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>Patte&amp;rns</source>
        <translation>&amp;Patrones</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>&amp;Timing</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Chart</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Charts</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>C&amp;onvert to .ssc</source>
        <translation>C&amp;onvertir a .ssc</translation>
    </message>
    <message>
        <source>Saving writes %1, and leaves %2 as it is.</source>
        <translation>Al guardar se escribe %1, y %2 queda como está.</translation>
    </message>
</context>
<context>
    <name>footwork::ChartList</name>
    <message>
        <source>own timing</source>
        <translation>timing propio</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Charts</translation>
    </message>
    <message>
        <source>Song timing</source>
        <translation>Timing de canción</translation>
    </message>
    <message>
        <source>without notes</source>
        <translation>sin notas</translation>
    </message>
</context>
<context>
    <name>footwork::CodeEditor</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;rtar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>footwork::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Escribe un comando</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Ningún comando coincide.</translation>
    </message>
</context>
<context>
    <name>footwork::ControlsPanel</name>
    <message>
        <source>P%1 %2</source>
        <translation>J%1 %2</translation>
    </message>
    <message>
        <source>Hat ←</source>
        <translation>Hat ←</translation>
    </message>
    <message>
        <source>Hat →</source>
        <translation>Hat →</translation>
    </message>
    <message>
        <source>Hat ↑</source>
        <translation>Hat ↑</translation>
    </message>
    <message>
        <source>Hat ↓</source>
        <translation>Hat ↓</translation>
    </message>
    <message>
        <source>Pad ←</source>
        <translation>Cruceta ←</translation>
    </message>
    <message>
        <source>Pad →</source>
        <translation>Cruceta →</translation>
    </message>
    <message>
        <source>Pad ↑</source>
        <translation>Cruceta ↑</translation>
    </message>
    <message>
        <source>Pad ↓</source>
        <translation>Cruceta ↓</translation>
    </message>
    <message>
        <source>Stick ←</source>
        <translation>Stick ←</translation>
    </message>
    <message>
        <source>Stick →</source>
        <translation>Stick →</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>None is plugged in.</source>
        <translation>No hay ninguno conectado.</translation>
    </message>
    <message>
        <source>Click, then press what should play this. Esc keeps it as it is.</source>
        <translation>Haz clic y luego presiona lo que quieras asignarle. Esc lo deja como está.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Presiona tecla…</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>Presiona botón…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
</context>
<context>
    <name>footwork::Convention</name>
    <message>
        <source>The song is in %1, but its pack’s Pack.ini says %2. The game will play it 9 ms off.</source>
        <translation>La canción está en %1, pero el Pack.ini de su pack dice %2. El juego la reproducirá desfasada 9 ms.</translation>
    </message>
    <message>
        <source>Convert the Song</source>
        <translation>Convertir la canción</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>Convertir a %1</translation>
    </message>
    <message>
        <source>ITG sync</source>
        <translation>sincronía ITG</translation>
    </message>
    <message>
        <source>null sync</source>
        <translation>sincronía null</translation>
    </message>
</context>
<context>
    <name>footwork::CueState</name>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Spellcard</source>
        <translation>Spellcard</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
</context>
<context>
    <name>footwork::DensityView</name>
    <message>
        <source>Density graph</source>
        <translation>Gráfico de densidad</translation>
    </message>
    <message>
        <source>Notes per second in each measure, with streams in colour. Click to go there.</source>
        <translation>Notas por segundo en cada compás, con los streams en color. Haz clic para ir allí.</translation>
    </message>
</context>
<context>
    <name>footwork::DiffPanel</name>
    <message>
        <source>Saved File</source>
        <translation>Archivo guardado</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>el archivo guardado</translation>
    </message>
    <message>
        <source>No differences from %1.</source>
        <translation>No hay diferencias con %1.</translation>
    </message>
    <message>
        <source>Changes since %1:</source>
        <translation>Cambios desde %1:</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, which footwork-cli chart diff lists.</source>
        <translation>
            <numerusform>Y %n más, que muestra footwork-cli chart diff.</numerusform>
            <numerusform>Y %n más, que muestra footwork-cli chart diff.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::Document</name>
    <message>
        <source>Load changes from the disk</source>
        <translation>Cargar los cambios del disco</translation>
    </message>
</context>
<context>
    <name>footwork::DraftKeeper</name>
    <message>
        <source>Save soon: your changes cannot be kept for recovery. %1</source>
        <translation>Guarda pronto: no se pueden conservar tus cambios para recuperarlos. %1</translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation>Recuperar los cambios sin guardar</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back.</source>
        <translation>Se recuperaron tus cambios sin guardar del %1.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back, but the file has changed since. Undo shows it as it is now, and Save As keeps both.</source>
        <translation>Se recuperaron tus cambios sin guardar del %1, pero el archivo cambió desde entonces. Deshacer lo muestra como está ahora, y Guardar como conserva ambos.</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back, as a new document that needs a name.</source>
        <translation>Se recuperaron tus cambios sin guardar del %1, como un documento nuevo que necesita un nombre.</translation>
    </message>
</context>
<context>
    <name>footwork::Editor</name>
    <message>
        <source>Reopen with &amp;Encoding</source>
        <translation>Reabrir con codi&amp;ficación</translation>
    </message>
    <message>
        <source>The controller “%1” was unplugged. Plug it in again, or go on with the keyboard.</source>
        <translation>Se desconectó el mando «%1». Vuelve a conectarlo o sigue con el teclado.</translation>
    </message>
    <message>
        <source>The preview cannot be drawn. You can still edit and save, and it returns as soon as OpenGL works.</source>
        <translation>No se puede dibujar la vista previa. Puedes seguir editando y guardando, y volverá en cuanto funcione OpenGL.</translation>
    </message>
    <message>
        <source>%1 Playback runs without sound until there is one.</source>
        <translation>%1 La reproducción irá sin sonido hasta que haya uno.</translation>
    </message>
</context>
<context>
    <name>footwork::ErrorPlot</name>
    <message>
        <source>Timing errors</source>
        <translation>Errores de timing</translation>
    </message>
    <message>
        <source>Each step’s error along the song. The dashed line is their mean. Click to go there.</source>
        <translation>El error de cada paso a lo largo de la canción. La línea discontinua es su media. Haz clic para ir allí.</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms antes</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms tarde</translation>
    </message>
</context>
<context>
    <name>footwork::FileWatch</name>
    <message>
        <source>Another program has changed this file. Your unsaved edits are still here.</source>
        <translation>Otro programa modificó este archivo. Tus cambios sin guardar siguen aquí.</translation>
    </message>
    <message>
        <source>Load Its Version</source>
        <translation>Cargar su versión</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>This file has been moved or deleted. Saving writes it again.</source>
        <translation>Este archivo se movió o se eliminó. Al guardar se vuelve a escribir.</translation>
    </message>
    <message>
        <source>Another program has changed this file, and its version cannot be loaded. %1</source>
        <translation>Otro programa modificó este archivo, y no se puede cargar su versión. %1</translation>
    </message>
</context>
<context>
    <name>footwork::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>Resultados: %1</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>Reemplazos: %1</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
</context>
<context>
    <name>footwork::GamePanel</name>
    <message>
        <source>Speed mod</source>
        <translation>Mod de velocidad</translation>
    </message>
    <message>
        <source>X-mod</source>
        <translation>X-mod</translation>
    </message>
    <message>
        <source>C-mod</source>
        <translation>C-mod</translation>
    </message>
    <message>
        <source>M-mod</source>
        <translation>M-mod</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>16:9</source>
        <translation>16:9</translation>
    </message>
    <message>
        <source>Show a wide screen</source>
        <translation>Mostrar una pantalla panorámica</translation>
    </message>
</context>
<context>
    <name>footwork::GameView</name>
    <message>
        <source>The game’s view</source>
        <translation>La vista del juego</translation>
    </message>
    <message>
        <source>%1 combo</source>
        <translation>%1 combo</translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorDraft</name>
    <message>
        <source>Generating</source>
        <translation>Generando</translation>
    </message>
    <message>
        <source>Fill with patterns</source>
        <translation>Rellenar con patrones</translation>
    </message>
    <message>
        <source>Generate stream</source>
        <translation>Generar stream</translation>
    </message>
    <message>
        <source>Notes placed: %L1.</source>
        <translation>Notas colocadas: %L1.</translation>
    </message>
    <message>
        <source>A jack at beat %1 changes feet, to meet the notes around.</source>
        <translation>Un jack en el pulso %1 cambia de pie para enlazar con las notas vecinas.</translation>
    </message>
    <message>
        <source>The last is left out, so that the feet alternate into the next note.</source>
        <translation>Se omite la última para que los pies lleguen alternando a la siguiente nota.</translation>
    </message>
    <message>
        <source>Thin into a new chart</source>
        <translation>Simplificar en un chart nuevo</translation>
    </message>
    <message>
        <source>%1 has %2% of the steps. Its meter is a guess.</source>
        <translation>%1 tiene el %2% de los pasos. Su nivel es una estimación.</translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorPanel</name>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Fill the rhythm</source>
        <translation>Rellenar el ritmo</translation>
    </message>
    <message>
        <source>Easier chart</source>
        <translation>Chart más fácil</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>Ge&amp;nerar…</translation>
    </message>
    <message>
        <source>Try a &amp;Stream</source>
        <translation>Probar un &amp;stream</translation>
    </message>
    <message>
        <source>&amp;Try Patterns on the Selection</source>
        <translation>Probar &amp;patrones en la selección</translation>
    </message>
    <message>
        <source>Try an &amp;Easier Chart</source>
        <translation>Probar un chart más &amp;fácil</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Candles</translation>
    </message>
    <message>
        <source>a measure</source>
        <translation>por compás</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>for a foot</source>
        <translation>por pie</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Makes a new chart from this one’s strongest beats.</source>
        <translation>Crea un chart nuevo con los pulsos más fuertes de este.</translation>
    </message>
    <message>
        <source>Choose a chart to thin.</source>
        <translation>Elige un chart para simplificarlo.</translation>
    </message>
    <message>
        <source>Patterns need a dance single or double chart.</source>
        <translation>Los patrones necesitan un chart dance single o double.</translation>
    </message>
    <message>
        <source>Keeps the selection’s rhythm, and chooses new arrows.</source>
        <translation>Conserva el ritmo de la selección y elige flechas nuevas.</translation>
    </message>
    <message>
        <source>Type a rhythm in any columns, and select it.</source>
        <translation>Escribe un ritmo en cualquier columna y selecciónalo.</translation>
    </message>
    <message>
        <source>Replaces the notes in the region.</source>
        <translation>Reemplaza las notas de la región.</translation>
    </message>
    <message>
        <source>Keep up to</source>
        <translation>Dejar hasta</translation>
    </message>
    <message>
        <source>% of steps</source>
        <translation>% de pasos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>compases</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Replaces the notes from the cursor on. Or mark a region with %1.</source>
        <translation>Reemplaza las notas a partir del cursor. O marca una región con %1.</translation>
    </message>
</context>
<context>
    <name>footwork::GimmickPanel</name>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>Gimmick</source>
        <translation>Gimmick</translation>
    </message>
    <message>
        <source>On beats %1 to %2. Change a value to revise it; loop and play to watch it.</source>
        <translation>En los pulsos %1 a %2. Cambia un valor para retocarlo; reprodúcelo en bucle para verlo.</translation>
    </message>
    <message>
        <source>For beats %1 to %2. Later notes keep their times.</source>
        <translation>Para los pulsos %1 a %2. Las notas posteriores conservan sus tiempos.</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Select some beats first: drag a box, or press %1 at both ends.</source>
        <translation>Selecciona primero algunos pulsos: arrastra un recuadro o presiona %1 en ambos extremos.</translation>
    </message>
</context>
<context>
    <name>footwork::Inspector</name>
    <message>
        <source>“%1” is no colour. Type one such as #ff8000.</source>
        <translation>«%1» no es un color. Escribe uno como #ff8000.</translation>
    </message>
    <message>
        <source>Names a section for NotITG. StepMania and ITGmania ignore it.</source>
        <translation>Da nombre a una sección para NotITG. StepMania e ITGmania la ignoran.</translation>
    </message>
    <message>
        <source>Applies modifiers for a while. The preview does not show them.</source>
        <translation>Aplica modificadores durante un tiempo. La vista previa no los muestra.</translation>
    </message>
    <message>
        <source>It belongs to this chart.</source>
        <translation>Pertenece a este chart.</translation>
    </message>
    <message>
        <source>It belongs to the song.</source>
        <translation>Pertenece a la canción.</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificadores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>pulsos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>It belongs to this chart’s own timing.</source>
        <translation>Pertenece al timing propio de este chart.</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Where it starts, to the nearest 1/48 beat.</source>
        <translation>Dónde empieza, al 1/48 de pulso más cercano.</translation>
    </message>
    <message>
        <source>Where it starts, by the song’s timing. It may be negative.</source>
        <translation>Dónde empieza, según el timing de la canción. Puede ser negativo.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sincronía</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Beat 0 falls this long before the music starts, so it is negative when the music starts first.</source>
        <translation>El pulso 0 cae este tiempo antes de que empiece la música, así que es negativo si la música empieza primero.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>At the start. Later changes go in the BPM lane. %1 opens the tools that find both.</source>
        <translation>Al inicio. Los cambios posteriores van en el carril BPM. %1 abre las herramientas que encuentran ambos.</translation>
    </message>
    <message>
        <source>Click a segment in a lane to see its fields here, or an empty spot in a lane to place one.

Drag a box to select notes, or press %1 at both ends of a region.</source>
        <translation>Haz clic en un segmento de un carril para ver aquí sus campos, o en un hueco del carril para colocar uno.

Arrastra un recuadro para seleccionar notas, o presiona %1 en ambos extremos de una región.</translation>
    </message>
    <message>
        <source>%1, at beat %2.</source>
        <translation>%1, en el pulso %2.</translation>
    </message>
    <message>
        <source>%1, from beat %2 to %3.</source>
        <translation>%1, del pulso %2 al %3.</translation>
    </message>
    <message>
        <source>Drag to move, or cut, copy or delete.</source>
        <translation>Arrastra para mover, o corta, copia o elimina.</translation>
    </message>
</context>
<context>
    <name>footwork::KeyEditor</name>
    <message>
        <source>&amp;Keep It for This One</source>
        <translation>&amp;Dejarla para este</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Search for a command, a key, or “conflict”</source>
        <translation>Buscar un comando, una tecla o «conflicto»</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>&amp;Set Key</source>
        <translation>&amp;Fijar tecla</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>&amp;Añadir tecla</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Sin tecla</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Reset A&amp;ll…</source>
        <translation>Restablecer &amp;todo…</translation>
    </message>
    <message>
        <source>Give every command the preset’s keys again?</source>
        <translation>¿Volver a dar a todos los comandos las teclas del perfil?</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>Conflict with %1</source>
        <translation>Conflicto con %1</translation>
    </message>
    <message>
        <source>Press the key for %1. Esc leaves it as it is.</source>
        <translation>Presiona la tecla para %1. Esc la deja como está.</translation>
    </message>
    <message>
        <source>It shares a key with %1, so that key does nothing.</source>
        <translation>Comparte una tecla con %1, así que esa tecla no hace nada.</translation>
    </message>
    <message>
        <source>Press Enter or double-click to set a key. These are the commands of the kind of document that is in front; each kind keeps its own keys.</source>
        <translation>Presiona Enter o haz doble clic para fijar una tecla. Estos son los comandos del tipo de documento activo; cada tipo tiene sus propias teclas.</translation>
    </message>
</context>
<context>
    <name>footwork::KeyMap</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>footwork::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <translation>No se pudo abrir.</translation>
    </message>
    <message>
        <source>Footwork opens these kinds of file:</source>
        <translation>Footwork abre estos tipos de archivo:</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <translation>No se pudo abrir %1.</translation>
    </message>
</context>
<context>
    <name>footwork::Manual</name>
    <message>
        <source>No page has those words.</source>
        <translation>Ninguna página tiene esas palabras.</translation>
    </message>
    <message>
        <source>Footwork Manual</source>
        <translation>Manual de Footwork</translation>
    </message>
    <message>
        <source>Search the manual (in English)</source>
        <translation>Buscar en el manual (en inglés)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
</context>
<context>
    <name>footwork::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>footwork::Music</name>
    <message>
        <source>Find Music…</source>
        <translation>Buscar la música…</translation>
    </message>
    <message>
        <source>The song names no music, so there is no waveform.</source>
        <translation>La canción no indica ninguna música, así que no hay forma de onda.</translation>
    </message>
    <message>
        <source>The music, “%1”, is not in the song’s folder.</source>
        <translation>La música, «%1», no está en la carpeta de la canción.</translation>
    </message>
    <message>
        <source>Copy It There</source>
        <translation>Copiarla allí</translation>
    </message>
    <message>
        <source>Set music</source>
        <translation>Definir la música</translation>
    </message>
    <message>
        <source>The song names no music. The game takes “%1”.</source>
        <translation>La canción no indica ninguna música. El juego usa «%1».</translation>
    </message>
    <message>
        <source>The game takes “%1” in its place.</source>
        <translation>El juego usa «%1» en su lugar.</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usarla</translation>
    </message>
</context>
<context>
    <name>footwork::NoticeBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>%n More</source>
        <comment>notices</comment>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::PackDocument</name>
    <message>
        <source>The songs have not been checked yet.</source>
        <translation>Las canciones aún no se han comprobado.</translation>
    </message>
    <message>
        <source>Checking the songs…</source>
        <translation>Comprobando las canciones…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation>No se escribió ningún archivo.</translation>
    </message>
    <message>
        <source>Files written (%1):</source>
        <translation>Archivos escritos (%1):</translation>
    </message>
    <message>
        <source>Not written (%1):</source>
        <translation>Sin escribir (%1):</translation>
    </message>
    <message>
        <source>Files written: %1. Not written: %2.</source>
        <translation>Archivos escritos: %1. Sin escribir: %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Left as they were (%1):</source>
        <translation>Quedaron como estaban (%1):</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>Recargando…</translation>
    </message>
    <message>
        <source>Repeat edits after reloading</source>
        <translation>Repetir los cambios tras recargar</translation>
    </message>
    <message>
        <source>Reload, and Repeat My Edits</source>
        <translation>Recargar y repetir mis cambios</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation>
            <numerusform>%1 (%n archivo)</numerusform>
            <numerusform>%1 (%n archivos)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are changed. Save to write them.</source>
        <translation>
            <numerusform>Hay %n archivo modificado. Guarda para escribirlo.</numerusform>
            <numerusform>Hay %n archivos modificados. Guarda para escribirlos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed. Select one song to see all of its problems.</source>
        <translation>
            <numerusform>Hay %n más que no se muestra. Selecciona una canción para ver todos sus problemas.</numerusform>
            <numerusform>Hay %n más que no se muestran. Selecciona una canción para ver todos sus problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the fix when the edit under way has ended.</source>
        <translation>Aplica la corrección cuando termine la edición en curso.</translation>
    </message>
    <message>
        <source>Changed or gone since they were edited here, and so not saved:</source>
        <translation>Cambiaron o desaparecieron desde que se editaron aquí, así que no se guardaron:</translation>
    </message>
</context>
<context>
    <name>footwork::PackEditor</name>
    <message>
        <source>The pack has not been read yet</source>
        <translation>El pack aún no se ha leído</translation>
    </message>
    <message>
        <source>Songs: %L1</source>
        <translation>Canciones: %L1</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>Seleccionadas: %L1</translation>
    </message>
    <message>
        <source>Sync: %1</source>
        <translation>Sincronía: %1</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>sin indicar</translation>
    </message>
    <message>
        <source>Unsaved files: %L1</source>
        <translation>Archivos sin guardar: %L1</translation>
    </message>
    <message>
        <source>Filter by title, artist, credit, file…</source>
        <translation>Filtrar por título, artista, crédito, archivo…</translation>
    </message>
    <message>
        <source>&amp;Fix All Certain Problems</source>
        <translation>Apl&amp;icar las correcciones seguras</translation>
    </message>
    <message>
        <source>Fix all certain problems</source>
        <translation>Aplicar las correcciones seguras</translation>
    </message>
    <message>
        <source>&amp;Export Release…</source>
        <translation>E&amp;xportar lanzamiento…</translation>
    </message>
    <message>
        <source>&amp;Open Song</source>
        <translation>&amp;Abrir canción</translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation>&amp;Comprobar de nuevo</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtrar</translation>
    </message>
    <message>
        <source>Edit &amp;Tags</source>
        <translation>Editar eti&amp;quetas</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>&amp;Pack</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Selected Songs from ITG to Null</source>
        <translation>Canciones seleccionadas de ITG a null</translation>
    </message>
    <message>
        <source>Selected Songs from Null to ITG</source>
        <translation>Canciones seleccionadas de null a ITG</translation>
    </message>
    <message>
        <source>Whole Pack from ITG to Null</source>
        <translation>Todo el pack de ITG a null</translation>
    </message>
    <message>
        <source>Whole Pack from Null to ITG</source>
        <translation>Todo el pack de null a ITG</translation>
    </message>
    <message>
        <source>This is the song as it is saved. Its pack’s tab has edits to it that are not.</source>
        <translation>Esta es la canción tal como está guardada. La pestaña de su pack tiene cambios en ella sin guardar.</translation>
    </message>
    <message>
        <source>Select a song that has music to hear its preview.</source>
        <translation>Selecciona una canción que tenga música para oír su muestra.</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>O&amp;rdenar por</translation>
    </message>
</context>
<context>
    <name>footwork::PadView</name>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>Choose a dance single or double chart to see the feet.</source>
        <translation>Elige un chart dance single o double para ver los pies.</translation>
    </message>
</context>
<context>
    <name>footwork::PanelButtons</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
</context>
<context>
    <name>footwork::PlayOverlay</name>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms antes</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms tarde</translation>
    </message>
    <message>
        <source>Playtest · Esc stops</source>
        <translation>Prueba · Esc detiene</translation>
    </message>
    <message>
        <source>%1 % · Combo %2 · Esc stops</source>
        <translation>%1 % · Combo %2 · Esc detiene</translation>
    </message>
    <message>
        <source>● Recording at snap %1 · Esc stops</source>
        <translation>● Grabando a %1 · Esc detiene</translation>
    </message>
</context>
<context>
    <name>footwork::PlayPanel</name>
    <message>
        <source>Whose timing windows and score the next playtest uses</source>
        <translation>De qué juego son las ventanas de timing y la puntuación de la próxima prueba</translation>
    </message>
    <message>
        <source>No step was hit.</source>
        <translation>No se acertó ningún paso.</translation>
    </message>
    <message>
        <source>Mean %1 ms early, spread %2 ms</source>
        <translation>Media: %1 ms antes; dispersión: %2 ms</translation>
    </message>
    <message>
        <source>Mean %1 ms late, spread %2 ms</source>
        <translation>Media: %1 ms tarde; dispersión: %2 ms</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Keys and Pad</source>
        <translation>Teclas y pad</translation>
    </message>
    <message>
        <source>Playtest from the cursor or in the marked region, by keyboard or dance pad. The score and the timing of each step show here.</source>
        <translation>Prueba el chart desde el cursor o en la región marcada, con el teclado o un pad de baile. Aquí se muestran la puntuación y el timing de cada paso.</translation>
    </message>
    <message>
        <source>The spread is the standard deviation. If the mean is the same in songs that are in sync, add it to the latency in the Playback menu.</source>
        <translation>La dispersión es la desviación estándar. Si la media es la misma en canciones bien sincronizadas, súmala a la latencia en el menú Reproducción.</translation>
    </message>
    <message>
        <source>Choose a chart to set what steps on its panels.</source>
        <translation>Elige un chart para definir con qué se pisan sus paneles.</translation>
    </message>
    <message>
        <source>Reset for %1</source>
        <translation>Restablecer para %1</translation>
    </message>
</context>
<context>
    <name>footwork::PlaySession</name>
    <message>
        <source>The marked region has no notes to play.</source>
        <translation>La región marcada no tiene notas que jugar.</translation>
    </message>
    <message>
        <source>There are no notes to play from here on.</source>
        <translation>No hay notas que jugar a partir de aquí.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Grabar %1</translation>
    </message>
</context>
<context>
    <name>footwork::PreviewView</name>
    <message>
        <source>There is no preview, but you can still edit.</source>
        <translation>No hay vista previa, pero puedes seguir editando.</translation>
    </message>
</context>
<context>
    <name>footwork::Safekeeping</name>
    <message>
        <source>No backup of %1 was kept. %2</source>
        <translation>No se guardó una copia de seguridad de %1. %2</translation>
    </message>
    <message>
        <source>Your unsaved changes could not be brought back, and remain in %1. %2</source>
        <translation>No se pudieron recuperar tus cambios sin guardar, que siguen en %1. %2</translation>
    </message>
    <message>
        <source>Unsaved changes to another document are waiting.</source>
        <translation>Hay cambios sin guardar de otro documento a la espera.</translation>
    </message>
    <message>
        <source>Bring Them Back</source>
        <translation>Recuperarlos</translation>
    </message>
    <message>
        <source>Another Footwork window has unsaved changes to this file.</source>
        <translation>Otra ventana de Footwork tiene cambios sin guardar en este archivo.</translation>
    </message>
</context>
<context>
    <name>footwork::ShiftNotice</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 después</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>%1 antes</translation>
    </message>
    <message>
        <source>The notes on beat %1 are now %2. The rest keep their times.</source>
        <translation>Las notas del pulso %1 llegan ahora %2. Las demás conservan sus tiempos.</translation>
    </message>
    <message>
        <source>The notes from beat %1 to %2 are now up to %3. The rest keep their times.</source>
        <translation>Las notas del pulso %1 al %2 llegan ahora hasta %3. Las demás conservan sus tiempos.</translation>
    </message>
    <message>
        <source>The notes moved against the music: the last is %1.</source>
        <translation>Las notas se movieron respecto a la música: la última llega %1.</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>Compensar</translation>
    </message>
    <message>
        <source>The notes after beat %1 are now %2.</source>
        <translation>Las notas posteriores al pulso %1 llegan ahora %2.</translation>
    </message>
    <message>
        <source>The notes after beat %1 drift: the last is now %2.</source>
        <translation>Las notas posteriores al pulso %1 se van desfasando: la última llega ahora %2.</translation>
    </message>
    <message>
        <source>End It After a Measure and Compensate</source>
        <translation>Terminar tras un compás y compensar</translation>
    </message>
</context>
<context>
    <name>footwork::ShortcutSheet</name>
    <message>
        <source>No command with a key matches.</source>
        <translation>No coincide ningún comando con tecla asignada.</translation>
    </message>
    <message>
        <source>Shortcut Sheet</source>
        <translation>Lista de atajos</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Buscar un comando o una tecla</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Panels and tools</source>
        <translation>Paneles y herramientas</translation>
    </message>
</context>
<context>
    <name>footwork::SideCharts</name>
    <message>
        <source>Other charts</source>
        <translation>Otros charts</translation>
    </message>
    <message>
        <source>Click a chart to edit it. Right-click to choose which are shown.</source>
        <translation>Haz clic en un chart para editarlo. Haz clic derecho para elegir cuáles se muestran.</translation>
    </message>
</context>
<context>
    <name>footwork::SongBackgrounds</name>
    <message>
        <source>A random background</source>
        <translation>Un fondo aleatorio</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Falta: %1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Dañado: %1</translation>
    </message>
    <message>
        <source>The game picks from the player’s own movies or animations.</source>
        <translation>El juego elige entre los videos o las animaciones del propio jugador.</translation>
    </message>
    <message>
        <source>Keeps the song’s background from returning after the last note.</source>
        <translation>Evita que el fondo de la canción vuelva tras la última nota.</translation>
    </message>
    <message>
        <source>The song has no background, so the game shows its theme’s.</source>
        <translation>La canción no tiene fondo, así que el juego muestra el de su tema.</translation>
    </message>
    <message>
        <source>Not found. Tried, in order:</source>
        <translation>No se encontró. Se buscó, por orden, en:</translation>
    </message>
    <message>
        <source>Found in the song’s folder: %1</source>
        <translation>Encontrado en la carpeta de la canción: %1</translation>
    </message>
    <message>
        <source>Found in the game’s folder: %1</source>
        <translation>Encontrado en la carpeta del juego: %1</translation>
    </message>
    <message>
        <source>The game hides this foreground at once. It shows one only while its tweens last.</source>
        <translation>El juego oculta este primer plano al instante. Solo los muestra mientras duran sus tweens.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>footwork::SoundLoader</name>
    <message>
        <source>Decoding failed: %1.</source>
        <translation>Falló la decodificación: %1.</translation>
    </message>
</context>
<context>
    <name>footwork::StartPage</name>
    <message>
        <source>StepMania charts and themes, and N demos, shown as the games play them.</source>
        <translation>Charts y temas de StepMania, y demos de N, tal como se ven en los juegos.</translation>
    </message>
    <message>
        <source>Files that you open are listed here. You can also drop one on this window.</source>
        <translation>Aquí aparecen los archivos que abras. También puedes soltar uno en esta ventana.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
</context>
<context>
    <name>footwork::StatsPanel</name>
    <message>
        <source>Choose a chart to see its statistics.</source>
        <translation>Elige un chart para ver sus estadísticas.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>GrooveStats</source>
        <translation>GrooveStats</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Agrupado</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Breve</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>breakdown</comment>
        <translation>Completo</translation>
    </message>
</context>
<context>
    <name>footwork::SyncCheck</name>
    <message>
        <source>%1 ms before the sound</source>
        <translation>%1 ms antes del sonido</translation>
    </message>
    <message>
        <source>%1 ms after the sound</source>
        <translation>%1 ms después del sonido</translation>
    </message>
    <message>
        <source>Measuring the sync…</source>
        <translation>Midiendo la sincronía…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>The steps match no attacks within %1 ms. The tempo may be wrong, or the music too soft to tell.</source>
        <translation>Los pasos no coinciden con ningún ataque en un margen de %1 ms. Puede que el tempo sea incorrecto o que la música sea demasiado suave para saberlo.</translation>
    </message>
    <message>
        <source>The steps drift. Try Detect or Follow Changes.</source>
        <translation>Los pasos se van desfasando. Prueba Detectar o Seguir cambios.</translation>
    </message>
    <message>
        <source>From %1: %2.</source>
        <translation>Desde %1: %2.</translation>
    </message>
    <message>
        <source>The steps are %1.</source>
        <translation>Los pasos están %1.</translation>
    </message>
    <message>
        <source>That is good %1.</source>
        <translation>Es una buena %1.</translation>
    </message>
    <message>
        <source>That looks like %1.</source>
        <translation>Parece %1.</translation>
    </message>
    <message>
        <source>That is off for %1.</source>
        <translation>No es correcto para la %1.</translation>
    </message>
    <message>
        <source>Correct the offset by %1 ms</source>
        <translation>Corregir el desfase en %1 ms</translation>
    </message>
    <message>
        <source>on the sound</source>
        <translation>justo en el sonido</translation>
    </message>
</context>
<context>
    <name>footwork::SyncPanel</name>
    <message>
        <source>tapped</source>
        <translation>marcado</translation>
    </message>
    <message>
        <source>%1%, a guess</source>
        <translation>%1%, dudoso</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>%1% seguro</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Shift or Alt with the wheel nudges the offset, and over the BPM lane the tempo.</source>
        <translation>Mayús o Alt con la rueda retoca el desfase y, sobre el carril BPM, el tempo.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Beat 0</source>
        <translation>Pulso 0</translation>
    </message>
    <message>
        <source>Find the tempo</source>
        <translation>Buscar el tempo</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Follow Changes</source>
        <translation>Seguir cambios</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Only from the selection on</source>
        <translation>Solo a partir de la selección</translation>
    </message>
    <message>
        <source>Apply (Enter)</source>
        <translation>Aplicar (Enter)</translation>
    </message>
    <message>
        <source>Discard (Esc)</source>
        <translation>Descartar (Esc)</translation>
    </message>
    <message>
        <source>Tempos</source>
        <translation>Tempos</translation>
    </message>
    <message>
        <source>Null sync</source>
        <translation>Sincronía null</translation>
    </message>
    <message>
        <source>ITG sync (9 ms early)</source>
        <translation>ITG (9 ms antes)</translation>
    </message>
    <message>
        <source>Now in</source>
        <translation>Ahora en</translation>
    </message>
    <message>
        <source>What the song is synced for. Choosing changes nothing in it, but moves the waveform and the music to match.</source>
        <translation>Para qué está sincronizada la canción. Elegir no cambia nada en ella, pero mueve la forma de onda y la música en consecuencia.</translation>
    </message>
    <message>
        <source>As the pack’s Pack.ini says.</source>
        <translation>Como dice el Pack.ini del pack.</translation>
    </message>
    <message>
        <source>But the pack’s Pack.ini says %1.</source>
        <translation>Pero el Pack.ini del pack dice %1.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Correct the Offset</source>
        <translation>Corregir el desfase</translation>
    </message>
    <message>
        <source>Drag a beat line onto a sound, or point and press %1. Click in the ruler to pin a beat.</source>
        <translation>Arrastra una línea de pulso hasta un sonido, o apunta y presiona %1. Haz clic en la regla para anclar un pulso.</translation>
    </message>
</context>
<context>
    <name>footwork::TagForm</name>
    <message>
        <source>Choose a chart in the Charts panel to see its properties.</source>
        <translation>Elige un chart en el panel Charts para ver sus propiedades.</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Otras etiquetas</translation>
    </message>
    <message>
        <source>needs an .ssc</source>
        <translation>requiere un .ssc</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation>Quitar la etiqueta</translation>
    </message>
    <message>
        <source>Remove #%1</source>
        <translation>Quitar #%1</translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation>Definir etiqueta</translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation>NOMBRE:valor</translation>
    </message>
    <message>
        <source>Any tag, such as BPMS:0=150,64=75. Those that the game does not know are kept in the file.</source>
        <translation>Cualquier etiqueta, como BPMS:0=150,64=75. Las que el juego no conoce se conservan en el archivo.</translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation>Definir #%1</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>footwork::TempoFinder</name>
    <message>
        <source>Listening to the music…</source>
        <translation>Escuchando la música…</translation>
    </message>
    <message>
        <source>Keep tapping on the beat.</source>
        <translation>Sigue marcando el pulso.</translation>
    </message>
    <message numerus="yes">
        <source>%n taps. Click the tempo to try it.</source>
        <translation>
            <numerusform>%n toque. Haz clic en el tempo para probarlo.</numerusform>
            <numerusform>%n toques. Haz clic en el tempo para probarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Low confidence: this is only a guess. Select a part with drums, tap, or follow a tempo that changes.</source>
        <translation>Confianza baja: es solo una estimación. Selecciona una parte con batería, marca el pulso o sigue un tempo cambiante.</translation>
    </message>
    <message>
        <source>Offset and BPM now stand for beat %1.</source>
        <translation>Desfase y BPM se refieren ahora al pulso %1.</translation>
    </message>
    <message>
        <source>BPM changes: %1.</source>
        <translation>Cambios de BPM: %1.</translation>
    </message>
    <message>
        <source>Detection needs the song’s music.</source>
        <translation>La detección necesita la música de la canción.</translation>
    </message>
    <message>
        <source>Searches the selection, from beat %1 to %2.</source>
        <translation>Busca en la selección, del pulso %1 al %2.</translation>
    </message>
    <message>
        <source>Searches the whole song, or a region.</source>
        <translation>Busca en toda la canción o en una región.</translation>
    </message>
    <message>
        <source>Click a tempo to try it.</source>
        <translation>Haz clic en un tempo para probarlo.</translation>
    </message>
    <message>
        <source>Finding the tempo…</source>
        <translation>Buscando el tempo…</translation>
    </message>
    <message>
        <source>No steady tempo was found with confidence, so the song is not synced yet.</source>
        <translation>No se encontró con certeza un tempo estable, así que la canción aún no está sincronizada.</translation>
    </message>
    <message>
        <source>Follow Tempo Changes</source>
        <translation>Seguir los cambios de tempo</translation>
    </message>
    <message>
        <source>The music is at %1. Your edits so far have been left as they are.</source>
        <translation>La música va a %1. Tus cambios hasta ahora se dejaron como estaban.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probarlo</translation>
    </message>
    <message>
        <source>The tempo seems to change (%1), so one BPM will not stay in sync.</source>
        <translation>El tempo parece cambiar (%1), así que un solo BPM no mantendrá la sincronía.</translation>
    </message>
    <message>
        <source>On trial, in green. %1 plays it with the metronome.</source>
        <translation>En prueba, en verde. %1 lo reproduce con el metrónomo.</translation>
    </message>
    <message>
        <source>Synced to %1. Check it with the metronome (%2).</source>
        <translation>Sincronizada a %1. Compruébalo con el metrónomo (%2).</translation>
    </message>
</context>
<context>
    <name>footwork::Text</name>
    <message>
        <source>The game cannot read a file in %1. Convert it to UTF-8 first.</source>
        <translation>El juego no puede leer un archivo en %1. Conviértelo primero a UTF-8.</translation>
    </message>
    <message>
        <source>The game would not read %1 as shown, so nothing was written.</source>
        <translation>El juego no leería %1 tal como se muestra, así que no se escribió nada.</translation>
    </message>
    <message>
        <source>A demo may have at most %L1 frames.</source>
        <translation>Una demo puede tener como máximo %L1 frames.</translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation>Un nivel necesita su ninja. Muévelo en vez de quitarlo.</translation>
    </message>
    <message>
        <source>There is no level to name. Add one first.</source>
        <translation>No hay ningún nivel al que dar nombre. Añade uno primero.</translation>
    </message>
    <message>
        <source>The libTAS movie is damaged or too large, or has no “inputs” in it.</source>
        <translation>La película de libTAS está dañada, es demasiado grande o no contiene «inputs».</translation>
    </message>
    <message>
        <source>No keyboard could play the jump bits of frame %1, so libTAS cannot either.</source>
        <translation>Ningún teclado podría producir los bits de salto del frame %1, así que libTAS tampoco.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>A group&apos;s header must start with [ and end with ], so the metrics below belong to the group before.</source>
        <translation>El encabezado de un grupo debe empezar con [ y terminar con ], así que las métricas de abajo pertenecen al grupo anterior.</translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation>Quitar los espacios</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>Dividir la línea</translation>
    </message>
    <message>
        <source>OpenITG would run what follows the @ as Lua. Type that in the text.</source>
        <translation>OpenITG ejecutaría como Lua lo que sigue a la @. Escribe eso en el texto.</translation>
    </message>
    <message>
        <source>%1 has no ChoicesType.</source>
        <translation>%1 no tiene ChoicesType.</translation>
    </message>
    <message>
        <source>A choice needs a name, with no comma in it.</source>
        <translation>Una opción necesita un nombre, sin comas.</translation>
    </message>
    <message>
        <source>the script raised an error</source>
        <translation>el script generó un error</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 admite un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>The sound is longer than the limit of %1 hours.</source>
        <translation>El sonido supera el límite de %1 horas.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Holds</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Rolls</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Lifts</source>
        <translation>Lifts</translation>
    </message>
    <message>
        <source>Fakes</source>
        <translation>Fakes</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>A foot passes to the far side of the other.</source>
        <translation>Un pie pasa al lado opuesto del otro.</translation>
    </message>
    <message>
        <source>Footswitch</source>
        <translation>Footswitch</translation>
    </message>
    <message>
        <source>Footswitches</source>
        <translation>Footswitches</translation>
    </message>
    <message>
        <source>One arrow twice, with one foot and then the other.</source>
        <translation>La misma flecha dos veces, con un pie y luego con el otro.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Jack</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Jacks</translation>
    </message>
    <message>
        <source>One arrow twice, with the same foot.</source>
        <translation>La misma flecha dos veces, con el mismo pie.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Bracket</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Brackets</translation>
    </message>
    <message>
        <source>One foot on two panels at once.</source>
        <translation>Un pie en dos paneles a la vez.</translation>
    </message>
    <message>
        <source>Double-step</source>
        <translation>Doble paso</translation>
    </message>
    <message>
        <source>Double-steps</source>
        <translation>Dobles pasos</translation>
    </message>
    <message>
        <source>One foot takes two different arrows running, while the other is free.</source>
        <translation>Un pie pisa dos flechas distintas seguidas, mientras el otro está libre.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Candle</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Candles</translation>
    </message>
    <message>
        <source>A foot goes from up to down or back, while the other takes a step.</source>
        <translation>Un pie va de arriba abajo o al revés, mientras el otro da un paso.</translation>
    </message>
    <message>
        <source>%1 “%2” was not found. Tried: %3.</source>
        <translation>%1: no se encontró «%2». Se buscó en: %3.</translation>
    </message>
    <message>
        <source>The game’s RandomMovies and BGAnimations were not searched, as its folder is unknown.</source>
        <translation>No se buscó en RandomMovies ni en BGAnimations, porque se desconoce la carpeta del juego.</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Usar «%1»</translation>
    </message>
    <message>
        <source>#%1 says “%2”, but the file is “%3”. Programs that mind letter case miss it.</source>
        <translation>#%1 dice «%2», pero el archivo es «%3». Los programas que distinguen mayúsculas no lo encuentran.</translation>
    </message>
    <message>
        <source>#%1 names “%2”, which is not in the song’s folder.</source>
        <translation>#%1 indica «%2», que no está en la carpeta de la canción.</translation>
    </message>
    <message>
        <source>The game takes “%1” in its place.</source>
        <translation>El juego usa «%1» en su lugar.</translation>
    </message>
    <message>
        <source>The song names no music, and its folder has none.</source>
        <translation>La canción no indica ninguna música, y en su carpeta no la hay.</translation>
    </message>
    <message>
        <source>“%1” cannot be played. %2</source>
        <translation>No se puede reproducir «%1». %2</translation>
    </message>
    <message>
        <source>StepMania 5.1 plays only Ogg Vorbis, MP3 and WAV. A release can convert “%1”.</source>
        <translation>StepMania 5.1 solo reproduce Ogg Vorbis, MP3 y WAV. Al exportar un lanzamiento se puede convertir «%1».</translation>
    </message>
    <message>
        <source>%1 goes on for %2 s after its music ends at %3 s. Notes past the end: %4.</source>
        <translation>%1 sigue %2 s después de que su música termine, a los %3 s. Notas tras el final: %4.</translation>
    </message>
    <message>
        <source>The preview runs past the music’s end at %1 s, so the game chooses another.</source>
        <translation>La muestra sobrepasa el final de la música, a los %1 s, así que el juego elige otra.</translation>
    </message>
    <message>
        <source>The song has no charts.</source>
        <translation>La canción no tiene charts.</translation>
    </message>
    <message>
        <source>There is already a %1 %2 chart. The game keeps one, and lists the others as Edit.</source>
        <translation>Ya hay un chart %1 %2. El juego conserva uno y muestra los demás como Edit.</translation>
    </message>
    <message>
        <source>#%1 starts at beat %2, but the game applies that entry from the start. Add one at beat 0.</source>
        <translation>#%1 empieza en el pulso %2, pero el juego aplica esa entrada desde el inicio. Añade una en el pulso 0.</translation>
    </message>
    <message>
        <source>This entry of #%1 lies inside a longer one, so the game judges beats %2 to %3 after all.</source>
        <translation>Esta entrada de #%1 queda dentro de otra más larga, así que el juego sí juzga los pulsos %2 a %3.</translation>
    </message>
    <message>
        <source>The game rounds up the end of this span, and does not judge a note on beat %1.</source>
        <translation>El juego redondea hacia arriba el final de este tramo y no juzga una nota en el pulso %1.</translation>
    </message>
    <message>
        <source>This delay comes before beat 0, and makes the whole chart %1 s later.</source>
        <translation>Este delay está antes del pulso 0 y retrasa todo el chart %1 s.</translation>
    </message>
    <message>
        <source>A negative combo value can take the game’s counter below 0, where it wraps round.</source>
        <translation>Un valor de combo negativo puede bajar de 0 el contador del juego, que entonces se desborda.</translation>
    </message>
    <message>
        <source>A negative starting tempo skips nothing: the game starts with the next BPM.</source>
        <translation>Un tempo inicial negativo no salta nada: el juego empieza con el siguiente BPM.</translation>
    </message>
    <message>
        <source>The skip that starts at beat %1 never ends, so nothing after it is judged.</source>
        <translation>El salto que empieza en el pulso %1 nunca termina, así que no se juzga nada después.</translation>
    </message>
    <message>
        <source>The stops on beat %1 do not add up: the game keeps only the last, of %2 s.</source>
        <translation>Los stops del pulso %1 no se suman: el juego solo conserva el último, de %2 s.</translation>
    </message>
    <message>
        <source>The ArrowVortex text on the clipboard is cut short or damaged. Copy it again.</source>
        <translation>El texto de ArrowVortex del portapapeles está incompleto o dañado. Vuelve a copiarlo.</translation>
    </message>
    <message>
        <source>It cannot end before it starts.</source>
        <translation>No puede terminar antes de empezar.</translation>
    </message>
    <message>
        <source>The game cannot read a colon or an equals sign in an attack’s modifiers.</source>
        <translation>El juego no puede leer dos puntos ni un signo igual en los modificadores de un ataque.</translation>
    </message>
    <message>
        <source>The game cannot read an equals sign or a line break in a spellcard’s name.</source>
        <translation>El juego no puede leer un signo igual ni un salto de línea en el nombre de una spellcard.</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>tap</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>hold</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>roll</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>lift</translation>
    </message>
    <message>
        <source>fake</source>
        <translation>fake</translation>
    </message>
    <message>
        <source>keysound</source>
        <translation>keysound</translation>
    </message>
    <message>
        <source>%1-beat %2</source>
        <translation>%2 de %1 pulsos</translation>
    </message>
    <message>
        <source>%1 with sound %2</source>
        <translation>%1 con el sonido %2</translation>
    </message>
    <message>
        <source>player 2’s %1</source>
        <translation>%1 del jugador 2</translation>
    </message>
    <message>
        <source>beat %1, column %2</source>
        <translation>pulso %1, columna %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1 to %2 at %3</source>
        <translation>de %1 a %2 en %3</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>#%1 set to “%2”</source>
        <translation>#%1 pasó a ser «%2»</translation>
    </message>
    <message>
        <source>#%1 removed: “%2”</source>
        <translation>Se quitó #%1: «%2»</translation>
    </message>
    <message>
        <source>#%1 changed from “%2” to “%3”</source>
        <translation>#%1 cambió de «%2» a «%3»</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>The notes differ; this type’s cannot be compared</source>
        <translation>Las notas difieren; las de este tipo no se pueden comparar</translation>
    </message>
    <message>
        <source>%1 at beat %2</source>
        <translation>%1 en el pulso %2</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3</source>
        <translation>%1 cambió de %2 a %3</translation>
    </message>
    <message>
        <source>%1 added: %2</source>
        <translation>Se añadió %1: %2</translation>
    </message>
    <message>
        <source>%1 removed: %2</source>
        <translation>Se quitó %1: %2</translation>
    </message>
    <message>
        <source>%1 ms later</source>
        <translation>%1 ms después</translation>
    </message>
    <message>
        <source>%1 ms earlier</source>
        <translation>%1 ms antes</translation>
    </message>
    <message>
        <source>Offset changed from %1 to %2</source>
        <translation>El desfase cambió de %1 a %2</translation>
    </message>
    <message>
        <source>A warp lies between this beat and a pin. Pin a beat on this side of the warp first.</source>
        <translation>Hay un warp entre este pulso y un ancla. Ancla primero un pulso a este lado del warp.</translation>
    </message>
    <message>
        <source>A beat cannot move up to a pinned beat, or past it.</source>
        <translation>Un pulso no puede alcanzar ni sobrepasar un pulso anclado.</translation>
    </message>
    <message>
        <source>Beats before beat 0 cannot be moved. Move beat 0.</source>
        <translation>No se pueden mover los pulsos anteriores al 0. Mueve el pulso 0.</translation>
    </message>
    <message>
        <source>Beat 0 is always pinned.</source>
        <translation>El pulso 0 siempre está anclado.</translation>
    </message>
    <message>
        <source>Choose a chart to put the notes in.</source>
        <translation>Elige un chart donde poner las notas.</translation>
    </message>
    <message>
        <source>A note cannot come before beat 0.</source>
        <translation>Una nota no puede ir antes del pulso 0.</translation>
    </message>
    <message>
        <source>A note cannot come after beat %1.</source>
        <translation>Una nota no puede ir después del pulso %1.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>A name with a comma or an equals sign works only for a file in the song’s folder.</source>
        <translation>Un nombre con coma o signo igual solo funciona si el archivo está en la carpeta de la canción.</translation>
    </message>
    <message>
        <source>The game cannot read a comma or an equals sign here.</source>
        <translation>El juego no puede leer aquí una coma ni un signo igual.</translation>
    </message>
    <message>
        <source>The game cannot read a line break here.</source>
        <translation>El juego no puede leer aquí un salto de línea.</translation>
    </message>
    <message>
        <source>A label needs a name.</source>
        <translation>Un marcador necesita un nombre.</translation>
    </message>
    <message>
        <source>It cannot come before beat 0.</source>
        <translation>No puede ir antes del pulso 0.</translation>
    </message>
    <message>
        <source>The game takes from 0 to 48 ticks a beat.</source>
        <translation>El juego admite de 0 a 48 ticks por pulso.</translation>
    </message>
    <message>
        <source>The game ignores a negative starting tempo. Use a negative stop.</source>
        <translation>El juego ignora un tempo inicial negativo. Usa un stop negativo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A chart can have timing of its own only in a current .ssc.</source>
        <translation>Un chart solo puede tener timing propio en un .ssc actual.</translation>
    </message>
    <message>
        <source>An .sm cannot hold %1 segments.</source>
        <translation>Un .sm no admite segmentos de tipo %1.</translation>
    </message>
    <message>
        <source>This .ssc is of an old version, in which a warp means something else.</source>
        <translation>Este .ssc es de una versión antigua, en la que un warp significa otra cosa.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation>«%1» no es un color. Escribe #RRGGBBAA, o r^g^b^a de 0 a 1.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 debe ser un número entero.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a value such as “%3”.</source>
        <translation>%1: «%2» no es un valor como «%3».</translation>
    </message>
    <message>
        <source>%1 must be a number, which “%2” is not.</source>
        <translation>%1 debe ser un número, y «%2» no lo es.</translation>
    </message>
    <message>
        <source>%1 must be below a billion.</source>
        <translation>%1 debe ser menor que mil millones.</translation>
    </message>
    <message>
        <source>#%1 belongs to the song, not to a chart.</source>
        <translation>#%1 pertenece a la canción, no a un chart.</translation>
    </message>
    <message>
        <source>#BPMS needs an entry at beat 0, such as 0=120.</source>
        <translation>#BPMS necesita una entrada en el pulso 0, como 0=120.</translation>
    </message>
    <message>
        <source>The game knows no steps type “%1”.</source>
        <translation>El juego no conoce el tipo de pasos «%1».</translation>
    </message>
    <message>
        <source>%1 has only %2 columns. Clear the others first.</source>
        <translation>%1 solo tiene %2 columnas. Vacía primero las demás.</translation>
    </message>
    <message>
        <source>#DISPLAYBPM is one number, two with a colon between them, or *.</source>
        <translation>#DISPLAYBPM es un número, dos separados por dos puntos, o *.</translation>
    </message>
    <message>
        <source>The meter must be a whole number from 1.</source>
        <translation>El nivel debe ser un número entero a partir de 1.</translation>
    </message>
    <message>
        <source>The difficulty must be one of %1.</source>
        <translation>La dificultad debe ser una de estas: %1.</translation>
    </message>
    <message>
        <source>#%1 belongs to a chart, not to the song.</source>
        <translation>#%1 pertenece a un chart, no a la canción.</translation>
    </message>
    <message>
        <source>A chart in an .sm has no #%1.</source>
        <translation>Un chart de un .sm no tiene #%1.</translation>
    </message>
    <message>
        <source>The game ignores #%1 in an .sm.</source>
        <translation>El juego ignora #%1 en un .sm.</translation>
    </message>
    <message>
        <source>“%1” is not a tag’s name: use letters, digits, _ and -.</source>
        <translation>«%1» no es un nombre de etiqueta: usa letras, dígitos, _ y -.</translation>
    </message>
    <message>
        <source>#%1 holds a chart, and cannot be set as text.</source>
        <translation>#%1 contiene un chart y no se puede definir como texto.</translation>
    </message>
    <message>
        <source>#%1 cannot be removed.</source>
        <translation>No se puede quitar #%1.</translation>
    </message>
    <message>
        <source>These warps cannot be written that way without moving notes.</source>
        <translation>Estos warps no se pueden escribir así sin mover notas.</translation>
    </message>
    <message>
        <source>A #%1 that the game ignored is left out.</source>
        <translation>Se omite una etiqueta #%1 que el juego ignoraba.</translation>
    </message>
    <message>
        <source>the note at beat %1 of %2 would move by %3 ms</source>
        <translation>la nota del pulso %1 de %2 se movería %3 ms</translation>
    </message>
    <message>
        <source>An .sm cannot hold this timing: %1. Keep the song as an .ssc.</source>
        <translation>Un .sm no admite este timing: %1. Deja la canción como .ssc.</translation>
    </message>
    <message>
        <source>%1 segments that differ between charts are lost.</source>
        <translation>Se pierden los segmentos de tipo %1 que difieren entre charts.</translation>
    </message>
    <message>
        <source>%1 segments are lost.</source>
        <translation>Se pierden los segmentos de tipo %1.</translation>
    </message>
    <message>
        <source>Background changes move in time, since they now follow the charts’ timing.</source>
        <translation>Los cambios de fondo se mueven en el tiempo, porque ahora siguen el timing de los charts.</translation>
    </message>
    <message>
        <source>In %1, notes between beats %2 and %3 change between judged and not judged (%4 in all).</source>
        <translation>En %1, hay notas entre los pulsos %2 y %3 que pasan a juzgarse o dejan de juzgarse (%4 en total).</translation>
    </message>
    <message>
        <source>The charts’ own #%1 is lost.</source>
        <translation>Se pierde la etiqueta #%1 propia de los charts.</translation>
    </message>
    <message>
        <source>The timing of %1 is lost.</source>
        <translation>Se pierde el timing de %1.</translation>
    </message>
    <message>
        <source>A Hard chart described as “%1” becomes Challenge.</source>
        <translation>Un chart Hard descrito como «%1» pasa a ser Challenge.</translation>
    </message>
    <message>
        <source>It has the wrong number of values.</source>
        <translation>Tiene una cantidad incorrecta de valores.</translation>
    </message>
    <message>
        <source>Its value must be above 0, and its position not negative.</source>
        <translation>Su valor debe ser mayor que 0, y su posición no puede ser negativa.</translation>
    </message>
    <message>
        <source>The game skips an entry of #%1. %2</source>
        <translation>El juego omite una entrada de #%1. %2</translation>
    </message>
    <message>
        <source>This is not a simfile: it has no tags such as #TITLE.</source>
        <translation>Esto no es un simfile: no tiene etiquetas como #TITLE.</translation>
    </message>
    <message>
        <source>The file is in %1, in which the game finds no tags.</source>
        <translation>El archivo está en %1, y así el juego no encuentra ninguna etiqueta.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. Its text is read as %1.</source>
        <translation>El archivo no es UTF-8. Su texto se lee como %1.</translation>
    </message>
    <message>
        <source>Notes were put on the nearest 1/48 beat. The farthest moved %1 ms, at beat %2.</source>
        <translation>Las notas se pusieron en el 1/48 de pulso más cercano. La que más se movió lo hizo %1 ms, en el pulso %2.</translation>
    </message>
    <message>
        <source>Notes left out because they share a row and column, or lie past the last beat: %L1.</source>
        <translation>Notas omitidas por compartir fila y columna, o por quedar tras el último pulso: %L1.</translation>
    </message>
    <message>
        <source>This is not a .ksf chart: it has no #STEP.</source>
        <translation>Esto no es un chart .ksf: no tiene #STEP.</translation>
    </message>
    <message>
        <source>There is no #BPM above 0, so the chart starts at 60 BPM.</source>
        <translation>No hay ningún #BPM mayor que 0, así que el chart empieza a 60 BPM.</translation>
    </message>
    <message>
        <source>This command is left out: it is unknown, or its value is not allowed.</source>
        <translation>Se omite este comando: es desconocido o su valor no está permitido.</translation>
    </message>
    <message>
        <source>Kick It Up jumps by %1 ms at this tempo change. As in StepMania, the chart does not.</source>
        <translation>Kick It Up salta %1 ms en este cambio de tempo. Como en StepMania, el chart no lo hace.</translation>
    </message>
    <message>
        <source>This character is no note, and is left out.</source>
        <translation>Este carácter no es una nota, y se omite.</translation>
    </message>
    <message>
        <source>This line cannot be read, and is left out.</source>
        <translation>Esta línea no se puede leer, y se omite.</translation>
    </message>
    <message>
        <source>None of its timing points sets a tempo.</source>
        <translation>Ninguno de sus puntos de timing define un tempo.</translation>
    </message>
    <message>
        <source>Hit sounds and keysounds are left out.</source>
        <translation>Se omiten los hitsounds y los keysounds.</translation>
    </message>
    <message>
        <source>No type has %1 columns, so this is %2, with the rest empty.</source>
        <translation>Ningún tipo tiene %1 columnas, así que se usa %2, con las demás vacías.</translation>
    </message>
    <message>
        <source>The storyboard and its sounds are left out.</source>
        <translation>Se omiten el storyboard y sus sonidos.</translation>
    </message>
    <message>
        <source>This is not an osu! beatmap: it has no [General] section.</source>
        <translation>Esto no es un beatmap de osu!: no tiene sección [General].</translation>
    </message>
    <message>
        <source>This beatmap is for another mode of osu!. Only osu!mania (Mode: 3) has columns.</source>
        <translation>Este beatmap es de otro modo de osu!. Solo osu!mania (Mode: 3) tiene columnas.</translation>
    </message>
    <message>
        <source>Mines are left out.</source>
        <translation>Se omiten las minas.</translation>
    </message>
    <message>
        <source>Notes that are not judged, such as fakes and those in warps, are left out.</source>
        <translation>Se omiten las notas que no se juzgan, como los fakes y las que están en warps.</translation>
    </message>
    <message>
        <source>Of a column’s notes that are due in the same millisecond, only the first is kept.</source>
        <translation>De las notas de una columna que caen en el mismo milisegundo, solo se conserva la primera.</translation>
    </message>
    <message>
        <source>Rolls become holds.</source>
        <translation>Los rolls pasan a ser holds.</translation>
    </message>
    <message>
        <source>Lifts become taps.</source>
        <translation>Los lifts pasan a ser taps.</translation>
    </message>
    <message>
        <source>Stops and delays keep their time, and scroll at 0.01x.</source>
        <translation>Los stops y los delays conservan su duración y se desplazan a 0.01x.</translation>
    </message>
    <message>
        <source>Warps keep their time, but the notes no longer jump.</source>
        <translation>Los warps conservan su tiempo, pero las notas ya no saltan.</translation>
    </message>
    <message>
        <source>Scroll ratios are held between 0.01 and 10.</source>
        <translation>Los factores de scroll se limitan a entre 0.01 y 10.</translation>
    </message>
    <message>
        <source>#%1 is left out.</source>
        <translation>Se omite #%1.</translation>
    </message>
    <message>
        <source>Both players’ notes become one player’s.</source>
        <translation>Las notas de ambos jugadores pasan a ser de uno solo.</translation>
    </message>
    <message>
        <source>osu! counts whole milliseconds. The farthest that a note moved is %1 ms.</source>
        <translation>osu! cuenta milisegundos enteros. Lo máximo que se movió una nota es %1 ms.</translation>
    </message>
    <message>
        <source>This chart is left out: the game does not know its type.</source>
        <translation>Se omite este chart: el juego no conoce su tipo.</translation>
    </message>
    <message>
        <source>This chart has no #NOTES, so the game drops it.</source>
        <translation>Este chart no tiene #NOTES, así que el juego lo descarta.</translation>
    </message>
    <message>
        <source>The game drops this chart: it has %1 of the six fields that it needs.</source>
        <translation>El juego descarta este chart: tiene %1 de los seis campos que necesita.</translation>
    </message>
    <message>
        <source>The game drops these notes: in an .ssc a chart starts with #NOTEDATA.</source>
        <translation>El juego descarta estas notas: en un .ssc, un chart empieza con #NOTEDATA.</translation>
    </message>
    <message>
        <source>in an .sm a later list replaces it</source>
        <translation>en un .sm la reemplaza una lista posterior</translation>
    </message>
    <message>
        <source>a chart has no timing of its own before #VERSION 0.7</source>
        <translation>un chart no tiene timing propio antes de #VERSION 0.7</translation>
    </message>
    <message>
        <source>it belongs to the song, not to a chart</source>
        <translation>pertenece a la canción, no a un chart</translation>
    </message>
    <message>
        <source>only an .ssc can have it</source>
        <translation>solo un .ssc puede tenerla</translation>
    </message>
    <message>
        <source>an .ssc calls it #STOPS</source>
        <translation>en un .ssc se llama #STOPS</translation>
    </message>
    <message>
        <source>The game ignores this #%1: %2.</source>
        <translation>El juego ignora esta etiqueta #%1: %2.</translation>
    </message>
    <message>
        <source>The chart is too long to read past here.</source>
        <translation>El chart es demasiado largo para seguir leyéndolo.</translation>
    </message>
    <message>
        <source>More in this chart: %L1.</source>
        <translation>Más en este chart: %L1.</translation>
    </message>
    <message>
        <source>The game ignores the rest of this line: the chart has %1 columns.</source>
        <translation>El juego ignora el resto de esta línea: el chart tiene %1 columnas.</translation>
    </message>
    <message>
        <source>The game does not know “%1” as a note, and leaves its column empty.</source>
        <translation>El juego no reconoce «%1» como nota y deja vacía su columna.</translation>
    </message>
    <message>
        <source>The game ignores this tail: no hold is open in its column.</source>
        <translation>El juego ignora esta cola: no hay ningún hold abierto en su columna.</translation>
    </message>
    <message>
        <source>The game deletes this hold: it has no tail before its column’s next note.</source>
        <translation>El juego elimina este hold: no tiene cola antes de la siguiente nota de su columna.</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>Quitar la entrada</translation>
    </message>
    <message>
        <source>The game skips “%1” in #%2. %3</source>
        <translation>El juego omite «%1» en #%2. %3</translation>
    </message>
    <message>
        <source>This entry lacks a number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation>A esta entrada le falta un número. ITGmania lee 0, y StepMania 5.1 no puede cargar la canción.</translation>
    </message>
    <message>
        <source>The game ends an entry of #%1 at this comma, and skips the digits after it.</source>
        <translation>El juego termina una entrada de #%1 en esta coma y omite los dígitos que siguen.</translation>
    </message>
    <message>
        <source>Use a decimal point</source>
        <translation>Usar punto decimal</translation>
    </message>
    <message>
        <source>The game replaces this entry with a later one on the same beat.</source>
        <translation>El juego reemplaza esta entrada por otra posterior del mismo pulso.</translation>
    </message>
    <message>
        <source>Sort the list</source>
        <translation>Ordenar la lista</translation>
    </message>
    <message>
        <source>It needs a beat and a file.</source>
        <translation>Necesita un pulso y un archivo.</translation>
    </message>
    <message>
        <source>#%1 is out of order here, which makes the game lose entries.</source>
        <translation>#%1 está fuera de orden aquí, lo que hace que el juego pierda entradas.</translation>
    </message>
    <message>
        <source>Footwork reads simfiles whose names end in .sm, .ssc, .dwi, .sma, .ksf or .osu.</source>
        <translation>Footwork lee simfiles cuyo nombre termina en .sm, .ssc, .dwi, .sma, .ksf u .osu.</translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation>El nombre debe terminar en .%1.</translation>
    </message>
    <message>
        <source>The game loads %1 from this folder, and not this file.</source>
        <translation>El juego carga %1 de esta carpeta, y no este archivo.</translation>
    </message>
    <message>
        <source>Copy the song’s timing</source>
        <translation>Copiar el timing de la canción</translation>
    </message>
    <message>
        <source>The game ignores this #OFFSET: a chart with no segments of its own uses the song’s.</source>
        <translation>El juego ignora este #OFFSET: un chart sin segmentos propios usa el de la canción.</translation>
    </message>
    <message>
        <source>This chart has segments of its own but no BPM, so the game plays it at 60 BPM.</source>
        <translation>Este chart tiene segmentos propios pero ningún BPM, así que el juego lo reproduce a 60 BPM.</translation>
    </message>
    <message>
        <source>The game cannot play a chart of type “%1”. It stays in the file as it is.</source>
        <translation>El juego no admite charts de tipo «%1». Se queda en el archivo tal como está.</translation>
    </message>
    <message>
        <source>The game does not know the difficulty “%1”, and lists the chart as %2.</source>
        <translation>El juego no conoce la dificultad «%1» y muestra el chart como %2.</translation>
    </message>
    <message>
        <source>the song’s tags</source>
        <translation>las etiquetas de la canción</translation>
    </message>
    <message>
        <source>the song’s timing or backgrounds</source>
        <translation>el timing o los fondos de la canción</translation>
    </message>
    <message>
        <source>the list of charts</source>
        <translation>la lista de charts</translation>
    </message>
    <message>
        <source>Keep it as text</source>
        <translation>Conservar como texto</translation>
    </message>
    <message>
        <source>The game takes “//” for a comment, and cuts #%1 short here.</source>
        <translation>El juego toma «//» por un comentario y corta #%1 aquí.</translation>
    </message>
    <message>
        <source>The game takes “#” for a new tag, and cuts #%1 short here.</source>
        <translation>El juego toma «#» por una etiqueta nueva y corta #%1 aquí.</translation>
    </message>
    <message>
        <source>#%1 has no closing semicolon.</source>
        <translation>A #%1 le falta el punto y coma final.</translation>
    </message>
    <message>
        <source>Add the semicolon</source>
        <translation>Añadir el punto y coma</translation>
    </message>
    <message>
        <source>The game takes half of “%1” for a backslash, and misreads #%2. Convert the file to UTF-8.</source>
        <translation>El juego toma la mitad de «%1» por una barra invertida y lee mal #%2. Convierte el archivo a UTF-8.</translation>
    </message>
    <message>
        <source>#%1 holds no number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation>#%1 no contiene un número. ITGmania lee 0, y StepMania 5.1 no puede cargar la canción.</translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation>Quitar la etiqueta</translation>
    </message>
    <message>
        <source>The game stops at the comma, and reads #%1 as %2.</source>
        <translation>El juego se detiene en la coma y lee #%1 como %2.</translation>
    </message>
    <message>
        <source>Use %1 seconds</source>
        <translation>Usar %1 segundos</translation>
    </message>
    <message>
        <source>The game cuts #%1 short at this colon.</source>
        <translation>El juego corta #%1 en estos dos puntos.</translation>
    </message>
    <message>
        <source>The game drops the backslashes from this path.</source>
        <translation>El juego descarta las barras invertidas de esta ruta.</translation>
    </message>
    <message>
        <source>Use forward slashes</source>
        <translation>Usar barras normales</translation>
    </message>
    <message>
        <source>The game ignores “#%1”: its name has spaces.</source>
        <translation>El juego ignora «#%1»: su nombre tiene espacios.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the game garbles its text. It is shown as %1.</source>
        <translation>El archivo no es UTF-8, así que su texto sale ilegible en el juego. Se muestra como %1.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir a UTF-8</translation>
    </message>
    <message>
        <source>The game loses the rest of the chart at this colon.</source>
        <translation>El juego pierde el resto del chart en estos dos puntos.</translation>
    </message>
    <message>
        <source>The game ignores the text after the notes.</source>
        <translation>El juego ignora el texto que sigue a las notas.</translation>
    </message>
    <message>
        <source>The lines end in a lone carriage return, which the game does not take for a line’s end.</source>
        <translation>Las líneas terminan solo en un retorno de carro, que el juego no toma por fin de línea.</translation>
    </message>
    <message>
        <source>Use ordinary line ends</source>
        <translation>Usar fines de línea normales</translation>
    </message>
    <message>
        <source>The song has no BPM, so the game plays it at 60 BPM.</source>
        <translation>La canción no tiene BPM, así que el juego la reproduce a 60 BPM.</translation>
    </message>
    <message>
        <source>There is no BPM at beat 0, so the game drops the first and starts with the second.</source>
        <translation>No hay BPM en el pulso 0, así que el juego descarta el primero y empieza con el segundo.</translation>
    </message>
    <message>
        <source>The notes around beat %1 leave no room for a pattern.</source>
        <translation>Las notas cercanas al pulso %1 no dejan espacio para un patrón.</translation>
    </message>
    <message>
        <source>A stream can have at most %L1 notes.</source>
        <translation>Un stream puede tener como máximo %L1 notas.</translation>
    </message>
    <message>
        <source>There are no steps here to make a pattern of.</source>
        <translation>Aquí no hay pasos con los que hacer un patrón.</translation>
    </message>
    <message>
        <source>This chart has no steps to thin.</source>
        <translation>Este chart no tiene pasos que simplificar.</translation>
    </message>
    <message>
        <source>times</source>
        <translation>veces</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Inicio lento</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>Final lento</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Then go back</source>
        <translation>Luego volver</translation>
    </message>
    <message>
        <source>Stutter</source>
        <translation>Stutter</translation>
    </message>
    <message>
        <source>Rushes to each line and waits there for the music.</source>
        <translation>Corre hasta cada línea y espera allí a la música.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Stop and Catch Up</source>
        <translation>Parar y recuperar</translation>
    </message>
    <message>
        <source>Stops at the start, then raises the tempo until the end. The notes between come later.</source>
        <translation>Se detiene al inicio y luego sube el tempo hasta el final. Las notas intermedias llegan más tarde.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>BPM Ramp</source>
        <translation>Rampa de BPM</translation>
    </message>
    <message>
        <source>Multiplies the tempo along a curve. Stops keep the notes on its lines in time; scaling keeps only those after it.</source>
        <translation>Multiplica el tempo según una curva. Los stops mantienen a tiempo las notas de sus líneas; el escalado, solo las posteriores.</translation>
    </message>
    <message>
        <source>Keep time by</source>
        <translation>Compensar con</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stops</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Speed Ramp</source>
        <translation>Rampa de velocidad</translation>
    </message>
    <message>
        <source>Stretches the whole field along a curve. No note moves in time.</source>
        <translation>Estira todo el campo según una curva. Ninguna nota se mueve en el tiempo.</translation>
    </message>
    <message>
        <source>Scroll Ramp</source>
        <translation>Rampa de scroll</translation>
    </message>
    <message>
        <source>Spaces these beats along a curve. No note moves in time.</source>
        <translation>Espacia estos pulsos según una curva. Ninguna nota se mueve en el tiempo.</translation>
    </message>
    <message>
        <source>Repeat a Cell</source>
        <translation>Repetir una célula</translation>
    </message>
    <message>
        <source>Copies the timing segments of these beats over those that follow.</source>
        <translation>Copia los segmentos de timing de estos pulsos sobre los siguientes.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>With the notes</source>
        <translation>Con las notas</translation>
    </message>
    <message>
        <source>Keep time</source>
        <translation>Compensar</translation>
    </message>
    <message>
        <source>Changing Notes</source>
        <translation>Notas cambiantes</translation>
    </message>
    <message>
        <source>Shows a copy of the selected notes, then warps to the real ones just before they are due.</source>
        <translation>Muestra una copia de las notas seleccionadas y salta con un warp a las reales justo antes de su momento.</translation>
    </message>
    <message>
        <source>They seem</source>
        <translation>Parecen</translation>
    </message>
    <message>
        <source>Taps</source>
        <translation>Taps</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En espejo</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>They are</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>beats early</source>
        <translation>pulsos antes</translation>
    </message>
    <message>
        <source>Region to Stop</source>
        <translation>Región a stop</translation>
    </message>
    <message>
        <source>Takes out these beats, and stops for as long as they took.</source>
        <translation>Quita estos pulsos y se detiene tanto como duraban.</translation>
    </message>
    <message>
        <source>Region to Delay</source>
        <translation>Región a delay</translation>
    </message>
    <message>
        <source>Takes out these beats, and waits as long before the next.</source>
        <translation>Quita estos pulsos y espera lo que duraban antes del siguiente.</translation>
    </message>
    <message>
        <source>Region to Warp</source>
        <translation>Región a warp</translation>
    </message>
    <message>
        <source>Stops for as long as these beats took, then skips them. Their notes are not judged.</source>
        <translation>Se detiene tanto como duraban estos pulsos y luego los salta. Sus notas no se juzgan.</translation>
    </message>
    <message>
        <source>Region to Fake</source>
        <translation>Región a fake</translation>
    </message>
    <message>
        <source>Shows the notes of these beats without judging them.</source>
        <translation>Muestra las notas de estos pulsos sin juzgarlas.</translation>
    </message>
    <message>
        <source>Select the notes that are to change.</source>
        <translation>Selecciona las notas que van a cambiar.</translation>
    </message>
    <message>
        <source>The change would fall in a warp or a fake span. Choose another lead.</source>
        <translation>El cambio caería en un warp o en un tramo fake. Elige otra antelación.</translation>
    </message>
    <message>
        <source>These beats take %1 s, and can pay only for a shorter stop.</source>
        <translation>Estos pulsos duran %1 s y solo pueden compensar un stop más corto.</translation>
    </message>
    <message>
        <source>Stops can pay only for a faster tempo. Use ratios from 1, or scale the ramp.</source>
        <translation>Los stops solo pueden compensar un tempo más rápido. Usa factores a partir de 1 o escala la rampa.</translation>
    </message>
    <message>
        <source>%1 has notes inside these beats, which would be lost.</source>
        <translation>%1 tiene notas dentro de estos pulsos, que se perderían.</translation>
    </message>
    <message>
        <source>There is no room between these notes.</source>
        <translation>No hay espacio entre estas notas.</translation>
    </message>
    <message>
        <source>The copies would go past beat %1.</source>
        <translation>Las copias sobrepasarían el pulso %1.</translation>
    </message>
    <message>
        <source>These beats have no timing segments to repeat.</source>
        <translation>Estos pulsos no tienen segmentos de timing que repetir.</translation>
    </message>
    <message>
        <source>The notes from beat %1 on could not be kept at their times. Take more beats, or smaller values.</source>
        <translation>No se pudieron mantener a tiempo las notas a partir del pulso %1. Usa más pulsos o valores menores.</translation>
    </message>
    <message>
        <source>A negative BPM or stop is in the way. In an .ssc it would be a warp.</source>
        <translation>Lo impide un BPM o un stop negativo. En un .ssc sería un warp.</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Se canceló el guardado.</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was edited here, so a save leaves it as it is.</source>
        <translation>El archivo cambió en el disco desde que se editó aquí, así que al guardar se deja como está.</translation>
    </message>
    <message>
        <source>Open the song and save it as an .ssc first.</source>
        <translation>Primero abre la canción y guárdala como .ssc.</translation>
    </message>
    <message>
        <source>It cannot be read as a song.</source>
        <translation>No se puede leer como canción.</translation>
    </message>
    <message>
        <source>The game reads only a section that is spelled exactly [Group].</source>
        <translation>El juego solo lee una sección escrita exactamente [Group].</translation>
    </message>
    <message>
        <source>Correct the spelling</source>
        <translation>Corregir la escritura</translation>
    </message>
    <message>
        <source>The game ignores “%1”: it is spelled %2.</source>
        <translation>El juego ignora «%1»: se escribe %2.</translation>
    </message>
    <message>
        <source>The game ignores the sync “%1”: it must be NULL or ITG, in capitals.</source>
        <translation>El juego ignora la sincronía «%1»: debe ser NULL o ITG, en mayúsculas.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Without one the game shows the folder’s name.</source>
        <translation>Si falta, el juego muestra el nombre de la carpeta.</translation>
    </message>
    <message>
        <source>Latin title</source>
        <translation>Título latino</translation>
    </message>
    <message>
        <source>In Latin letters, for players who choose them.</source>
        <translation>En letras latinas, para los jugadores que las prefieran.</translation>
    </message>
    <message>
        <source>Sort title</source>
        <translation>Ordenar como</translation>
    </message>
    <message>
        <source>Sorts the pack in place of the folder’s name.</source>
        <translation>Se usa para ordenar el pack en lugar del nombre de la carpeta.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The same for packs that belong together.</source>
        <translation>La misma para los packs que van juntos.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>When the pack was released.</source>
        <translation>Cuándo se lanzó el pack.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>A picture in the pack’s folder. Without one the game takes the first.</source>
        <translation>Una imagen de la carpeta del pack. Si falta, el juego usa la primera.</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sincronía</translation>
    </message>
    <message>
        <source>NULL if the steps lie on the sound, ITG if 9 ms before it. Changing this moves no song.</source>
        <translation>NULL si los pasos coinciden con el sonido, ITG si van 9 ms antes. Cambiar esto no mueve ninguna canción.</translation>
    </message>
    <message>
        <source>The sync must be NULL or ITG.</source>
        <translation>La sincronía debe ser NULL o ITG.</translation>
    </message>
    <message>
        <source>The year must be a whole number, such as 2005.</source>
        <translation>El año debe ser un número entero, como 2005.</translation>
    </message>
    <message>
        <source>A value in Pack.ini cannot hold a line break or end in a backslash.</source>
        <translation>Un valor de Pack.ini no puede contener un salto de línea ni terminar en barra invertida.</translation>
    </message>
    <message>
        <source>The file is in %1, and the game reads only UTF-8.</source>
        <translation>El archivo está en %1, y el juego solo lee UTF-8.</translation>
    </message>
    <message>
        <source>The game ignores a Pack.ini that has no Version.</source>
        <translation>El juego ignora un Pack.ini que no tenga Version.</translation>
    </message>
    <message>
        <source>Add Version=1</source>
        <translation>Añadir Version=1</translation>
    </message>
    <message>
        <source>The game finds no keys: each needs a line of its own, after the line [Group].</source>
        <translation>El juego no encuentra claves: cada una necesita su propia línea, después de la línea [Group].</translation>
    </message>
    <message>
        <source>The game needs each song in a folder of its own. Songs directly in the pack’s: %1.</source>
        <translation>El juego necesita cada canción en su propia carpeta. Canciones sueltas en la del pack: %1.</translation>
    </message>
    <message>
        <source>Banner names “%1”, which is not in the pack’s folder.</source>
        <translation>Banner indica «%1», que no está en la carpeta del pack.</translation>
    </message>
    <message>
        <source>The folder has no songs that can be read.</source>
        <translation>La carpeta no tiene canciones que se puedan leer.</translation>
    </message>
    <message>
        <source>The song is left out.</source>
        <translation>Se omite la canción.</translation>
    </message>
    <message>
        <source>“%1” is outside the pack, and so not in the zip.</source>
        <translation>«%1» está fuera del pack, así que no va en el zip.</translation>
    </message>
    <message>
        <source>The sound goes in as it is.</source>
        <translation>El sonido se incluye tal como está.</translation>
    </message>
    <message>
        <source>The song goes in as it is.</source>
        <translation>La canción se incluye tal como está.</translation>
    </message>
    <message>
        <source>In the .sm copy: %1</source>
        <translation>En la copia .sm: %1</translation>
    </message>
    <message>
        <source>There is no .sm copy.</source>
        <translation>No hay copia .sm.</translation>
    </message>
    <message>
        <source>The file is left out: %1.</source>
        <translation>Se omite el archivo: %1.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Esa carpeta no existe.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ese archivo o carpeta no existe.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>No se puede leer la carpeta.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation>No se puede leer el archivo hasta el final.</translation>
    </message>
    <message>
        <source>The zip cannot be written: %1.</source>
        <translation>No se puede escribir el zip: %1.</translation>
    </message>
    <message>
        <source>Fantastic</source>
        <translation>Fantastic</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Great</translation>
    </message>
    <message>
        <source>Decent</source>
        <translation>Decent</translation>
    </message>
    <message>
        <source>Way off</source>
        <translation>Way off</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Mantenido</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Soltado</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Flawless</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfect</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Good</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>A picture, movie or animation folder in the song’s folder.</source>
        <translation>Una imagen, un video o una carpeta de animación de la carpeta de la canción.</translation>
    </message>
    <message>
        <source>Play rate</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast a movie or animation runs.</source>
        <translation>A qué velocidad va un video o una animación.</translation>
    </message>
    <message>
        <source>Crossfade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Fades in, unless a transition is named.</source>
        <translation>Aparece con un fundido, salvo que se indique una transición.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Starts a movie from its beginning, unless an effect is named.</source>
        <translation>Inicia el video desde el principio, salvo que se indique un efecto.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Repeats a movie, unless an effect is named.</source>
        <translation>Repite el video, salvo que se indique un efecto.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>One of the game’s BackgroundEffects.</source>
        <translation>Uno de los BackgroundEffects del juego.</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>Archivo 2</translation>
    </message>
    <message>
        <source>For the effects that mix two.</source>
        <translation>Para los efectos que mezclan dos.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>One of the game’s BackgroundTransitions.</source>
        <translation>Una de las BackgroundTransitions del juego.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Tints the file: #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation>Tiñe el archivo: #RRGGBBAA, o r^g^b^a de 0 a 1.</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Color 2</translation>
    </message>
    <message>
        <source>Tints the second file.</source>
        <translation>Tiñe el segundo archivo.</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>pulsos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Sets the tempo from here on.</source>
        <translation>Define el tempo a partir de aquí.</translation>
    </message>
    <message>
        <source>Beats a minute. In an .sm a negative tempo skips beats.</source>
        <translation>Pulsos por minuto. En un .sm, un tempo negativo salta pulsos.</translation>
    </message>
    <message>
        <source>Pauses the chart after this row’s notes are hit.</source>
        <translation>Pausa el chart después de pisar las notas de esta fila.</translation>
    </message>
    <message>
        <source>How long the chart stands still. In an .sm a negative stop skips beats.</source>
        <translation>Cuánto tiempo se detiene el chart. En un .sm, un stop negativo salta pulsos.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Delay</translation>
    </message>
    <message>
        <source>Pauses the chart before this row’s notes are hit.</source>
        <translation>Pausa el chart antes de pisar las notas de esta fila.</translation>
    </message>
    <message>
        <source>How long the chart stands still.</source>
        <translation>Cuánto tiempo se detiene el chart.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>Skips beats in no time. Their notes are not judged.</source>
        <translation>Salta pulsos al instante. Sus notas no se juzgan.</translation>
    </message>
    <message>
        <source>How far the chart jumps.</source>
        <translation>Cuánto salta el chart.</translation>
    </message>
    <message>
        <source>Time signature</source>
        <translation>Tipo de compás</translation>
    </message>
    <message>
        <source>Sets where the bar lines fall. It does not change the timing.</source>
        <translation>Define dónde caen las barras de compás. No cambia el timing.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>to a bar</source>
        <translation>por compás</translation>
    </message>
    <message>
        <source>The upper number, such as the 3 of 3/4.</source>
        <translation>El número de arriba, como el 3 de 3/4.</translation>
    </message>
    <message>
        <source>Note value</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>ths</source>
        <translation>avos</translation>
    </message>
    <message>
        <source>The lower number: 4 counts beats, 8 half beats.</source>
        <translation>El número de abajo: 4 cuenta pulsos; 8, medios pulsos.</translation>
    </message>
    <message>
        <source>Tickcount</source>
        <translation>Tickcount</translation>
    </message>
    <message>
        <source>Sets how often a hold adds to the combo in pump.</source>
        <translation>Define cada cuánto suma un hold al combo en pump.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>a beat</source>
        <translation>por pulso</translation>
    </message>
    <message>
        <source>From 0, for none, to 48.</source>
        <translation>De 0 (ninguno) a 48.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Sets what each step counts for in the combo.</source>
        <translation>Define cuánto vale cada paso en el combo.</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>What a hit adds to the combo.</source>
        <translation>Lo que suma un acierto al combo.</translation>
    </message>
    <message>
        <source>What a miss adds to the miss combo.</source>
        <translation>Lo que suma un fallo al combo de fallos.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Stretches the whole note field, at once or over a ramp.</source>
        <translation>Estira todo el campo de notas, de golpe o con una rampa.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>Multiplies the player’s speed.</source>
        <translation>Multiplica la velocidad del jugador.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>How long it takes to get there; 0 is at once.</source>
        <translation>Cuánto tarda en alcanzarse; 0 es al instante.</translation>
    </message>
    <message>
        <source>Ramp in</source>
        <translation>Rampa en</translation>
    </message>
    <message>
        <source>The unit of the ramp.</source>
        <translation>La unidad de la rampa.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Scroll</translation>
    </message>
    <message>
        <source>Sets the spacing of the notes from here on, without changing when they are due.</source>
        <translation>Define el espaciado de las notas a partir de aquí, sin cambiar cuándo se pisan.</translation>
    </message>
    <message>
        <source>0 stacks the notes, and a negative ratio runs backwards.</source>
        <translation>0 apila las notas, y un factor negativo va hacia atrás.</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>Fake</translation>
    </message>
    <message>
        <source>Shows the notes of a span without judging them.</source>
        <translation>Muestra las notas de un tramo sin juzgarlas.</translation>
    </message>
    <message>
        <source>The row at the end is judged again.</source>
        <translation>La fila del final vuelve a juzgarse.</translation>
    </message>
    <message>
        <source>Names a part of the song.</source>
        <translation>Da nombre a una parte de la canción.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Any text without a comma or an equals sign.</source>
        <translation>Cualquier texto sin comas ni signos igual.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Changes the picture or movie behind the notes.</source>
        <translation>Cambia la imagen o el video de detrás de las notas.</translation>
    </message>
    <message>
        <source>Background 2</source>
        <translation>Fondo 2</translation>
    </message>
    <message>
        <source>Changes the layer drawn over the background.</source>
        <translation>Cambia la capa que se dibuja sobre el fondo.</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>Starts an animation in front of the notes.</source>
        <translation>Inicia una animación delante de las notas.</translation>
    </message>
    <message>
        <source>StepMania 5 and ITGmania do not show .ini or .xml files.</source>
        <translation>StepMania 5 e ITGmania no muestran archivos .ini ni .xml.</translation>
    </message>
    <message>
        <source>The value must be a number other than 0.</source>
        <translation>El valor debe ser un número distinto de 0.</translation>
    </message>
    <message>
        <source>Only an .sm can have a negative BPM or stop. Use a warp.</source>
        <translation>Solo un .sm puede tener un BPM o un stop negativo. Usa un warp.</translation>
    </message>
    <message>
        <source>The value must be a number above 0.</source>
        <translation>El valor debe ser un número mayor que 0.</translation>
    </message>
    <message>
        <source>The length must be at least 1/48 beat.</source>
        <translation>La duración debe ser de al menos 1/48 de pulso.</translation>
    </message>
    <message>
        <source>Both numbers must be at least 1.</source>
        <translation>Ambos números deben ser al menos 1.</translation>
    </message>
    <message>
        <source>The ramp cannot be negative.</source>
        <translation>La rampa no puede ser negativa.</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>%1st</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Shown under the title.</source>
        <translation>Se muestra bajo el título.</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Who made the music.</source>
        <translation>Quién hizo la música.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The audio file, from the song’s folder.</source>
        <translation>El archivo de audio, desde la carpeta de la canción.</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Género</translation>
    </message>
    <message>
        <source>Used for sorting songs.</source>
        <translation>Se usa para ordenar las canciones.</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Crédito</translation>
    </message>
    <message>
        <source>Who made the simfile.</source>
        <translation>Quién hizo el simfile.</translation>
    </message>
    <message>
        <source>The picture in the song list.</source>
        <translation>La imagen de la lista de canciones.</translation>
    </message>
    <message>
        <source>The picture behind the notes.</source>
        <translation>La imagen de detrás de las notas.</translation>
    </message>
    <message>
        <source>Preview start</source>
        <translation>Inicio muestra</translation>
    </message>
    <message>
        <source>Where the song list’s excerpt starts, in seconds.</source>
        <translation>Dónde empieza el fragmento de la lista de canciones, en segundos.</translation>
    </message>
    <message>
        <source>Preview length</source>
        <translation>Duración muestra</translation>
    </message>
    <message>
        <source>In seconds; 12 when left empty.</source>
        <translation>En segundos; 12 si se deja vacío.</translation>
    </message>
    <message>
        <source>Display BPM</source>
        <translation>BPM visible</translation>
    </message>
    <message>
        <source>150, a range such as 100:200, or * to hide it.</source>
        <translation>150, un intervalo como 100:200, o * para ocultarlo.</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>Elegible</translation>
    </message>
    <message>
        <source>NO hides the song.</source>
        <translation>NO oculta la canción.</translation>
    </message>
    <message>
        <source>Latin subtitle</source>
        <translation>Subtítulo latino</translation>
    </message>
    <message>
        <source>Latin artist</source>
        <translation>Artista latino</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Where the song comes from.</source>
        <translation>De dónde viene la canción.</translation>
    </message>
    <message>
        <source>CD title</source>
        <translation>Título de CD</translation>
    </message>
    <message>
        <source>The author’s small logo.</source>
        <translation>El pequeño logo del autor.</translation>
    </message>
    <message>
        <source>Jacket</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>A square cover picture.</source>
        <translation>Una imagen de portada cuadrada.</translation>
    </message>
    <message>
        <source>CD image</source>
        <translation>Imagen de CD</translation>
    </message>
    <message>
        <source>A picture of a disc.</source>
        <translation>Una imagen de un disco.</translation>
    </message>
    <message>
        <source>Disc image</source>
        <translation>Imagen de disco</translation>
    </message>
    <message>
        <source>A wide picture for pump themes.</source>
        <translation>Una imagen ancha para temas de pump.</translation>
    </message>
    <message>
        <source>Preview sound</source>
        <translation>Audio de muestra</translation>
    </message>
    <message>
        <source>Played in the song list in place of the excerpt.</source>
        <translation>Suena en la lista de canciones en lugar del fragmento.</translation>
    </message>
    <message>
        <source>Preview movie</source>
        <translation>Video de muestra</translation>
    </message>
    <message>
        <source>Played in the song list by some themes.</source>
        <translation>Algunos temas lo reproducen en la lista de canciones.</translation>
    </message>
    <message>
        <source>Lyrics</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>An .lrc file.</source>
        <translation>Un archivo .lrc.</translation>
    </message>
    <message>
        <source>Last second</source>
        <translation>Último segundo</translation>
    </message>
    <message>
        <source>The song lasts at least until this second.</source>
        <translation>La canción dura al menos hasta este segundo.</translation>
    </message>
    <message>
        <source>Keysounds</source>
        <translation>Keysounds</translation>
    </message>
    <message>
        <source>Sound files between commas, numbered from 0.</source>
        <translation>Archivos de sonido separados por comas, numerados desde 0.</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Guitar=file,Rhythm=file,Bass=file</source>
        <translation>Guitar=archivo,Rhythm=archivo,Bass=archivo</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>TIME=s:LEN=s:MODS=text, repeated.</source>
        <translation>TIME=s:LEN=s:MODS=texto, repetido.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>The game and style.</source>
        <translation>El juego y el estilo.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>The slot in the song list.</source>
        <translation>La casilla que ocupa en la lista de canciones.</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The rating, from 1.</source>
        <translation>La calificación, a partir de 1.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>In an .sm it also serves as credit and name.</source>
        <translation>En un .sm sirve también de crédito y de nombre.</translation>
    </message>
    <message>
        <source>Tells edits apart.</source>
        <translation>Distingue unos edits de otros.</translation>
    </message>
    <message>
        <source>Who stepped this chart.</source>
        <translation>Quién hizo los pasos de este chart.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Such as Pad or Keyboard.</source>
        <translation>Por ejemplo, Pad o Keyboard.</translation>
    </message>
    <message>
        <source>Replaces the song’s for this chart.</source>
        <translation>En este chart, reemplaza el valor de la canción.</translation>
    </message>
    <message>
        <source>Replace the song’s for this chart.</source>
        <translation>En este chart, reemplazan los de la canción.</translation>
    </message>
    <message>
        <source>Radar values</source>
        <translation>Valores de radar</translation>
    </message>
    <message>
        <source>The game works these out again when it loads.</source>
        <translation>El juego los vuelve a calcular al cargar.</translation>
    </message>
    <message>
        <source>A demo that starts with “A” is in an older, compressed form, which Footwork does not read.</source>
        <translation>Una demo que empieza por «A» está en un formato comprimido antiguo, que Footwork no lee.</translation>
    </message>
    <message>
        <source>A demo starts with its number of frames and a colon, as in “14:0|18247202|0”.</source>
        <translation>Una demo empieza con su número de frames y dos puntos, como en «14:0|18247202|0».</translation>
    </message>
    <message>
        <source>%1 is not a digit. The game would read this whole number as 0.</source>
        <translation>%1 no es un dígito. El juego leería todo este número como 0.</translation>
    </message>
    <message>
        <source>The game reads a number followed by white space as 0.</source>
        <translation>El juego lee como 0 un número seguido de espacio en blanco.</translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation>Quitar el espacio en blanco</translation>
    </message>
    <message>
        <source>A frame is written “LRJT”, with a dot for each key that is up, as in “.RJ.”.</source>
        <translation>Un frame se escribe «LRJT», con un punto por cada tecla suelta, como en «.RJ.».</translation>
    </message>
    <message>
        <source>Turned, the selection would be taller than the level.</source>
        <translation>Al girarla, la selección sería más alta que el nivel.</translation>
    </message>
    <message>
        <source>%1 is a number from %2 to %3.</source>
        <translation>%1 es un número de %2 a %3.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Zap</source>
        <translation>Eléctrico</translation>
    </message>
    <message>
        <source>Seeker</source>
        <translation>Rastreador</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Chaingun</source>
        <translation>Ametralladora</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Follow walls clockwise</source>
        <translation>Seguir paredes, horario</translation>
    </message>
    <message>
        <source>Follow walls anticlockwise</source>
        <translation>Seguir paredes, antihorario</translation>
    </message>
    <message>
        <source>Roam clockwise</source>
        <translation>Vagar, horario</translation>
    </message>
    <message>
        <source>Roam anticlockwise</source>
        <translation>Vagar, antihorario</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>Alternar</translation>
    </message>
    <message>
        <source>Quasi-random</source>
        <translation>Casi aleatorio</translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Con llave</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Switch x</source>
        <translation>Interruptor x</translation>
    </message>
    <message>
        <source>Switch y</source>
        <translation>Interruptor y</translation>
    </message>
    <message>
        <source>Zap drone</source>
        <translation>Dron eléctrico</translation>
    </message>
    <message>
        <source>Seeker drone</source>
        <translation>Dron rastreador</translation>
    </message>
    <message>
        <source>Laser drone</source>
        <translation>Dron láser</translation>
    </message>
    <message>
        <source>Chaingun drone</source>
        <translation>Dron ametrallador</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Dron</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Puerta con llave</translation>
    </message>
    <message>
        <source>Trap door</source>
        <translation>Puerta trampa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Bounce block</source>
        <translation>Bloque de rebote</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <translation>Trampolín</translation>
    </message>
    <message>
        <source>Gauss turret</source>
        <translation>Torreta Gauss</translation>
    </message>
    <message>
        <source>Floor guard</source>
        <translation>Guardia de suelo</translation>
    </message>
    <message>
        <source>Ninja</source>
        <translation>Ninja</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>Plataforma de un sentido</translation>
    </message>
    <message>
        <source>Thwump</source>
        <translation>Thwump</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Rocket launcher</source>
        <translation>Lanzacohetes</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>The game cannot read $, #, &amp;, +, % or a line end in a name.</source>
        <translation>El juego no puede leer $, #, &amp;, +, % ni un fin de línea en un nombre.</translation>
    </message>
    <message>
        <source>%1 is no tile. Tiles are the characters from “0” to “Q”.</source>
        <translation>%1 no es un bloque. Los bloques son los caracteres de «0» a «Q».</translation>
    </message>
    <message>
        <source>A level has %1 tiles, and this one has %2.</source>
        <translation>Un nivel tiene %1 bloques, y este tiene %2.</translation>
    </message>
    <message>
        <source>The level has no ninja. Add one, such as “5^396,300”.</source>
        <translation>El nivel no tiene ninja. Añade uno, como «5^396,300».</translation>
    </message>
    <message>
        <source>N v1.4 has no object of this type, so it takes no part.</source>
        <translation>N v1.4 no tiene objetos de este tipo, así que no interviene.</translation>
    </message>
    <message>
        <source>This object is off the map or has an odd value, so the result may not match the game.</source>
        <translation>Este objeto está fuera del mapa o tiene un valor extraño, así que el resultado puede no coincidir con el juego.</translation>
    </message>
    <message>
        <source>These mods or triggers change play in NReality. Footwork keeps them, and plays as v1.4 does.</source>
        <translation>Estos mods o triggers cambian el juego en NReality. Footwork los conserva y juega como la v1.4.</translation>
    </message>
    <message>
        <source>A level may have at most %L1 objects, and %L2 enemies, doors and bounce blocks.</source>
        <translation>Un nivel puede tener como máximo %L1 objetos, y %L2 enemigos, puertas y bloques de rebote.</translation>
    </message>
    <message>
        <source>No line of this libTAS input presses Space, which starts the level.</source>
        <translation>Ninguna línea de esta entrada de libTAS presiona Espacio, que inicia el nivel.</translation>
    </message>
    <message>
        <source>The game stops reading at this “&amp;”, and will not list the levels after it.</source>
        <translation>El juego deja de leer en este «&amp;» y no mostrará los niveles que siguen.</translation>
    </message>
    <message>
        <source>A “$” starts a record, “$name#author#type#level#”, and this one has no level.</source>
        <translation>Un «$» inicia un registro, «$nombre#autor#tipo#nivel#», y este no tiene nivel.</translation>
    </message>
    <message>
        <source>crushed</source>
        <translation>aplastamiento</translation>
    </message>
    <message>
        <source>a hard landing</source>
        <translation>una mala caída</translation>
    </message>
    <message>
        <source>a mine</source>
        <translation>una mina</translation>
    </message>
    <message>
        <source>a thwump</source>
        <translation>un thwump</translation>
    </message>
    <message>
        <source>a floor guard</source>
        <translation>un guardia de suelo</translation>
    </message>
    <message>
        <source>a zap drone</source>
        <translation>un dron eléctrico</translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation>un cohete</translation>
    </message>
    <message>
        <source>a laser</source>
        <translation>un láser</translation>
    </message>
    <message>
        <source>a chaingun</source>
        <translation>una ametralladora</translation>
    </message>
    <message>
        <source>a gauss turret</source>
        <translation>una torreta Gauss</translation>
    </message>
    <message>
        <source>Finished on frame %1 (%2 s) with %3 gold, for a score of %4.</source>
        <translation>Terminó en el frame %1 (%2 s) con %3 de oro y una puntuación de %4.</translation>
    </message>
    <message>
        <source>Died on frame %1: %2.</source>
        <translation>Murió en el frame %1: %2.</translation>
    </message>
    <message>
        <source>Unfinished at frame %1, with %2 gold.</source>
        <translation>Sin terminar en el frame %1, con %2 de oro.</translation>
    </message>
    <message>
        <source>The run is over on frame %1. Start from an earlier frame.</source>
        <translation>La partida acaba en el frame %1. Empieza desde un frame anterior.</translation>
    </message>
    <message>
        <source>The level has no exit to find a route to.</source>
        <translation>El nivel no tiene salida hacia la que buscar una ruta.</translation>
    </message>
    <message>
        <source>The clock has run out by then. Start from an earlier frame.</source>
        <translation>Para entonces ya se agotó el tiempo. Empieza desde un frame anterior.</translation>
    </message>
    <message>
        <source>The run relies on jumps that no keyboard could play, so it cannot be improved.</source>
        <translation>La partida depende de saltos imposibles con un teclado, así que no se puede mejorar.</translation>
    </message>
    <message>
        <source>Only a run that finishes can be improved. %1</source>
        <translation>Solo se puede mejorar una partida que llegue a la salida. %1</translation>
    </message>
    <message>
        <source>At most %1 frames can be improved at once. Choose a part of the run.</source>
        <translation>Se pueden mejorar como máximo %1 frames a la vez. Elige una parte de la partida.</translation>
    </message>
    <message>
        <source>Its encoding (%1) cannot be read.</source>
        <translation>No se puede leer su codificación (%1).</translation>
    </message>
    <message>
        <source>Cannot load &quot;%1&quot;: %2</source>
        <translation>No se puede cargar «%1»: %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>No contiene sonido.</translation>
    </message>
    <message>
        <source>It is not a movie in a format that the game plays, or it is badly damaged.</source>
        <translation>No es un video en un formato que el juego reproduzca, o está muy dañado.</translation>
    </message>
    <message>
        <source>It is not Ogg Vorbis, MP3, WAV, FLAC or Opus audio, or it is badly damaged.</source>
        <translation>No es audio Ogg Vorbis, MP3, WAV, FLAC ni Opus, o está muy dañado.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>None of its frames can be decoded.</source>
        <translation>No se puede decodificar ninguno de sus frames.</translation>
    </message>
    <message>
        <source>Its frames cannot be converted.</source>
        <translation>No se pueden convertir sus frames.</translation>
    </message>
    <message>
        <source>Its frames are larger than 4096×2304.</source>
        <translation>Sus frames superan los 4096×2304.</translation>
    </message>
    <message>
        <source>There is no decoder for its video.</source>
        <translation>No hay decodificador para su video.</translation>
    </message>
    <message>
        <source>libav cannot encode this.</source>
        <translation>libav no puede codificar esto.</translation>
    </message>
    <message>
        <source>Its %1 channels cannot be mixed to stereo.</source>
        <translation>Sus %1 canales no se pueden mezclar a estéreo.</translation>
    </message>
    <message>
        <source>More problems of this kind follow, and are not listed.</source>
        <translation>Hay más problemas de este tipo, que no se muestran.</translation>
    </message>
    <message>
        <source>“%1” is not a known text encoding.</source>
        <translation>«%1» no es una codificación de texto conocida.</translation>
    </message>
    <message>
        <source>This file is in %1, which has no “%2”. Convert it to UTF-8 first.</source>
        <translation>Este archivo está en %1, que no tiene «%2». Conviértelo primero a UTF-8.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>No graphic has its name.</source>
        <translation>Ningún gráfico tiene su nombre.</translation>
    </message>
    <message>
        <source>It holds other actors, which show with the whole screen.</source>
        <translation>Contiene otros actores, que se ven con la pantalla entera.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF or BMP picture within the limits.</source>
        <translation>No es una imagen PNG, JPEG, GIF o BMP dentro de los límites.</translation>
    </message>
    <message>
        <source>The theme has no font for it.</source>
        <translation>El tema no tiene una fuente para él.</translation>
    </message>
    <message>
        <source>Text in %1</source>
        <translation>Texto en %1</translation>
    </message>
    <message>
        <source>Text in the system&apos;s font. %1</source>
        <translation>Texto en la fuente del sistema. %1</translation>
    </message>
    <message>
        <source>Placeholder. %1</source>
        <translation>Sustituto. %1</translation>
    </message>
    <message>
        <source>A font may have at most %1 glyphs.</source>
        <translation>Una fuente puede tener como máximo %1 glifos.</translation>
    </message>
    <message>
        <source>The font “%1” has no picture of its glyphs.</source>
        <translation>La fuente «%1» no tiene imagen de sus glifos.</translation>
    </message>
    <message>
        <source>The sprite&apos;s texture “%1” is not in its folder.</source>
        <translation>La textura «%1» del sprite no está en su carpeta.</translation>
    </message>
    <message>
        <source>More than one file has this name, such as “%1” and “%2”.</source>
        <translation>Hay más de un archivo con este nombre, como «%1» y «%2».</translation>
    </message>
    <message>
        <source>The redirects from “%1” never reach a file.</source>
        <translation>Las redirecciones de «%1» nunca llegan a un archivo.</translation>
    </message>
    <message>
        <source>“%1” redirects to “%2”, which no theme has.</source>
        <translation>«%1» redirige a «%2», que no está en ningún tema.</translation>
    </message>
    <message>
        <source>There is no “%1” in the theme or the song&apos;s folder.</source>
        <translation>No existe «%1» en el tema ni en la carpeta de la canción.</translation>
    </message>
    <message>
        <source>The themes fall back in a circle: “%1” leads back to “%2”.</source>
        <translation>Los temas de respaldo forman un círculo: «%1» lleva de vuelta a «%2».</translation>
    </message>
    <message>
        <source>There is no theme “%1” beside this one.</source>
        <translation>No hay ningún tema «%1» junto a este.</translation>
    </message>
    <message>
        <source>Without quotes this is a Lua variable, and names no group.</source>
        <translation>Sin comillas, esto es una variable de Lua y no nombra ningún grupo.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>Añadir comillas</translation>
    </message>
    <message>
        <source>“%1” leads back to this group, so the game gives up on any metric that neither has.</source>
        <translation>«%1» lleva de vuelta a este grupo, así que el juego desiste con toda métrica que no esté en ninguno de los dos.</translation>
    </message>
    <message>
        <source>The spaces are part of the name, so this names no group.</source>
        <translation>Los espacios son parte del nombre, así que esto no nombra ningún grupo.</translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have a group “%1”.</source>
        <translation>Ni el tema ni sus respaldos tienen un grupo «%1».</translation>
    </message>
    <message>
        <source>Lua: %1.</source>
        <translation>Lua: %1.</translation>
    </message>
    <message>
        <source>The spaces are part of the key, so the game does not find this metric.</source>
        <translation>Los espacios son parte de la clave, así que el juego no encuentra esta métrica.</translation>
    </message>
    <message>
        <source>A later line sets this key again, to the same value.</source>
        <translation>Una línea posterior vuelve a definir esta clave, con el mismo valor.</translation>
    </message>
    <message>
        <source>This value has no effect: line %1 sets “%2” again.</source>
        <translation>Este valor no tiene efecto: la línea %1 vuelve a definir «%2».</translation>
    </message>
    <message>
        <source>The comment above ends in a backslash, which makes this line part of it.</source>
        <translation>El comentario de arriba termina en barra invertida, lo que hace que esta línea forme parte de él.</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>Quitar la barra invertida</translation>
    </message>
    <message>
        <source>The file&apos;s lines end in CR alone, so the game reads it as one line. Save it with LF or CRLF.</source>
        <translation>Las líneas del archivo terminan solo en CR, así que el juego lo lee como una sola línea. Guárdalo con LF o CRLF.</translation>
    </message>
    <message>
        <source>The lines of a value are joined, so this comment runs on over those below it.</source>
        <translation>Las líneas de un valor se unen, así que este comentario abarca también las de abajo.</translation>
    </message>
    <message>
        <source>A comment after a value is part of the value. It does no harm here.</source>
        <translation>Un comentario tras un valor forma parte del valor. Aquí no causa problemas.</translation>
    </message>
    <message>
        <source>The game takes this comment for part of the value.</source>
        <translation>El juego toma este comentario como parte del valor.</translation>
    </message>
    <message>
        <source>Move the comment above</source>
        <translation>Mover el comentario arriba</translation>
    </message>
    <message>
        <source>ChoicesType is 0 for styles, 1 for difficulties or 2 for modes.</source>
        <translation>ChoicesType es 0 para estilos, 1 para dificultades o 2 para modos.</translation>
    </message>
    <message>
        <source>The game never had ChoicesType 3, a list of games.</source>
        <translation>El juego nunca tuvo ChoicesType 3, una lista de juegos.</translation>
    </message>
    <message>
        <source>This ChoicesType needs a list in Choices.</source>
        <translation>Este ChoicesType necesita una lista en Choices.</translation>
    </message>
    <message>
        <source>Spaces and comments are part of it.</source>
        <translation>Los espacios y los comentarios forman parte del valor.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Usa uno de estos: %1.</translation>
    </message>
    <message>
        <source>“%1” is no difficulty or play mode.</source>
        <translation>«%1» no es una dificultad ni un modo de juego.</translation>
    </message>
    <message>
        <source>“%1” must be a style, a play mode and a difficulty, such as versus-arcade-medium.</source>
        <translation>«%1» debe ser un estilo, un modo de juego y una dificultad, como versus-arcade-medium.</translation>
    </message>
    <message>
        <source>“%1” is no style.</source>
        <translation>«%1» no es un estilo.</translation>
    </message>
    <message>
        <source>“%1” is no play mode.</source>
        <translation>«%1» no es un modo de juego.</translation>
    </message>
    <message>
        <source>“%1” is no difficulty.</source>
        <translation>«%1» no es una dificultad.</translation>
    </message>
    <message>
        <source>[%1] lists the choice “%2”, but has no metric “Choice%2”.</source>
        <translation>[%1] incluye la opción «%2», pero no tiene la métrica «Choice%2».</translation>
    </message>
    <message>
        <source>A choice in %1 has no game command “%2”.</source>
        <translation>Las opciones de %1 no tienen el comando de juego «%2».</translation>
    </message>
    <message>
        <source>“%2” is no %1.</source>
        <translation>«%2» no es un valor de %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be written for %2.</source>
        <translation>«%1» no se puede escribir para %2.</translation>
    </message>
    <message>
        <source>It takes other values in %1.</source>
        <translation>En %1 admite otros valores.</translation>
    </message>
    <message>
        <source>It has too few values.</source>
        <translation>Le faltan valores.</translation>
    </message>
    <message>
        <source>“%1” is fixed at %2, its value on a screen of 640×480.</source>
        <translation>«%1» se fija en %2, su valor en una pantalla de 640×480.</translation>
    </message>
    <message>
        <source>“%1” must give a colour in %2, as color(…) does.</source>
        <translation>En %2, «%1» debe dar un color, como hace color(…).</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>true, false or a number</source>
        <translation>true, false o un número</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 o 1</translation>
    </message>
    <message>
        <source>red, green, blue and alpha, or #RRGGBB</source>
        <translation>rojo, verde, azul y alfa, o #RRGGBB</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>una tabla de números</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>In “%1”, %2 must be %3.</source>
        <translation>En «%1», %2 debe ser %3.</translation>
    </message>
    <message>
        <source>%1 allows no space around the name “%2”.</source>
        <translation>%1 no permite espacios alrededor del nombre «%2».</translation>
    </message>
    <message>
        <source>A plain actor in %1 has no command “%2”.</source>
        <translation>Un actor simple de %1 no tiene el comando «%2».</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Quisiste decir «%1»?</translation>
    </message>
    <message>
        <source>An effect&apos;s times cannot be negative, or all be 0.</source>
        <translation>Los tiempos de un efecto no pueden ser negativos ni todos 0.</translation>
    </message>
    <message>
        <source>Chooses what the effect keeps time by. The preview counts beats at 120 a minute.</source>
        <translation>Elige qué reloj sigue el efecto. La vista previa cuenta 120 pulsos por minuto.</translation>
    </message>
    <message>
        <source>Switches the tint between the two effect colours.</source>
        <translation>Alterna el tinte entre los dos colores del efecto.</translation>
    </message>
    <message>
        <source>Sways the tint between the two effect colours.</source>
        <translation>Hace oscilar el tinte entre los dos colores del efecto.</translation>
    </message>
    <message>
        <source>Slides the tint from effect colour 2 to 1, repeatedly.</source>
        <translation>Lleva el tinte del color 2 del efecto al 1, una y otra vez.</translation>
    </message>
    <message>
        <source>Switches the glow between the two effect colours.</source>
        <translation>Alterna el brillo entre los dos colores del efecto.</translation>
    </message>
    <message>
        <source>Sways the glow between the two effect colours.</source>
        <translation>Hace oscilar el brillo entre los dos colores del efecto.</translation>
    </message>
    <message>
        <source>Slides the glow from effect colour 2 to 1, repeatedly.</source>
        <translation>Lleva el brillo del color 2 del efecto al 1, una y otra vez.</translation>
    </message>
    <message>
        <source>Runs the tint through the hues.</source>
        <translation>Pasa el tinte por todos los tonos.</translation>
    </message>
    <message>
        <source>Rocks by the magnitude, in degrees.</source>
        <translation>Se balancea según la magnitud, en grados.</translation>
    </message>
    <message>
        <source>Hops by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation>Rebota según la magnitud. Antes de StepMania 5, esta va inicialmente en z.</translation>
    </message>
    <message>
        <source>Floats by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation>Flota según la magnitud. Antes de StepMania 5, esta va inicialmente en z.</translation>
    </message>
    <message>
        <source>Zooms between the magnitude&apos;s x and y.</source>
        <translation>Varía el zoom entre la x y la y de la magnitud.</translation>
    </message>
    <message>
        <source>Turns by the magnitude each second, once no step is queued.</source>
        <translation>Gira la magnitud cada segundo, cuando ya no hay pasos en cola.</translation>
    </message>
    <message>
        <source>Shakes by up to the magnitude.</source>
        <translation>Tiembla, como máximo según la magnitud.</translation>
    </message>
    <message>
        <source>Swells at once, and shrinks back slowly.</source>
        <translation>Crece de golpe y se encoge despacio.</translation>
    </message>
    <message>
        <source>Swells briefly, and rests.</source>
        <translation>Crece un instante y descansa.</translation>
    </message>
    <message>
        <source>Ends the effect.</source>
        <translation>Termina el efecto.</translation>
    </message>
    <message>
        <source>Sets the first colour. It must follow the effect.</source>
        <translation>Define el primer color. Debe ir después del efecto.</translation>
    </message>
    <message>
        <source>Sets the second colour. It must follow the effect.</source>
        <translation>Define el segundo color. Debe ir después del efecto.</translation>
    </message>
    <message>
        <source>Sets the strength. It must follow the effect.</source>
        <translation>Define la intensidad. Debe ir después del efecto.</translation>
    </message>
    <message>
        <source>Sets the length of a cycle. It must follow the effect.</source>
        <translation>Define la duración de un ciclo. Debe ir después del efecto.</translation>
    </message>
    <message>
        <source>An effect&apos;s period must be more than 0.</source>
        <translation>El periodo de un efecto debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>Runs the effect that far ahead.</source>
        <translation>Adelanta el efecto esa cantidad.</translation>
    </message>
    <message>
        <source>Rests between cycles.</source>
        <translation>Descansa entre ciclos.</translation>
    </message>
    <message>
        <source>Sets the seconds of each part of a cycle.</source>
        <translation>Define los segundos de cada parte de un ciclo.</translation>
    </message>
    <message>
        <source>Rests at the end of each cycle.</source>
        <translation>Descansa al final de cada ciclo.</translation>
    </message>
    <message>
        <source>Chooses how the picture combines with what is behind it.</source>
        <translation>Elige cómo se combina la imagen con lo que hay detrás.</translation>
    </message>
    <message>
        <source>Multiplies every zoom.</source>
        <translation>Multiplica todos los zooms.</translation>
    </message>
    <message>
        <source>Multiplies the opacity.</source>
        <translation>Multiplica la opacidad.</translation>
    </message>
    <message>
        <source>Sets the unzoomed size.</source>
        <translation>Define el tamaño sin zoom.</translation>
    </message>
    <message>
        <source>Multiplies the zoom along that axis.</source>
        <translation>Multiplica el zoom en ese eje.</translation>
    </message>
    <message>
        <source>Adds to the rotation about that axis.</source>
        <translation>Suma a la rotación sobre ese eje.</translation>
    </message>
    <message>
        <source>Switches ztest and zwrite together.</source>
        <translation>Cambia ztest y zwrite a la vez.</translation>
    </message>
    <message>
        <source>Lets masks hide the actor.</source>
        <translation>Permite que las máscaras oculten el actor.</translation>
    </message>
    <message>
        <source>Chooses which side of a mask shows the actor.</source>
        <translation>Elige en qué lado de una máscara se ve el actor.</translation>
    </message>
    <message>
        <source>Makes the actor mask those drawn later.</source>
        <translation>Hace que el actor enmascare a los que se dibujan después.</translation>
    </message>
    <message>
        <source>Forgets the masks before drawing.</source>
        <translation>Olvida las máscaras antes de dibujar.</translation>
    </message>
    <message>
        <source>Makes the actor an invisible mask.</source>
        <translation>Convierte el actor en una máscara invisible.</translation>
    </message>
    <message>
        <source>Shows the actor only if that player has joined. In the preview both have.</source>
        <translation>Muestra el actor solo si ese jugador se ha unido. En la vista previa, ambos lo han hecho.</translation>
    </message>
    <message>
        <source>Gives a group of actors perspective.</source>
        <translation>Da perspectiva a un grupo de actores.</translation>
    </message>
    <message>
        <source>Sets a group&apos;s vanishing point.</source>
        <translation>Define el punto de fuga de un grupo.</translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its x.</source>
        <translation>Elige qué parte del actor queda en su x.</translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its y.</source>
        <translation>Elige qué parte del actor queda en su y.</translation>
    </message>
    <message>
        <source>Aligns from 0, left, to 1, right.</source>
        <translation>Alinea de 0 (izquierda) a 1 (derecha).</translation>
    </message>
    <message>
        <source>Aligns from 0, top, to 1, bottom.</source>
        <translation>Alinea de 0 (arriba) a 1 (abajo).</translation>
    </message>
    <message>
        <source>Sets halign and valign.</source>
        <translation>Define halign y valign.</translation>
    </message>
    <message>
        <source>Hides the actor. Its tweens go on.</source>
        <translation>Oculta el actor. Sus tweens continúan.</translation>
    </message>
    <message>
        <source>Reports an error, and hides. Use visible.</source>
        <translation>Da un error y oculta. Usa visible.</translation>
    </message>
    <message>
        <source>StepMania 5 has retired “hidden”, which now always hides. Use “visible”.</source>
        <translation>StepMania 5 retiró «hidden», que ahora siempre oculta. Usa «visible».</translation>
    </message>
    <message>
        <source>Shows or hides the actor. Its tweens go on.</source>
        <translation>Muestra u oculta el actor. Sus tweens continúan.</translation>
    </message>
    <message>
        <source>Hides the actor if that is true.</source>
        <translation>Oculta el actor si eso es verdadero.</translation>
    </message>
    <message>
        <source>Casts a shadow down and to the right.</source>
        <translation>Proyecta una sombra hacia abajo y a la derecha.</translation>
    </message>
    <message>
        <source>Casts the shadow to the right.</source>
        <translation>Proyecta la sombra hacia la derecha.</translation>
    </message>
    <message>
        <source>Casts the shadow down.</source>
        <translation>Proyecta la sombra hacia abajo.</translation>
    </message>
    <message>
        <source>Sets the shadow&apos;s colour.</source>
        <translation>Define el color de la sombra.</translation>
    </message>
    <message>
        <source>Adds the picture&apos;s light to what is behind it.</source>
        <translation>Suma la luz de la imagen a lo que hay detrás.</translation>
    </message>
    <message>
        <source>Actors with a higher order are drawn in front.</source>
        <translation>Los actores de orden más alto se dibujan delante.</translation>
    </message>
    <message>
        <source>Hides the actor while its back is turned.</source>
        <translation>Oculta el actor mientras está de espaldas.</translation>
    </message>
    <message>
        <source>Chooses a face that is not drawn.</source>
        <translation>Elige una cara que no se dibuja.</translation>
    </message>
    <message>
        <source>Runs or holds the frames of a sheet.</source>
        <translation>Anima o detiene los frames de una hoja.</translation>
    </message>
    <message>
        <source>Shows a frame of the sheet, counted from 0.</source>
        <translation>Muestra un frame de la hoja, contando desde 0.</translation>
    </message>
    <message>
        <source>Repeats the picture beyond its edges.</source>
        <translation>Repite la imagen más allá de sus bordes.</translation>
    </message>
    <message>
        <source>Shows that part of the texture, which runs from 0 to 1.</source>
        <translation>Muestra esa parte de la textura, que va de 0 a 1.</translation>
    </message>
    <message>
        <source>Scrolls the texture by so many of its sizes a second.</source>
        <translation>Desplaza la textura tantas veces su tamaño por segundo.</translation>
    </message>
    <message>
        <source>Shifts the texture by so many of its sizes.</source>
        <translation>Mueve la textura tantas veces su tamaño.</translation>
    </message>
    <message>
        <source>Takes that size, showing the middle of the picture unstretched.</source>
        <translation>Adopta ese tamaño y muestra el centro de la imagen sin estirarla.</translation>
    </message>
    <message>
        <source>Replaces the text.</source>
        <translation>Reemplaza el texto.</translation>
    </message>
    <message>
        <source>Squeezes text that is wider.</source>
        <translation>Comprime el texto que sea más ancho.</translation>
    </message>
    <message>
        <source>Squeezes text that is taller.</source>
        <translation>Comprime el texto que sea más alto.</translation>
    </message>
    <message>
        <source>Breaks lines between words at that width.</source>
        <translation>Corta las líneas entre palabras al llegar a ese ancho.</translation>
    </message>
    <message>
        <source>Adds space between lines.</source>
        <translation>Añade espacio entre líneas.</translation>
    </message>
    <message>
        <source>Shows the text in capitals.</source>
        <translation>Muestra el texto en mayúsculas.</translation>
    </message>
    <message>
        <source>Colours the outline, if the font has one.</source>
        <translation>Colorea el contorno, si la fuente lo tiene.</translation>
    </message>
    <message>
        <source>Hides the outline.</source>
        <translation>Oculta el contorno.</translation>
    </message>
    <message>
        <source>Chooses whether the letters, their outline or both glow. Not previewed.</source>
        <translation>Elige si brillan las letras, su contorno o ambos. Sin vista previa.</translation>
    </message>
    <message>
        <source>These commands play one another for ever.</source>
        <translation>Estos comandos se ejecutan unos a otros sin fin.</translation>
    </message>
    <message>
        <source>Commands queue one another with no time between, which freezes the game.</source>
        <translation>Los comandos se ponen en cola unos a otros sin tiempo de por medio, lo que congela el juego.</translation>
    </message>
    <message>
        <source>StepMania 3.9 reads a value that does not start with a number as 0.</source>
        <translation>StepMania 3.9 lee como 0 un valor que no empieza con un número.</translation>
    </message>
    <message>
        <source>OpenITG&apos;s Lua has no % or # operator.</source>
        <translation>El Lua de OpenITG no tiene los operadores % ni #.</translation>
    </message>
    <message>
        <source>The preview skips it.</source>
        <translation>La vista previa lo omite.</translation>
    </message>
    <message>
        <source>“%1” is unknown here. The game or the theme&apos;s scripts must supply it.</source>
        <translation>Aquí se desconoce «%1». Deben aportarlo el juego o los scripts del tema.</translation>
    </message>
    <message>
        <source>Sets the position along %1.</source>
        <translation>Define la posición en %1.</translation>
    </message>
    <message>
        <source>Moves along %1, from where the last step ends.</source>
        <translation>Mueve en %1, desde donde termina el último paso.</translation>
    </message>
    <message>
        <source>The early name of add%1, which 3.9 final rejects.</source>
        <translation>El nombre antiguo de add%1, que la 3.9 final rechaza.</translation>
    </message>
    <message>
        <source>Sets the zoom along %1.</source>
        <translation>Define el zoom en %1.</translation>
    </message>
    <message>
        <source>Sets the rotation about %1.</source>
        <translation>Define la rotación sobre %1.</translation>
    </message>
    <message>
        <source>Adds to the rotation about %1.</source>
        <translation>Suma a la rotación sobre %1.</translation>
    </message>
    <message>
        <source>Turns further about the screen&apos;s own %1 axis.</source>
        <translation>Gira más sobre el eje %1 de la propia pantalla.</translation>
    </message>
    <message>
        <source>Sets x and y.</source>
        <translation>Define x e y.</translation>
    </message>
    <message>
        <source>Moves to the centre of the screen.</source>
        <translation>Mueve al centro de la pantalla.</translation>
    </message>
    <message>
        <source>Moves to halfway across the screen.</source>
        <translation>Mueve a la mitad del ancho de la pantalla.</translation>
    </message>
    <message>
        <source>Moves to halfway down the screen.</source>
        <translation>Mueve a la mitad del alto de la pantalla.</translation>
    </message>
    <message>
        <source>Sets the zoom along x and y, and in StepMania 5 z.</source>
        <translation>Define el zoom en x e y, y en StepMania 5 también en z.</translation>
    </message>
    <message>
        <source>Zooms along x to that width.</source>
        <translation>Ajusta el zoom en x a ese ancho.</translation>
    </message>
    <message>
        <source>Zooms along y to that height.</source>
        <translation>Ajusta el zoom en y a ese alto.</translation>
    </message>
    <message>
        <source>Zooms to that size.</source>
        <translation>Ajusta el zoom a ese tamaño.</translation>
    </message>
    <message>
        <source>Moves and zooms to fill a rectangle exactly.</source>
        <translation>Mueve y escala para llenar exactamente un rectángulo.</translation>
    </message>
    <message>
        <source>Stretches over the whole screen.</source>
        <translation>Estira hasta ocupar toda la pantalla.</translation>
    </message>
    <message>
        <source>Moves and zooms evenly to fit inside a rectangle.</source>
        <translation>Mueve y escala en proporción para caber en un rectángulo.</translation>
    </message>
    <message>
        <source>Moves and zooms evenly to cover a rectangle.</source>
        <translation>Mueve y escala en proporción para cubrir un rectángulo.</translation>
    </message>
    <message>
        <source>Slants sideways.</source>
        <translation>Inclina hacia un lado.</translation>
    </message>
    <message>
        <source>Slants up or down.</source>
        <translation>Inclina hacia arriba o hacia abajo.</translation>
    </message>
    <message>
        <source>Tweens a spare number.</source>
        <translation>Aplica un tween a un número auxiliar.</translation>
    </message>
    <message>
        <source>Cuts a share of the size off that side.</source>
        <translation>Recorta de ese lado una fracción del tamaño.</translation>
    </message>
    <message>
        <source>Fades that side out over a share of the size.</source>
        <translation>Desvanece ese lado a lo largo de una fracción del tamaño.</translation>
    </message>
    <message>
        <source>Tints the two corners of that edge.</source>
        <translation>Tiñe las dos esquinas de ese borde.</translation>
    </message>
    <message>
        <source>Tints that corner.</source>
        <translation>Tiñe esa esquina.</translation>
    </message>
    <message>
        <source>Multiplies the picture by a colour.</source>
        <translation>Multiplica la imagen por un color.</translation>
    </message>
    <message>
        <source>Sets the opacity, from 0 to 1.</source>
        <translation>Define la opacidad, de 0 a 1.</translation>
    </message>
    <message>
        <source>Tints, and keeps the opacity.</source>
        <translation>Tiñe y conserva la opacidad.</translation>
    </message>
    <message>
        <source>Lays a flat colour over the picture&apos;s shape.</source>
        <translation>Pone un color plano sobre la forma de la imagen.</translation>
    </message>
    <message>
        <source>Chooses how the glow is drawn, from the end of the step.</source>
        <translation>Elige cómo se dibuja el brillo, a partir del final del paso.</translation>
    </message>
    <message>
        <source>Sets the colour that faded sides end in.</source>
        <translation>Define el color en que terminan los lados desvanecidos.</translation>
    </message>
    <message>
        <source>The zoom along x after the last step.</source>
        <translation>El zoom en x tras el último paso.</translation>
    </message>
    <message>
        <source>The unzoomed width.</source>
        <translation>El ancho sin zoom.</translation>
    </message>
    <message>
        <source>The unzoomed height.</source>
        <translation>El alto sin zoom.</translation>
    </message>
    <message>
        <source>The seconds until the last step ends.</source>
        <translation>Los segundos que faltan para que termine el último paso.</translation>
    </message>
    <message>
        <source>The spare number now.</source>
        <translation>El número auxiliar actual.</translation>
    </message>
    <message>
        <source>That coordinate now.</source>
        <translation>Esa coordenada ahora.</translation>
    </message>
    <message>
        <source>That coordinate after the last step.</source>
        <translation>Esa coordenada tras el último paso.</translation>
    </message>
    <message>
        <source>That zoom after the last step.</source>
        <translation>Ese zoom tras el último paso.</translation>
    </message>
    <message>
        <source>That rotation after the last step.</source>
        <translation>Esa rotación tras el último paso.</translation>
    </message>
    <message>
        <source>That base zoom.</source>
        <translation>Ese zoom base.</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>La cola</translation>
    </message>
    <message>
        <source>Place and shape (tweened)</source>
        <translation>Posición y forma (con tween)</translation>
    </message>
    <message>
        <source>Colour (tweened)</source>
        <translation>Color (con tween)</translation>
    </message>
    <message>
        <source>Effects (at once)</source>
        <translation>Efectos (al instante)</translation>
    </message>
    <message>
        <source>Drawing (at once)</source>
        <translation>Dibujo (al instante)</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Reading values in Lua</source>
        <translation>Lectura de valores en Lua</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source># Actor commands

`footwork-cli theme commands` prints this page from the table that the preview runs on.

A command string such as `x,0;linear,1;x,100` runs in one instant. A step command adds a step to the actor&apos;s queue,
and a tweened property that follows it is that step&apos;s target. Times are seconds, and angles degrees. A colour is
`r,g,b,a` from 0 to 1 or `#RRGGBB[AA]`, and in StepMania 5 also `color(&quot;…&quot;)`. The dialects are `sm39` (StepMania 3.9),
`itg` (OpenITG) and `sm5` (StepMania 5 and ITGmania).
</source>
        <translation># Comandos de actor

`footwork-cli theme commands` imprime esta página a partir de la tabla que usa la vista previa.

Una cadena de comandos como `x,0;linear,1;x,100` se ejecuta en un instante. Un comando de paso añade un paso a la cola del actor,
y una propiedad con tween que lo siga es el destino de ese paso. Los tiempos van en segundos, y los ángulos en grados. Un color es
`r,g,b,a` de 0 a 1 o `#RRGGBB[AA]`, y en StepMania 5 también `color(&quot;…&quot;)`. Los dialectos son `sm39` (StepMania 3.9),
`itg` (OpenITG) y `sm5` (StepMania 5 e ITGmania).
</translation>
    </message>
    <message>
        <source>| Command | Dialects | What it does |</source>
        <translation>| Comando | Dialectos | Qué hace |</translation>
    </message>
    <message>
        <source>“%1” is left out: %2</source>
        <translation>Se omite «%1»: %2</translation>
    </message>
    <message>
        <source>%1 has nothing like it.</source>
        <translation>%1 no tiene nada parecido.</translation>
    </message>
    <message>
        <source>%1 has no “%2”; “%3” is the nearest.</source>
        <translation>%1 no tiene «%2»; lo más parecido es «%3».</translation>
    </message>
    <message>
        <source>It fails in %1. %2</source>
        <translation>Falla en %1. %2</translation>
    </message>
    <message>
        <source>It looks different in %1, first after %2 s.</source>
        <translation>Se ve distinto en %1, por primera vez a los %2 s.</translation>
    </message>
    <message>
        <source>“%1” does not play quite the same in %2.</source>
        <translation>«%1» no se comporta exactamente igual en %2.</translation>
    </message>
    <message>
        <source>It is a Lua program, which %1 cannot run here.</source>
        <translation>Es un programa Lua, que %1 no puede ejecutar aquí.</translation>
    </message>
    <message>
        <source>It is a Lua program, and is left as it is.</source>
        <translation>Es un programa Lua, y se deja como está.</translation>
    </message>
    <message>
        <source>Footwork follows at most %1 queued tweens.</source>
        <translation>Footwork sigue como máximo %1 tweens en cola.</translation>
    </message>
    <message>
        <source>More than %1 tweens are queued, so the game finishes them at once.</source>
        <translation>Hay más de %1 tweens en cola, así que el juego los termina de golpe.</translation>
    </message>
    <message>
        <source>A tween cannot take a negative time.</source>
        <translation>Un tween no puede durar un tiempo negativo.</translation>
    </message>
    <message>
        <source>A Bézier curve takes a table of 4 or 8 numbers.</source>
        <translation>Una curva de Bézier lleva una tabla de 4 u 8 números.</translation>
    </message>
    <message>
        <source>Adds a step that draws back before it sets off.</source>
        <translation>Añade un paso que retrocede antes de arrancar.</translation>
    </message>
    <message>
        <source>Adds a step that overshoots and comes back.</source>
        <translation>Añade un paso que se pasa de largo y vuelve.</translation>
    </message>
    <message>
        <source>Adds a step at a steady speed.</source>
        <translation>Añade un paso a velocidad constante.</translation>
    </message>
    <message>
        <source>Adds a step that starts slowly.</source>
        <translation>Añade un paso que empieza despacio.</translation>
    </message>
    <message>
        <source>Adds a step that ends slowly.</source>
        <translation>Añade un paso que termina despacio.</translation>
    </message>
    <message>
        <source>Adds a step that swings about its target.</source>
        <translation>Añade un paso que oscila en torno a su destino.</translation>
    </message>
    <message>
        <source>Adds a step that starts and ends slowly.</source>
        <translation>Añade un paso que empieza y termina despacio.</translation>
    </message>
    <message>
        <source>Adds a step that lingers midway.</source>
        <translation>Añade un paso que se demora a mitad de camino.</translation>
    </message>
    <message>
        <source>Adds a step that starts slowly at an amount of -100, and ends slowly at 100.</source>
        <translation>Añade un paso que empieza despacio con un valor de -100 y termina despacio con 100.</translation>
    </message>
    <message>
        <source>Adds a step along a Bézier curve: a table of 4 values, or of 4 x and y pairs.</source>
        <translation>Añade un paso según una curva de Bézier: una tabla de 4 valores, o de 4 pares x e y.</translation>
    </message>
    <message>
        <source>Adds a step with a named curve.</source>
        <translation>Añade un paso con una curva indicada por su nombre.</translation>
    </message>
    <message>
        <source>Waits. What follows then happens in a jump.</source>
        <translation>Espera. Lo que sigue ocurre después de golpe.</translation>
    </message>
    <message>
        <source>Drops all steps, and stays as it is. Before StepMania 5 it then adds a step of 0.0001 s.</source>
        <translation>Descarta todos los pasos y se queda como está. Antes de StepMania 5, luego añade un paso de 0.0001 s.</translation>
    </message>
    <message>
        <source>Jumps to the end of the last step, and drops queued commands.</source>
        <translation>Salta al final del último paso y descarta los comandos en cola.</translation>
    </message>
    <message>
        <source>Multiplies the time of every queued step.</source>
        <translation>Multiplica el tiempo de todos los pasos en cola.</translation>
    </message>
    <message>
        <source>At once, stops drawing and updating for a time.</source>
        <translation>Deja de dibujarse y actualizarse al instante, durante un tiempo.</translation>
    </message>
    <message>
        <source>Runs a named command of a BGAnimation. Other actors ignore it.</source>
        <translation>Ejecuta un comando con nombre de una BGAnimation. Los demás actores lo ignoran.</translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command now.</source>
        <translation>Ejecuta ahora el comando del actor con ese nombre.</translation>
    </message>
    <message>
        <source>Runs one inline command when the queue gets here, and again as each later step begins.</source>
        <translation>Ejecuta un comando en línea cuando la cola llega aquí, y de nuevo al empezar cada paso posterior.</translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command when the queue gets here.</source>
        <translation>Ejecuta el comando del actor con ese nombre cuando la cola llega aquí.</translation>
    </message>
    <message>
        <source>When the queue gets here, every actor runs its MessageCommand of that name.</source>
        <translation>Cuando la cola llega aquí, cada actor ejecuta su MessageCommand con ese nombre.</translation>
    </message>
    <message>
        <source>This step has no time written.</source>
        <translation>Este paso no tiene un tiempo escrito.</translation>
    </message>
    <message>
        <source>That comes from “%1”, which has no number to drag. Change it in the text.</source>
        <translation>Eso viene de «%1», que no tiene un número que arrastrar. Cámbialo en el texto.</translation>
    </message>
    <message>
        <source>The game or a script makes this list.</source>
        <translation>Esta lista la crea el juego o un script.</translation>
    </message>
    <message>
        <source>The preview cannot work out %1. Change it in the text.</source>
        <translation>La vista previa no puede calcular %1. Cámbialo en el texto.</translation>
    </message>
    <message>
        <source>The Lua function does not set that. Add a call such as self:%1), and drag again.</source>
        <translation>La función Lua no define eso. Añade una llamada como self:%1) y vuelve a arrastrar.</translation>
    </message>
    <message>
        <source>That comes from a command that is not written as a metric of its own.</source>
        <translation>Eso viene de un comando que no está escrito como métrica propia.</translation>
    </message>
    <message>
        <source>The Lua after the @ makes that value. Change it in the text.</source>
        <translation>Ese valor lo genera el Lua que sigue a la @. Cámbialo en el texto.</translation>
    </message>
    <message>
        <source>%1 overrides that value.</source>
        <translation>%1 redefine ese valor.</translation>
    </message>
    <message>
        <source>That would break %1. Change it in the text.</source>
        <translation>Eso dañaría %1. Cámbialo en el texto.</translation>
    </message>
    <message>
        <source>%1 is set in another file. Change it there.</source>
        <translation>%1 se define en otro archivo. Cámbialo allí.</translation>
    </message>
    <message>
        <source>Nothing sets that for %1 yet. Add a call such as self:%2).</source>
        <translation>Nada define eso todavía para %1. Añade una llamada como self:%2).</translation>
    </message>
    <message>
        <source>The script works out that place, as “%1”. Change it in the text.</source>
        <translation>El script calcula esa posición, como «%1». Cámbiala en el texto.</translation>
    </message>
    <message>
        <source>its name is that of a distance, not of an actor</source>
        <translation>su nombre es el de una distancia, no el de un actor</translation>
    </message>
    <message>
        <source>its position is blank</source>
        <translation>su posición está en blanco</translation>
    </message>
    <message>
        <source>its position or its OnCommand is no plain list of values</source>
        <translation>su posición o su OnCommand no es una simple lista de valores</translation>
    </message>
    <message>
        <source>the game does not move an actor to 0, 0</source>
        <translation>el juego no mueve un actor a 0, 0</translation>
    </message>
    <message>
        <source>its OnCommand is played more than once</source>
        <translation>su OnCommand se ejecuta más de una vez</translation>
    </message>
    <message>
        <source>another metric reads its position</source>
        <translation>otra métrica lee su posición</translation>
    </message>
    <message>
        <source>[%1] %2: %3.</source>
        <translation>[%1] %2: %3.</translation>
    </message>
    <message>
        <source>it would move in [%1]</source>
        <translation>se movería en [%1]</translation>
    </message>
    <message>
        <source>this pattern or size could take too long for the preview</source>
        <translation>este patrón o tamaño podría tardar demasiado para la vista previa</translation>
    </message>
    <message>
        <source>the script ran too long, and was stopped (the limit is %1 instructions or %2 s)</source>
        <translation>el script tardó demasiado y se detuvo (el límite es de %1 instrucciones o %2 s)</translation>
    </message>
    <message>
        <source>A value cannot hold a line break.</source>
        <translation>Un valor no puede contener un salto de línea.</translation>
    </message>
    <message>
        <source>A value cannot end in a backslash, which joins the next line to it.</source>
        <translation>Un valor no puede terminar en barra invertida, porque le uniría la línea siguiente.</translation>
    </message>
    <message>
        <source>The game would not find a metric with that group and name.</source>
        <translation>El juego no encontraría una métrica con ese grupo y ese nombre.</translation>
    </message>
    <message>
        <source>This cannot be checked outside the game. %1</source>
        <translation>Esto no se puede comprobar fuera del juego. %1</translation>
    </message>
    <message>
        <source>“%1” is a command of only some kinds of actor, or of the theme&apos;s scripts.</source>
        <translation>«%1» es un comando solo de algunos tipos de actor, o de los scripts del tema.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>%1 (The first of %2 places.)</source>
        <translation>%1 (Es el primero de %2 lugares).</translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have [%1] %2.</source>
        <translation>Ni el tema ni sus respaldos tienen [%1] %2.</translation>
    </message>
    <message>
        <source>There is “%1”, but case and spaces count.</source>
        <translation>Existe «%1», pero las mayúsculas y los espacios cuentan.</translation>
    </message>
    <message>
        <source>There is no group “%1”. Case counts, and so does a space or a comment after a header or a Fallback.</source>
        <translation>No existe el grupo «%1». Las mayúsculas cuentan, y también un espacio o un comentario tras un encabezado o un Fallback.</translation>
    </message>
    <message>
        <source>The layer names no file.</source>
        <translation>La capa no indica ningún archivo.</translation>
    </message>
    <message>
        <source>The game finds no layer here. [Layer1] must be alone on a line that ends in LF or CRLF.</source>
        <translation>El juego no encuentra aquí ninguna capa. [Layer1] debe ir solo en una línea que termine en LF o CRLF.</translation>
    </message>
    <message>
        <source>The song has none.</source>
        <translation>La canción no tiene.</translation>
    </message>
    <message>
        <source>The preview shows this file as a part of “%1”, which loads it.</source>
        <translation>La vista previa muestra este archivo como parte de «%1», que lo carga.</translation>
    </message>
    <message>
        <source>This file takes arguments. No default.lua around it loads it in this game state, so it was given a player.</source>
        <translation>Este archivo recibe argumentos. Ningún default.lua cercano lo carga en este estado del juego, así que se le pasó un jugador.</translation>
    </message>
    <message>
        <source>this needs an actor before it, as in self:x(0) with a colon</source>
        <translation>esto necesita un actor delante, como en self:x(0), con dos puntos</translation>
    </message>
    <message>
        <source>a scene may have at most %1 actors</source>
        <translation>una escena puede tener como máximo %1 actores</translation>
    </message>
    <message>
        <source>a scene may make at most %1 pictures and texts</source>
        <translation>una escena puede crear como máximo %1 imágenes y textos</translation>
    </message>
    <message>
        <source>a scene&apos;s shapes may have at most %1 corners</source>
        <translation>las formas de una escena pueden tener como máximo %1 vértices</translation>
    </message>
    <message>
        <source>Lua: the script needs more memory than the limit of %1 MB.</source>
        <translation>Lua: el script necesita más memoria que el límite de %1 MB.</translation>
    </message>
    <message>
        <source>the game cannot read UTF-16, so save “%1” as UTF-8</source>
        <translation>el juego no puede leer UTF-16, así que guarda «%1» como UTF-8</translation>
    </message>
    <message>
        <source>a script may have at most %1 MB</source>
        <translation>un script puede ocupar como máximo %1 MB</translation>
    </message>
    <message>
        <source>a scene may load at most %1 scripts</source>
        <translation>una escena puede cargar como máximo %1 scripts</translation>
    </message>
    <message>
        <source>It arose at line %1 of “%2”.</source>
        <translation>Se produjo en la línea %1 de «%2».</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>The name “%1” leads to no file.</source>
        <translation>El nombre «%1» no lleva a ningún archivo.</translation>
    </message>
    <message>
        <source>It is a sound.</source>
        <translation>Es un sonido.</translation>
    </message>
    <message>
        <source>A scene may have at most %1 actors, nested %2 deep.</source>
        <translation>Una escena puede tener como máximo %1 actores, con %2 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>“%1” loads itself.</source>
        <translation>«%1» se carga a sí mismo.</translation>
    </message>
    <message>
        <source>“%1” is not in the theme or the song&apos;s folder.</source>
        <translation>«%1» no está en el tema ni en la carpeta de la canción.</translation>
    </message>
    <message>
        <source>The preview follows this for %1 s, and then repeats its later part.</source>
        <translation>La vista previa sigue esto durante %1 s y luego repite su parte final.</translation>
    </message>
    <message>
        <source>The folder has no metrics.ini, so it is not a theme.</source>
        <translation>La carpeta no tiene metrics.ini, así que no es un tema.</translation>
    </message>
    <message>
        <source>The file is in UTF-16, which the games cannot read. Save it as UTF-8.</source>
        <translation>El archivo está en UTF-16, que los juegos no pueden leer. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>A picture holds up to %1 measures, and this would have %2. Choose beats.</source>
        <translation>Una imagen admite hasta %1 compases, y esta tendría %2. Elige unos pulsos.</translation>
    </message>
    <message>
        <source>Peak NPS %1</source>
        <translation>NPS máx. %1</translation>
    </message>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>&amp;Yellow 16ths, as in ArrowVortex</source>
        <translation>1/16 en &amp;amarillo, como en ArrowVortex</translation>
    </message>
    <message>
        <source>&amp;Green 16ths, as in SMEditor</source>
        <translation>1/16 en &amp;verde, como en SMEditor</translation>
    </message>
    <message>
        <source>&amp;Without Red and Green</source>
        <translation>&amp;Sin rojo ni verde</translation>
    </message>
    <message>
        <source>The rate must be from 1 to %1 frames a second.</source>
        <translation>La frecuencia debe ser de 1 a %1 frames por segundo.</translation>
    </message>
    <message>
        <source>An export must have from 1 to %L1 frames.</source>
        <translation>Una exportación debe tener de 1 a %L1 frames.</translation>
    </message>
    <message>
        <source>The name must end in .png, .gif, .mp4 or .webm.</source>
        <translation>El nombre debe terminar en .png, .gif, .mp4 o .webm.</translation>
    </message>
    <message>
        <source>A picture is written as a PNG, so its name must end in .png.</source>
        <translation>Una imagen se escribe como PNG, así que su nombre debe terminar en .png.</translation>
    </message>
    <message>
        <source>The picture cannot be encoded.</source>
        <translation>No se puede codificar la imagen.</translation>
    </message>
    <message>
        <source>the driver lacks %1</source>
        <translation>al controlador le falta %1</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which does not work here: %1.</source>
        <translation>Para dibujar se necesita OpenGL 3.3, que aquí no funciona: %1.</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, GIF or BMP picture</source>
        <translation>no es una imagen PNG, JPEG, GIF ni BMP</translation>
    </message>
    <message>
        <source>it is past the limit of %1 pixels a side and %2 million in all</source>
        <translation>supera el límite de %1 píxeles por lado y %2 millones en total</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>“%1” cannot be shown: %2.</source>
        <translation>No se puede mostrar «%1»: %2.</translation>
    </message>
    <message>
        <source>there is no room for %1×%2 pixels</source>
        <translation>no hay espacio para %1×%2 píxeles</translation>
    </message>
    <message>
        <source>the driver reports error %1</source>
        <translation>el controlador informa del error %1</translation>
    </message>
    <message>
        <source>the driver rejects the shaders</source>
        <translation>el controlador rechaza los shaders</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>Los lados de una imagen deben medir de 1 a %1 píxeles.</translation>
    </message>
    <message>
        <source>A scene&apos;s pictures may take at most %1 MB.</source>
        <translation>Las imágenes de una escena pueden ocupar como máximo %1 MB.</translation>
    </message>
    <message>
        <source>The scene has too much text to draw it all.</source>
        <translation>La escena tiene demasiado texto para dibujarlo todo.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;All Notes</source>
        <translation>Seleccionar &amp;todas las notas</translation>
    </message>
    <message>
        <source>Select Notes and &amp;Segments</source>
        <translation>Seleccionar notas y &amp;segmentos</translation>
    </message>
    <message>
        <source>Mark Re&amp;gion</source>
        <translation>Marcar re&amp;gión</translation>
    </message>
    <message>
        <source>Select &amp;Before Cursor</source>
        <translation>Seleccionar &amp;antes del cursor</translation>
    </message>
    <message>
        <source>Select A&amp;fter Cursor</source>
        <translation>Se&amp;leccionar tras el cursor</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;Previous Type</source>
        <translation>Tipo &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Type</source>
        <translation>Tipo &amp;siguiente</translation>
    </message>
    <message>
        <source>Place Notes by &amp;Clicking</source>
        <translation>Colocar notas con un &amp;clic</translation>
    </message>
    <message>
        <source>Note &amp;Type</source>
        <translation>&amp;Tipo de nota</translation>
    </message>
    <message>
        <source>Place for &amp;Player 2</source>
        <translation>Colocar para el &amp;jugador 2</translation>
    </message>
    <message>
        <source>&amp;Swap Holds and Rolls</source>
        <translation>&amp;Intercambiar holds y rolls</translation>
    </message>
    <message>
        <source>C&amp;oarser Snap</source>
        <translation>Ajuste más &amp;grueso</translation>
    </message>
    <message>
        <source>&amp;Finer Snap</source>
        <translation>Ajuste más &amp;fino</translation>
    </message>
    <message>
        <source>C&amp;ustom Snap…</source>
        <translation>Ajuste &amp;personalizado…</translation>
    </message>
    <message>
        <source>Remove the chart’s own timing</source>
        <translation>Quitar el timing propio del chart</translation>
    </message>
    <message>
        <source>Add at the &amp;Cursor…</source>
        <translation>Añadir en el &amp;cursor…</translation>
    </message>
    <message>
        <source>&amp;Edit the Selected Segment</source>
        <translation>&amp;Editar el segmento seleccionado</translation>
    </message>
    <message>
        <source>Edit &amp;This Chart’s Timing Alone</source>
        <translation>Editar solo el &amp;timing de este chart</translation>
    </message>
    <message>
        <source>&amp;Remove This Chart’s Own Timing</source>
        <translation>&amp;Quitar el timing propio de este chart</translation>
    </message>
    <message>
        <source>Tap or hold</source>
        <translation>Tap o hold</translation>
    </message>
    <message>
        <source>Tap or roll</source>
        <translation>Tap o roll</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Lift</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Toggle a Note &amp;In</source>
        <translation>Poner o quitar una &amp;nota en</translation>
    </message>
    <message>
        <source>&amp;Advance After Each Note</source>
        <translation>&amp;Avanzar tras cada nota</translation>
    </message>
    <message>
        <source>&amp;Up to an End of a Stream</source>
        <translation>S&amp;ubir a un extremo de stream</translation>
    </message>
    <message>
        <source>&amp;Down to an End of a Stream</source>
        <translation>&amp;Bajar a un extremo de stream</translation>
    </message>
    <message>
        <source>&amp;Previous Stream</source>
        <translation>Stream &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Stream</source>
        <translation>Stream &amp;siguiente</translation>
    </message>
    <message>
        <source>Up a Be&amp;at</source>
        <translation>Subir un &amp;pulso</translation>
    </message>
    <message>
        <source>Down a Bea&amp;t</source>
        <translation>Ba&amp;jar un pulso</translation>
    </message>
    <message>
        <source>Prev&amp;ious Note</source>
        <translation>No&amp;ta anterior</translation>
    </message>
    <message>
        <source>&amp;Next Note</source>
        <translation>&amp;Nota siguiente</translation>
    </message>
    <message>
        <source>Strea&amp;ms</source>
        <translation>Strea&amp;ms</translation>
    </message>
    <message>
        <source>To the Selection’s Start</source>
        <translation>Al inicio de la selección</translation>
    </message>
    <message>
        <source>To the Selection’s End</source>
        <translation>Al final de la selección</translation>
    </message>
    <message>
        <source>There is no other song in this pack.</source>
        <translation>No hay otra canción en este pack.</translation>
    </message>
    <message>
        <source>Compare with Saved File</source>
        <translation>Comparar con el archivo guardado</translation>
    </message>
    <message>
        <source>Compare with Other File…</source>
        <translation>Comparar con otro archivo…</translation>
    </message>
    <message>
        <source>Previous Song in Pack</source>
        <translation>Canción anterior del pack</translation>
    </message>
    <message>
        <source>Next Song in Pack</source>
        <translation>Canción siguiente del pack</translation>
    </message>
    <message>
        <source>Open This Song’s Pack</source>
        <translation>Abrir el pack de esta canción</translation>
    </message>
    <message>
        <source>The selection has no such notes.</source>
        <translation>La selección no tiene notas así.</translation>
    </message>
    <message>
        <source>The chart has no such notes.</source>
        <translation>El chart no tiene notas así.</translation>
    </message>
    <message>
        <source>Player &amp;%1</source>
        <translation>Jugador &amp;%1</translation>
    </message>
    <message>
        <source>Select by T&amp;ype</source>
        <translation>Seleccionar por t&amp;ipo</translation>
    </message>
    <message>
        <source>Select by &amp;Quantisation</source>
        <translation>Seleccionar por cuanti&amp;zación</translation>
    </message>
    <message>
        <source>Select by Co&amp;lumn</source>
        <translation>Seleccionar por col&amp;umna</translation>
    </message>
    <message>
        <source>There are no such segments here.</source>
        <translation>Aquí no hay segmentos así.</translation>
    </message>
    <message>
        <source>Select Segments by &amp;Kind</source>
        <translation>Seleccionar segment&amp;os por tipo</translation>
    </message>
    <message>
        <source>&amp;Paste by Time</source>
        <translation>&amp;Pegar por tiempo</translation>
    </message>
    <message>
        <source>Paste by Time and &amp;Merge</source>
        <translation>Pegar por tiempo y co&amp;mbinar</translation>
    </message>
    <message>
        <source>&amp;Copy by Time</source>
        <translation>&amp;Copiar por tiempo</translation>
    </message>
    <message>
        <source>Copy for &amp;SMEditor or ArrowVortex 1.0.0</source>
        <translation>Copiar para &amp;SMEditor o ArrowVortex 1.0.0</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;rtar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste and &amp;Merge</source>
        <translation>Pegar y co&amp;mbinar</translation>
    </message>
    <message>
        <source>C&amp;opy and Paste Special</source>
        <translation>Copiado &amp;y pegado especial</translation>
    </message>
    <message>
        <source>&amp;New Chart</source>
        <translation>&amp;Nuevo chart</translation>
    </message>
    <message>
        <source>Other Games</source>
        <translation>Otros juegos</translation>
    </message>
    <message>
        <source>Add %1 chart</source>
        <translation>Añadir chart %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>%1 is deleted. Undo brings it back.</source>
        <translation>Se eliminó %1. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Convert to .ssc</source>
        <translation>Convertir a .ssc</translation>
    </message>
    <message>
        <source>Convert to .sm…</source>
        <translation>Convertir a .sm…</translation>
    </message>
    <message>
        <source>Export to osu!mania…</source>
        <translation>Exportar a osu!mania…</translation>
    </message>
    <message>
        <source>F&amp;ind Music…</source>
        <translation>&amp;Buscar la música…</translation>
    </message>
    <message>
        <source>&amp;Add a Chart…</source>
        <translation>&amp;Añadir un chart…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Chart</source>
        <translation>&amp;Duplicar chart</translation>
    </message>
    <message>
        <source>De&amp;lete Chart</source>
        <translation>&amp;Eliminar chart</translation>
    </message>
    <message>
        <source>&amp;Previous Chart</source>
        <translation>Chart an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Next Chart</source>
        <translation>Chart &amp;siguiente</translation>
    </message>
    <message>
        <source>Chart Lis&amp;t</source>
        <translation>&amp;Lista de charts</translation>
    </message>
    <message>
        <source>&amp;Chart Properties</source>
        <translation>&amp;Propiedades del chart</translation>
    </message>
    <message>
        <source>&amp;Song Properties</source>
        <translation>Propiedades de la &amp;canción</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>Ajuste %1</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>What the digit keys and the mouse place</source>
        <translation>Lo que colocan las teclas numéricas y el ratón</translation>
    </message>
    <message>
        <source>What the timeline is spaced evenly by</source>
        <translation>Según qué se espacia la línea de tiempo</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Por tiempo</translation>
    </message>
    <message>
        <source>By beat</source>
        <translation>Por pulso</translation>
    </message>
    <message>
        <source>Custom Snap</source>
        <translation>Ajuste personalizado</translation>
    </message>
    <message>
        <source>Lines to four beats:</source>
        <translation>Líneas por cada cuatro pulsos:</translation>
    </message>
    <message>
        <source>Nothing was changed, since notes would be lost or holds cut short: %1</source>
        <translation>No se cambió nada, porque se perderían notas o se acortarían holds: %1</translation>
    </message>
    <message>
        <source>Do It An&amp;yway</source>
        <translation>&amp;Hacerlo igualmente</translation>
    </message>
    <message>
        <source>Shift %1</source>
        <translation>Desplazar %1</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>Expandir %1</translation>
    </message>
    <message>
        <source>Compress %1</source>
        <translation>Comprimir %1</translation>
    </message>
    <message>
        <source>Expand 2:1 (16ths to 8ths)</source>
        <translation>Expandir 2:1 (de 1/16 a 1/8)</translation>
    </message>
    <message>
        <source>Expand 3:2 (12ths to 8ths)</source>
        <translation>Expandir 3:2 (de 1/12 a 1/8)</translation>
    </message>
    <message>
        <source>Expand 4:3 (16ths to 12ths)</source>
        <translation>Expandir 4:3 (de 1/16 a 1/12)</translation>
    </message>
    <message>
        <source>Compress 1:2 (8ths to 16ths)</source>
        <translation>Comprimir 1:2 (de 1/8 a 1/16)</translation>
    </message>
    <message>
        <source>Compress 2:3 (8ths to 12ths)</source>
        <translation>Comprimir 2:3 (de 1/8 a 1/12)</translation>
    </message>
    <message>
        <source>Compress 3:4 (12ths to 16ths)</source>
        <translation>Comprimir 3:4 (de 1/12 a 1/16)</translation>
    </message>
    <message>
        <source>E&amp;xpand or Compress</source>
        <translation>E&amp;xpandir o comprimir</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>Convertir %1</translation>
    </message>
    <message>
        <source>Con&amp;vert To</source>
        <translation>Con&amp;vertir en</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>Tu&amp;rn, Shift or Swap</source>
        <translation>Girar, &amp;desplazar o intercambiar</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Shift a Column Le&amp;ft</source>
        <translation>Desplazar una columna a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Shift a Column Ri&amp;ght</source>
        <translation>Desplazar una columna a la derec&amp;ha</translation>
    </message>
    <message>
        <source>Shift a Line &amp;Earlier</source>
        <translation>&amp;Adelantar una línea</translation>
    </message>
    <message>
        <source>Shift a Line L&amp;ater</source>
        <translation>&amp;Retrasar una línea</translation>
    </message>
    <message>
        <source>Swap &amp;Sides</source>
        <translation>Intercambiar &amp;lados</translation>
    </message>
    <message>
        <source>Swap the sides of %1</source>
        <translation>Intercambiar los lados de %1</translation>
    </message>
    <message>
        <source>Swap &amp;Players</source>
        <translation>Intercambiar &amp;jugadores</translation>
    </message>
    <message>
        <source>Swap the players of %1</source>
        <translation>Intercambiar los jugadores de %1</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>&amp;Reflejar izquierda y derecha</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>Reflejar %1</translation>
    </message>
    <message>
        <source>F&amp;lip Up and Down</source>
        <translation>V&amp;oltear arriba y abajo</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Voltear %1</translation>
    </message>
    <message>
        <source>Mirror an&amp;d Flip</source>
        <translation>Reflejar &amp;y voltear</translation>
    </message>
    <message>
        <source>Mirror and flip %1</source>
        <translation>Reflejar y voltear %1</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Snap</source>
        <translation>Cuanti&amp;zar al ajuste</translation>
    </message>
    <message>
        <source>Quantise %1</source>
        <translation>Cuantizar %1</translation>
    </message>
    <message>
        <source>&amp;Taps</source>
        <translation>&amp;Taps</translation>
    </message>
    <message>
        <source>&amp;Holds</source>
        <translation>&amp;Holds</translation>
    </message>
    <message>
        <source>&amp;Rolls</source>
        <translation>&amp;Rolls</translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation>&amp;Minas</translation>
    </message>
    <message>
        <source>&amp;Lifts</source>
        <translation>&amp;Lifts</translation>
    </message>
    <message>
        <source>&amp;Fakes</source>
        <translation>&amp;Fakes</translation>
    </message>
    <message>
        <source>Go to Beat</source>
        <translation>Ir al pulso</translation>
    </message>
    <message>
        <source>Beat:</source>
        <translation>Pulso:</translation>
    </message>
    <message>
        <source>Charts at the Sid&amp;e</source>
        <translation>Charts &amp;laterales</translation>
    </message>
    <message>
        <source>Play A&amp;gain</source>
        <translation>Reproducir de n&amp;uevo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Usual &amp;Zoom</source>
        <translation>&amp;Zoom normal</translation>
    </message>
    <message>
        <source>Whole &amp;Song</source>
        <translation>&amp;Toda la canción</translation>
    </message>
    <message>
        <source>Space by &amp;Beat</source>
        <translation>&amp;Espaciar por pulso</translation>
    </message>
    <message>
        <source>Later Beats &amp;Above</source>
        <translation>Pulsos posteriores arri&amp;ba</translation>
    </message>
    <message>
        <source>&amp;Waveform</source>
        <translation>Forma de &amp;onda</translation>
    </message>
    <message>
        <source>Note &amp;Colours</source>
        <translation>&amp;Colores de las notas</translation>
    </message>
    <message>
        <source>Charts Si&amp;de by Side</source>
        <translation>Charts la&amp;do a lado</translation>
    </message>
    <message>
        <source>&amp;Up a Line</source>
        <translation>&amp;Subir una línea</translation>
    </message>
    <message>
        <source>&amp;Down a Line</source>
        <translation>&amp;Bajar una línea</translation>
    </message>
    <message>
        <source>U&amp;p a Bar</source>
        <translation>Subir un &amp;compás</translation>
    </message>
    <message>
        <source>D&amp;own a Bar</source>
        <translation>Bajar un c&amp;ompás</translation>
    </message>
    <message>
        <source>To Beat &amp;0</source>
        <translation>Al pulso &amp;0</translation>
    </message>
    <message>
        <source>To the Last Note, Then the &amp;End</source>
        <translation>A la última nota y luego al &amp;final</translation>
    </message>
    <message>
        <source>To &amp;Beat…</source>
        <translation>A&amp;l pulso…</translation>
    </message>
    <message>
        <source>P&amp;revious Segment</source>
        <translation>Segmento &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;Segment</source>
        <translation>Se&amp;gmento siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Label</source>
        <translation>Ma&amp;rcador anterior</translation>
    </message>
    <message>
        <source>Next &amp;Label</source>
        <translation>Marca&amp;dor siguiente</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection or Bar</source>
        <translation>Repetir en &amp;bucle la selección o el compás</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>&amp;Metrónomo</translation>
    </message>
    <message>
        <source>&amp;Note Ticks</source>
        <translation>Clics de &amp;notas</translation>
    </message>
    <message>
        <source>This chart has no such mark.</source>
        <translation>Este chart no tiene esa marca.</translation>
    </message>
    <message>
        <source>Select notes, or put the cursor on one.</source>
        <translation>Selecciona notas o pon el cursor sobre una.</translation>
    </message>
    <message>
        <source>Set the foot</source>
        <translation>Fijar el pie</translation>
    </message>
    <message>
        <source>Free the foot</source>
        <translation>Liberar el pie</translation>
    </message>
    <message>
        <source>Use the other foot</source>
        <translation>Usar el otro pie</translation>
    </message>
    <message>
        <source>Free all feet</source>
        <translation>Liberar todos los pies</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>Marca si&amp;guiente</translation>
    </message>
    <message>
        <source>&amp;Previous Mark</source>
        <translation>Marca &amp;anterior</translation>
    </message>
    <message>
        <source>Next %1</source>
        <translation>%1 siguiente</translation>
    </message>
    <message>
        <source>Previous %1</source>
        <translation>%1 anterior</translation>
    </message>
    <message>
        <source>Foot &amp;Marks</source>
        <translation>&amp;Marcas de pies</translation>
    </message>
    <message>
        <source>Use the &amp;Other Foot</source>
        <translation>Usar el &amp;otro pie</translation>
    </message>
    <message>
        <source>Use the &amp;Left Foot</source>
        <translation>Usar el pie &amp;izquierdo</translation>
    </message>
    <message>
        <source>Use the &amp;Right Foot</source>
        <translation>Usar el pie &amp;derecho</translation>
    </message>
    <message>
        <source>&amp;Free the Foot</source>
        <translation>&amp;Liberar el pie</translation>
    </message>
    <message>
        <source>Free &amp;All Feet</source>
        <translation>Liberar &amp;todos los pies</translation>
    </message>
    <message>
        <source>Remove -nosongbg-</source>
        <translation>Quitar -nosongbg-</translation>
    </message>
    <message>
        <source>Add -nosongbg-</source>
        <translation>Añadir -nosongbg-</translation>
    </message>
    <message>
        <source>&amp;Keep the Last One to the End</source>
        <translation>&amp;Mantener el último hasta el final</translation>
    </message>
    <message>
        <source>Adds -nosongbg-, so that the song’s background does not return after the last note.</source>
        <translation>Añade -nosongbg- para que el fondo de la canción no vuelva tras la última nota.</translation>
    </message>
    <message>
        <source>Move to the &amp;Music’s Start</source>
        <translation>Mover al &amp;inicio de la música</translation>
    </message>
    <message>
        <source>The Game’s Folder, Which Holds RandomMovies and BGAnimations</source>
        <translation>Carpeta del juego, que contiene RandomMovies y BGAnimations</translation>
    </message>
    <message>
        <source>Search as StepMania &amp;5 Does</source>
        <translation>Buscar como StepMania &amp;5</translation>
    </message>
    <message>
        <source>Search as StepMania &amp;3.9 Does</source>
        <translation>Buscar como StepMania &amp;3.9</translation>
    </message>
    <message>
        <source>Set the &amp;Game’s Folder…</source>
        <translation>Elegir la &amp;carpeta del juego…</translation>
    </message>
    <message>
        <source>&amp;Use the Game That the Song Is In</source>
        <translation>&amp;Usar el juego donde está la canción</translation>
    </message>
    <message>
        <source>Bac&amp;kgrounds</source>
        <translation>&amp;Fondos</translation>
    </message>
    <message>
        <source>Add a Background</source>
        <translation>Añadir un fondo</translation>
    </message>
    <message>
        <source>&amp;Browse Backgrounds</source>
        <translation>&amp;Explorar fondos</translation>
    </message>
    <message>
        <source>&amp;Add a Picture or Movie…</source>
        <translation>&amp;Añadir una imagen o un video…</translation>
    </message>
    <message>
        <source>&amp;Show Backgrounds in the Preview</source>
        <translation>Mostrar fondos en la &amp;vista previa</translation>
    </message>
    <message>
        <source>&amp;Dim Backgrounds as the Game Does</source>
        <translation>&amp;Oscurecer los fondos como el juego</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>Fondos</translation>
    </message>
    <message>
        <source>The game does not take a file with this ending for a picture, movie or script.</source>
        <translation>El juego no reconoce un archivo con esta extensión como imagen, video ni script.</translation>
    </message>
    <message>
        <source>Copy %1 into the song’s folder?</source>
        <translation>¿Copiar %1 a la carpeta de la canción?</translation>
    </message>
    <message>
        <source>The game does not look for backgrounds in %1.</source>
        <translation>El juego no busca fondos en %1.</translation>
    </message>
    <message>
        <source>Simfiles (%1)</source>
        <translation>Simfiles (%1)</translation>
    </message>
    <message>
        <source>Sa&amp;mple Song</source>
        <translation>Canción de e&amp;jemplo</translation>
    </message>
    <message>
        <source>A short chart with every kind of note and segment.</source>
        <translation>Un chart corto con todos los tipos de nota y de segmento.</translation>
    </message>
    <message>
        <source>&amp;New Song from Audio…</source>
        <translation>&amp;Nueva canción desde audio…</translation>
    </message>
    <message>
        <source>Start with an Ogg, MP3, WAV, FLAC or Opus file.</source>
        <translation>Empieza con un archivo Ogg, MP3, WAV, FLAC u Opus.</translation>
    </message>
    <message>
        <source>New Song from Audio</source>
        <translation>Nueva canción desde audio</translation>
    </message>
    <message>
        <source>The clipboard holds no notes or segments.</source>
        <translation>El portapapeles no contiene notas ni segmentos.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>Pegar %1</translation>
    </message>
    <message>
        <source>At this tempo the pasted notes do not all fit: %1</source>
        <translation>A este tempo no caben todas las notas pegadas: %1</translation>
    </message>
    <message>
        <source>Convert to .%1, and lose this?</source>
        <translation>¿Convertir a .%1 y perder esto?</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>C&amp;onvertir</translation>
    </message>
    <message>
        <source>Convert to .%1</source>
        <translation>Convertir a .%1</translation>
    </message>
    <message>
        <source>The song was not converted.</source>
        <translation>La canción no se convirtió.</translation>
    </message>
    <message>
        <source>&amp;Show the Preview</source>
        <translation>Mostrar la &amp;vista previa</translation>
    </message>
    <message>
        <source>&amp;X-Mod</source>
        <translation>&amp;X-Mod</translation>
    </message>
    <message>
        <source>&amp;C-Mod</source>
        <translation>&amp;C-Mod</translation>
    </message>
    <message>
        <source>&amp;M-Mod</source>
        <translation>&amp;M-Mod</translation>
    </message>
    <message>
        <source>%1: %2
Drag to move it, or drag its end.</source>
        <translation>%1: %2
Arrastra para mover, o arrastra su extremo.</translation>
    </message>
    <message>
        <source>Click or drag to add an attack: modifiers that apply for a while.</source>
        <translation>Haz clic o arrastra para añadir un ataque: modificadores que se aplican durante un tiempo.</translation>
    </message>
    <message>
        <source>Click or drag to add a NotITG spellcard: a named section.</source>
        <translation>Haz clic o arrastra para añadir una spellcard de NotITG: una sección con nombre.</translation>
    </message>
    <message>
        <source>Insert beats</source>
        <translation>Insertar pulsos</translation>
    </message>
    <message>
        <source>Delete beats</source>
        <translation>Eliminar pulsos</translation>
    </message>
    <message>
        <source>The notes from beat %1 on are now %2.</source>
        <translation>Las notas a partir del pulso %1 llegan ahora %2.</translation>
    </message>
    <message>
        <source>Warp over the New Beats</source>
        <translation>Saltar los pulsos nuevos con un warp</translation>
    </message>
    <message>
        <source>Compensate with a Delay</source>
        <translation>Compensar con un delay</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>Compensar</translation>
    </message>
    <message>
        <source>Notes deleted with the beats, in all charts: %1.</source>
        <translation>Notas eliminadas con los pulsos, en todos los charts: %1.</translation>
    </message>
    <message>
        <source>&amp;Insert Beats</source>
        <translation>&amp;Insertar pulsos</translation>
    </message>
    <message>
        <source>&amp;Delete Beats</source>
        <translation>&amp;Eliminar pulsos</translation>
    </message>
    <message>
        <source>Insert Beats in This Chart’s Notes</source>
        <translation>Insertar pulsos en las notas de este chart</translation>
    </message>
    <message>
        <source>Delete Beats in This Chart’s Notes</source>
        <translation>Eliminar pulsos en las notas de este chart</translation>
    </message>
    <message>
        <source>&amp;Compensate for Moved Notes</source>
        <translation>&amp;Compensar las notas movidas</translation>
    </message>
    <message>
        <source>Copy timing to all charts</source>
        <translation>Copiar el timing a todos los charts</translation>
    </message>
    <message>
        <source>The last note of %1 is now %2.</source>
        <translation>La última nota de %1 llega ahora %2.</translation>
    </message>
    <message>
        <source>Copy Timing &amp;From</source>
        <translation>Copiar el timing &amp;de</translation>
    </message>
    <message>
        <source>Copy timing</source>
        <translation>Copiar el timing</translation>
    </message>
    <message>
        <source>The Song</source>
        <translation>La canción</translation>
    </message>
    <message>
        <source>Copy This Timing to &amp;All Charts</source>
        <translation>Copiar este timing &amp;a todos los charts</translation>
    </message>
    <message>
        <source>Rewrite the warps</source>
        <translation>Reescribir los warps</translation>
    </message>
    <message>
        <source>&amp;Write Warps As</source>
        <translation>Escribir los &amp;warps como</translation>
    </message>
    <message>
        <source>Negative &amp;Stops, in an .sm</source>
        <translation>&amp;Stops negativos, en un .sm</translation>
    </message>
    <message>
        <source>Negative &amp;BPMs, in an .sm</source>
        <translation>&amp;BPM negativos, en un .sm</translation>
    </message>
    <message>
        <source>&amp;Warps, in an .ssc</source>
        <translation>&amp;Warps, en un .ssc</translation>
    </message>
    <message>
        <source>Gimmicks</source>
        <translation>Gimmicks</translation>
    </message>
    <message>
        <source>&amp;Gimmicks Panel</source>
        <translation>Panel de &amp;gimmicks</translation>
    </message>
    <message>
        <source>Gi&amp;mmicks</source>
        <translation>&amp;Gimmicks</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>¿Reemplazar estos archivos?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;This Chart</source>
        <translation>&amp;Este chart</translation>
    </message>
    <message>
        <source>Export to osu!mania?</source>
        <translation>¿Exportar a osu!mania?</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>Exportar a una carpeta</translation>
    </message>
    <message>
        <source>The song was not exported.</source>
        <translation>La canción no se exportó.</translation>
    </message>
    <message>
        <source>osu! needs the music there too.</source>
        <translation>osu! necesita que la música también esté allí.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Se exportó a %1.</translation>
    </message>
    <message>
        <source>Converting to osu!mania…</source>
        <translation>Convirtiendo a osu!mania…</translation>
    </message>
    <message>
        <source>Click in the Label lane to name a part of the song. Then jump to it from here.</source>
        <translation>Haz clic en el carril Marcador para dar nombre a una parte de la canción. Luego salta a ella desde aquí.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Probar el chart</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Grabar</translation>
    </message>
    <message>
        <source>Playtest from Beat &amp;0</source>
        <translation>Probar desde el pulso &amp;0</translation>
    </message>
    <message>
        <source>Record from &amp;Beat 0</source>
        <translation>Grabar &amp;desde el pulso 0</translation>
    </message>
    <message>
        <source>Pla&amp;ytest Keys and Pad</source>
        <translation>Teclas &amp;y pad de la prueba</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Swap holds and rolls</source>
        <translation>Intercambiar holds y rolls</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>A folder of this name is there already.</source>
        <translation>Ya hay allí una carpeta con este nombre.</translation>
    </message>
    <message>
        <source>The song lies inside it.</source>
        <translation>La canción está dentro de ella.</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>The game may not find a file outside it, and players will not get it.</source>
        <translation>Puede que el juego no encuentre un archivo que esté fuera de ella, y los jugadores no lo recibirán.</translation>
    </message>
    <message>
        <source>&amp;Leave It There</source>
        <translation>&amp;Dejarlo donde está</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>%1 was not copied.</source>
        <translation>No se copió %1.</translation>
    </message>
    <message>
        <source>Audio (%1)</source>
        <translation>Audio (%1)</translation>
    </message>
    <message>
        <source>Pictures and movies (%1)</source>
        <translation>Imágenes y videos (%1)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Set offset</source>
        <translation>Definir el desfase</translation>
    </message>
    <message>
        <source>Set starting tempo</source>
        <translation>Definir el tempo inicial</translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation>Reducir el tempo a la mitad</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>Duplicar el tempo</translation>
    </message>
    <message>
        <source>Move beat 0 by %1</source>
        <translation>Mover el pulso 0 en %1</translation>
    </message>
    <message>
        <source>Nudge the offset by %1 ms</source>
        <translation>Retocar el desfase en %1 ms</translation>
    </message>
    <message>
        <source>Nudge the BPM by %1</source>
        <translation>Retocar el BPM en %1</translation>
    </message>
    <message>
        <source>&amp;Tap the Tempo</source>
        <translation>&amp;Marcar el tempo</translation>
    </message>
    <message>
        <source>&amp;Detect the Tempo</source>
        <translation>&amp;Detectar el tempo</translation>
    </message>
    <message>
        <source>&amp;Follow Tempo Changes</source>
        <translation>&amp;Seguir los cambios de tempo</translation>
    </message>
    <message>
        <source>&amp;Apply the Tempo on Trial</source>
        <translation>&amp;Aplicar el tempo en prueba</translation>
    </message>
    <message>
        <source>D&amp;iscard the Tempo on Trial</source>
        <translation>D&amp;escartar el tempo en prueba</translation>
    </message>
    <message>
        <source>&amp;Halve the Tempo</source>
        <translation>Reducir el &amp;tempo a la mitad</translation>
    </message>
    <message>
        <source>D&amp;ouble the Tempo</source>
        <translation>D&amp;uplicar el tempo</translation>
    </message>
    <message>
        <source>Move Beat &amp;0</source>
        <translation>Mover el pulso &amp;0</translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Earlier</source>
        <translation>Pulso 0 un pulso &amp;antes</translation>
    </message>
    <message>
        <source>Beat 0 Half a Beat E&amp;arlier</source>
        <translation>Pulso 0 &amp;medio pulso antes</translation>
    </message>
    <message>
        <source>Beat 0 &amp;Half a Beat Later</source>
        <translation>Pulso 0 m&amp;edio pulso después</translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Later</source>
        <translation>Pulso 0 un pulso &amp;después</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>&amp;Retocar</translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Later</source>
        <translation>Pulsos 1 ms &amp;después</translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Earlier</source>
        <translation>Pulsos 1 ms &amp;antes</translation>
    </message>
    <message>
        <source>Beats 10 ms L&amp;ater</source>
        <translation>Pulsos 10 ms d&amp;espués</translation>
    </message>
    <message>
        <source>Beats 10 ms Ea&amp;rlier</source>
        <translation>Pulsos 10 ms a&amp;ntes</translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Slower</source>
        <translation>Tempo 0.01 BPM más &amp;lento</translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Faster</source>
        <translation>Tempo 0.01 BPM más &amp;rápido</translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Sl&amp;ower</source>
        <translation>Tempo 0.1 BPM más len&amp;to</translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Fas&amp;ter</source>
        <translation>Tempo 0.1 BPM más rá&amp;pido</translation>
    </message>
    <message>
        <source>Move the &amp;Beat to the Sound</source>
        <translation>Mo&amp;ver el pulso al sonido</translation>
    </message>
    <message>
        <source>Move the Beat and All &amp;Later Ones</source>
        <translation>Mover el pulso &amp;y todos los posteriores</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin the Beat</source>
        <translation>A&amp;nclar o desanclar el pulso</translation>
    </message>
    <message>
        <source>Con&amp;vert to ITG Sync</source>
        <translation>&amp;Convertir a sincronía ITG</translation>
    </message>
    <message>
        <source>Con&amp;vert to Null Sync</source>
        <translation>&amp;Convertir a sincronía null</translation>
    </message>
    <message>
        <source>Adds 0.009 to the offsets of the song and its charts</source>
        <translation>Suma 0.009 a los desfases de la canción y de sus charts</translation>
    </message>
    <message>
        <source>Takes 0.009 from the offsets of the song and its charts</source>
        <translation>Resta 0.009 a los desfases de la canción y de sus charts</translation>
    </message>
    <message>
        <source>&amp;Measure the Sync</source>
        <translation>Med&amp;ir la sincronía</translation>
    </message>
    <message>
        <source>&amp;Correct the Offset as Measured</source>
        <translation>Corregir el des&amp;fase según lo medido</translation>
    </message>
    <message>
        <source>Spectro&amp;gram</source>
        <translation>Espectro&amp;grama</translation>
    </message>
    <message>
        <source>Onset Mar&amp;ks</source>
        <translation>Marcas de ata&amp;que</translation>
    </message>
    <message>
        <source>Low-Pass Wavefor&amp;m</source>
        <translation>&amp;Forma de onda de paso bajo</translation>
    </message>
    <message>
        <source>&amp;High-Pass Waveform</source>
        <translation>For&amp;ma de onda de paso alto</translation>
    </message>
    <message>
        <source>Views of the sound</source>
        <translation>Vistas del sonido</translation>
    </message>
    <message>
        <source>&amp;Sync Panel</source>
        <translation>&amp;Panel de sincronía</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>&amp;Timing</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>&amp;Sincronía</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionar %1</translation>
    </message>
    <message>
        <source>Click and type to change it, or drag to move it.</source>
        <translation>Haz clic y escribe para cambiarlo, o arrástralo para moverlo.</translation>
    </message>
    <message>
        <source>The game makes this warp from a negative BPM or stop. Edit that to change it.</source>
        <translation>El juego crea este warp a partir de un BPM o un stop negativo. Edita ese valor para cambiarlo.</translation>
    </message>
    <message>
        <source>It repeats the one before, so the game ignores it.</source>
        <translation>Repite el anterior, así que el juego lo ignora.</translation>
    </message>
    <message>
        <source>%1 %2 at beat %3</source>
        <translation>%1 %2 en el pulso %3</translation>
    </message>
    <message>
        <source>Click in the lane to place one.</source>
        <translation>Haz clic en el carril para colocar uno.</translation>
    </message>
    <message>
        <source>Drag to change the length.</source>
        <translation>Arrastra para cambiar la duración.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>BG</source>
        <translation>BG</translation>
    </message>
    <message>
        <source>BG 2</source>
        <translation>BG 2</translation>
    </message>
    <message>
        <source>FG</source>
        <translation>FG</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>Detects the BPM and offset of a sound, and prints the candidates as JSON, best first.</source>
        <translation>Detecta el BPM y el desfase de un sonido e imprime los candidatos en JSON, primero el mejor.</translation>
    </message>
    <message>
        <source>Follow a changing tempo, and print the offset and the BPM changes.</source>
        <translation>Sigue un tempo cambiante e imprime el desfase y los cambios de BPM.</translation>
    </message>
    <message>
        <source>Where to start listening. Without it, at the start.</source>
        <translation>Dónde empezar a escuchar. Si se omite, al inicio.</translation>
    </message>
    <message>
        <source>Where to stop listening. Without it, at the end.</source>
        <translation>Dónde dejar de escuchar. Si se omite, al final.</translation>
    </message>
    <message>
        <source>--%1 must be one time in seconds, such as 12.5.</source>
        <translation>--%1 debe ser un solo tiempo en segundos, como 12.5.</translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation>--to debe ser posterior a --from.</translation>
    </message>
    <message>
        <source>The sound ends at %1 s, before --from.</source>
        <translation>El sonido termina a los %1 s, antes de --from.</translation>
    </message>
    <message>
        <source>No beat was found, so the answer is a guess.</source>
        <translation>No se encontró ningún pulso, así que la respuesta es una estimación.</translation>
    </message>
    <message>
        <source>No steady beat was found, so the answer is a guess. If the tempo changes, add --changes.</source>
        <translation>No se encontró un pulso estable, así que la respuesta es una estimación. Si el tempo cambia, añade --changes.</translation>
    </message>
    <message>
        <source>Reads the text in this encoding, such as Shift_JIS.</source>
        <translation>Lee el texto con esta codificación, como Shift_JIS.</translation>
    </message>
    <message>
        <source>There is no chart “%1”: the song has %2, counted from 0.</source>
        <translation>No existe el chart «%1»: la canción tiene %2, contados desde 0.</translation>
    </message>
    <message>
        <source>The song has no chart to export.</source>
        <translation>La canción no tiene ningún chart que exportar.</translation>
    </message>
    <message>
        <source>An .osu holds one chart, and this is the first of %1. Choose another with --chart.</source>
        <translation>Un .osu contiene un solo chart, y este es el primero de %1. Elige otro con --chart.</translation>
    </message>
    <message>
        <source>--chart is for an .osu. An .sm or .ssc takes all charts.</source>
        <translation>--chart es para un .osu. Un .sm o un .ssc lleva todos los charts.</translation>
    </message>
    <message>
        <source>Footwork writes simfiles whose names end in .sm, .ssc or .osu.</source>
        <translation>Footwork escribe simfiles cuyo nombre termina en .sm, .ssc u .osu.</translation>
    </message>
    <message>
        <source>Convert the song first: footwork-cli chart convert IN OUT.ssc</source>
        <translation>Convierte primero la canción: footwork-cli chart convert IN OUT.ssc</translation>
    </message>
    <message>
        <source>Footwork changes only .sm and .ssc files in place.</source>
        <translation>Footwork solo modifica directamente archivos .sm y .ssc.</translation>
    </message>
    <message>
        <source>The song has no chart that the game can play.</source>
        <translation>La canción no tiene ningún chart que el juego admita.</translation>
    </message>
    <message>
        <source>Draws a chart, or its density graph, to a PNG.</source>
        <translation>Dibuja un chart, o su gráfico de densidad, en un PNG.</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>La imagen que se escribirá.</translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the first.</source>
        <translation>Un chart, desde 0 según los lista «dump». Si se omite, el primero.</translation>
    </message>
    <message>
        <source>Draws only the measures from one beat up to another.</source>
        <translation>Dibuja solo los compases que van de un pulso a otro.</translation>
    </message>
    <message>
        <source>Marks the feet, in dance single and double.</source>
        <translation>Marca los pies, en dance single y double.</translation>
    </message>
    <message>
        <source>Draws the density graph in place of the notes.</source>
        <translation>Dibuja el gráfico de densidad en lugar de las notas.</translation>
    </message>
    <message>
        <source>The graph’s size in pixels; 1200x300 if left out.</source>
        <translation>El tamaño del gráfico en píxeles; 1200x300 si se omite.</translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the song.</source>
        <translation>Un chart, desde 0 según los lista «dump». Si se omite, la canción.</translation>
    </message>
    <message>
        <source>Beats to give the time and position of.</source>
        <translation>Pulsos de los que dar el tiempo y la posición.</translation>
    </message>
    <message>
        <source>Times to give the beat, position, speed and BPM at.</source>
        <translation>Tiempos en los que dar el pulso, la posición, la velocidad y el BPM.</translation>
    </message>
    <message>
        <source>Prints a simfile as JSON, as the game would play it.</source>
        <translation>Imprime un simfile en JSON, tal como lo reproduciría el juego.</translation>
    </message>
    <message>
        <source>Converts between beats and seconds.</source>
        <translation>Convierte entre pulsos y segundos.</translation>
    </message>
    <message>
        <source>Writes a simfile as .sm, .ssc or .osu, replacing OUT, and says what is lost.</source>
        <translation>Escribe un simfile como .sm, .ssc u .osu, reemplazando OUT, e indica qué se pierde.</translation>
    </message>
    <message>
        <source>The chart for an .osu, from 0 as “dump” lists them.</source>
        <translation>El chart para un .osu, desde 0 según los lista «dump».</translation>
    </message>
    <message>
        <source>No simfile was found.</source>
        <translation>No se encontró ningún simfile.</translation>
    </message>
    <message>
        <source>Prints the counts, stream breakdown and GrooveStats hash of each chart in files or folders.</source>
        <translation>Imprime los recuentos, el desglose de streams y el hash de GrooveStats de cada chart en archivos o carpetas.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>Errors found: %1.</source>
        <translation>Errores encontrados: %1.</translation>
    </message>
    <message>
        <source>Usage: footwork-cli GROUP COMMAND [ARGUMENT...]</source>
        <translation>Uso: footwork-cli GROUP COMMAND [ARGUMENT...]</translation>
    </message>
    <message>
        <source>Add --help to a command for its options and an example, such as:</source>
        <translation>Añade --help a un comando para ver sus opciones y un ejemplo, así:</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [OPTION...]</source>
        <translation>Uso: %1 %2 [OPTION...]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ejemplo:</translation>
    </message>
    <message>
        <source>See footwork-cli %1 %2 --help.</source>
        <translation>Consulta footwork-cli %1 %2 --help.</translation>
    </message>
    <message>
        <source>The command takes %1.</source>
        <translation>El comando requiere %1.</translation>
    </message>
    <message>
        <source>Name a group and a command.</source>
        <translation>Indica un grupo y un comando.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>No se pudo escribir el resultado.</translation>
    </message>
    <message>
        <source>“%1” in --%2 is not a number.</source>
        <translation>«%1» en --%2 no es un número.</translation>
    </message>
    <message>
        <source>%1 of %2 records could not be read.</source>
        <translation>No se pudieron leer %1 de %2 registros.</translation>
    </message>
    <message>
        <source>Give --all or --record, not both.</source>
        <translation>Indica --all o --record, no ambos.</translation>
    </message>
    <message>
        <source>Which record, from 0, when FILE has several.</source>
        <translation>Qué registro, desde 0, cuando FILE tiene varios.</translation>
    </message>
    <message>
        <source>Prints a demo&apos;s keys, one LRJT line a frame. FILE may be - for standard input.</source>
        <translation>Imprime las teclas de una demo, una línea LRJT por frame. FILE puede ser - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Turns LRJT lines into a demo string. FILE may be - for standard input.</source>
        <translation>Convierte líneas LRJT en una cadena de demo. FILE puede ser - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints its outcome, frames, gold and score as JSON.</source>
        <translation>Reproduce la demo de un registro e imprime su resultado, frames, oro y puntuación en JSON.</translation>
    </message>
    <message>
        <source>Checks every record, and prints a line of JSON for each.</source>
        <translation>Comprueba todos los registros e imprime una línea de JSON por cada uno.</translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints the ninja&apos;s every frame as CSV.</source>
        <translation>Reproduce la demo de un registro e imprime cada frame del ninja en CSV.</translation>
    </message>
    <message>
        <source>Draws a level with its run&apos;s path, and writes it as a PNG.</source>
        <translation>Dibuja un nivel con el recorrido de su partida y lo escribe como PNG.</translation>
    </message>
    <message>
        <source>The PNG to write or replace. Required.</source>
        <translation>El PNG que se escribirá o reemplazará. Obligatorio.</translation>
    </message>
    <message>
        <source>The frame whose ninja and objects are shown. Without it, 0.</source>
        <translation>El frame cuyo ninja y cuyos objetos se muestran. Si se omite, 0.</translation>
    </message>
    <message>
        <source>In pixels; the level is fitted into it. Without it, 792x600.</source>
        <translation>En píxeles; el nivel se ajusta a ese tamaño. Si se omite, 792x600.</translation>
    </message>
    <message>
        <source>There is no demo or record here.</source>
        <translation>Aquí no hay ninguna demo ni registro.</translation>
    </message>
    <message>
        <source>Choose a record with --record, from 0 to %1.</source>
        <translation>Elige un registro con --record, de 0 a %1.</translation>
    </message>
    <message>
        <source>There is no level here. Give a record: “$name#author#type#level#demo#”.</source>
        <translation>Aquí no hay ningún nivel. Indica un registro: «$nombre#autor#tipo#nivel#demo#».</translation>
    </message>
    <message>
        <source>The level has no demo after it.</source>
        <translation>El nivel no va seguido de una demo.</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>No hay diferencias.</translation>
    </message>
    <message>
        <source>Says what changed from simfile A to B, in musical terms.</source>
        <translation>Indica qué cambió del simfile A al B, en términos musicales.</translation>
    </message>
    <message>
        <source>Prints the differences as JSON.</source>
        <translation>Imprime las diferencias en JSON.</translation>
    </message>
    <message>
        <source>The command needs this program, which is missing or crashed.</source>
        <translation>El comando necesita este programa, que falta o falló.</translation>
    </message>
    <message>
        <source>%1:%2: fixed: %3 [%4]</source>
        <translation>%1:%2: corregido: %3 [%4]</translation>
    </message>
    <message>
        <source>Simfiles checked: %1.</source>
        <translation>Simfiles comprobados: %1.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Se omitió: %1</translation>
    </message>
    <message>
        <source>Wrote %1. Songs: %2. Files: %3.</source>
        <translation>Se escribió %1. Canciones: %2. Archivos: %3.</translation>
    </message>
    <message>
        <source>Lists the problems of simfiles, and of all those in folders.</source>
        <translation>Lista los problemas de simfiles, y de todos los que haya en carpetas.</translation>
    </message>
    <message>
        <source>Prints the problems as JSON.</source>
        <translation>Imprime los problemas en JSON.</translation>
    </message>
    <message>
        <source>The game’s folder, which has the backgrounds that songs share.</source>
        <translation>La carpeta del juego, que tiene los fondos que comparten las canciones.</translation>
    </message>
    <message>
        <source>Makes the certain fixes in place, and lists what is left.</source>
        <translation>Aplica las correcciones seguras en los propios archivos y lista lo que queda.</translation>
    </message>
    <message>
        <source>Zips a pack without backups and unused files, replacing ZIP.</source>
        <translation>Comprime un pack sin copias de seguridad ni archivos sin usar, reemplazando ZIP.</translation>
    </message>
    <message>
        <source>Adds an .sm copy of each song that has none.</source>
        <translation>Añade una copia .sm de cada canción que no la tenga.</translation>
    </message>
    <message>
        <source>Converts the music to Ogg Vorbis, keeping its sync.</source>
        <translation>Convierte la música a Ogg Vorbis, conservando su sincronía.</translation>
    </message>
    <message>
        <source>Also takes the files that no song uses.</source>
        <translation>Incluye también los archivos que no usa ninguna canción.</translation>
    </message>
    <message>
        <source>--beats must be two beats, the earlier first.</source>
        <translation>--beats debe ser dos pulsos, primero el anterior.</translation>
    </message>
    <message>
        <source>The command needs --out, with a name that ends in .png.</source>
        <translation>El comando necesita --out, con un nombre que termine en .png.</translation>
    </message>
    <message>
        <source>--size goes with --graph, and --beats and --feet go without it.</source>
        <translation>--size va con --graph, y --beats y --feet van sin esa opción.</translation>
    </message>
    <message>
        <source>--feet needs a dance single or double chart.</source>
        <translation>--feet necesita un chart dance single o double.</translation>
    </message>
    <message>
        <source>--frame must be a whole number from 0.</source>
        <translation>--frame debe ser un número entero a partir de 0.</translation>
    </message>
    <message>
        <source>The command needs --out.</source>
        <translation>El comando necesita --out.</translation>
    </message>
    <message>
        <source>--size must be WxH, each from 1 to %1.</source>
        <translation>--size debe ser WxH, cada uno de 1 a %1.</translation>
    </message>
    <message>
        <source>--background must be six hexadecimal digits, such as 406080.</source>
        <translation>--background debe tener seis dígitos hexadecimales, como 406080.</translation>
    </message>
    <message>
        <source>--players must be 1 or 2.</source>
        <translation>--players debe ser 1 o 2.</translation>
    </message>
    <message>
        <source>--to must be one time, from 0 to 3600.</source>
        <translation>--to debe ser un solo tiempo, de 0 a 3600.</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”. Actor commands need --image.</source>
        <translation>No existe el archivo o la carpeta «%1». Los comandos de actor necesitan --image.</translation>
    </message>
    <message>
        <source>The theme has no group “%1”.</source>
        <translation>El tema no tiene el grupo «%1».</translation>
    </message>
    <message>
        <source>The picture was written, but the scene has errors.</source>
        <translation>Se escribió la imagen, pero la escena tiene errores.</translation>
    </message>
    <message>
        <source>--at must be one time.</source>
        <translation>--at debe ser un solo tiempo.</translation>
    </message>
    <message>
        <source>--seconds takes a number above 0 and up to %1.</source>
        <translation>--seconds admite un número mayor que 0 y de hasta %1.</translation>
    </message>
    <message>
        <source>--spot takes X,Y within 792 by 600 pixels, and cannot go with --all-gold.</source>
        <translation>--spot admite X,Y dentro de 792 por 600 píxeles, y no puede ir con --all-gold.</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation>No se encontró ninguna ruta en %1 s. Aún podría haber una: prueba con más --seconds u otra --seed.</translation>
    </message>
    <message>
        <source>--for takes time or score.</source>
        <translation>--for admite time o score.</translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation>No se encontró una partida mejor en %1 s. Aún podría haber una: prueba con más --seconds u otra --seed.</translation>
    </message>
    <message>
        <source>The longest that it may take. Without it, %1.</source>
        <translation>Lo máximo que puede tardar. Si se omite, %1.</translation>
    </message>
    <message>
        <source>Another number gives another search. Without it, 0.</source>
        <translation>Otro número da otra búsqueda. Si se omite, 0.</translation>
    </message>
    <message>
        <source>Without it, one for each core.</source>
        <translation>Si se omite, uno por núcleo.</translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input before this frame.</source>
        <translation>Conserva las teclas de la demo anteriores a este frame.</translation>
    </message>
    <message>
        <source>Searches for input that finishes a level, and prints the record with it.</source>
        <translation>Busca teclas que completen un nivel e imprime el registro con ellas.</translation>
    </message>
    <message>
        <source>Takes all the gold before the exit.</source>
        <translation>Recoge todo el oro antes de la salida.</translation>
    </message>
    <message>
        <source>Goes to this point instead, in pixels from the top left.</source>
        <translation>Va a este punto en su lugar, en píxeles desde la esquina superior izquierda.</translation>
    </message>
    <message>
        <source>Searches for a better run than a record&apos;s, and prints the record with it.</source>
        <translation>Busca una partida mejor que la de un registro e imprime el registro con ella.</translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input after this frame.</source>
        <translation>Conserva las teclas de la demo posteriores a este frame.</translation>
    </message>
    <message>
        <source>time or score. Without it, time.</source>
        <translation>time o score. Si se omite, time.</translation>
    </message>
    <message>
        <source>--from and --to must each be sm39, itg or sm5.</source>
        <translation>--from y --to deben ser, cada uno, sm39, itg o sm5.</translation>
    </message>
    <message>
        <source>sm39, itg or sm5. Without it, it is detected.</source>
        <translation>sm39, itg o sm5. Si se omite, se detecta.</translation>
    </message>
    <message>
        <source>The seconds at which to give the actor&apos;s state.</source>
        <translation>Los segundos en los que dar el estado del actor.</translation>
    </message>
    <message>
        <source>A named command, as NAME=COMMANDS. May be repeated.</source>
        <translation>Un comando con nombre, como NAME=COMMANDS. Puede repetirse.</translation>
    </message>
    <message>
        <source>Lists the faults of a theme&apos;s metrics, redirects and scripts.</source>
        <translation>Lista los fallos de las métricas, las redirecciones y los scripts de un tema.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>Shows how each X and Y would move into its element&apos;s OnCommand.</source>
        <translation>Muestra cómo pasaría cada X e Y al OnCommand de su elemento.</translation>
    </message>
    <message>
        <source>Make the change too.</source>
        <translation>Aplica además el cambio.</translation>
    </message>
    <message>
        <source>Rewrites actor commands for another game, and says what is lost.</source>
        <translation>Reescribe comandos de actor para otro juego e indica qué se pierde.</translation>
    </message>
    <message>
        <source>The dialect that they are in. Required.</source>
        <translation>El dialecto en que están. Obligatorio.</translation>
    </message>
    <message>
        <source>The dialect that is wanted. Required.</source>
        <translation>El dialecto deseado. Obligatorio.</translation>
    </message>
    <message>
        <source>Runs actor commands on a 64×32 sprite, and prints its states as JSON.</source>
        <translation>Ejecuta comandos de actor en un sprite de 64×32 e imprime sus estados en JSON.</translation>
    </message>
    <message>
        <source>Prints the value of a metric, after all fallbacks.</source>
        <translation>Imprime el valor de una métrica, tras aplicar todos los respaldos.</translation>
    </message>
    <message>
        <source>Changes or adds one metric in place, and no other byte.</source>
        <translation>Cambia o añade una métrica en el propio archivo, y ningún otro byte.</translation>
    </message>
    <message>
        <source>Draws a screen, a BGAnimation, a Lua file, or commands on a picture, as PNG, GIF or video.</source>
        <translation>Dibuja una pantalla, una BGAnimation, un archivo Lua o comandos sobre una imagen, como PNG, GIF o video.</translation>
    </message>
    <message>
        <source>A sprite&apos;s picture; hints in its name apply. WHAT is then its commands.</source>
        <translation>La imagen de un sprite; se aplican las indicaciones de su nombre. WHAT son entonces sus comandos.</translation>
    </message>
    <message>
        <source>A group of metrics. WHAT is then the theme&apos;s folder.</source>
        <translation>Un grupo de métricas. WHAT es entonces la carpeta del tema.</translation>
    </message>
    <message>
        <source>The commands that a scene plays in turn. Without it, On.</source>
        <translation>Los comandos que una escena ejecuta uno tras otro. Si se omite, On.</translation>
    </message>
    <message>
        <source>How many have joined, 1 or 2. Without it, 1.</source>
        <translation>Cuántos se han unido, 1 o 2. Si se omite, 1.</translation>
    </message>
    <message>
        <source>The .png, .gif, .mp4 or .webm to write or replace. Required.</source>
        <translation>El .png, .gif, .mp4 o .webm que se escribirá o reemplazará. Obligatorio.</translation>
    </message>
    <message>
        <source>The time of the first frame in seconds. Without it, 0.</source>
        <translation>El tiempo del primer frame, en segundos. Si se omite, 0.</translation>
    </message>
    <message>
        <source>The time of the last; PNGs are then numbered. Without it, a movie runs to the end.</source>
        <translation>El tiempo del último; los PNG se numeran entonces. Si se omite, un video llega hasta el final.</translation>
    </message>
    <message>
        <source>Frames a second. Without it, 60, or 50 for a GIF.</source>
        <translation>Frames por segundo. Si se omite, 60, o 50 para un GIF.</translation>
    </message>
    <message>
        <source>In pixels. A scene fills it; a sprite has a pixel to a unit. Without it, 640x480.</source>
        <translation>En píxeles. Una escena lo llena; un sprite tiene un píxel por unidad. Si se omite, 640x480.</translation>
    </message>
    <message>
        <source>The colour behind it all. Without it, black.</source>
        <translation>El color que va detrás de todo. Si se omite, negro.</translation>
    </message>
    <message>
        <source>Prints the reference of actor commands, as Markdown.</source>
        <translation>Imprime la referencia de los comandos de actor, en Markdown.</translation>
    </message>
    <message>
        <source>The dialect must be sm39, itg or sm5.</source>
        <translation>El dialecto debe ser sm39, itg o sm5.</translation>
    </message>
    <message>
        <source>The times in --at must be from 0 to %1 seconds.</source>
        <translation>Los tiempos de --at deben estar entre 0 y %1 segundos.</translation>
    </message>
    <message>
        <source>“%1” in --define is not NAME=COMMANDS.</source>
        <translation>«%1» en --define no tiene la forma NAME=COMMANDS.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Pick Up What Is Pointed At</source>
        <translation>To&amp;mar lo señalado</translation>
    </message>
    <message>
        <source>Point at a tile or an object, and press the key.</source>
        <translation>Apunta a un bloque o a un objeto y presiona la tecla.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Shape or Object</source>
        <translation>&amp;Forma u objeto siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Shape or Object</source>
        <translation>Forma u objeto a&amp;nterior</translation>
    </message>
    <message>
        <source>Next Snap</source>
        <translation>Ajuste siguiente</translation>
    </message>
    <message>
        <source>&amp;Edit Level</source>
        <translation>&amp;Editar el nivel</translation>
    </message>
    <message>
        <source>T&amp;ry from the Pointer</source>
        <translation>&amp;Probar desde el puntero</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>&amp;Seleccionar objetos</translation>
    </message>
    <message>
        <source>Select an &amp;Area</source>
        <translation>Seleccionar una &amp;zona</translation>
    </message>
    <message>
        <source>Paint &amp;Tiles</source>
        <translation>Pintar &amp;bloques</translation>
    </message>
    <message>
        <source>Place &amp;Objects</source>
        <translation>Colocar &amp;objetos</translation>
    </message>
    <message>
        <source>Turn &amp;Clockwise</source>
        <translation>Girar en sentido &amp;horario</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>&amp;Reflejar de izquierda a derecha</translation>
    </message>
    <message>
        <source>&amp;Flip Top to Bottom</source>
        <translation>&amp;Voltear de arriba abajo</translation>
    </message>
    <message>
        <source>Turn Ant&amp;iclockwise</source>
        <translation>&amp;Girar en sentido antihorario</translation>
    </message>
    <message>
        <source>&amp;Go to the First Difference</source>
        <translation>&amp;Ir a la primera diferencia</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Borrar bloques</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Pintar bloques</translation>
    </message>
    <message>
        <source>Erase objects</source>
        <translation>Borrar objetos</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Colocar: %1</translation>
    </message>
    <message>
        <source>Move in the level</source>
        <translation>Mover en el nivel</translation>
    </message>
    <message>
        <source>Paste into the level</source>
        <translation>Pegar en el nivel</translation>
    </message>
    <message>
        <source>Click an object or drag a box around some; Shift adds. Drag them to move, with Ctrl for no snap. The right button erases.</source>
        <translation>Haz clic en un objeto o arrastra un recuadro sobre varios; Mayús añade. Arrástralos para moverlos, con Ctrl sin ajuste. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Drag over tiles to select them with their objects. Drag the selection to move it.</source>
        <translation>Arrastra sobre los bloques para seleccionarlos con sus objetos. Arrastra la selección para moverla.</translation>
    </message>
    <message>
        <source>Drag to paint, or with Shift to fill a box. The right button erases.</source>
        <translation>Arrastra para pintar, o con Mayús para rellenar un recuadro. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Click to place. Drag to aim it, to pull out its switch, or to lay a row. The right button erases.</source>
        <translation>Haz clic para colocar. Arrastra para orientarlo, sacar su interruptor o trazar una fila. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Turn or mirror the copy, and click to put it down; with Shift, more than once. Esc drops it.</source>
        <translation>Gira o refleja la copia y haz clic para colocarla; con Mayús, más de una vez. Esc la descarta.</translation>
    </message>
    <message>
        <source>Delete frames %1 to %2</source>
        <translation>Eliminar los frames %1 a %2</translation>
    </message>
    <message>
        <source>Insert at frame %1</source>
        <translation>Insertar en el frame %1</translation>
    </message>
    <message>
        <source>Switch %1 at frame %2</source>
        <translation>Alternar %1 en el frame %2</translation>
    </message>
    <message>
        <source>Put triggers in step</source>
        <translation>Alinear los impulsos</translation>
    </message>
    <message>
        <source>Paste, Insert&amp;ing</source>
        <translation>Pegar i&amp;nsertando</translation>
    </message>
    <message>
        <source>I&amp;nsert Frames</source>
        <translation>&amp;Insertar frames</translation>
    </message>
    <message>
        <source>Switch &amp;Left</source>
        <translation>Alternar i&amp;zquierda</translation>
    </message>
    <message>
        <source>Switch Ri&amp;ght</source>
        <translation>&amp;Alternar derecha</translation>
    </message>
    <message>
        <source>Switch &amp;Jump</source>
        <translation>Alternar &amp;salto</translation>
    </message>
    <message>
        <source>Switch Trigger &amp;Only</source>
        <translation>Alternar solo el i&amp;mpulso</translation>
    </message>
    <message>
        <source>Put All Triggers in St&amp;ep</source>
        <translation>A&amp;linear todos los impulsos</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select &amp;from Playhead</source>
        <translation>Selecci&amp;onar desde el cabezal</translation>
    </message>
    <message>
        <source>Select to Play&amp;head</source>
        <translation>Seleccionar hasta el ca&amp;bezal</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>No seleccionar nada</translation>
    </message>
    <message>
        <source>Go to S&amp;tart</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation>Frame an&amp;terior</translation>
    </message>
    <message>
        <source>Frame For&amp;ward</source>
        <translation>Frame &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Rewind a Second</source>
        <translation>Retroceder &amp;un segundo</translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation>Avan&amp;zar un segundo</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>Record a &amp;Frame at a Time</source>
        <translation>Grabar &amp;frame a frame</translation>
    </message>
    <message>
        <source>Recording &amp;Inserts Frames</source>
        <translation>Grabar i&amp;nsertando frames</translation>
    </message>
    <message>
        <source>&amp;Follow the Ninja</source>
        <translation>Seguir al &amp;ninja</translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation>Rec&amp;orrido</translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation>&amp;Hitboxes</translation>
    </message>
    <message>
        <source>Drone Routes</source>
        <translation>Rutas de los drones</translation>
    </message>
    <message>
        <source>What Turrets &amp;Can See</source>
        <translation>Lo que &amp;ven las torretas</translation>
    </message>
    <message>
        <source>&amp;Keys Held</source>
        <translation>Te&amp;clas presionadas</translation>
    </message>
    <message>
        <source>Position, &amp;Speed and State</source>
        <translation>Posición, velocidad y &amp;estado</translation>
    </message>
    <message>
        <source>&amp;Time, Gold and Score</source>
        <translation>Tiempo, oro &amp;y puntuación</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Todo el nivel</translation>
    </message>
    <message>
        <source>&amp;Narrower Frames</source>
        <translation>&amp;Frames más estrechos</translation>
    </message>
    <message>
        <source>Wider Fra&amp;mes</source>
        <translation>Frames &amp;más anchos</translation>
    </message>
    <message>
        <source>Whole &amp;Demo</source>
        <translation>Toda &amp;la demo</translation>
    </message>
    <message>
        <source>Find a L&amp;evel</source>
        <translation>&amp;Buscar un nivel</translation>
    </message>
    <message>
        <source>Copy R&amp;ecord</source>
        <translation>Copiar el &amp;registro</translation>
    </message>
    <message>
        <source>&amp;Copy Demo</source>
        <translation>&amp;Copiar la demo</translation>
    </message>
    <message>
        <source>&amp;Demo</source>
        <translation>&amp;Demo</translation>
    </message>
    <message>
        <source>C&amp;hange Controls</source>
        <translation>Ca&amp;mbiar los controles</translation>
    </message>
    <message>
        <source>Re&amp;set Controls</source>
        <translation>Re&amp;stablecer los controles</translation>
    </message>
    <message>
        <source>&amp;Import libTAS Input…</source>
        <translation>Importar entrada de &amp;libTAS…</translation>
    </message>
    <message>
        <source>E&amp;xport libTAS Input…</source>
        <translation>E&amp;xportar entrada de libTAS…</translation>
    </message>
    <message>
        <source>N levels, demos and libTAS movies (%1)</source>
        <translation>Niveles y demos de N, y películas de libTAS (%1)</translation>
    </message>
    <message>
        <source>Sample N Le&amp;vels</source>
        <translation>Ni&amp;veles de N de ejemplo</translation>
    </message>
    <message>
        <source>Three levels to watch, play and beat.</source>
        <translation>Tres niveles para ver, jugar y superar.</translation>
    </message>
    <message>
        <source>New N Level</source>
        <translation>Nuevo nivel de N</translation>
    </message>
    <message>
        <source>Build a level, and test it as you go.</source>
        <translation>Construye un nivel y pruébalo sobre la marcha.</translation>
    </message>
    <message>
        <source>Paste N Level</source>
        <translation>Pegar nivel de N</translation>
    </message>
    <message>
        <source>A level, demo or record from the clipboard.</source>
        <translation>Un nivel, una demo o un registro del portapapeles.</translation>
    </message>
    <message>
        <source>New N &amp;Demo</source>
        <translation>Nueva &amp;demo de N</translation>
    </message>
    <message>
        <source>Record or paint keys, even with no level.</source>
        <translation>Graba o pinta teclas, incluso sin nivel.</translation>
    </message>
    <message>
        <source>Copy a level, a demo string or a whole record first.</source>
        <translation>Copia primero un nivel, una cadena de demo o un registro entero.</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>Nivel pegado</translation>
    </message>
    <message>
        <source>Copied the demo string, for the demo box of the game&apos;s level editor.</source>
        <translation>Se copió la cadena de demo, para el cuadro de demo del editor de niveles del juego.</translation>
    </message>
    <message>
        <source>Copied the level with its demo, for the box on the game&apos;s user levels screen.</source>
        <translation>Se copió el nivel con su demo, para el cuadro de la pantalla de niveles de usuario del juego.</translation>
    </message>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation>Selecciona primero bloques u objetos. El ninja no se copia.</translation>
    </message>
    <message>
        <source>Paste a demo</source>
        <translation>Pegar una demo</translation>
    </message>
    <message>
        <source>Paste a level</source>
        <translation>Pegar un nivel</translation>
    </message>
    <message>
        <source>Import libTAS Input</source>
        <translation>Importar entrada de libTAS</translation>
    </message>
    <message>
        <source>libTAS movies and inputs (%1);;All files (*)</source>
        <translation>Películas y entradas de libTAS (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>%1 was not imported.</source>
        <translation>No se importó %1.</translation>
    </message>
    <message>
        <source>Export libTAS Input</source>
        <translation>Exportar entrada de libTAS</translation>
    </message>
    <message>
        <source>Exported the lines of a movie&apos;s “inputs”, from the Space that starts the level.</source>
        <translation>Se exportaron las líneas del «inputs» de una película, desde el Espacio que inicia el nivel.</translation>
    </message>
    <message>
        <source>The demo was not exported.</source>
        <translation>La demo no se exportó.</translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it first.</source>
        <translation>La cadena de demo tiene un error. Corrígela primero.</translation>
    </message>
    <message>
        <source>Paste at frame %1</source>
        <translation>Pegar en el frame %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>De pie</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Corriendo</translation>
    </message>
    <message>
        <source>Skidding</source>
        <translation>Derrapando</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>Saltando</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Cayendo</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Resbalando</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminó</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Muerto</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Speed x</source>
        <translation>Vel. x</translation>
    </message>
    <message>
        <source>Speed y</source>
        <translation>Vel. y</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>The level cannot be played. Correct it under Level Text.

Line %1, column %2: %3</source>
        <translation>El nivel no se puede jugar. Corrígelo en Texto del nivel.

Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Paint %1 at frame %2</source>
        <translation>Pintar %1 en el frame %2</translation>
    </message>
    <message>
        <source>Erase %1 at frame %2</source>
        <translation>Borrar %1 en el frame %2</translation>
    </message>
    <message>
        <source>Drag %1 at frame %2</source>
        <translation>Arrastrar %1 en el frame %2</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>oro</translation>
    </message>
    <message>
        <source>exit switch</source>
        <translation>interruptor de salida</translation>
    </message>
    <message>
        <source>door switch</source>
        <translation>interruptor de puerta</translation>
    </message>
    <message>
        <source>death (%1)</source>
        <translation>muerte (%1)</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>llegada</translation>
    </message>
    <message>
        <source>A simfile, a pack&apos;s folder, a theme&apos;s folder or metrics.ini, or audio to make a new song from.</source>
        <translation>Un simfile, la carpeta de un pack, la carpeta o el metrics.ini de un tema, o un audio con el que crear una canción.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>no hay</translation>
    </message>
    <message>
        <source>not a picture</source>
        <translation>no es una imagen</translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation>Definir etiqueta</translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation>NOMBRE:valor</translation>
    </message>
    <message>
        <source>With nothing after the colon, it empties that tag in all of them.</source>
        <translation>Si no hay nada tras los dos puntos, vacía esa etiqueta en todas.</translation>
    </message>
    <message>
        <source>For songs that were synced otherwise than their pack. Pack.ini stays as it is.</source>
        <translation>Para canciones sincronizadas de otra forma que su pack. Pack.ini queda como está.</translation>
    </message>
    <message>
        <source>Banner %1, background %2.</source>
        <translation>Banner: %1; fondo: %2.</translation>
    </message>
    <message>
        <source>various</source>
        <translation>varios</translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation>Definir #%1</translation>
    </message>
    <message>
        <source>ITGmania reads these from Pack.ini, which is made when it is needed.</source>
        <translation>ITGmania lee estos datos de Pack.ini, que se crea cuando hace falta.</translation>
    </message>
    <message>
        <source>Set %1 in Pack.ini</source>
        <translation>Definir %1 en Pack.ini</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Sync says what the songs already are, and moves none of them.</source>
        <translation>Sincronía indica cómo están ya las canciones, y no mueve ninguna.</translation>
    </message>
    <message>
        <source>Convert the pack</source>
        <translation>Convertir el pack</translation>
    </message>
    <message>
        <source>ITG sync puts the steps 9 ms before the sound, and null sync on it. Converting shifts every offset, and sets Sync.</source>
        <translation>La sincronía ITG pone los pasos 9 ms antes del sonido, y la null justo sobre él. Convertir desplaza todos los desfases y define Sincronía.</translation>
    </message>
    <message>
        <source>Packs (%1)</source>
        <translation>Packs (%1)</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>Abrir pack</translation>
    </message>
    <message>
        <source>The folder has no songs. A pack has a folder for each.</source>
        <translation>La carpeta no tiene canciones. Un pack tiene una carpeta para cada una.</translation>
    </message>
    <message>
        <source>Open Pac&amp;k…</source>
        <translation>Abrir pac&amp;k…</translation>
    </message>
    <message>
        <source>Check, tag and zip a folder of songs.</source>
        <translation>Comprueba, etiqueta y comprime una carpeta de canciones.</translation>
    </message>
    <message>
        <source>Export Release</source>
        <translation>Exportar lanzamiento</translation>
    </message>
    <message>
        <source>No zip was written. %1</source>
        <translation>No se escribió ningún zip. %1</translation>
    </message>
    <message>
        <source>A release is made from the files on disk.</source>
        <translation>Un lanzamiento se crea con los archivos del disco.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
    <message>
        <source>A zip of the pack without backups and stray files. The pack’s own files stay as they are.</source>
        <translation>Un zip del pack sin copias de seguridad ni archivos sueltos. Los archivos del pack quedan como están.</translation>
    </message>
    <message>
        <source>Convert music to Ogg</source>
        <translation>Convertir música a Ogg</translation>
    </message>
    <message>
        <source>The sync stays exactly as the game plays it.</source>
        <translation>La sincronía queda exactamente como la reproduce el juego.</translation>
    </message>
    <message>
        <source>Add .sm copies</source>
        <translation>Añadir copias .sm</translation>
    </message>
    <message>
        <source>For older cabinets, where the timing allows.</source>
        <translation>Para máquinas antiguas, si el timing lo permite.</translation>
    </message>
    <message>
        <source>Keep unused files</source>
        <translation>Incluir archivos sin usar</translation>
    </message>
    <message>
        <source>No song has errors.</source>
        <translation>Ninguna canción tiene errores.</translation>
    </message>
    <message>
        <source>Songs with errors: %1.</source>
        <translation>Canciones con errores: %1.</translation>
    </message>
    <message>
        <source>Pack.ini names no sync, so each player’s game will guess.</source>
        <translation>Pack.ini no indica la sincronía, así que el juego de cada jugador tendrá que suponerla.</translation>
    </message>
    <message>
        <source>Left out (%1):</source>
        <translation>Omitidos (%1):</translation>
    </message>
    <message>
        <source>To look into (%1):</source>
        <translation>Para revisar (%1):</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>The songs of the pack’s folders are listed here, if they match the filter.</source>
        <translation>Aquí se muestran las canciones de las carpetas del pack que coincidan con el filtro.</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>No problems: the game reads this file as it is written.</source>
        <translation>Sin problemas: el juego lee este archivo tal como está escrito.</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>No se guardó %1.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Otro programa modificó %1.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>They are lost if you close it without saving.</source>
        <translation>Se perderán si lo cierras sin guardar.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation>Modo de juego</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>Se ha unido</translation>
    </message>
    <message>
        <source>Score, %</source>
        <translation>Puntos, %</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>0: styles</source>
        <translation>0: estilos</translation>
    </message>
    <message>
        <source>1: difficulties</source>
        <translation>1: dificultades</translation>
    </message>
    <message>
        <source>2: style, mode, difficulty</source>
        <translation>2: estilo, modo, dificultad</translation>
    </message>
    <message>
        <source>3: games</source>
        <translation>3: juegos</translation>
    </message>
    <message>
        <source>Change a step to %1</source>
        <translation>Cambiar un paso a %1</translation>
    </message>
    <message>
        <source>Fully transparent</source>
        <translation>Totalmente transparente</translation>
    </message>
    <message>
        <source>Off the screen</source>
        <translation>Fuera de la pantalla</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Ir a la &amp;definición</translation>
    </message>
    <message>
        <source>&amp;Override Here</source>
        <translation>&amp;Redefinir aquí</translation>
    </message>
    <message>
        <source>Hid&amp;e the Actor</source>
        <translation>&amp;Ocultar el actor</translation>
    </message>
    <message>
        <source>&amp;Solo the Actor</source>
        <translation>Mostrar &amp;solo el actor</translation>
    </message>
    <message>
        <source>Show &amp;All Actors</source>
        <translation>Mostrar todos los &amp;actores</translation>
    </message>
    <message>
        <source>Edit C&amp;hoices</source>
        <translation>Editar o&amp;pciones</translation>
    </message>
    <message>
        <source>Set the Ga&amp;me State</source>
        <translation>Definir el estado del &amp;juego</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Reempla&amp;zar…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>Co&amp;mpletar</translation>
    </message>
    <message>
        <source>&amp;Go to Group or Metric…</source>
        <translation>&amp;Ir a un grupo o una métrica…</translation>
    </message>
    <message>
        <source>Show as a Picture</source>
        <translation>Mostrar como imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Show as Text</source>
        <translation>Mostrar como texto</translation>
    </message>
    <message>
        <source>The text to show:</source>
        <translation>El texto que se mostrará:</translation>
    </message>
    <message>
        <source>Show as a &amp;Picture…</source>
        <translation>Mostrar como i&amp;magen…</translation>
    </message>
    <message>
        <source>Show as &amp;Text…</source>
        <translation>Mostrar como &amp;texto…</translation>
    </message>
    <message>
        <source>Show the Theme&apos;s Own &amp;Graphic</source>
        <translation>Mostrar el &amp;gráfico del tema</translation>
    </message>
    <message>
        <source>D&amp;ialect</source>
        <translation>Dia&amp;lecto</translation>
    </message>
    <message>
        <source>&amp;Aspect Ratio</source>
        <translation>R&amp;elación de aspecto</translation>
    </message>
    <message>
        <source>&amp;Curve of the Step at the Playhead</source>
        <translation>&amp;Curva del paso en el cabezal</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Reproducir de n&amp;uevo</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Bucle</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <translation>Frame an&amp;terior</translation>
    </message>
    <message>
        <source>One Frame For&amp;ward</source>
        <translation>Frame &amp;siguiente</translation>
    </message>
    <message>
        <source>Play &amp;On</source>
        <translation>Reproducir O&amp;n</translation>
    </message>
    <message>
        <source>Play Off</source>
        <translation>Reproducir Off</translation>
    </message>
    <message>
        <source>Play On, &amp;Then Off</source>
        <translation>Reproducir On &amp;y luego Off</translation>
    </message>
    <message>
        <source>Play a Command or &amp;Message…</source>
        <translation>Reproducir un comando o &amp;mensaje…</translation>
    </message>
    <message>
        <source>Play a Command or Message</source>
        <translation>Reproducir un comando o mensaje</translation>
    </message>
    <message>
        <source>Its name, such as GainFocus or CoinInsertedMessage:</source>
        <translation>Su nombre, como GainFocus o CoinInsertedMessage:</translation>
    </message>
    <message>
        <source>&amp;Motion Path</source>
        <translation>Tra&amp;yectoria</translation>
    </message>
    <message>
        <source>&amp;Onion Skins</source>
        <translation>Papel ce&amp;bolla</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>S&amp;nap to Other Actors</source>
        <translation>A&amp;justar a otros actores</translation>
    </message>
    <message>
        <source>Large Pre&amp;view, with the Timeline under the Text</source>
        <translation>Vista previa &amp;grande, con la línea de tiempo bajo el texto</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Screen</source>
        <translation>Mostrar &amp;toda la pantalla</translation>
    </message>
    <message>
        <source>Show &amp;Backgrounds and Overlays</source>
        <translation>Mostrar &amp;fondos y superposiciones</translation>
    </message>
    <message>
        <source>&amp;Fold All Groups</source>
        <translation>P&amp;legar todos los grupos</translation>
    </message>
    <message>
        <source>Unfol&amp;d All Groups</source>
        <translation>&amp;Desplegar todos los grupos</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>On, then Off</source>
        <translation>On y luego Off</translation>
    </message>
    <message>
        <source>Theme metrics and actors (%1)</source>
        <translation>Métricas y actores de temas (%1)</translation>
    </message>
    <message>
        <source>Samp&amp;le Theme</source>
        <translation>Tema de eje&amp;mplo</translation>
    </message>
    <message>
        <source>A title screen to retime, move and recolour.</source>
        <translation>Una pantalla de título para cambiarle tiempos, posiciones y colores.</translation>
    </message>
    <message>
        <source>Scratc&amp;h Pad</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Try actor commands with no theme at all.</source>
        <translation>Prueba comandos de actor sin ningún tema.</translation>
    </message>
    <message>
        <source>Open Theme &amp;Folder…</source>
        <translation>Abr&amp;ir carpeta de tema…</translation>
    </message>
    <message>
        <source>For StepMania 3.9 or 5, OpenITG or ITGmania.</source>
        <translation>Para StepMania 3.9 o 5, OpenITG o ITGmania.</translation>
    </message>
    <message>
        <source>Open Theme Folder</source>
        <translation>Abrir carpeta de tema</translation>
    </message>
    <message>
        <source>Move X and Y into OnCommand</source>
        <translation>Mover X e Y a OnCommand</translation>
    </message>
    <message>
        <source>Elements to change: %1. The picture stays the same. A screen of the game that asks for an X or Y by name still needs it, from this theme or a fallback.</source>
        <translation>Elementos que cambiarán: %1. La imagen queda igual. Una pantalla del juego que pida una X o una Y por su nombre seguirá necesitándola, de este tema o de uno de respaldo.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Left as they are:</source>
        <translation>Quedan como están:</translation>
    </message>
    <message>
        <source>Left as they are</source>
        <translation>Quedan como están</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>This file writes no such pair of X and Y.</source>
        <translation>Este archivo no define ningún par de X e Y así.</translation>
    </message>
    <message>
        <source>Rewrite Commands for Another Game</source>
        <translation>Reescribir comandos para otro juego</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Everything is carried over.</source>
        <translation>Se conserva todo.</translation>
    </message>
    <message>
        <source>&amp;Replace the Value</source>
        <translation>&amp;Reemplazar el valor</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>Rewrite for %1</source>
        <translation>Reescribir para %1</translation>
    </message>
    <message>
        <source>E&amp;xport the Animation…</source>
        <translation>E&amp;xportar la animación…</translation>
    </message>
    <message>
        <source>Move This Element’s X and Y into OnCommand…</source>
        <translation>Mover X e Y de este elemento a OnCommand…</translation>
    </message>
    <message>
        <source>Move Every X and Y into OnCommand…</source>
        <translation>Mover todas las X e Y a OnCommand…</translation>
    </message>
    <message>
        <source>Re&amp;write Commands for Another Game…</source>
        <translation>Reescri&amp;bir comandos para otro juego…</translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats later</source>
        <translation>
            <numerusform>%n nota retrasada %1 pulsos</numerusform>
            <numerusform>%n notas retrasadas %1 pulsos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats earlier</source>
        <translation>
            <numerusform>%n nota adelantada %1 pulsos</numerusform>
            <numerusform>%n notas adelantadas %1 pulsos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored left to right</source>
        <translation>
            <numerusform>%n nota reflejada de izquierda a derecha</numerusform>
            <numerusform>%n notas reflejadas de izquierda a derecha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored up to down</source>
        <translation>
            <numerusform>%n nota reflejada de arriba abajo</numerusform>
            <numerusform>%n notas reflejadas de arriba abajo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored both ways</source>
        <translation>
            <numerusform>%n nota reflejada en ambos sentidos</numerusform>
            <numerusform>%n notas reflejadas en ambos sentidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned left</source>
        <translation>
            <numerusform>%n nota girada a la izquierda</numerusform>
            <numerusform>%n notas giradas a la izquierda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned right</source>
        <translation>
            <numerusform>%n nota girada a la derecha</numerusform>
            <numerusform>%n notas giradas a la derecha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved to the other pad</source>
        <translation>
            <numerusform>%n nota movida al otro pad</numerusform>
            <numerusform>%n notas movidas al otro pad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes added</source>
        <translation>
            <numerusform>%n nota añadida</numerusform>
            <numerusform>%n notas añadidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes removed</source>
        <translation>
            <numerusform>%n nota quitada</numerusform>
            <numerusform>%n notas quitadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved</source>
        <translation>
            <numerusform>%n nota movida</numerusform>
            <numerusform>%n notas movidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes changed in type or length</source>
        <translation>
            <numerusform>%n nota con otro tipo o duración</numerusform>
            <numerusform>%n notas con otro tipo o duración</numerusform>
        </translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation>Compás %1</translation>
    </message>
    <message>
        <source>Bars %1–%2</source>
        <translation>Compases %1–%2</translation>
    </message>
    <message numerus="yes">
        <source>Chart added, with %n notes</source>
        <translation>
            <numerusform>Chart añadido, con %n nota</numerusform>
            <numerusform>Chart añadido, con %n notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chart removed, with %n notes</source>
        <translation>
            <numerusform>Chart quitado, con %n nota</numerusform>
            <numerusform>Chart quitado, con %n notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>#%1: %n entries added, %2 removed and %3 changed</source>
        <translation>
            <numerusform>#%1: %n entrada añadida; quitadas: %2; cambiadas: %3</numerusform>
            <numerusform>#%1: %n entradas añadidas; quitadas: %2; cambiadas: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come %1</source>
        <translation>
            <numerusform>el timing hace que %n nota llegue %1</numerusform>
            <numerusform>el timing hace que %n notas lleguen %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come up to %1</source>
        <translation>
            <numerusform>el timing hace que %n nota llegue hasta %1</numerusform>
            <numerusform>el timing hace que %n notas lleguen hasta %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These notes need %n columns, and this chart has %1.</source>
        <translation>
            <numerusform>Estas notas necesitan %n columna, y este chart tiene %1.</numerusform>
            <numerusform>Estas notas necesitan %n columnas, y este chart tiene %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n keys (CircleSize), and a simfile takes from 1 to 16.</source>
        <translation>
            <numerusform>Tiene %n tecla (CircleSize), y un simfile admite de 1 a 16.</numerusform>
            <numerusform>Tiene %n teclas (CircleSize), y un simfile admite de 1 a 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This object needs %n values and has %1, so it takes no part.</source>
        <translation>
            <numerusform>Este objeto necesita %n valor y tiene %1, así que no interviene.</numerusform>
            <numerusform>Este objeto necesita %n valores y tiene %1, así que no interviene.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n values, and has %2.</source>
        <translation>
            <numerusform>«%1» admite %n valor, y tiene %2.</numerusform>
            <numerusform>«%1» admite %n valores, y tiene %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n files into the song’s folder?</source>
        <translation>
            <numerusform>¿Copiar %n archivo a la carpeta de la canción?</numerusform>
            <numerusform>¿Copiar %n archivos a la carpeta de la canción?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last notes of %n charts are now up to %1.</source>
        <translation>
            <numerusform>La última nota de %n chart llega ahora hasta %1.</numerusform>
            <numerusform>Las últimas notas de %n charts llegan ahora hasta %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;All %n Charts</source>
        <translation>
            <numerusform>&amp;Todo (%n chart)</numerusform>
            <numerusform>&amp;Los %n charts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enter %Ln notes</source>
        <translation>
            <numerusform>Introducir %Ln nota</numerusform>
            <numerusform>Introducir %Ln notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fall on others, the first at beat %1.</source>
        <comment>notes</comment>
        <translation>
            <numerusform>%Ln cae sobre otra, en el pulso %1.</numerusform>
            <numerusform>%Ln caen sobre otras, la primera en el pulso %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segments</source>
        <translation>
            <numerusform>%Ln segmento</numerusform>
            <numerusform>%Ln segmentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the files could not be read. The list says why.</source>
        <translation>
            <numerusform>No se pudo leer %n de los archivos. La lista indica por qué.</numerusform>
            <numerusform>No se pudieron leer %n de los archivos. La lista indica por qué.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial.  Space pauses, %1 rewinds, %2 starts again, Esc goes back.</source>
        <translation>Prueba.  Espacio pausa, %1 rebobina, %2 reinicia, Esc vuelve.</translation>
    </message>
    <message>
        <source>Trial.  %1 plays, %2 starts again from the pointer, Esc goes back.</source>
        <translation>Prueba.  %1 reproduce, %2 reinicia desde el puntero, Esc vuelve.</translation>
    </message>
    <message>
        <source>Recording.  Space pauses, %1 rewinds, Esc stops.</source>
        <translation>Grabando.  Espacio pausa, %1 rebobina, Esc detiene.</translation>
    </message>
    <message>
        <source>Hold keys and press %1 for a frame.  %2 takes one back, Space runs, Esc stops.</source>
        <translation>Mantén teclas y presiona %1 para un frame.  %2 quita uno, Espacio sigue, Esc detiene.</translation>
    </message>
    <message>
        <source>This demo has no level. You can still record and edit it.
Paste a level with %1 to see it played.</source>
        <translation>Esta demo no tiene nivel. Aun así puedes grabarla y editarla.
Pega un nivel con %1 para verla en acción.</translation>
    </message>
    <message>
        <source>An editor of step charts, themes and N demos. Example: footwork song.ssc</source>
        <translation>Un editor de charts, temas y demos de N. Ejemplo: footwork song.ssc</translation>
    </message>
    <message>
        <source>Select songs to edit their tags together; %1 selects all. Double-click one to open it.</source>
        <translation>Selecciona canciones para editar sus etiquetas a la vez; %1 las selecciona todas. Haz doble clic en una para abrirla.</translation>
    </message>
    <message numerus="yes">
        <source>%n songs. What you type goes to all of them.</source>
        <translation>
            <numerusform>%n canción. Lo que escribas se le aplica.</numerusform>
            <numerusform>%n canciones. Lo que escribas se aplica a todas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n advertencia</numerusform>
            <numerusform>%n advertencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <comment>the mildest problems</comment>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>The language changes when Footwork next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Footwork.</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>&amp;Reiniciar ahora</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>The command or message to play</source>
        <translation>El comando o mensaje que se reproducirá</translation>
    </message>
    <message>
        <source>The preview ignores “%1”.</source>
        <translation>La vista previa ignora «%1».</translation>
    </message>
    <message>
        <source>there is no kind of actor “%1”</source>
        <translation>no existe el tipo de actor «%1»</translation>
    </message>
    <message>
        <source>The theme has no metric %1.</source>
        <translation>El tema no tiene la métrica %1.</translation>
    </message>
    <message>
        <source>The theme has no text %1.</source>
        <translation>El tema no tiene el texto %1.</translation>
    </message>
    <message>
        <source>The theme has no file “%1”.</source>
        <translation>El tema no tiene el archivo «%1».</translation>
    </message>
    <message>
        <source>The preview cannot draw this kind of actor.</source>
        <translation>La vista previa no puede dibujar este tipo de actor.</translation>
    </message>
    <message>
        <source>The preview cannot draw into a texture.</source>
        <translation>La vista previa no puede dibujar en una textura.</translation>
    </message>
    <message>
        <source>The game itself draws this.</source>
        <translation>Esto lo dibuja el propio juego.</translation>
    </message>
    <message>
        <source>The file returns no actor.</source>
        <translation>El archivo no devuelve ningún actor.</translation>
    </message>
    <message>
        <source>--generate takes one of: %1.</source>
        <translation>--generate admite uno de estos: %1.</translation>
    </message>
    <message>
        <source>A file of this kind may have at most %1 MB.</source>
        <translation>Un archivo de este tipo puede tener como máximo %1 MB.</translation>
    </message>
    <message>
        <source>A theme&apos;s file may have at most %L1 lines.</source>
        <translation>Un archivo de un tema puede tener como máximo %L1 líneas.</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>No se encontró ningún dispositivo de sonido.</translation>
    </message>
    <message>
        <source>In %1, the notes on beat %2 change between judged and not judged.</source>
        <translation>En %1, las notas del pulso %2 pasan de juzgarse a no juzgarse, o al revés.</translation>
    </message>
    <message>
        <source>The game leaves out steps in small letters. Write them in capitals.</source>
        <translation>El juego omite los pasos en minúsculas. Escríbelos en mayúsculas.</translation>
    </message>
    <message>
        <source>An import may join at most %L1 files of one folder.</source>
        <translation>Una importación puede unir como máximo %L1 archivos de una carpeta.</translation>
    </message>
    <message>
        <source>An import may join at most %L1 MB of files from one folder.</source>
        <translation>Una importación puede unir como máximo %L1 MB de archivos de una carpeta.</translation>
    </message>
    <message>
        <source>This timing point has too many values. A number in it may have a comma for its point.</source>
        <translation>Este punto de timing tiene demasiados valores. Puede que algún número lleve coma en vez de punto.</translation>
    </message>
    <message>
        <source>The game stops reading the number at this comma. Use a decimal point.</source>
        <translation>El juego deja de leer el número en esta coma. Usa un punto decimal.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 tags, with %L2 fields between colons.</source>
        <translation>Un simfile puede tener como máximo %L1 etiquetas, con %L2 campos entre dos puntos.</translation>
    </message>
    <message>
        <source>A tag other than notes and segments may have at most %L1 bytes.</source>
        <translation>Una etiqueta que no sea de notas ni de segmentos puede tener como máximo %L1 bytes.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 segments.</source>
        <translation>Un simfile puede tener como máximo %L1 segmentos.</translation>
    </message>
    <message>
        <source>A simfile&apos;s segments may have at most %L1 values.</source>
        <translation>Los segmentos de un simfile pueden tener como máximo %L1 valores.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 notes.</source>
        <translation>Un simfile puede tener como máximo %L1 notas.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 lines of notes.</source>
        <translation>Un simfile puede tener como máximo %L1 líneas de notas.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 charts.</source>
        <translation>Un simfile puede tener como máximo %L1 charts.</translation>
    </message>
    <message>
        <source>The game takes the spaces around this name for part of it.</source>
        <translation>El juego toma los espacios que rodean este nombre como parte de él.</translation>
    </message>
    <message>
        <source>Its unsaved edits could not be read.</source>
        <translation>No se pudieron leer sus cambios sin guardar.</translation>
    </message>
    <message>
        <source>Miss</source>
        <comment>combo field</comment>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>The file is in UTF-16, and levels are edited as UTF-8.</source>
        <translation>El archivo está en UTF-16, y los niveles se editan en UTF-8.</translation>
    </message>
    <message>
        <source>A list may have at most %L1 levels.</source>
        <translation>Una lista puede tener como máximo %L1 niveles.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>its folder is not there</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, at which StepMania and ITGmania fail to read it.</source>
        <translation>El archivo empieza con una marca de orden de bytes, con la que StepMania e ITGmania no pueden leerlo.</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>Quitar la marca</translation>
    </message>
    <message>
        <source>The game takes a value for a function only if its very first character is %.</source>
        <translation>El juego toma un valor como función solo si su primer carácter es %.</translation>
    </message>
    <message>
        <source>The game stops reading the number at this comma.</source>
        <translation>El juego deja de leer el número en esta coma.</translation>
    </message>
    <message>
        <source>A scene may have at most %L1 particles and tiles.</source>
        <translation>Una escena puede tener como máximo %L1 partículas y mosaicos.</translation>
    </message>
    <message>
        <source>&amp;Number Notes by Their Snap</source>
        <translation>&amp;Numerar las notas según su ajuste</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Convirtiendo…</translation>
    </message>
    <message>
        <source>The folder could not be made.</source>
        <translation>No se pudo crear la carpeta.</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>time signature</comment>
        <translation>Compás</translation>
    </message>
    <message>
        <source>An editor of StepMania charts and themes, and of N demos.</source>
        <translation>Un editor de charts y temas de StepMania, y de demos de N.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior. Se ofrece sin garantía.</translation>
    </message>
    <message>
        <source>The Spanish, Japanese and Korean texts are machine translations, and may be wrong.</source>
        <translation>Los textos en español, japonés y coreano son traducciones automáticas y pueden contener errores.</translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation>Funciona con Qt %1.</translation>
    </message>
    <message>
        <source>About Footwork</source>
        <translation>Acerca de Footwork</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Shortcut Sheet</source>
        <translation>&amp;Lista de atajos</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Buscar un &amp;comando…</translation>
    </message>
    <message>
        <source>&amp;About Footwork</source>
        <translation>&amp;Acerca de Footwork</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln more line(s))</source>
        <translation>
            <numerusform>(%Ln línea más)</numerusform>
            <numerusform>(%Ln líneas más)</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more changes than can be shown.</source>
        <translation>Hay más cambios de los que se pueden mostrar.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Only the line ends differ.</source>
        <translation>Solo difieren los fines de línea.</translation>
    </message>
    <message>
        <source>Go to a panel first, or double-click its tab or title.</source>
        <translation>Ve primero a un panel, o haz doble clic en su pestaña o su título.</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation>Ir al panel &amp;siguiente</translation>
    </message>
    <message>
        <source>Go to the &amp;Previous Panel</source>
        <translation>Ir al panel &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Float or Dock This Panel</source>
        <translation>&amp;Desacoplar o acoplar este panel</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened.</source>
        <translation>No se pudo abrir el dispositivo de sonido «%1».</translation>
    </message>
    <message>
        <source>The sound device was lost.</source>
        <translation>Se perdió el dispositivo de sonido.</translation>
    </message>
    <message>
        <source>If you save over it, its version is kept only under File › Earlier Versions.</source>
        <translation>Si guardas encima, su versión queda solo en Archivo › Versiones anteriores.</translation>
    </message>
    <message>
        <source>No actor here has the command “%1”.</source>
        <translation>Ningún actor de aquí tiene el comando «%1».</translation>
    </message>
    <message>
        <source>Export This Frame…</source>
        <translation>Exportar este frame…</translation>
    </message>
    <message>
        <source>Not all of %1 was saved.</source>
        <translation>%1 no se guardó por completo.</translation>
    </message>
    <message>
        <source>The game cannot read this value for “%1”.</source>
        <translation>El juego no puede leer este valor de «%1».</translation>
    </message>
    <message>
        <source>This folder has simfiles of more than one name. The game loads at most one of them.</source>
        <translation>Esta carpeta tiene simfiles con nombres distintos. El juego carga uno como mucho.</translation>
    </message>
    <message>
        <source>This is a new, empty song. The folder already has %1.</source>
        <translation>Esta es una canción nueva y vacía. La carpeta ya tiene %1.</translation>
    </message>
    <message>
        <source>Open That</source>
        <translation>Abrir ese</translation>
    </message>
    <message>
        <source>Save %1 first?</source>
        <translation>¿Guardar antes %1?</translation>
    </message>
    <message>
        <source>&amp;Leave the Changes Out</source>
        <translation>&amp;Omitir los cambios</translation>
    </message>
    <message>
        <source>No steps. Type one: linear,0.5</source>
        <translation>Sin pasos. Escribe uno: linear,0.5</translation>
    </message>
    <message>
        <source>No steps. Type one: self:linear(0.5)</source>
        <translation>Sin pasos. Escribe uno: self:linear(0.5)</translation>
    </message>
    <message>
        <source>The song is in the zip without any music.</source>
        <translation>La canción está en el zip sin música.</translation>
    </message>
    <message>
        <source>A sample rate of %1 Hz is not supported. The limit is %2 Hz.</source>
        <translation>No se admite una frecuencia de muestreo de %1 Hz. El límite es de %2 Hz.</translation>
    </message>
    <message>
        <source>It has no chart of a type that StepMania 5.1 plays.</source>
        <translation>No tiene ningún chart de un tipo que StepMania 5.1 admita.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s) changed</source>
        <translation>
            <numerusform>%Ln bloque cambiado</numerusform>
            <numerusform>%Ln bloques cambiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) added</source>
        <translation>
            <numerusform>%Ln objeto añadido</numerusform>
            <numerusform>%Ln objetos añadidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) removed</source>
        <translation>
            <numerusform>%Ln objeto quitado</numerusform>
            <numerusform>%Ln objetos quitados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) moved, changed or replaced</source>
        <translation>
            <numerusform>%Ln objeto movido, cambiado o sustituido</numerusform>
            <numerusform>%Ln objetos movidos, cambiados o sustituidos</numerusform>
        </translation>
    </message>
    <message>
        <source>The level&apos;s text changed</source>
        <translation>El texto del nivel cambió</translation>
    </message>
    <message>
        <source>Demo added</source>
        <translation>Demo añadida</translation>
    </message>
    <message>
        <source>Demo removed</source>
        <translation>Demo quitada</translation>
    </message>
    <message>
        <source>The demo string changed</source>
        <translation>La cadena de demo cambió</translation>
    </message>
    <message>
        <source>The demo differs from frame %1</source>
        <translation>La demo difiere a partir del frame %1</translation>
    </message>
    <message>
        <source>Name changed from “%1” to “%2”</source>
        <translation>Nombre cambiado de «%1» a «%2»</translation>
    </message>
    <message>
        <source>Author changed from “%1” to “%2”</source>
        <translation>Autor cambiado de «%1» a «%2»</translation>
    </message>
    <message>
        <source>Type changed from “%1” to “%2”</source>
        <translation>Tipo cambiado de «%1» a «%2»</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Level added</source>
        <translation>Nivel añadido</translation>
    </message>
    <message>
        <source>Level removed</source>
        <translation>Nivel quitado</translation>
    </message>
    <message>
        <source>Another choice has this name.</source>
        <translation>Otra opción ya tiene este nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%n chart(s) kept their own timing. Set it with --chart.</source>
        <translation>
            <numerusform>%n chart conserva su timing propio. Cámbialo con --chart.</numerusform>
            <numerusform>%n charts conservan su timing propio. Cámbialo con --chart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes one tag in place. The rest stays, except that the notes follow a new STEPSTYPE.</source>
        <translation>Cambia una etiqueta en el propio archivo. El resto no cambia, salvo que las notas se adaptan a un nuevo STEPSTYPE.</translation>
    </message>
</context>
<context>
    <name>footwork::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>This song has no charts yet.
Add one with + in the Charts panel.</source>
        <translation>Esta canción aún no tiene charts.
Añade uno con + en el panel Charts.</translation>
    </message>
    <message>
        <source>This is the song’s timing.
Choose a chart to see notes.</source>
        <translation>Este es el timing de la canción.
Elige un chart para ver notas.</translation>
    </message>
    <message>
        <source>The game does not know this chart’s type.
Its notes stay in the file as they are.</source>
        <translation>El juego no conoce este tipo de chart.
Sus notas siguen intactas en el archivo.</translation>
    </message>
    <message>
        <source>Digit keys place notes. Hold one
and move to draw a hold.
%1 and %2 move, %3 plays.</source>
        <translation>Los números colocan notas. Mantén
uno y muévete para trazar un hold.
%1 y %2 mueven, %3 reproduce.</translation>
    </message>
</context>
<context>
    <name>footwork::TimingBar</name>
    <message>
        <source>Song timing</source>
        <translation>Timing de canción</translation>
    </message>
    <message>
        <source>The timing of all charts that have none of their own</source>
        <translation>El timing de todos los charts que no tienen uno propio</translation>
    </message>
    <message>
        <source>Chart timing</source>
        <translation>Timing de chart</translation>
    </message>
    <message>
        <source>Timing for this chart alone</source>
        <translation>Timing solo para este chart</translation>
    </message>
    <message>
        <source>No chart</source>
        <translation>Sin chart</translation>
    </message>
    <message>
        <source>This chart has its own timing.</source>
        <translation>Este chart tiene timing propio.</translation>
    </message>
    <message>
        <source>The next timing edit gives this chart its own copy.</source>
        <translation>La próxima edición del timing le dará su propia copia.</translation>
    </message>
    <message>
        <source>Used by %1 of %2 charts.</source>
        <translation>Lo usan %1 de %2 charts.</translation>
    </message>
    <message>
        <source>Give the chart its own timing</source>
        <translation>Dar timing propio al chart</translation>
    </message>
</context>
<context>
    <name>footwork::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Keep the Pitch at Other Rates</source>
        <translation>&amp;Conservar el tono a otras velocidades</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rápid&amp;o</translation>
    </message>
    <message>
        <source>Volume &amp;Up</source>
        <translation>Subir el &amp;volumen</translation>
    </message>
    <message>
        <source>Volume &amp;Down</source>
        <translation>Ba&amp;jar el volumen</translation>
    </message>
    <message>
        <source>Tick Volume and L&amp;atency…</source>
        <translation>Volumen de clics y l&amp;atencia…</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volumen de la música</translation>
    </message>
    <message>
        <source>Tick volume</source>
        <translation>Volumen de clics</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>Raise the latency if you hear a note after it crosses the line, as with wireless headphones. It never changes a chart.</source>
        <translation>Sube la latencia si oyes una nota después de que cruce la línea, como con auriculares inalámbricos. Nunca cambia un chart.</translation>
    </message>
    <message>
        <source>Tick volume and latency</source>
        <translation>Volumen de clics y latencia</translation>
    </message>
</context>
<context>
    <name>footwork::VersionsWindow</name>
    <message>
        <source>Each save adds a version here.</source>
        <translation>Cada vez que guardas se añade aquí una versión.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Earlier Versions of %1</source>
        <translation>Versiones anteriores de %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Restoring is an edit: you can undo it, and the file changes only when you save.</source>
        <translation>Restaurar es una edición: puedes deshacerla, y el archivo solo cambia al guardar.</translation>
    </message>
    <message>
        <source>%1, the file as it is now</source>
        <translation>%1, el archivo tal como está ahora</translation>
    </message>
    <message>
        <source>This version is the same as what you have open.</source>
        <translation>Esta versión es igual a la que tienes abierta.</translation>
    </message>
    <message>
        <source>From this version (−) to what you have open (+):</source>
        <translation>De esta versión (−) a la que tienes abierta (+):</translation>
    </message>
    <message>
        <source>Restore the version of %1</source>
        <translation>Restaurar la versión del %1</translation>
    </message>
</context>
<context>
    <name>footwork::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Reproducción</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>Change Keys…</source>
        <translation>Cambiar teclas…</translation>
    </message>
    <message>
        <source>&amp;Light Scheme</source>
        <translation>A&amp;specto claro</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Saving changes only the bytes that you edit.</source>
        <translation>Al guardar solo cambian los bytes que editas.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>Pestaña sig&amp;uiente</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Pestaña anterior</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Reopen Files at Start</source>
        <translation>Reabrir archivos al iniciar</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>V&amp;ersiones anteriores…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoDocument</name>
    <message>
        <source>Add a level</source>
        <translation>Añadir un nivel</translation>
    </message>
    <message>
        <source>Remove the level “%1”</source>
        <translation>Quitar el nivel «%1»</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Renombrar el nivel</translation>
    </message>
    <message>
        <source>Set the level&apos;s author</source>
        <translation>Definir el autor del nivel</translation>
    </message>
    <message>
        <source>Set the level&apos;s type</source>
        <translation>Definir el tipo del nivel</translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it or clear it first.</source>
        <translation>La cadena de demo tiene un error. Corrígela o vacíala primero.</translation>
    </message>
    <message>
        <source>A demo can have at most %L1 frames.</source>
        <translation>Una demo puede tener como máximo %L1 frames.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoEditor</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Level Text</source>
        <translation>Texto del nivel</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tomas</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Recording inserts</source>
        <translation>La grabación inserta</translation>
    </message>
    <message>
        <source>Recording overwrites</source>
        <translation>La grabación sobrescribe</translation>
    </message>
    <message>
        <source>Next take will insert</source>
        <translation>La próxima toma insertará</translation>
    </message>
    <message>
        <source>Next take will overwrite</source>
        <translation>La próxima toma sobrescribirá</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Frame %1 de %2</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>%1 to %2 selected</source>
        <translation>Selección: %1 a %2</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Text with an error was not saved: %1. Everything else was.</source>
        <translation>No se guardó el texto con errores: %1. Todo lo demás sí.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoStringBox</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>none</source>
        <translation>no hay</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>tras el final</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelInspector</name>
    <message>
        <source>To place: %1</source>
        <translation>Para colocar: %1</translation>
    </message>
    <message>
        <source>%1 × %2 tiles, objects: %3</source>
        <translation>%1 × %2 bloques, objetos: %3</translation>
    </message>
    <message>
        <source>%1 (object %2 of %3)</source>
        <translation>%1 (objeto %2 de %3)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Definir %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelList</name>
    <message>
        <source>demo</source>
        <translation>demo</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Sin nivel</translation>
    </message>
    <message>
        <source>Unnamed level</source>
        <translation>Nivel sin nombre</translation>
    </message>
    <message>
        <source>Search names and authors</source>
        <translation>Buscar nombres y autores</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>Ningún nivel coincide.</translation>
    </message>
    <message>
        <source>Add a &amp;New Level to the File</source>
        <translation>&amp;Añadir un nivel nuevo al archivo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Rename the &amp;Level</source>
        <translation>Renombrar el nive&amp;l</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove the Level from the File</source>
        <translation>Quitar el nivel del archivo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelView</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Palette</name>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lleno</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Cuenco</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Cúpula</translation>
    </message>
    <message>
        <source>Thin gentle slope</source>
        <translation>Pendiente suave fina</translation>
    </message>
    <message>
        <source>Thick gentle slope</source>
        <translation>Pendiente suave gruesa</translation>
    </message>
    <message>
        <source>Thin steep slope</source>
        <translation>Pendiente empinada fina</translation>
    </message>
    <message>
        <source>Thick steep slope</source>
        <translation>Pendiente empinada gruesa</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Mitad</translation>
    </message>
</context>
<context>
    <name>footwork::demo::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>Piano roll</translation>
    </message>
    <message>
        <source>no keyboard could play this jump</source>
        <translation>este salto es imposible con un teclado</translation>
    </message>
    <message>
        <source>Pointing at %1.</source>
        <translation>Apuntando a %1.</translation>
    </message>
    <message>
        <source>Pointing at %1: %2.</source>
        <translation>Apuntando a %1: %2.</translation>
    </message>
    <message>
        <source>Drag to paint or move, right-drag to erase, Shift+drag to select.</source>
        <translation>Arrastra para pintar o mover, con el botón derecho para borrar y con Mayús para seleccionar.</translation>
    </message>
    <message>
        <source>Drag in the ruler to scrub, or just under it to select.</source>
        <translation>Arrastra en la regla para recorrer la demo, o justo debajo para seleccionar.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RecordProblems</name>
    <message>
        <source>In %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Recorder</name>
    <message>
        <source>The run is over before the first key is read, so there is nothing to record.</source>
        <translation>La partida acaba antes de leerse la primera tecla, así que no hay nada que grabar.</translation>
    </message>
    <message>
        <source>Record from frame %1</source>
        <translation>Grabar desde el frame %1</translation>
    </message>
    <message>
        <source>The run has not been worked out this far yet.</source>
        <translation>La partida aún no se ha calculado hasta aquí.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RoutePanel</name>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>to the exit</source>
        <translation>a la salida</translation>
    </message>
    <message>
        <source>to a spot</source>
        <translation>a un punto</translation>
    </message>
    <message>
        <source>with all the gold</source>
        <translation>con todo el oro</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>el tiempo</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>la puntuación</translation>
    </message>
    <message>
        <source>&amp;Goals and Limits</source>
        <translation>Metas y &amp;límites</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>R&amp;uta</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>&amp;Find a Route</source>
        <translation>&amp;Buscar una ruta</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Find a Route from the &amp;Playhead</source>
        <translation>Buscar una ruta desde el &amp;cabezal</translation>
    </message>
    <message>
        <source>Pick a Spot to &amp;Reach</source>
        <translation>Elegir un &amp;punto de destino</translation>
    </message>
    <message>
        <source>&amp;Improve the Run</source>
        <translation>&amp;Mejorar la partida</translation>
    </message>
    <message>
        <source>Whole Run</source>
        <translation>Toda la partida</translation>
    </message>
    <message>
        <source>Improve the S&amp;election</source>
        <translation>Mejorar la &amp;selección</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>&amp;Stop Searching</source>
        <translation>&amp;Detener la búsqueda</translation>
    </message>
    <message>
        <source>&amp;Use the Result</source>
        <translation>&amp;Usar el resultado</translation>
    </message>
    <message>
        <source>Use as the Demo</source>
        <translation>Usar como demo</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Find a route</source>
        <translation>Buscar una ruta</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Search for up to</source>
        <translation>Buscar hasta</translation>
    </message>
    <message>
        <source>From Playhead</source>
        <translation>Desde el cabezal</translation>
    </message>
    <message>
        <source>From Frame %1</source>
        <translation>Desde el frame %1</translation>
    </message>
    <message>
        <source>What a search finds becomes a new take, and the demo stays as it is.</source>
        <translation>Lo que encuentra una búsqueda pasa a ser una toma nueva, y la demo queda como está.</translation>
    </message>
    <message>
        <source>Click the spot in the level, or press Esc.</source>
        <translation>Haz clic en el punto del nivel o presiona Esc.</translation>
    </message>
    <message>
        <source>The spot is set. Search from the start, or from the playhead.</source>
        <translation>El punto está fijado. Busca desde el inicio o desde el cabezal.</translation>
    </message>
    <message>
        <source>Use the search&apos;s result</source>
        <translation>Usar el resultado de la búsqueda</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>searching</comment>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RouteSearch</name>
    <message>
        <source>The level has changed, so the search was stopped.</source>
        <translation>El nivel cambió, así que se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>It is kept under Takes.</source>
        <translation>Se conserva en Tomas.</translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one.</source>
        <translation>No se encontró una partida mejor en %1 s. Aún podría haber una.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Reached the spot on frame %1.</source>
        <translation>Llegó al punto en el frame %1.</translation>
    </message>
    <message>
        <source>The demo took until frame %1.</source>
        <translation>La demo tardaba hasta el frame %1.</translation>
    </message>
    <message>
        <source>The demo scored %1.</source>
        <translation>La puntuación de la demo era %1.</translation>
    </message>
    <message>
        <source>All gold</source>
        <translation>Todo el oro</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápida</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1, %2 s</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer or from an earlier frame.</source>
        <translation>No se encontró ninguna ruta en %1 s. Aún podría haber una: vuelve a buscar, durante más tiempo o desde un frame anterior.</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer.</source>
        <translation>No se encontró ninguna ruta en %1 s. Aún podría haber una: vuelve a buscar durante más tiempo.</translation>
    </message>
    <message>
        <source>Frames played: %L1.</source>
        <translation>Frames jugados: %L1.</translation>
    </message>
    <message>
        <source>Runs tried: %L1.</source>
        <translation>Partidas probadas: %L1.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::SourceBox</name>
    <message>
        <source>“%1” would end the record here.</source>
        <translation>«%1» terminaría el registro aquí.</translation>
    </message>
    <message>
        <source>Demo string</source>
        <translation>Cadena de demo</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Texto del nivel</translation>
    </message>
    <message>
        <source>The demo string</source>
        <translation>La cadena de demo</translation>
    </message>
    <message>
        <source>Paste or type tiles|objects</source>
        <translation>Pega o escribe bloques|objetos</translation>
    </message>
    <message>
        <source>Too long to show here. It can still be copied and saved.</source>
        <translation>El texto es demasiado largo para mostrarlo aquí. Aun así se puede copiar y guardar.</translation>
    </message>
    <message>
        <source>Type in the demo string</source>
        <translation>Escribir en la cadena de demo</translation>
    </message>
    <message>
        <source>Type in the level</source>
        <translation>Escribir en el nivel</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>En el carácter %1: %2</translation>
    </message>
    <message>
        <source>%1 Esc here takes your typing back.</source>
        <translation>%1 Aquí, Esc deshace lo que escribiste.</translation>
    </message>
    <message>
        <source>This text is older than your last change. Enter uses it anyway, and Esc takes it back.</source>
        <translation>Este texto es anterior a tu último cambio. Intro lo usa de todos modos y Esc lo descarta.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::TakeList</name>
    <message>
        <source>%1 s long</source>
        <translation>dura %1 s</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>died</source>
        <translation>murió</translation>
    </message>
    <message>
        <source>Each recording is kept here. Tick a take to see it run as a ghost.</source>
        <translation>Aquí se conserva cada grabación. Marca una toma para verla como fantasma.</translation>
    </message>
    <message>
        <source>&amp;Keep Demo as Take</source>
        <translation>C&amp;onservar la demo como toma</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>&amp;Use Take</source>
        <translation>&amp;Usar la toma</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Make this take the demo</source>
        <translation>Convertir esta toma en la demo</translation>
    </message>
    <message>
        <source>Sp&amp;lice Take In</source>
        <translation>&amp;Empalmar la toma</translation>
    </message>
    <message>
        <source>Splice</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Take the selected frames from this take, or all from the playhead on</source>
        <translation>Usar de esta toma los frames seleccionados, o todos a partir del cabezal</translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation>Eliminar la toma</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete this take</source>
        <translation>Eliminar esta toma</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Toma</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Tick for a ghost. Double-click to rename.</source>
        <translation>Márcala para ver un fantasma. Haz doble clic para renombrarla.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Nothing to splice: “%1” has no other frames there.</source>
        <translation>Nada que empalmar: «%1» no tiene frames distintos ahí.</translation>
    </message>
    <message>
        <source>Splice %1 in at frame %2</source>
        <translation>Empalmar %1 en el frame %2</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>Se eliminó «%1».</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Keep the demo as a take</source>
        <translation>Conservar la demo como toma</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tomas</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Takes</name>
    <message>
        <source>It is damaged, or from a newer Footwork, and is left as it is.</source>
        <translation>Está dañada o es de un Footwork más reciente, y se deja como está.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Toma %1</translation>
    </message>
    <message>
        <source>Before recording</source>
        <translation>Antes de grabar</translation>
    </message>
    <message>
        <source>The take was not deleted: %1</source>
        <translation>La toma no se eliminó: %1</translation>
    </message>
    <message>
        <source>The take %1 was not read. %2</source>
        <translation>No se leyó la toma %1. %2</translation>
    </message>
    <message>
        <source>“%1” could not be stored in %2, and lasts only while this level is shown. %3</source>
        <translation>No se pudo guardar «%1» en %2, y solo durará mientras se muestre este nivel. %3</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Toolbox</name>
    <message>
        <source>Snap</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Centres of cells</source>
        <translation>Centros de celda</translation>
    </message>
    <message>
        <source>Half cells</source>
        <translation>Medias celdas</translation>
    </message>
    <message>
        <source>Quarter cells</source>
        <translation>Cuartos de celda</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Trial</name>
    <message>
        <source>The ninja would not last a frame there. Point at open air.</source>
        <translation>El ninja no duraría ahí ni un frame. Apunta a un espacio libre.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::VerdictBar</name>
    <message>
        <source>The demo string has an error, and cannot be played.</source>
        <translation>La cadena de demo tiene un error y no se puede reproducir.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>Trim Spare Frames (%1)</source>
        <translation>Quitar frames sobrantes (%1)</translation>
    </message>
    <message>
        <source>Add Idle Frames to Finish (%1)</source>
        <translation>Terminar con frames vacíos (%1)</translation>
    </message>
    <message>
        <source>Frames that no keyboard could play: %1.</source>
        <translation>Frames imposibles con un teclado: %1.</translation>
    </message>
    <message>
        <source>Differs from Frame %1</source>
        <translation>Difiere desde el frame %1</translation>
    </message>
    <message>
        <source>Before the level was edited: %1</source>
        <translation>Antes de editar el nivel: %1</translation>
    </message>
    <message>
        <source>Same run as before.</source>
        <translation>La misma partida que antes.</translation>
    </message>
    <message>
        <source>A trial: the ninja is moved, and all else starts afresh. It is not a demo, and is not kept.</source>
        <translation>Una prueba: el ninja cambia de lugar y todo lo demás empieza de cero. No es una demo y no se conserva.</translation>
    </message>
    <message>
        <source>The trial ended on frame %1: %2. The demo is untouched.</source>
        <translation>La prueba acabó en el frame %1: %2. La demo sigue intacta.</translation>
    </message>
    <message>
        <source>The trial finished on frame %1. That is no proof: a demo begins at the level&apos;s start.</source>
        <translation>La prueba llegó a la salida en el frame %1. Eso no demuestra nada: una demo empieza al inicio del nivel.</translation>
    </message>
    <message numerus="yes">
        <source>A demo of %n frames, with no level to play it on.</source>
        <translation>
            <numerusform>Una demo de %n frame, sin nivel en el que reproducirla.</numerusform>
            <numerusform>Una demo de %n frames, sin nivel en el que reproducirla.</numerusform>
        </translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to record one, %2 to find a route, or %3 to try the level.</source>
        <translation>Aún no hay demo. Presiona %1 para grabar una, %2 para buscar una ruta o %3 para probar el nivel.</translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to play and record one, %2 to find a route, or paint keys below.</source>
        <translation>Aún no hay demo. Presiona %1 para jugar y grabar una, %2 para buscar una ruta, o pinta teclas abajo.</translation>
    </message>
    <message>
        <source>Working out the run: frame %L1 of %L2…</source>
        <translation>Calculando la partida: frame %L1 de %L2…</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Workbench</name>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation>Selecciona primero bloques u objetos. El ninja no se copia.</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Girar en sentido horario</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Girar en sentido antihorario</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Delete from the level</source>
        <translation>Eliminar del nivel</translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation>Un nivel necesita su ninja. Muévelo en vez de quitarlo.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ActorView</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Put the cursor in a group with lines such as LogoX or LogoOnCommand, or choose a screen in the outline.</source>
        <translation>Pon el cursor en un grupo con líneas como LogoX o LogoOnCommand, o elige una pantalla en el esquema.</translation>
    </message>
    <message>
        <source>Add a [Layer1] with a File.</source>
        <translation>Añade un [Layer1] con un File.</translation>
    </message>
    <message>
        <source>Return an actor, such as Def.Quad{}.</source>
        <translation>Devuelve un actor, como Def.Quad{}.</translation>
    </message>
    <message>
        <source>On the first line, write the name of another of the theme’s files.</source>
        <translation>Escribe en la primera línea el nombre de otro archivo del tema.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>Escalar %1</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>Rotar %1</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Caption</name>
    <message>
        <source>Show as…</source>
        <translation>Mostrar como…</translation>
    </message>
    <message>
        <source>Last good picture. %1</source>
        <translation>Última imagen válida. %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Centred, having no X or Y of its own</source>
        <translation>Centrado, al no tener X ni Y propias</translation>
    </message>
    <message>
        <source>Its place is a guess</source>
        <translation>Su posición es una estimación</translation>
    </message>
    <message>
        <source>Actors: %1. %2 builds on this group, with more.</source>
        <translation>Actores: %1. %2 se basa en este grupo y tiene más.</translation>
    </message>
    <message>
        <source>Actors: %1. Click one to select it.</source>
        <translation>Actores: %1. Haz clic en uno para seleccionarlo.</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoiceStrip</name>
    <message>
        <source>Choices in the preview</source>
        <translation>Opciones en la vista previa</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoicesPanel</name>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <source>Remove a choice</source>
        <translation>Quitar una opción</translation>
    </message>
    <message>
        <source>Add a Choice</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <source>Remove the Choice</source>
        <translation>Quitar la opción</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Mover antes</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Mover después</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Change the form of choices</source>
        <translation>Cambiar la forma de las opciones</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Change a choice</source>
        <translation>Cambiar una opción</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Reorder choices</source>
        <translation>Reordenar las opciones</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Put the cursor in a screen&apos;s group.</source>
        <translation>Pon el cursor en el grupo de una pantalla.</translation>
    </message>
    <message>
        <source>[%1] has no choices. Pick a form to start a list.</source>
        <translation>[%1] no tiene opciones. Elige una forma para empezar una lista.</translation>
    </message>
    <message>
        <source>A script has a part in this. Change it in the text.</source>
        <translation>En esto interviene un script. Cámbialo en el texto.</translation>
    </message>
    <message>
        <source>The game lists every style of the game that is played.</source>
        <translation>El juego muestra todos los estilos del tipo de juego en uso.</translation>
    </message>
</context>
<context>
    <name>footwork::theme::FilmExport</name>
    <message>
        <source>Wait for %1, or cancel it, before the next export.</source>
        <translation>Espera a %1, o cancélalo, antes de la siguiente exportación.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Exportando %1</translation>
    </message>
    <message>
        <source>Export the Animation</source>
        <translation>Exportar la animación</translation>
    </message>
    <message>
        <source>GIF (%1)</source>
        <translation>GIF (%1)</translation>
    </message>
    <message>
        <source>MP4 video (%1)</source>
        <translation>Video MP4 (%1)</translation>
    </message>
    <message>
        <source>WebM video (%1)</source>
        <translation>Video WebM (%1)</translation>
    </message>
    <message>
        <source>Numbered PNG frames (%1)</source>
        <translation>Frames PNG numerados (%1)</translation>
    </message>
    <message>
        <source>Replace the frames of that name?</source>
        <translation>¿Reemplazar los frames con ese nombre?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Se exportó a %1</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>No se exportó nada. %1</translation>
    </message>
    <message>
        <source>Export This Frame</source>
        <translation>Exportar este frame</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Focus</name>
    <message>
        <source>Override %1</source>
        <translation>Redefinir %1</translation>
    </message>
</context>
<context>
    <name>footwork::theme::GamePanel</name>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>From the file&apos;s name</source>
        <translation>Según el nombre del archivo</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Gesture</name>
    <message>
        <source>Finish the line first: the picture is still that of the last good text.</source>
        <translation>Termina primero la línea: la imagen sigue siendo la del último texto válido.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricInspector</name>
    <message>
        <source>Value in force</source>
        <translation>Valor vigente</translation>
    </message>
    <message>
        <source>Choose a metric in the text or the outline to see where its value comes from.</source>
        <translation>Elige una métrica en el texto o en el esquema para ver de dónde viene su valor.</translation>
    </message>
    <message>
        <source>From [%1] of this theme, line %2.</source>
        <translation>De [%1] de este tema, línea %2.</translation>
    </message>
    <message>
        <source>From [%1] of the theme “%2”, %3 line %4.</source>
        <translation>De [%1] del tema «%2», %3, línea %4.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>value</comment>
        <translation>Vacío</translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricsView</name>
    <message>
        <source>Metrics</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>Change a colour</source>
        <translation>Cambiar un color</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Outline</name>
    <message>
        <source>No group or metric has such a name.</source>
        <translation>Ningún grupo ni métrica tiene ese nombre.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Go to a group or metric</source>
        <translation>Ir a un grupo o una métrica</translation>
    </message>
    <message>
        <source>Go to… (%1)</source>
        <translation>Ir a… (%1)</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeDocument</name>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Type on line %1</source>
        <translation>Escribir en la línea %1</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir a UTF-8</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeEditor</name>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>No theme</source>
        <translation>Sin tema</translation>
    </message>
    <message>
        <source>%1 of %2 s</source>
        <translation>%1 de %2 s</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Game State</source>
        <translation>Estado del juego</translation>
    </message>
    <message>
        <source>C&amp;onvert to UTF-8</source>
        <translation>Conver&amp;tir a UTF-8</translation>
    </message>
    <message>
        <source>This file is part of %1. A change here affects every theme that falls back on it.</source>
        <translation>Este archivo es parte de %1. Un cambio aquí afecta a todos los temas que recurren a él.</translation>
    </message>
</context>
<context>
    <name>footwork::theme::TweenTimeline</name>
    <message>
        <source>Tween timeline</source>
        <translation>Línea de tiempo de tweens</translation>
    </message>
    <message>
        <source>Each actor gets a track here.</source>
        <translation>Aquí cada actor tiene una pista.</translation>
    </message>
    <message>
        <source>Drag the end to retime this step. Right-click to change its curve.</source>
        <translation>Arrastra el extremo para cambiar la duración de este paso. Haz clic derecho para cambiar su curva.</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Retime %1</source>
        <translation>Cambiar la duración de %1</translation>
    </message>
</context>
</TS>
