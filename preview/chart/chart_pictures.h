#pragma once

#include "core/chart/song.h"

#include <QImage>

// Whole charts as pictures to share. Drawing their text needs a QGuiApplication.
namespace footwork {

constexpr int mostMeasuresOnSheet = 512;

/// The measures that the rows touch, in strips from left to right. Throws a Failure past mostMeasuresOnSheet.
QImage drawChartSheet(const Song& song, std::size_t chart, Range<Row> rows, bool showsFeet);

QImage drawDensityPicture(const Song& song, std::size_t chart, QSize size);

} // namespace footwork
