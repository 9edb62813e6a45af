#include "preview/chart/note_colours.h"

#include "core/text/text.h"

namespace footwork {

QColor bodyColourOf(NoteType type)
{
    return type == NoteType::Roll ? 0xe08a2e : 0x35b46a;
}

std::span<const NotePalette> notePalettes()
{
    // Authors read rhythm from the hues that they know. The third set is Okabe and Ito's, with white and violet added.
    static const std::array<NotePalette, 3> palettes{{
        {Text::tr("&Yellow 16ths, as in ArrowVortex"),
         {0xf5322d, 0x2a6df0, 0xa22be0, 0xf7e92b, 0xe0268a, 0xf7941d, 0x69e7f5, 0x1fc62f, 0x8f8f8f, 0x8f8f8f}},
        {Text::tr("&Green 16ths, as in SMEditor"),
         {0xe74827, 0x3d89f7, 0xaa2df4, 0x82e247, 0xd82eab, 0xeaa138, 0xef8ceb, 0x6be88e, 0x828282, 0x828282}},
        {Text::tr("&Without Red and Green"),
         {0xd55e00, 0x0072b2, 0xcc79a7, 0xf0e442, 0xf2f2f2, 0x56b4e9, 0xe69f00, 0x785ef0, 0x777777, 0x777777}},
    }};
    return palettes;
}

const NotePalette& notePalette(int index)
{
    const auto palettes = notePalettes();
    return palettes[index > 0 && index < std::ssize(palettes) ? static_cast<std::size_t>(index) : 0];
}

} // namespace footwork
