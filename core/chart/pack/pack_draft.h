#pragma once

#include "core/chart/pack/pack.h"

#include <QHash>

namespace footwork {

/// A pack's unsaved edits: each changed file as it was read, and as it is now.
struct PackDraft {
    struct Texts {
        QByteArray saved;
        QByteArray current;
    };

    /// By their paths within the pack, and compressed as a SongVersion's are.
    QHash<QString, Texts> songs;
    Texts ini;
};

std::string writePackDraft(const Pack& pack);
PackDraft readPackDraft(std::string_view bytes);

/// The pack with those of the draft's songs whose files have gone, as they were before their edits.
Pack withSongsOf(const PackDraft& draft, Pack pack, const CheckContext& context);

} // namespace footwork
