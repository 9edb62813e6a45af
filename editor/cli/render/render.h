#pragma once

#include "editor/cli/command.h"

#include <QGuiApplication>
#include <QSize>

namespace footwork {

/// Text can be drawn while one lives, with no display.
class Fonts {
public:
    Fonts()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        m_application.emplace(m_argumentCount, nullptr);
    }

private:
    int m_argumentCount = 0;
    std::optional<QGuiApplication> m_application;
};

/// From `--size`.
QSize chosenSize(const QCommandLineParser& options);

void renderChart(const QStringList& arguments, const QCommandLineParser& options);
void renderLevel(const QStringList& arguments, const QCommandLineParser& options);
void renderTheme(const QStringList& arguments, const QCommandLineParser& options);

} // namespace footwork
