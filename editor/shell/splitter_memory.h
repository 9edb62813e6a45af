#pragma once

#include "editor/shell/settings.h"

#include <QSplitter>

namespace footwork {

/// Gives a splitter that has its parts the sizes that the user last dragged one of this name to.
inline void rememberSizes(QSplitter& splitter, const QString& name, Settings& settings)
{
    const QByteArray key = "splitters/" + name.toUtf8();
    splitter.setObjectName(name);
    splitter.restoreState(settings.get(Setting{key.constData(), QByteArray()}));
    QObject::connect(&splitter, &QSplitter::splitterMoved, &settings, [&splitter, &settings, key] {
        settings.set({key.constData(), QByteArray()}, splitter.saveState());
    });
}

} // namespace footwork
