#include "core/theme/assets/asset_cache.h"

#include "core/theme/commands/script.h"

#include <QDateTime>

namespace footwork::theme {
namespace {

constexpr qsizetype mostSizes = 20'000;
constexpr qsizetype mostGlyphs = 400'000;
constexpr qsizetype mostScriptBytes = qsizetype{8} << 20;

QStringList stampsOf(QStringList paths)
{
    std::ranges::transform(paths, paths.begin(), stampOf);
    return paths;
}

} // namespace

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists()
               ? QString::number(file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch()) + ' ' +
                     QString::number(file.lastModified().toMSecsSinceEpoch()) + ' ' + QString::number(file.size())
               : QString();
}

AssetCache::AssetCache(PictureSizer sizer)
    : m_sizer(std::move(sizer)), m_sizes(mostSizes), m_fonts(mostGlyphs), m_scripts(mostScriptBytes)
{
}

QSize AssetCache::sizeOf(const QString& picture)
{
    if (!m_sizer) {
        return {256, 256};
    }
    const std::scoped_lock lock(m_mutex);
    const QString key = picture + '\n' + stampOf(picture);
    if (!m_sizes.contains(key)) {
        m_sizes.insert(key, new QSize(m_sizer(picture)));
    }
    return *m_sizes[key];
}

std::shared_ptr<const BitmapFont> AssetCache::font(const QString& path, const ThemeFiles& files)
{
    const std::scoped_lock lock(m_mutex);
    const QString key = (QStringList{path, dialectId(files.dialect())} + files.folders()).join('\n');
    if (const Font* known = m_fonts[key]; known && known->stamps == stampsOf(known->font->files)) {
        return known->font;
    }
    auto font = std::make_shared<const BitmapFont>(
        loadBitmapFont(path, files, [this](const QString& sheet) { return sizeOf(sheet); }));
    m_fonts.insert(key, new Font{font, stampsOf(font->files)}, font->glyphs.size());
    return font;
}

std::shared_ptr<const CompiledScript> AssetCache::compiled(const QString& name, std::string_view source)
{
    const std::scoped_lock lock(m_mutex);
    const auto* known = m_scripts[name];
    return known && std::string_view((*known)->script->text).substr(1) == source ? *known : nullptr;
}

void AssetCache::keep(const QString& name, CompiledScript compiled)
{
    const auto cost = static_cast<qsizetype>(compiled.script->text.size());
    const std::scoped_lock lock(m_mutex);
    m_scripts.insert(name, new std::shared_ptr(std::make_shared<const CompiledScript>(std::move(compiled))), cost);
}

} // namespace footwork::theme
