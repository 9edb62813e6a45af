#pragma once

#include "core/chart/clipboard/clip.h"

// The text that ArrowVortex and SMEditor put on the clipboard: `ArrowVortex:notes:` or `ArrowVortex:tempo:`, then
// little-endian records in Ascii85.
namespace footwork {

enum class ClipDialect {
    /// 1.0.1 and later, which end each note with its snap, and count a time signature's upper number in rows.
    ArrowVortex,
    /// Does neither. ArrowVortex before 1.0.1 writes its notes this way too.
    Smeditor,
};

/// The clip's notes without keysounds, or else its timing segments. Empty when it has neither.
QString writeClipText(const Clip& clip, PasteUnit unit, ClipDialect dialect);

/// Takes either dialect. Empty for other text; throws a refusal for such text that is damaged.
Clip readClipText(const QString& text);

} // namespace footwork
