#include "preview/chart/field_art.h"

#include <ranges>

namespace footwork {
namespace {

/// From the middle of the screen.
constexpr double receptorOffset = 144;

class FieldSketch {
public:
    FieldSketch(DrawList& list, const FieldLook& look, NoteArt& art) : m_list(list), m_look(look), m_art(art) {}

    void addPicture(const NoteLook& look, std::size_t column, double distance)
    {
        const int pixels = std::clamp(qRound(arrowSize * m_look.pixelsPerUnit), 8, 256);
        const QPointF corner = pointOf(column, distance) - QPointF(arrowSize, arrowSize) / 2;
        m_list.add({m_art.picture(look, pixels, 1)}, quadOf({corner, QSizeF(arrowSize, arrowSize)}, Qt::white));
    }

    void addBody(const NoteField::Placed& hold, std::size_t column)
    {
        const auto inView = [](double distance) {
            return std::clamp(distance, NoteField::drawDistance.begin, NoteField::drawDistance.end);
        };
        const auto addBar = [&](double from, double to, double width, const QColor& colour) {
            const QPointF half(width / 2, 0);
            m_list.add({}, quadOf({pointOf(column, inView(from)) - half, pointOf(column, inView(to)) + half}, colour));
        };
        const QColor colour = bodyColourOf(hold.note->type);
        const QColor edge = mixed(colour, Qt::white, 0.6F);
        addBar(hold.head, hold.tail, 38, edge);
        addBar(hold.head, hold.tail, 32, colour);
        addBar(hold.tail - 0.05, hold.tail + 0.05, 46, edge);
        if (hold.note->type == NoteType::Roll) {
            constexpr double pitch = 0.25;
            const double first = inView(std::min(hold.head, hold.tail));
            const double phase = pitch - std::fmod(first - hold.tail, pitch);
            const auto ribs = static_cast<int>((inView(std::max(hold.head, hold.tail)) - first - phase) / pitch);
            for (int rib = 0; rib < ribs; ++rib) {
                const double top = first + phase + rib * pitch;
                addBar(top, top + pitch * 0.4, 32, mixed(colour, Qt::black, 0.35F));
            }
        }
    }

private:
    QPointF pointOf(std::size_t column, double distance) const
    {
        const double across = static_cast<double>(column) + 0.5 - static_cast<double>(m_look.type.columns) / 2;
        const double down = distance * arrowSize - receptorOffset;
        return {m_look.screen.width() / 2 + across * arrowSize,
                m_look.screen.height() / 2 + (m_look.isReversed ? -down : down)};
    }

    DrawList& m_list;
    const FieldLook& m_look;
    NoteArt& m_art;
};

} // namespace

void drawField(DrawList& list, const NoteField& field, const NoteGrid& notes, const FieldLook& look, NoteArt& art)
{
    FieldSketch sketch(list, look, art);
    const double pixel = 1 / (arrowSize * look.pixelsPerUnit);
    for (std::size_t column = 0; column < notes.size(); ++column) {
        sketch.addPicture(NoteLook::ofReceptor(look.type, column, Qt::white), column, 0);
        std::vector<NoteField::Placed> visible = field.visibleOf(notes[column]);
        // The first of a stack covers the rest.
        const auto covers = [&](const NoteField::Placed& top, const NoteField::Placed& other) {
            return std::abs(top.head - other.head) + std::abs(top.tail - other.tail) < pixel;
        };
        visible.erase(std::ranges::unique(visible, covers).begin(), visible.end());
        for (const NoteField::Placed& placed : std::views::reverse(visible)) {
            const Note& note = *placed.note;
            if (hasTail(note.type)) {
                sketch.addBody(placed, column);
            }
            if (NoteField::drawDistance.contains(placed.head)) {
                sketch.addPicture(NoteLook::of(note, look.type, column, look.palette.colourOf(note.row)), column,
                                  placed.head);
            }
        }
    }
}

} // namespace footwork
