#include "core/theme/assets/bitmap_font.h"

#include "core/text/diagnostic.h"
#include "core/text/media_names.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/theme/checks/file_form.h"

#include <QDir>
#include <QMap>
#include <QSet>

namespace footwork::theme {
namespace {

constexpr int mostFonts = 64;
constexpr int mostPages = 64;
constexpr int mostGlyphs = 200'000;

struct FontFiles {
    QString ini;
    QMap<QString, QString> sheets; ///< By the name of the page.
};

FontFiles filesOfFont(const QString& path)
{
    const QString name = nameWithoutHints(path);
    const QDir folder = QFileInfo(path).dir();
    FontFiles files{path.endsWith(".ini", Qt::CaseInsensitive) ? path : QString(), {}};
    // No links, which could lead out of the theme.
    for (const QString& entry : folder.entryList(QDir::Files | QDir::NoSymLinks)) {
        if (!entry.startsWith(name, Qt::CaseInsensitive) || nameWithoutHints(entry).size() != name.size()) {
            continue;
        }
        if (isPictureName(entry) && files.sheets.size() < mostPages) {
            const QString page = entry.section(u'[', 1).section(u']', 0, 0);
            files.sheets.insert(page.isEmpty() ? "main" : page, folder.filePath(entry));
        } else if (files.ini.isEmpty() && entry.endsWith(".ini", Qt::CaseInsensitive)) {
            files.ini = folder.filePath(entry);
        }
    }
    return files;
}

std::string_view valueOf(const MetricsFile& ini, std::string_view group, std::string_view key)
{
    const Metric* found = ini.find(group, key);
    if (!found && group == "main") {
        found = ini.find("Char Widths", key);
    }
    return found ? found->value : std::string_view();
}

class FontLoader {
public:
    FontLoader(const ThemeFiles& files, const PictureSizer& sizeOf) : m_files(&files), m_sizeOf(&sizeOf) {}

    /// Lays a font over `font`. False if it had no sheet to add.
    bool overlay(BitmapFont& font, const QString& path)
    {
        if (path.isEmpty() || m_open.contains(path) || ++m_count > mostFonts) {
            return false;
        }
        const FontFiles files = filesOfFont(path);
        const MetricsFile ini(files.ini.isEmpty() ? std::string() : readThemeFile(files.ini, 1), m_files->dialect());
        font.files += QStringList{QFileInfo(path).path(), path} + files.sheets.values();
        bool hasSheet = false;
        m_open.insert(path);
        for (const QString& name : QString::fromUtf8(valueOf(ini, "main", "import")).split(u',', Qt::SkipEmptyParts)) {
            hasSheet |= m_count < mostFonts && overlay(font, m_files->findNamed(AssetKind::Font, name.trimmed()).path);
        }
        m_open.remove(path);
        hasSheet |= overlayPages(font, ini, files.sheets);
        if (readInteger(valueOf(ini, ini.dialect() == Dialect::Sm5 ? "common" : "main", "CapitalsOnly")) != 0) {
            for (char16_t letter = u'A'; letter <= u'Z'; ++letter) {
                if (const QString capital{QChar(letter)}; font.glyphs.contains(capital)) {
                    font.glyphs.insert(capital.toLower(), font.glyphs.value(capital));
                }
            }
        }
        return hasSheet;
    }

private:
    bool overlayPages(BitmapFont& font, const MetricsFile& ini, const QMap<QString, QString>& sheets)
    {
        bool hasSheet = false;
        for (const auto& [name, sheet] : sheets.asKeyValueRange()) {
            const QSize pixels = name.endsWith("-stroke") ? QSize() : (*m_sizeOf)(sheet);
            if (pixels.isEmpty()) {
                continue;
            }
            const QString stroke = ini.dialect() == Dialect::Sm5 ? sheets.value(name + "-stroke") : QString();
            const FontPage page = readFontPage(ini, name, FrameSheet(sheet, pixels, ini.dialect()), sheet, stroke);
            m_glyphCount += page.glyphs.size();
            if (m_glyphCount > mostGlyphs) {
                throw Failure("too-large", Text::tr("A font may have at most %1 glyphs.").arg(mostGlyphs), sheet);
            }
            font.glyphs.insert(page.glyphs);
            // The main page sets the lines, or else the first.
            if (!hasSheet || name == "main") {
                font.height = page.height;
                font.lineSpacing = page.lineSpacing;
            }
            hasSheet = true;
        }
        return hasSheet;
    }

    const ThemeFiles* m_files;
    const PictureSizer* m_sizeOf;
    QSet<QString> m_open; ///< The fonts whose imports are being read.
    int m_count = 0;
    qsizetype m_glyphCount = 0;
};

} // namespace

const Glyph* BitmapFont::glyphFor(const QString& character) const
{
    const auto glyph = glyphs.find(glyphs.contains(character) ? character : "default");
    return glyph == glyphs.end() ? nullptr : &*glyph;
}

BitmapFont loadBitmapFont(const QString& path, const ThemeFiles& files, const PictureSizer& sizeOf)
{
    BitmapFont font;
    FontLoader(files, sizeOf).overlay(font, files.find(AssetKind::Font, "Common", "default").path);
    if (!FontLoader(files, sizeOf).overlay(font, path)) {
        throw Failure("no-picture", Text::tr("The font “%1” has no picture of its glyphs.").arg(nameWithoutHints(path)),
                      path);
    }
    font.files.removeDuplicates();
    return font;
}

} // namespace footwork::theme
