#include "core/text/encoding.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <unicode/ucsdet.h>

namespace footwork {

Encoding::Encoding(const QByteArray& name)
{
    const QStringDecoder decoder(name.constData());
    if (!decoder.isValid()) {
        throw Failure("unknown-encoding", Text::tr("“%1” is not a known text encoding.").arg(QString(name)));
    }
    m_name = decoder.name();
}

Encoding Encoding::of(std::string_view bytes)
{
    if (QByteArrayView(bytes).isValidUtf8()) {
        return {};
    }
    // The detector is slow, and needs only some of the text from where it stops being ASCII.
    constexpr std::size_t sampleSize = 1 << 20;
    if (bytes.size() > sampleSize) {
        const auto first = std::ranges::find_if(bytes, [](char c) { return static_cast<unsigned char>(c) > 127; });
        bytes = bytes.substr(static_cast<std::size_t>(first - bytes.begin()) / 4 * 4, sampleSize);
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    // Latin-1 shows every byte as something, so a file that ICU cannot place still opens.
    const char* name = match ? ucsdet_getName(match, &status) : "ISO-8859-1";
    return Encoding(QStringDecoder(name).isValid() ? name : "ISO-8859-1");
}

QString Encoding::decode(std::string_view bytes) const
{
    using Flag = QStringConverter::Flag;
    if (bytes.empty()) {
        return {};
    }
    // Finding a decoder by its name takes longer than decoding a tag.
    if (isUtf8()) {
        return QStringDecoder(QStringConverter::Utf8, Flag::Stateless | Flag::ConvertInitialBom)(QByteArrayView(bytes));
    }
    return QStringDecoder(m_name.constData(), Flag::Stateless | Flag::ConvertInitialBom).decode(QByteArrayView(bytes));
}

std::string Encoding::encode(const QString& text) const
{
    QStringEncoder encoder(m_name.constData(), QStringConverter::Flag::Stateless);
    std::string bytes = QByteArray(encoder.encode(text)).toStdString();
    if (const QString kept = decode(bytes); kept != text) {
        const auto lost = std::ranges::mismatch(text, kept).in1 - text.begin();
        const QString character = text.mid(lost, lost < text.size() && text[lost].isHighSurrogate() ? 2 : 1);
        throw Failure("unencodable", Text::tr("This file is in %1, which has no “%2”. Convert it to UTF-8 first.")
                                         .arg(QString(m_name), character));
    }
    return bytes;
}

} // namespace footwork
