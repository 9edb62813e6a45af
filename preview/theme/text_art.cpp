#include "core/text/diagnostic.h"
#include "core/theme/assets/art_finder.h"
#include "core/theme/assets/text_layout.h"
#include "preview/theme/actor_art.h"
#include "preview/theme/passes.h"

#include <span>

namespace footwork::theme {
namespace {

constexpr qsizetype sheetBudget = qsizetype{128} << 20;

/// Cropping takes whole glyphs from the start and the end. Before StepMania 5 it does nothing.
std::span<const PlacedGlyph> uncropped(std::span<const PlacedGlyph> glyphs, const Pose& pose)
{
    const auto countOf = [&](double share) {
        const double held = share > 0 && pose.dialect == Dialect::Sm5 ? std::min(share, 1.0) : 0;
        return static_cast<std::size_t>(std::lround(held * static_cast<double>(glyphs.size())));
    };
    const std::size_t end = glyphs.size() - countOf(pose.state.crop[2]);
    return glyphs.first(end).subspan(std::min(countOf(pose.state.crop[0]), end));
}

class TextArt : public ActorArt {
public:
    TextArt(Art art, PictureReader read) : m_art(std::move(art)), m_read(std::move(read)) {}

    QSizeF size() const override { return m_art.size; }
    Pose fitted(const Pose& pose) const override { return fittedTo(pose, layoutOf(pose.look).size); }

    void prepare(const Look& look) const override
    {
        for (const PlacedGlyph& placed : layoutOf(look).glyphs) {
            sheetAt(placed.glyph->sheet);
            if (look.text.strokeColour[alpha] > 0 && !placed.glyph->strokeSheet.isEmpty()) {
                sheetAt(placed.glyph->strokeSheet);
            }
        }
    }

    void draw(DrawList& list, const Pose& unfitted, double opacity) const override
    {
        const TextLayout& layout = layoutOf(unfitted.look);
        const Pose pose = fittedTo(unfitted, layout.size);
        Rgba strokeColour = pose.look.text.strokeColour;
        strokeColour[alpha] *= pose.state.diffuse[0][alpha];

        // The games start text on a whole unit, which keeps it sharp.
        const QPointF anchor(pose.look.align.x() * layout.size.width(), pose.look.align.y() * layout.size.height());
        const QTransform toActor =
            QTransform::fromScale(1 / pose.look.size.width(), 1 / pose.look.size.height())
                .translate(anchor.x() - std::rint(anchor.x()), anchor.y() - std::rint(anchor.y()));
        std::vector<Patch> faces;
        std::vector<Patch> strokes;
        for (const auto& [glyph, box] : uncropped(layout.glyphs, pose)) {
            addPatch(faces, toActor.mapRect(box), glyph->source, glyph->sheet, pose.state.diffuse);
            if (strokeColour[alpha] > 0 && !glyph->strokeSheet.isEmpty()) {
                addPatch(strokes, toActor.mapRect(box), glyph->source, glyph->strokeSheet, allCorners(strokeColour));
            }
        }
        const Passes passes(list, pose, opacity);
        std::ranges::for_each(faces, std::bind_front(&Passes::shadow, &passes));
        std::ranges::for_each(strokes, std::bind_front(&Passes::diffuse, &passes));
        std::ranges::for_each(faces, std::bind_front(&Passes::diffuse, &passes));
        std::ranges::for_each(faces, std::bind_front(&Passes::glow, &passes));
    }

private:
    /// The last layout is kept, since text seldom changes from one frame to the next.
    const TextLayout& layoutOf(const Look& look) const
    {
        if (const std::pair wanted(look.text, look.align.x()); wanted != m_laidOut) {
            m_layout = layOutText(*m_art.font, wordsOf(m_art, look.text), look.text, look.align.x());
            m_laidOut = wanted;
        }
        return m_layout;
    }

    /// A sheet is read when a glyph first needs it. One that cannot be read leaves its glyphs blank.
    const QImage& sheetAt(const QString& path) const
    {
        if (!m_sheets.contains(path)) {
            try {
                m_sheets[path] = m_sheetBytes < sheetBudget ? m_read(path) : QImage();
                m_sheetBytes += m_sheets[path].sizeInBytes();
            } catch (const Failure&) {
                m_sheets.insert(path, {});
            }
        }
        return m_sheets[path];
    }

    void addPatch(std::vector<Patch>& patches, const QRectF& area, const QRectF& source, const QString& sheet,
                  const CornerColours& colours) const
    {
        if (const QImage& picture = sheetAt(sheet); !picture.isNull()) {
            patches.push_back({area, source, picture, colours});
        }
    }

    Art m_art;
    PictureReader m_read;
    mutable std::optional<std::pair<TextLook, double>> m_laidOut;
    mutable TextLayout m_layout;
    mutable QHash<QString, QImage> m_sheets;
    mutable qsizetype m_sheetBytes = 0;
};

} // namespace

Pose fittedTo(Pose pose, QSizeF size)
{
    pose.look.fitText(size.expandedTo({1, 1}));
    return pose;
}

SharedArt textArt(const Art& art, PictureReader read)
{
    return std::make_shared<TextArt>(art, std::move(read));
}

} // namespace footwork::theme
