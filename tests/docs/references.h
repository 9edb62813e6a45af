#pragma once

#include <QStringList>

#include <vector>

// The parts of the manual that are made from the code's own tables.
namespace footwork {

/// The Markdown between `<!-- begin NAME -->` and `<!-- end -->`.
struct Block {
    QString name;
    QString text;
};

/// The page with these blocks' text. One that it lacks is added after the notes on the one before.
/// Throws a Failure when the page has a block that is not among them.
QString withBlocks(QString page, const std::vector<Block>& blocks);

std::vector<Block> segmentBlocks();
std::vector<Block> demoStringBlocks();
std::vector<Block> commandBlocks();
/// Opens a window with a document of each kind.
std::vector<Block> keyBlocks();

} // namespace footwork
