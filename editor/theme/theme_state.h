#pragma once

#include "editor/theme/choice_list.h"
#include "editor/theme/gesture.h"

namespace footwork::theme {

/// What the views and commands of one theme editor share.
struct ThemeState {
    ThemeState(std::unique_ptr<ThemeDocument> opened, Transport& transport, Settings& preferences, ThemeMemory& kept)
        : ownedDocument(std::move(opened)),
          document(*ownedDocument),
          settings(preferences),
          memory(kept),
          focus(document),
          choices(document, focus),
          playhead(transport, settings),
          rehearsal(document, focus, playhead, settings, memory),
          selection(document, focus, rehearsal, settings),
          gesture(document, focus, rehearsal, selection, playhead)
    {
    }

    std::unique_ptr<ThemeDocument> ownedDocument;
    ThemeDocument& document;
    Settings& settings;
    ThemeMemory& memory;
    Focus focus;
    ChoiceList choices;
    Playhead playhead;
    Rehearsal rehearsal;
    Selection selection;
    Gesture gesture;
};

} // namespace footwork::theme
