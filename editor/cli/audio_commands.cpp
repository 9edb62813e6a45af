#include "editor/cli/audio_commands.h"

#include "core/text/text.h"

namespace footwork {

std::vector<Command> audioCommands(Command::Run tempo)
{
    return {
        {"audio",
         "tempo",
         Text::tr("Detects the BPM and offset of a sound, and prints the candidates as JSON, best first."),
         {"FILE"},
         {{"changes", Text::tr("Follow a changing tempo, and print the offset and the BPM changes.")},
          {"from", Text::tr("Where to start listening. Without it, at the start."), "SECONDS"},
          {"to", Text::tr("Where to stop listening. Without it, at the end."), "SECONDS"}},
         "song.ogg --from 30 --to 90",
         std::move(tempo)},
    };
}

} // namespace footwork
