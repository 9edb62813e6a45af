#include "core/text/diagnostic.h"
#include "core/text/encoding.h"
#include "core/theme/assets/text_layout.h"
#include "preview/picture_file.h"
#include "preview/theme/actor_art.h"
#include "preview/theme/passes.h"

namespace footwork::theme {
namespace {

constexpr qsizetype sheetBudget = qsizetype{128} << 20;

class TextArt : public ActorArt {
public:
    TextArt(QString text, BitmapFont font) : m_text(std::move(text)), m_font(std::move(font)) {}

    QSizeF size() const override { return layOutText(m_font, m_text, {}, 0).size; }
    Pose fitted(const Pose& pose) const override { return fittedTo(pose, layoutOf(pose).size); }

    void draw(DrawList& list, const Pose& unfitted, double opacity) const override
    {
        const TextLayout layout = layoutOf(unfitted);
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
        for (const auto& [glyph, box] : layout.glyphs) {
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
    TextLayout layoutOf(const Pose& pose) const
    {
        const std::optional<std::string>& set = pose.look.text.text;
        return layOutText(m_font, set ? Encoding::of(*set).decode(*set) : m_text, pose.look.text, pose.look.align.x());
    }

    static Pose fittedTo(Pose pose, QSizeF size)
    {
        pose.look.size = size.expandedTo({1, 1});
        if (pose.look.text.maxWidth > 0) {
            pose.look.baseZoom[0] = std::min(1.0, pose.look.text.maxWidth / pose.look.size.width());
        }
        if (pose.look.text.maxHeight > 0) {
            pose.look.baseZoom[1] = std::min(1.0, pose.look.text.maxHeight / pose.look.size.height());
        }
        return pose;
    }

    /// A sheet is read when a glyph first needs it. One that cannot be read leaves its glyphs blank.
    void addPatch(std::vector<Patch>& patches, const QRectF& area, const QRectF& source, const QString& sheet,
                  const CornerColours& colours) const
    {
        if (!m_sheets.contains(sheet)) {
            try {
                m_sheets[sheet] = m_sheetBytes < sheetBudget ? readPicture(sheet) : QImage();
                m_sheetBytes += m_sheets[sheet].sizeInBytes();
            } catch (const Failure&) {
                m_sheets.insert(sheet, {});
            }
        }
        if (const QImage& picture = m_sheets[sheet]; !picture.isNull()) {
            patches.push_back({area, source, picture, colours});
        }
    }

    QString m_text;
    BitmapFont m_font;
    mutable QHash<QString, QImage> m_sheets;
    mutable qsizetype m_sheetBytes = 0;
};

} // namespace

SharedArt textArt(const QString& text, const QString& fontPath, const ThemeFiles& files)
{
    return std::make_shared<TextArt>(text, loadBitmapFont(fontPath, files, pictureSize));
}

} // namespace footwork::theme
