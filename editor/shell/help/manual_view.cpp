#include "editor/shell/help/manual_view.h"

#include "editor/shell/appearance.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace footwork {
namespace {

constexpr int pictureWidth = 760;

/// "Sync a new song" is linked to as #sync-a-new-song.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression marks(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(marks).replace(' ', '-');
}

void styleBlock(const QTextBlock& block, const QPalette& palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(spacing::large);
        format.setBottomMargin(spacing::medium);
        QTextCharFormat target;
        target.setAnchor(true);
        target.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(target);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.alternateBase());
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(palette.mid());
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(spacing::small);
    format.setTopMargin(spacing::medium);
    format.setBottomMargin(spacing::medium);
    table.setFormat(format);
}

QString htmlOf(const QString& markdown, const QWidget& view)
{
    QTextDocument page;
    page.setDefaultFont(view.font());
    page.setMarkdown(markdown);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleBlock(block, view.palette());
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, view.palette());
        }
    }
    return page.toHtml();
}

/// The browser itself would scale it without smoothing.
QImage fitted(QImage picture, double pixelRatio)
{
    if (picture.width() > pictureWidth) {
        picture = picture.scaledToWidth(qRound(pictureWidth * pixelRatio), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(pixelRatio);
    }
    return picture;
}

} // namespace

ManualView::ManualView()
{
    setOpenExternalLinks(true);
    setFrameShape(NoFrame);
    setFont(scaledFont(font(), 1.1));
    document()->setDocumentMargin(spacing::large);
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    const QByteArray bytes = QTextBrowser::loadResource(type, name).toByteArray();
    if (type == QTextDocument::ImageResource) {
        return fitted(QImage::fromData(bytes), devicePixelRatioF());
    }
    const QString text = QString::fromUtf8(bytes);
    return name.path().endsWith(".md") ? htmlOf(text, *this) : Qt::convertFromPlainText(text);
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(name, QTextDocument::HtmlResource);
}

} // namespace footwork
