#include "editor/demo/building/palette.h"

#include "core/demo/edits/object_settings.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "preview/demo/colours.h"
#include "preview/demo/geometry.h"
#include "preview/demo/sprites.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>

namespace footwork::demo {
namespace {

constexpr int swatchSide = 28;
constexpr int swatchesPerRow = 9;
/// After the empty and the full tile, the numbers come in fours of one shape.
constexpr int firstShaped = 2;

struct Entry {
    Placement object;
    /// The ninja and a plain door have none.
    std::optional<Sprite> sprite;
};

constexpr std::array<Entry, 18> entries{{
    {{ObjectType::Ninja}},
    {{ObjectType::Exit}, Sprite::ExitOpen},
    {{ObjectType::Gold}, Sprite::Gold},
    {{ObjectType::BounceBlock}, Sprite::BounceBlock},
    {{ObjectType::LaunchPad, {0, 0, 0, -1}}, Sprite::LaunchPad},
    {{ObjectType::OneWay, {0, 0, 3}}, Sprite::OneWay},
    {{ObjectType::Door}},
    {{ObjectType::Door, {0, 0, 0, 0, 0, 0, 1}}, Sprite::LockSwitch},
    {{ObjectType::Door, {0, 0, 0, 1}}, Sprite::TrapSwitch},
    {{ObjectType::Mine}, Sprite::Mine},
    {{ObjectType::Thwump, {0, 0, 1}}, Sprite::Thwump},
    {{ObjectType::FloorGuard, {0, 0, 1}}, Sprite::FloorGuard},
    {{ObjectType::GaussTurret}, Sprite::Turret},
    {{ObjectType::RocketLauncher}, Sprite::Launcher},
    {{ObjectType::Drone, {0, 0, 2, 0, 0, 0}}, Sprite::ZapDrone},
    {{ObjectType::Drone, {0, 0, 2, 1, 0, 0}}, Sprite::Seeker},
    {{ObjectType::Drone, {0, 0, 2, 0, 1, 0}}, Sprite::LaserDrone},
    {{ObjectType::Drone, {0, 0, 2, 0, 2, 0}}, Sprite::ChaingunDrone},
}};

std::size_t entryOf(const Placement& stamp)
{
    const auto nameIn = [](const Entry& entry) { return nameOf(entry.object); };
    return static_cast<std::size_t>(std::ranges::find(entries, nameOf(stamp), nameIn) - entries.begin());
}

/// A button that shows a piece of a level, in the level's own colours.
class Swatch : public QAbstractButton {
public:
    Swatch(const QString& name, std::function<void(QPainter&)> paint) : m_paint(std::move(paint))
    {
        setToolTip(name);
        setAccessibleName(name);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(swatchSide, swatchSide);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRgb idle = underMouse() ? colours::steel : colours::air;
        painter.setPen(QPen(QColor(isChecked() ? colours::path : idle), 2));
        painter.setBrush(QColor(colours::air));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
        painter.translate(QRectF(rect()).center());
        m_paint(painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

void paintTile(QPainter& painter, int tile)
{
    painter.scale(0.75, 0.75);
    painter.translate(-pointOf(Cell().centre()));
    painter.setPen(QColor(colours::tile));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(0, 0, cellSize, cellSize);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours::steel));
    painter.drawPolygon(polygonOf(tileKinds.at(static_cast<std::size_t>(tile)), {}));
}

void paintEntry(QPainter& painter, const Entry& entry)
{
    const ObjectType type = entry.object.type;
    if (type == ObjectType::Ninja) {
        icon("ninja", colours::ninja).paint(&painter, -9, -9, 18, 18);
    } else if (type == ObjectType::Door) {
        const QRgb switched = entry.sprite == Sprite::LockSwitch ? colours::lock : colours::trap;
        painter.fillRect(entry.sprite ? 5 : -1, -9, 3, 18, QColor(entry.sprite ? switched : colours::steel));
        painter.translate(-3, 0);
    } else if (type == ObjectType::LaunchPad || type == ObjectType::OneWay) {
        painter.translate(0, type == ObjectType::OneWay ? 8 : 3);
        painter.rotate(-90);
    }
    if (entry.sprite) {
        const bool isSmall = type == ObjectType::Gold || type == ObjectType::Mine || type == ObjectType::Door;
        painter.scale(isSmall ? 1.1 : 0.8, isSmall ? 1.1 : 0.8);
        paintSprite(painter, *entry.sprite);
    }
}

QString nameOfTile(int tile)
{
    const QStringList shapes{Palette::tr("Empty"),
                             Palette::tr("Full"),
                             Palette::tr("Diagonal"),
                             Palette::tr("Bowl"),
                             Palette::tr("Dome"),
                             Palette::tr("Thin gentle slope"),
                             Palette::tr("Thick gentle slope"),
                             Palette::tr("Thin steep slope"),
                             Palette::tr("Thick steep slope"),
                             Palette::tr("Half")};
    return shapes.at(static_cast<int>(tileKinds.at(static_cast<std::size_t>(tile)).shape));
}

/// As a column and a row. Four tiles of one shape are laid out as the corners of the block that they make.
QPoint placeOf(int tile)
{
    if (tile < firstShaped) {
        return {0, 1 - tile};
    }
    constexpr std::array<QPoint, 4> corners{{{1, 0}, {0, 0}, {0, 1}, {1, 1}}};
    const int shape = (tile - firstShaped) / 4;
    return QPoint(1 + shape % 4 * 2, shape / 4 * 2) + corners.at(static_cast<std::size_t>(tile - firstShaped) % 4);
}

} // namespace

Palette::Palette(Workbench& bench)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(spacing::medium, 0, spacing::medium, 0);
    grid->setSpacing(1);
    const auto add = [&](Swatch* swatch, QPoint place, const auto& choose, const auto& isChosen) {
        const auto follow = [swatch, isChosen] { swatch->setChecked(isChosen()); };
        connect(swatch, &Swatch::clicked, this, choose);
        connect(&bench, &Workbench::changed, swatch, follow);
        follow();
        grid->addWidget(swatch, place.y(), place.x());
    };
    for (int tile = 0; tile < tileCount; ++tile) {
        auto* swatch = new Swatch(nameOfTile(tile), [tile](QPainter& painter) { paintTile(painter, tile); });
        swatch->setObjectName(QString("tile.%1").arg(tile));
        add(
            swatch, placeOf(tile), [&bench, tile] { bench.setTile(tile); },
            [&bench, tile] { return bench.tool() == Tool::Tiles && bench.tile() == tile; });
    }
    constexpr int gapRow = 4;
    grid->setRowMinimumHeight(gapRow, spacing::medium);
    for (int index = 0; const Entry& entry : entries) {
        const QString name = nameOf(entry.object);
        auto* swatch = new Swatch(name, [&entry](QPainter& painter) { paintEntry(painter, entry); });
        swatch->setObjectName(name);
        add(
            swatch, {index % swatchesPerRow, gapRow + 1 + index / swatchesPerRow},
            [&bench, &entry] { bench.setStamp(entry.object); },
            [&bench, name] { return bench.tool() == Tool::Objects && nameOf(bench.stamp()) == name; });
        ++index;
    }
}

void stepThroughPalette(Workbench& bench, int steps)
{
    if (bench.tool() == Tool::Objects) {
        const auto count = static_cast<int>(entries.size());
        const int index = (static_cast<int>(entryOf(bench.stamp())) + steps + count) % count;
        bench.setStamp(entries.at(static_cast<std::size_t>(index)).object);
        return;
    }
    // The full tile stands between the last shape and the first. The others keep the way that they face.
    constexpr int stops = (tileCount - firstShaped) / 4 + 1;
    const int tile = std::max(bench.tile(), 1);
    const int stop = ((tile + 2) / 4 + steps + stops) % stops;
    bench.setTile(stop == 0 ? 1 : 4 * stop - 2 + std::max(tile - firstShaped, 0) % 4);
}

} // namespace footwork::demo
