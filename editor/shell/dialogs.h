#pragma once

#include "core/text/diagnostic.h"

class QWidget;

namespace footwork {

/// With a button for the remedy, if there is one. True when the user takes that.
bool showFailure(QWidget* parent, const QString& headline, const Diagnostic& cause, const QString& remedy = {});

/// Asks with a button for each answer, and Cancel. Returns the answer's index; the first is the default.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& details, const QStringList& answers);

/// Asks where to write a file, and adds the suffix to a name that has none. Empty when the user gives up.
QString chooseSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& suffix);

} // namespace footwork
