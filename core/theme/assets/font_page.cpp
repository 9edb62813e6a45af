#include "core/theme/assets/font_page.h"

#include "core/text/encoding.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

#include <numeric>

namespace footwork::theme {
namespace {

constexpr int mostFrames = 65'536;
constexpr int largestMeasure = 10'000;

QString characterOf(char32_t code)
{
    return QString::fromUcs4(&code, 1);
}

/// The characters from `first` to `last` of a named set, at most `count` of them.
QStringList charactersIn(const QString& set, int first, int last, int count)
{
    const QHash<QString, std::pair<int, int>> blocks{{"unicode", {0, 0x110000}},
                                                     {"ascii", {0, 128}},
                                                     {"iso-8859-1", {0, 256}},
                                                     {"basic-japanese", {0x3000, 256}},
                                                     {"korean-jamo", {0x1100, 256}}};
    QStringList characters;
    if (const auto block = blocks.find(set); block != blocks.end()) {
        for (int i = first; i <= last && i < block->second && characters.size() < count; ++i) {
            characters += characterOf(block->first + i);
        }
        return characters;
    }
    if (set == "numbers") {
        characters = charactersOf("0123456789%. :x");
    } else if (set == "cp1252" || set == "iso-8859-2") {
        std::string bytes(256, '\0');
        std::iota(bytes.begin(), bytes.end(), '\0');
        characters = charactersOf(Encoding(set == "cp1252" ? "windows-1252" : "ISO-8859-2").decode(bytes));
    }
    return characters.mid(first, std::max(std::min(last - first + 1, count), 0));
}

/// What `[common]` and then the page's own group say. The engine reads these keys in any case.
class PageSettings {
public:
    PageSettings(const MetricsFile& ini, const QString& name, const FrameSheet& grid) : m_grid(grid)
    {
        for (const QString& group : {QString("common"), QString(name == "main" ? "Char Widths" : "common"), name}) {
            for (const Metric* setting : ini.metricsOf(group.toStdString())) {
                read(QString::fromUtf8(setting->name).trimmed(), setting->value);
            }
        }
        if (m_frames.isEmpty()) {
            mapByFrameCount(ini.dialect());
        }
    }

    const QHash<QString, int>& frames() const { return m_frames; }
    double number(const QString& key, double otherwise) const { return m_numbers.value(key, otherwise); }
    int whole(const QString& key, double otherwise) const { return static_cast<int>(number(key, otherwise)); }

private:
    void read(const QString& key, std::string_view value)
    {
        constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
        static const QRegularExpression line(R"(^line +(\d{1,4})$)", anyCase);
        static const QRegularExpression code(R"(^map +U\+([0-9A-F]{1,6})$)", anyCase);
        static const QRegularExpression range(R"(^range +([\w-]+)(?: ?#([0-9A-F]{1,6})-([0-9A-F]{1,6}))?$)", anyCase);
        if (const auto row = line.match(key); row.hasMatch()) {
            map(charactersOf(QString::fromUtf8(value)).mid(0, m_grid.columns),
                row.captured(1).toInt() * m_grid.columns);
        } else if (const auto point = code.match(key); point.hasMatch()) {
            map({characterOf(point.captured(1).toUInt(nullptr, 16))}, readInteger(value));
        } else if (key.startsWith("map ", Qt::CaseInsensitive)) {
            const QString name = key.mid(4);
            map({charactersOf(name).size() == 1 ? name : name.toLower()}, readInteger(value));
        } else if (const auto set = range.match(key); set.hasMatch()) {
            const int last = set.captured(3).isEmpty() ? mostFrames : set.captured(3).toInt(nullptr, 16);
            mapSet(set.captured(1).toLower(), set.captured(2).toInt(nullptr, 16), last, readInteger(value));
        } else {
            m_numbers[key.toLower()] = std::clamp<double>(readNumber(value), -largestMeasure, largestMeasure);
        }
    }

    void mapByFrameCount(Dialect dialect)
    {
        const int count = m_grid.frameCount();
        if (count == 128 || count == 256) {
            mapSet(count == 128 ? "ascii" : "cp1252", 0, count, 0);
        } else if (count == 15 || (count == 16 && dialect == Dialect::Sm5)) {
            mapSet("numbers", 0, count, 0);
        }
    }

    void mapSet(const QString& set, int first, int last, int frame)
    {
        map(charactersIn(set, first, last, std::min(m_grid.frameCount(), m_budget)), frame);
    }

    void map(const QStringList& characters, int frame)
    {
        m_budget -= static_cast<int>(std::min<qsizetype>(characters.size(), m_budget));
        for (const QString& character : characters) {
            if (frame >= 0 && frame < m_grid.frameCount()) {
                m_frames[character] = frame++;
            }
        }
    }

    FrameSheet m_grid;
    QHash<QString, int> m_frames;
    QHash<QString, double> m_numbers;
    int m_budget = mostFrames; ///< How many more characters ranges may map.
};

} // namespace

FontPage readFontPage(const MetricsFile& ini, const QString& name, const FrameSheet& grid, const QString& sheet,
                      const QString& strokeSheet)
{
    const PageSettings settings(ini, name, grid);
    const int cellWidth = static_cast<int>(grid.frameSize().width());
    const int cellHeight = static_cast<int>(grid.frameSize().height());
    FontPage page;
    page.lineSpacing = settings.whole("linespacing", cellHeight);
    const int baseline = settings.whole("baseline", (cellHeight + page.lineSpacing) / 2.0);
    page.height = baseline - settings.whole("top", (cellHeight - page.lineSpacing) / 2.0);

    // The engine adds a pixel on each side, and makes the left even.
    const int extraLeft = (settings.whole("drawextrapixelsleft", 0) + 2) / 2 * 2;
    const int extraRight = settings.whole("drawextrapixelsright", 0) + 1;
    const int usualWidth = settings.whole("defaultwidth", cellWidth);
    const int added = settings.whole("addtoallwidths", 0);
    const double scale = settings.number("scaleallwidthsby", 1);
    const int extraAdvance = settings.whole("advanceextrapixels", 1);
    for (const auto& [character, frame] : settings.frames().asKeyValueRange()) {
        const int width = qRound((settings.whole(QString::number(frame), usualWidth) + added) * scale);
        // Centred on whole pixels: an odd remainder widens the glyph.
        const int margin = (cellWidth - width) / 2;
        const int left = std::min(extraLeft, margin);
        const int drawnWidth = cellWidth - 2 * margin + left + std::min(extraRight, margin);
        const QRectF cell = grid.frameRect(frame);
        const QRectF source(cell.left() + (margin - left) / grid.size.width(), cell.top(),
                            drawnWidth / grid.size.width(), cell.height());
        page.glyphs.insert(character, {sheet, strokeSheet, source, QRectF(-left, -baseline, drawnWidth, cellHeight),
                                       width + extraAdvance});
    }
    return page;
}

QStringList charactersOf(const QString& text)
{
    QStringList characters;
    for (const char32_t code : text.toUcs4()) {
        characters += characterOf(code);
    }
    return characters;
}

} // namespace footwork::theme
