#pragma once

#include "core/theme/assets/bitmap_font.h"

#include <QCache>

#include <memory>
#include <mutex>

namespace footwork::theme {

/// Tells one state of a file or folder from another. Empty if it does not exist.
QString stampOf(const QString& path);

struct Script;

/// Lua source, and the bytecode that Footwork's own Lua made of it.
struct CompiledScript {
    std::shared_ptr<const Script> script;
    std::string bytecode;
};

/// What is slow to read and stays the same from one scene to the next. It is bounded, reads a file again once that has
/// changed, and may be used from any thread.
class AssetCache {
public:
    /// `core` cannot read pictures. Without a sizer, every picture is taken to be of one size.
    explicit AssetCache(PictureSizer sizer = {});

    /// Empty if the picture cannot be used.
    QSize sizeOf(const QString& picture);
    /// Throws a Failure, as `loadBitmapFont` does.
    std::shared_ptr<const BitmapFont> font(const QString& path, const ThemeFiles& files);
    /// Null unless the last one kept under that name has this source.
    std::shared_ptr<const CompiledScript> compiled(const QString& name, std::string_view source);
    void keep(const QString& name, CompiledScript compiled);

private:
    struct Font {
        std::shared_ptr<const BitmapFont> font;
        QStringList stamps; ///< Of its files.
    };

    PictureSizer m_sizer;
    std::recursive_mutex m_mutex;
    QCache<QString, QSize> m_sizes;                                   ///< By path and stamp.
    QCache<QString, Font> m_fonts;                                    ///< By path and themes. The cost is in glyphs.
    QCache<QString, std::shared_ptr<const CompiledScript>> m_scripts; ///< The cost is in bytes of source.
};

} // namespace footwork::theme
