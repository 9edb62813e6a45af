#pragma once

#include "core/chart/sync_convention.h"
#include "core/text/diagnostic.h"

namespace footwork {

/// A key of the `[Group]` section.
struct PackKey {
    QString name;
    QString label;
    QString help;
};

/// The keys that an author fills in. The game also needs `Version`.
std::span<const PackKey> packKeys();

constexpr const char* syncOffsetKey = "SyncOffset";

/// The text of a Pack.ini, from which ITGmania takes a pack's titles, banner and sync convention.
class PackIni {
public:
    /// No bytes stand for no file.
    explicit PackIni(std::string bytes = {}) : m_bytes(std::move(bytes)) {}

    const std::string& bytes() const { return m_bytes; }
    /// As written, and trimmed.
    QString value(const QString& key) const;
    /// Empty when the game takes none from this file, and goes by the player's preference.
    std::optional<SyncConvention> sync() const;

    /// Changes one value and no other byte, but adds the Version without which the game ignores the file.
    /// Throws a Failure for a value that the game would not read back.
    void setValue(const QString& key, const QString& value);

    /// Where the game will not read what the text seems to say. They name no file.
    std::vector<Diagnostic> problems() const;

    friend bool operator==(const PackIni&, const PackIni&) = default;

private:
    std::string m_bytes;
};

/// In whatever letter case the folder has it. The file need not exist.
QString packIniPath(const QString& packFolder);
/// Throws a Failure.
PackIni readPackIni(const QString& path);
/// Empty when the folder has none. Throws a Failure when it cannot be read.
PackIni loadPackIni(const QString& packFolder);

/// The folder above the song's.
QString packFolderOf(const QString& simfile);
/// What the Pack.ini of the simfile's pack says, if there is one that can be read.
std::optional<SyncConvention> packSyncOf(const QString& simfile);

} // namespace footwork
