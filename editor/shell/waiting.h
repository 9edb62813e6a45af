#pragma once

#include "core/progress.h"

#include <QString>

#include <functional>

class QWidget;

namespace footwork {

/// Runs a job that nothing may overtake, such as a save, off the GUI thread, and returns when it ends. Input waits
/// meanwhile; a long job shows its progress and can be cancelled. What the job throws comes out of here.
void waitFor(QWidget* parent, const QString& text, const std::function<void(Progress&)>& job);

} // namespace footwork
