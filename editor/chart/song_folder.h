#pragma once

#include "editor/shell/document.h"

class QWidget;

// The files beside a simfile: its music, pictures and movies.
namespace footwork {

QString folderOf(const Document& document);

/// Asks for a file, and offers to copy one from elsewhere. Returns its name from the song's folder, or nothing.
QString chooseSongFile(QWidget* parent, const Document& document, const QString& filter);

/// Takes a folder too. Returns the copy's name, or nothing after saying why. Never replaces a file.
QString copyIntoFolder(QWidget* parent, const QString& path, const QString& folder);

const QStringList& audioSuffixes();
QString audioFilter();
QString pictureFilter();

} // namespace footwork
