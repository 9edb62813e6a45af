#pragma once

#include "editor/cli/command.h"

#include <QSize>

namespace footwork {

/// From `--size`.
QSize chosenSize(const QCommandLineParser& options);

void renderChart(const QStringList& arguments, const QCommandLineParser& options);
void renderLevel(const QStringList& arguments, const QCommandLineParser& options);
void renderTheme(const QStringList& arguments, const QCommandLineParser& options);

} // namespace footwork
