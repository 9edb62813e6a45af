#pragma once

#include "editor/shell/editor.h"

namespace footwork {

/// `chart` for a ChartEditor. Its keys and layout are stored under it, and its page of the manual is named after it.
inline QString kindOf(const Editor& editor)
{
    return QString(editor.metaObject()->className()).section("::", -1).remove("Editor").toLower();
}

} // namespace footwork
