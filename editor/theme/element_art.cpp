#include "editor/theme/element_art.h"

#include "core/theme/assets/art_finder.h"
#include "preview/picture_file.h"

namespace footwork::theme {

ElementArt loadElementArt(const Theme& theme, const Element& element, const QString& label, const ArtChoice& choice)
{
    AssetCache cache(pictureSize);
    ArtPointer art = ArtFinder(&theme, theme.dialect(), cache).element(element, label, choice);
    try {
        return {artOf(*art, readPicture), art->kind == Art::Kind::Text, art->note};
    } catch (const Failure& failure) {
        art = ArtFinder::box(label, failure.diagnostic().message);
        return {artOf(*art, readPicture), false, art->note};
    }
}

} // namespace footwork::theme
