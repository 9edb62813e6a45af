#pragma once

#include <QStringList>

// What the games take for a picture or a movie, in a song and in a theme alike. They go by the name alone.
namespace footwork {

const QStringList& pictureSuffixes();
const QStringList& movieSuffixes();

bool isPictureName(QStringView name);
bool isMovieName(QStringView name);

} // namespace footwork
