#pragma once

#include "preview/colour_mixing.h"

#include <QPalette>

class QLabel;

namespace footwork {

class Settings;

/// The one scale of margins and gaps, in pixels.
namespace spacing {
constexpr int small = 4;
constexpr int medium = 8;
constexpr int large = 16;
} // namespace spacing

/// Gives the application its style, and keeps its colours in step with the setting.
void followAppearance(const Settings& settings);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {});
/// Quiet, wrapped text that explains something.
QLabel* hintLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {}, double scale = 1);

QFont scaledFont(QFont font, double scale);

/// Text for a tool tip, which would otherwise be taken for markup.
QString plainToolTip(const QString& text);

} // namespace footwork
