#include "core/chart/pack/pack_ini.h"

#include "core/chart/edits/refusal.h"
#include "core/text/bounds.h"
#include "core/text/ini.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/text/views.h"

#include <QDir>

namespace footwork {
namespace {

constexpr IniSyntax syntax = IniSyntax::Sm5;
constexpr std::string_view groupName = "Group";
constexpr const char* versionKey = "Version";

struct KeyLine {
    std::string name;
    std::string value;
    std::string_view text;
};

/// The entries of `[Group]`, in file order.
std::vector<KeyLine> keyLinesOf(std::string_view text)
{
    std::deque<std::string> joinedLines;
    std::vector<KeyLine> lines;
    for (bool isInGroup = false; const IniLine& line : iniLines(text, syntax, joinedLines)) {
        if (const std::optional<std::string_view> header = iniHeader(line.text)) {
            isInGroup = header == groupName;
        } else if (const auto entry = iniEntry(line.text, syntax); entry && isInGroup && line.isEnded) {
            lines.push_back({std::string(entry->name), std::string(trim(entry->value)), slice(text, line.span)});
        }
    }
    return lines;
}

/// The last line of that key, which is the one that counts.
std::optional<KeyLine> lineOf(std::string_view text, const QString& key)
{
    const std::vector<KeyLine> lines = keyLinesOf(text);
    const auto found = std::ranges::find(std::views::reverse(lines), key.toStdString(), &KeyLine::name);
    return found == lines.rend() ? std::nullopt : std::optional(*found);
}

Splice setting(std::string_view text, const QString& key, const std::string& value)
{
    if (const std::optional<KeyLine> line = lineOf(text, key)) {
        return {spanOf(trim(line->text.substr(line->text.find('=') + 1)), text), value};
    }
    return addingToIni(text, syntax, groupName, key.toStdString() + '=' + value);
}

std::string asUtf8(const std::string& bytes)
{
    const Encoding encoding = Encoding::of(bytes);
    return encoding.isUtf8() ? bytes : encoding.decode(bytes).toStdString();
}

void checkHeaders(std::string_view text, ProblemLog& log)
{
    std::deque<std::string> joinedLines;
    const std::string meant = '[' + std::string(groupName) + ']';
    for (const IniLine& line : iniLines(text, syntax, joinedLines)) {
        const QByteArray written = QByteArray::fromStdString(std::string(line.text)).simplified().replace(" ", "");
        if (line.text != meant && written.compare(meant.c_str(), Qt::CaseInsensitive) == 0) {
            log.add(Severity::Warning, "pack-key-ignored", slice(text, line.span),
                    Text::tr("The game reads only a section that is spelled exactly [Group]."),
                    log.replacing(slice(text, line.span), meant, Text::tr("Correct the spelling")));
        }
    }
}

void checkKeyNames(std::string_view text, ProblemLog& log)
{
    QStringList known{versionKey};
    std::ranges::transform(packKeys(), std::back_inserter(known), &PackKey::name);
    for (const KeyLine& line : keyLinesOf(text)) {
        const QString name = QString::fromStdString(line.name);
        if (const QString meant = known.filter(name, Qt::CaseInsensitive).value(0);
            meant.size() == name.size() && !known.contains(name) && !name.isEmpty()) {
            const std::string_view written = trim(line.text.substr(0, line.text.find('=')));
            log.add(Severity::Warning, "pack-key-ignored", written,
                    Text::tr("The game ignores “%1”: it is spelled %2.").arg(name, meant),
                    log.replacing(written, meant.toStdString(), Text::tr("Correct the spelling")));
        }
    }
}

void checkSync(std::string_view text, ProblemLog& log)
{
    const std::optional<KeyLine> line = lineOf(text, syncOffsetKey);
    if (!line || line->value.empty()) {
        return;
    }
    const QString written = QString::fromStdString(line->value);
    const std::optional<SyncConvention> meant = syncConventionNamed(written);
    if (meant && nameOf(*meant) == written) {
        return;
    }
    std::optional<Fix> fix;
    if (meant) {
        fix = {Text::tr("Correct the spelling"), {setting(text, syncOffsetKey, nameOf(*meant).toStdString())}};
    }
    log.add(Severity::Warning, "pack-key-ignored", line->text,
            Text::tr("The game ignores the sync “%1”: it must be NULL or ITG, in capitals.").arg(written), fix);
}

} // namespace

std::span<const PackKey> packKeys()
{
    static const std::vector<PackKey> keys{
        {"DisplayTitle", Text::tr("Title"), Text::tr("Without one the game shows the folder’s name.")},
        {"TranslitTitle", Text::tr("Latin title"), Text::tr("In Latin letters, for players who choose them.")},
        {"SortTitle", Text::tr("Sort title"), Text::tr("Sorts the pack in place of the folder’s name.")},
        {"Series", Text::tr("Series"), Text::tr("The same for packs that belong together.")},
        {"Year", Text::tr("Year"), Text::tr("When the pack was released.")},
        {"Banner", Text::tr("Banner"),
         Text::tr("A picture in the pack’s folder. Without one the game takes the first.")},
        {syncOffsetKey, Text::tr("Sync"),
         Text::tr("NULL if the steps lie on the sound, ITG if 9 ms before it. Changing this moves no song.")},
    };
    return keys;
}

QString PackIni::value(const QString& key) const
{
    // The game finds its lines in the bytes, whatever they stand for.
    const Encoding encoding = Encoding::of(m_bytes);
    const bool keepsAscii = encoding.keepsAscii();
    const std::string text = keepsAscii ? m_bytes : asUtf8(m_bytes);
    const std::optional<KeyLine> line = lineOf(text, key);
    return line ? (keepsAscii ? encoding : Encoding()).decode(line->value) : QString();
}

std::optional<SyncConvention> PackIni::sync() const
{
    const QString name = value(syncOffsetKey);
    const std::optional<KeyLine> version = lineOf(m_bytes, versionKey);
    return version && !version->value.empty() && name == name.toUpper() ? syncConventionNamed(name) : std::nullopt;
}

void PackIni::setValue(const QString& key, const QString& value)
{
    QString wanted = value.trimmed();
    if (key == syncOffsetKey && !wanted.isEmpty()) {
        if (!syncConventionNamed(wanted)) {
            throw refusal(Text::tr("The sync must be NULL or ITG."));
        }
        wanted = wanted.toUpper();
    } else if (key == "Year" && !wanted.isEmpty() && wanted.toInt() < 1) {
        throw refusal(Text::tr("The year must be a whole number, such as 2005."));
    }
    if (wanted == this->value(key)) {
        return;
    }
    const Encoding encoding = Encoding::of(m_bytes);
    const auto unreadable = [&] {
        return refusal(
            Text::tr("The game cannot read a file in %1. Convert it to UTF-8 first.").arg(QString(encoding.name())));
    };
    if (!encoding.keepsAscii()) {
        throw unreadable();
    }
    std::string text = m_bytes;
    if (this->value(versionKey).isEmpty()) {
        text = applySplices(text, {setting(text, versionKey, "1")});
    }
    const std::string encoded = encoding.encode(wanted);
    text = applySplices(text, {setting(text, key, encoded)});
    if (const std::optional<KeyLine> line = lineOf(text, key); !line || line->value != encoded) {
        throw refusal(Text::tr("A value in Pack.ini cannot hold a line break or end in a backslash."));
    }
    // The new bytes can make the file look to be in another encoding.
    if (PackIni(text).value(key) != wanted) {
        throw unreadable();
    }
    m_bytes = std::move(text);
}

std::vector<Diagnostic> PackIni::problems() const
{
    ProblemLog log(m_bytes);
    const Encoding encoding = Encoding::of(m_bytes);
    if (!encoding.isUtf8()) {
        log.add(encoding.keepsAscii() ? Severity::Warning : Severity::Error, "not-utf8", m_bytes,
                Text::tr("The file is in %1, and the game reads only UTF-8.").arg(QString(encoding.name())),
                log.replacing(m_bytes, asUtf8(m_bytes), Text::tr("Convert to UTF-8")));
    }
    if (const std::string mended = withLineFeeds(m_bytes); mended != m_bytes && encoding.keepsAscii()) {
        log.add(Severity::Warning, "cr-line-ends", m_bytes,
                Text::tr("The lines end in a lone carriage return, which the game does not take for a line’s end."),
                log.replacing(m_bytes, mended, Text::tr("Use ordinary line ends")));
    }
    checkHeaders(m_bytes, log);
    checkKeyNames(m_bytes, log);
    checkSync(m_bytes, log);
    if (const std::vector<KeyLine> lines = keyLinesOf(m_bytes); !lines.empty() && value(versionKey).isEmpty()) {
        log.add(Severity::Warning, "pack-no-version", lines.front().text,
                Text::tr("The game ignores a Pack.ini that has no Version."),
                Fix{Text::tr("Add Version=1"), {setting(m_bytes, versionKey, "1")}});
    }
    std::vector<Diagnostic> problems = log.finish();
    if (problems.empty() && keyLinesOf(m_bytes).empty() && contains(m_bytes, "=")) {
        log.add(Severity::Warning, "pack-key-ignored", m_bytes,
                Text::tr("The game finds no keys: each needs a line of its own, after the line [Group]."));
        return log.finish();
    }
    return problems;
}

QString packIniPath(const QString& packFolder)
{
    const QDir folder(packFolder);
    const QString usual = "Pack.ini";
    return folder.filePath(folder.exists(usual) ? usual : folder.entryList({usual}, QDir::Files).value(0, usual));
}

PackIni readPackIni(const QString& path)
{
    return PackIni(readFileUpTo(path, 1));
}

PackIni loadPackIni(const QString& packFolder)
{
    const QString path = packIniPath(packFolder);
    return QFileInfo::exists(path) ? readPackIni(path) : PackIni();
}

QString packFolderOf(const QString& simfile)
{
    return QFileInfo(QFileInfo(simfile).absolutePath()).absolutePath();
}

std::optional<SyncConvention> packSyncOf(const QString& simfile)
{
    try {
        return loadPackIni(packFolderOf(simfile)).sync();
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace footwork
