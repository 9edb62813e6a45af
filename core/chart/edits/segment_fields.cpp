#include "core/chart/edits/segment_fields.h"

#include "core/chart/edits/refusal.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace footwork {
namespace {

using enum SegmentKind;

/// What the game assumes for the fields that a background change leaves out.
QString standardText(SegmentKind kind, qsizetype field)
{
    return infoOf(kind).standard.texts.value(field);
}

void checkColour(const QString& text)
{
    static const QRegularExpression colour(R"(^(|#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?|[0-9.]+(\^[0-9.]+){2,3})$)");
    if (!colour.match(text).hasMatch()) {
        throw refusal(Text::tr("“%1” is not a colour. Write #RRGGBBAA, or r^g^b^a from 0 to 1.").arg(text));
    }
}

Segment withText(Segment segment, SegmentKind kind, std::size_t field, QString text)
{
    const FieldInfo& info = infoOf(kind).fields.at(field);
    if (text == fieldText(segment, kind, field)) {
        return segment;
    }
    if (info.type == FieldType::Real) {
        text = QString::fromStdString(formatNumber(typedNumber(text, info.name), 3));
    } else if (info.type == FieldType::Colour) {
        checkColour(text);
    }
    const auto index = static_cast<qsizetype>(field);
    while (segment.texts.size() <= index) {
        segment.texts.push_back(standardText(kind, segment.texts.size()));
    }
    segment.texts[index] = text;
    return segment;
}

} // namespace

QString fieldText(const Segment& segment, SegmentKind kind, std::size_t field)
{
    const auto index = static_cast<qsizetype>(field);
    return infoOf(kind).isTextual() ? segment.texts.value(index, standardText(kind, index))
                                    : QString::fromStdString(formatNumber(segment.numbers.at(field)));
}

Segment withField(Segment segment, SegmentKind kind, std::size_t field, const QString& text)
{
    if (infoOf(kind).isTextual()) {
        return withText(std::move(segment), kind, field, text.trimmed());
    }
    const FieldInfo& info = infoOf(kind).fields.at(field);
    const double value = typedNumber(text, info.name);
    if (info.type != FieldType::Real && value != std::trunc(value)) {
        throw refusal(Text::tr("%1 must be a whole number.").arg(info.name));
    }
    segment.numbers.at(field) = value;
    return segment;
}

QString summaryOf(const Segment& segment, SegmentKind kind)
{
    const auto text = [&](std::size_t field) { return fieldText(segment, kind, field); };
    const auto [first, second, third] = segment.numbers;
    switch (kind) {
    case Stop:
    case Delay:
        return text(0) + 's';
    case Warp:
    case Fake:
        return text(0) + 'b';
    case TimeSignature:
        return text(0) + '/' + text(1);
    case Combo:
        return first == second ? text(0) + 'x' : text(0) + "x " + text(1) + 'x';
    case Speed:
        return text(0) + 'x' + (second == 0 ? QString() : ' ' + text(1) + (third == 0 ? 'b' : 's'));
    case Scroll:
        return text(0) + 'x';
    default:
        return text(0);
    }
}

Segment withSummary(Segment segment, SegmentKind kind, const QString& text)
{
    if (text.trimmed() == summaryOf(segment, kind)) {
        return segment;
    }
    const KindInfo& info = infoOf(kind);
    if (info.isTextual()) {
        return withField(std::move(segment), kind, 0, text);
    }
    static const QRegularExpression separators(QString::fromUtf8(R"((?:\s|/|=|x|×)+)"));
    QStringList values = text.toLower().split(separators, Qt::SkipEmptyParts);
    const QString last = values.value(values.size() - 1);
    const bool isInSeconds =
        last.endsWith('s') && (info.nature == Nature::Pause || (kind == Speed && values.size() > 1));
    const bool isInBeats = last.endsWith('b') && (info.nature == Nature::Span || (kind == Speed && values.size() > 1));
    if (isInSeconds || isInBeats) {
        values.last().chop(1);
        values.removeAll(QString());
    }
    if (values.isEmpty() || values.size() > std::min<qsizetype>(std::ssize(info.fields), 2)) {
        throw refusal(Text::tr("%1: “%2” is not a value such as “%3”.").arg(info.name, text, summaryOf(segment, kind)));
    }
    if (values.size() == 1 && (kind == Combo || kind == Speed)) {
        values.push_back(kind == Combo ? values.front() : "0");
    }
    for (std::size_t field = 0; const QString& value : values) {
        segment = withField(std::move(segment), kind, field++, value);
    }
    if (kind == Speed && segment.numbers[1] != 0) {
        segment.numbers[2] = isInSeconds ? 1 : 0;
    }
    return segment;
}

double typedNumber(const QString& text, const QString& what)
{
    constexpr double largest = 1e9;
    const std::optional<double> value = parseNumber(QString(text).replace(',', '.'));
    if (!value) {
        throw refusal(Text::tr("%1 must be a number, which “%2” is not.").arg(what, text));
    }
    if (std::abs(*value) > largest) {
        throw refusal(Text::tr("%1 must be below a billion.").arg(what));
    }
    return *value;
}

} // namespace footwork
