#pragma once

#include "core/theme/commands/stage.h"

#include <QCommandLineParser>

// The options that the theme commands share. Each throws a Failure for a bad value.
namespace footwork::theme {

std::optional<Dialect> chosenDialect(const QCommandLineParser& options);
/// From `--at`, in seconds.
std::vector<double> chosenTimes(const QCommandLineParser& options);
/// From `--dialect` and `--define`.
Stage stageFor(const std::string& commands, const QCommandLineParser& options);

} // namespace footwork::theme
