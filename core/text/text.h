#pragma once

#include <QCoreApplication>

namespace footwork {

/// The translation context of messages that belong to no class: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(footwork::Text)
};

} // namespace footwork
