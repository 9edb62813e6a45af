#include "editor/shell/appearance.h"

#include "editor/shell/flat_style.h"
#include "editor/shell/icons.h"
#include "editor/shell/settings.h"

#include <QApplication>
#include <QLabel>
#include <QTextDocument>
#include <QToolTip>

namespace footwork {
namespace {

struct Scheme {
    QColor window, base, button, line, text, accent, selection;
};

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette(scheme.button, scheme.window);
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, mixed(scheme.base, scheme.window, 0.5F));
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::Link, scheme.accent);
    palette.setColor(QPalette::Highlight, scheme.selection);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, mixed(scheme.text, scheme.window, 0.36F));
    palette.setColor(QPalette::ToolTipBase, scheme.button);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, mixed(scheme.text, scheme.window, 0.6F));
    }
    return palette;
}

void applyScheme(bool isLight)
{
    const Scheme dark{0x22252c, 0x15171c, 0x30343e, 0x3a3f4a, 0xe2e5ea, 0x5ea8ff, 0x2a5ea3};
    const Scheme light{0xeceef2, 0xffffff, 0xf8f9fb, 0xc5cad3, 0x1d2128, 0x1667d0, 0x2f7be0};
    if (const QPalette palette = paletteOf(isLight ? light : dark);
        palette.base() != QApplication::palette().base() || palette.link() != QApplication::palette().link()) {
        QApplication::setPalette(palette);
        QToolTip::setPalette(palette);
    }
}

} // namespace

void followAppearance(const Settings& settings)
{
    QApplication::setStyle(new FlatStyle);
    QApplication::setWindowIcon(icon("footwork"));
    const auto apply = [&settings] { applyScheme(settings.get(settings::lightScheme)); };
    QObject::connect(&settings, &Settings::changed, &settings, apply);
    apply();
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = scaledFont(label->font(), scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QFont scaledFont(QFont font, double scale)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    return font;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace footwork
