#include "core/demo/tile.h"

#include <numbers>

namespace footwork::demo {
namespace {

// The game's 1/√2, 1/√5 and 2/√5. The first is one bit below √0.5, and real runs depend on that.
constexpr double diagonalPart = 1 / std::numbers::sqrt2;
constexpr double smallPart = 0.4472135954999579;
constexpr double largePart = 0.8944271909999159;

constexpr Tile slope(Shape shape, Vec facing)
{
    const auto faced = [&](Vec a, Vec b, Vec normal) {
        const auto mirror = [&](Vec v) { return Vec{v.x * facing.x, v.y * facing.y}; };
        return Tile{shape, facing, mirror(a), mirror(b), mirror(normal)};
    };
    switch (shape) {
    case Shape::ThinGentle:
        return faced({-12, 0}, {12, -12}, {smallPart, largePart});
    case Shape::ThickGentle:
        return faced({-12, 12}, {12, 0}, {smallPart, largePart});
    case Shape::ThinSteep:
        return faced({-12, 12}, {0, -12}, {largePart, smallPart});
    case Shape::ThickSteep:
        return faced({0, 12}, {12, -12}, {largePart, smallPart});
    default:
        return faced({-12, 12}, {12, -12}, {diagonalPart, diagonalPart});
    }
}

constexpr std::array<Tile, tileCount> makeTiles()
{
    std::array<Tile, tileCount> tiles{Tile{}, Tile{Shape::Full}};
    std::size_t number = 2;
    for (const Shape shape : {Shape::Diagonal, Shape::Bowl, Shape::Dome, Shape::ThinGentle, Shape::ThickGentle,
                              Shape::ThinSteep, Shape::ThickSteep}) {
        for (const Vec facing : {Vec{1, -1}, Vec{-1, -1}, Vec{-1, 1}, Vec{1, 1}}) {
            tiles[number++] = slope(shape, facing);
        }
    }
    for (const Vec facing : {Vec{0, -1}, Vec{-1, 0}, Vec{0, 1}, Vec{1, 0}}) {
        tiles[number++] = {Shape::Half, facing, across(facing) * 12, across(facing) * -12, facing};
    }
    return tiles;
}

} // namespace

constexpr std::array<Tile, tileCount> tileKinds = makeTiles();

std::vector<Vec> outlineOf(const Tile& tile, int arcSegments)
{
    const Vec corner = tile.facing * -12;
    switch (tile.shape) {
    case Shape::Empty:
        return {};
    case Shape::Full:
        return {{-12, -12}, {12, -12}, {12, 12}, {-12, 12}};
    case Shape::Half:
        return {tile.a + corner, tile.a, tile.b, tile.b + corner};
    case Shape::ThickGentle:
        return {corner, tile.a, tile.b, {tile.b.x, corner.y}};
    case Shape::ThickSteep:
        return {corner, {corner.x, tile.a.y}, tile.a, tile.b};
    case Shape::Bowl:
    case Shape::Dome: {
        const Vec centre = tile.shape == Shape::Dome ? corner : corner * -1;
        std::vector<Vec> points{corner};
        for (int index = 0; index <= arcSegments; ++index) {
            const double angle = std::numbers::pi / 2 * index / arcSegments;
            points.push_back(centre + (tile.a - centre) * std::cos(angle) + (tile.b - centre) * std::sin(angle));
        }
        return points;
    }
    default:
        return {corner, tile.a, tile.b};
    }
}

Tiles::Tiles()
{
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            set({column, row}, column % (columns - 1) == 0 || row % (rows - 1) == 0 ? 1 : 0);
        }
    }
}

bool Tile::covers(Vec point, Vec centre) const
{
    switch (shape) {
    case Shape::Empty:
        return false;
    case Shape::Full:
        return true;
    case Shape::Half:
    case Shape::Diagonal:
        return dot(point - centre, normal) <= 0;
    case Shape::ThickGentle:
    case Shape::ThinSteep:
        return dot(point - (centre + a), normal) <= 0;
    case Shape::ThinGentle:
    case Shape::ThickSteep:
        return dot(point - (centre + b), normal) <= 0;
    case Shape::Bowl:
        return squared(centre + facing * 12 - point) >= 576;
    case Shape::Dome:
        return squared(point - (centre - facing * 12)) <= 576;
    }
    return false;
}

} // namespace footwork::demo
