#pragma once

#include "core/chart/pack/pack_ini.h"
#include "core/progress.h"

// Which files of a folder are the songs of a pack.
namespace footwork {

/// One song in several formats: files of one name in one folder. The one that the game loads is first.
using Twins = QStringList;

struct PackListing {
    std::vector<Twins> songs;
    std::vector<Diagnostic> problems;
};

/// By name. Simfiles in a folder inside a song's own are backups or parts of scripts, and are left out.
PackListing listPack(const QString& folder, const Progress& progress);

/// Whether the folder has a Pack.ini, or a simfile within two levels of folders.
bool looksLikePack(const QString& folder);

/// The simfile of the song after (1) or before (-1) this one in its pack, wrapping round. Empty if there is no other.
QString neighbouringSong(const QString& simfile, int direction);

/// The problems of a Pack.ini's text, and whether its banner is there. They name the file.
std::vector<Diagnostic> checkPackIni(const PackIni& ini, const QString& path);

/// The picture that a Pack.ini names, as it is spelt on disk; empty when there is none.
QString packBannerOf(const PackIni& ini, const QString& folder);

} // namespace footwork
