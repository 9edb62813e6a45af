#pragma once

#include "core/demo/run.h"

class QCommandLineParser;

namespace footwork {

/// The level of FILE that `--record` names, with its demo if it has one. Throws a Failure.
std::pair<demo::Level, demo::Inputs> chosenLevel(const QString& path, const QCommandLineParser& options);

} // namespace footwork
