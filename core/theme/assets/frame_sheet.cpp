#include "core/theme/assets/frame_sheet.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace footwork::theme {
namespace {

const QRegularExpression& gridHint()
{
    static const QRegularExpression hint(R"( ([1-9]\d{0,3})x([1-9]\d{0,3})(?= |\.|$))",
                                         QRegularExpression::CaseInsensitiveOption);
    return hint;
}

} // namespace

FrameSheet::FrameSheet(const QString& path, QSize pixels, Dialect dialect) : size(pixels)
{
    static const QRegularExpression resolutionHint(R"(\([^)]*\bres ([1-9]\d{0,4})x([1-9]\d{0,4})[^)]*\))");
    QString name = QFileInfo(path).fileName().toLower();
    if (const QRegularExpressionMatch resolution = resolutionHint.match(name); resolution.hasMatch()) {
        size = QSizeF(resolution.captured(1).toInt(), resolution.captured(2).toInt());
    }
    if (dialect == Dialect::Sm5 && name.contains("doubleres")) {
        size = QSizeF(std::max(std::floor(size.width() / 2), 1.0), std::max(std::floor(size.height() / 2), 1.0));
    }
    if (const QRegularExpressionMatch grid = gridHint().match(name.remove(resolutionHint)); grid.hasMatch()) {
        columns = grid.captured(1).toInt();
        rows = grid.captured(2).toInt();
    }
}

QRectF FrameSheet::frameRect(int frame) const
{
    const auto [row, column] = std::div(std::clamp(frame, 0, frameCount() - 1), columns);
    return {1.0 * column / columns, 1.0 * row / rows, 1.0 / columns, 1.0 / rows};
}

QString nameWithoutHints(const QString& path)
{
    static const QRegularExpression bracketed(R"( *(\([^)]*\)|\[[^\]]*\]))");
    return QFileInfo(path).completeBaseName().remove(bracketed).remove(gridHint()).trimmed();
}

} // namespace footwork::theme
