#include "core/chart/clipboard/arrow_vortex.h"

#include "core/chart/clipboard/ascii85.h"
#include "core/chart/edits/refusal.h"
#include "core/chart/snap.h"

#include <QDataStream>
#include <QIODevice>

namespace footwork {
namespace {

constexpr QLatin1String notesPrefix("ArrowVortex:notes:");
constexpr QLatin1String tempoPrefix("ArrowVortex:tempo:");

/// By their codes. A tap is a hold that ends where it starts.
constexpr std::array noteTypes{NoteType::Hold, NoteType::Mine, NoteType::Roll, NoteType::Lift, NoteType::Fake};
/// Set in a note's column when an end, a player and a type follow.
constexpr quint8 longForm = 0x80;

/// A kind, and its fields: `d` a double, `i` an integer, `r` beats as rows, `c` a bar's count and `t` a text.
struct Record {
    SegmentKind kind;
    std::string_view fields;
};

/// By their codes.
constexpr auto records = std::to_array<Record>({{SegmentKind::Bpm, "d"},
                                                {SegmentKind::Stop, "d"},
                                                {SegmentKind::Delay, "d"},
                                                {SegmentKind::Warp, "r"},
                                                {SegmentKind::TimeSignature, "ci"},
                                                {SegmentKind::Tickcount, "i"},
                                                {SegmentKind::Combo, "ii"},
                                                {SegmentKind::Speed, "ddi"},
                                                {SegmentKind::Scroll, "d"},
                                                {SegmentKind::Fake, "r"},
                                                {SegmentKind::Label, "t"}});

class Writer {
public:
    Writer() { m_out.setByteOrder(QDataStream::LittleEndian); }

    template <class Value>
    void put(Value value)
    {
        m_out << value;
    }
    /// Seven bits to a byte, the lowest first.
    void putCount(std::size_t count)
    {
        for (; count >= 0x80; count >>= 7U) {
            put(static_cast<quint8>(count | 0x80U));
        }
        put(static_cast<quint8>(count));
    }
    void putText(const QByteArray& text)
    {
        putCount(static_cast<std::size_t>(text.size()));
        m_out.writeRawData(text.constData(), static_cast<int>(text.size()));
    }
    QString text(QLatin1String prefix) const { return prefix + QString::fromLatin1(toAscii85(m_bytes)); }

private:
    QByteArray m_bytes;
    QDataStream m_out{&m_bytes, QIODevice::WriteOnly};
};

class Reader {
public:
    explicit Reader(const QByteArray& bytes) : m_in(bytes) { m_in.setByteOrder(QDataStream::LittleEndian); }

    template <class Value>
    Value get()
    {
        Value value{};
        m_in >> value;
        return require(std::isfinite(value)) ? value : Value();
    }
    int getCount()
    {
        int count = 0;
        for (int shift = 0; require(shift < 28); shift += 7) {
            const int byte = get<quint8>();
            count += (byte % 0x80) << shift;
            if (byte < 0x80) {
                break;
            }
        }
        return count;
    }
    QString getText()
    {
        const int size = getCount();
        return require(size <= m_in.device()->bytesAvailable()) ? QString::fromUtf8(m_in.device()->read(size)) : "";
    }
    bool require(bool condition)
    {
        if (!condition) {
            m_in.setStatus(QDataStream::ReadCorruptData);
        }
        return isSound();
    }
    bool isSound() const { return m_in.status() == QDataStream::Ok; }
    bool isDone() const { return isSound() && m_in.atEnd(); }

private:
    QDataStream m_in;
};

void writeNote(Writer& out, const TimedNote& timed, PasteUnit unit, ClipDialect dialect)
{
    const Note& note = timed.note;
    const auto place = [&](Row row, Seconds time) {
        unit == PasteUnit::Time ? out.put(time.value) : out.putCount(static_cast<std::size_t>(row.value));
    };
    const bool isPlain = note.type == NoteType::Tap && note.player == 0;
    out.put(static_cast<quint8>(timed.column + (isPlain ? 0 : longForm)));
    place(note.row, timed.head);
    if (!isPlain) {
        const auto type = note.type == NoteType::Tap ? 0 : std::ranges::find(noteTypes, note.type) - noteTypes.begin();
        place(note.lastRow(), timed.tail);
        out.put(static_cast<quint8>(note.player * 16 + static_cast<int>(type)));
    }
    if (dialect == ClipDialect::ArrowVortex) {
        out.put(static_cast<quint8>(quantisations.at(quantisationOf(note.row))));
    }
}

/// What ends each note.
enum class SnapByte { Usual, None, Any };

TimedNote readNote(Reader& in, PasteUnit unit, SnapByte ending)
{
    constexpr int mostColumns = 16;
    const auto place = [&] { return unit == PasteUnit::Time ? in.get<double>() : in.getCount(); };
    const auto column = in.get<quint8>();
    const double head = place();
    const double tail = column >= longForm ? place() : head;
    const unsigned code = column >= longForm ? in.get<quint8>() : 0U;
    if (ending != SnapByte::None) {
        const int snap = in.get<quint8>();
        in.require(ending == SnapByte::Any || std::ranges::binary_search(quantisations, snap));
    }
    if (!in.require(column % longForm < mostColumns && code % 16 < noteTypes.size() && head >= 0 && tail >= head)) {
        return {};
    }
    Note note{{}, {}, noteTypes.at(code % 16), static_cast<std::uint8_t>(code / 16 % 2)};
    note.type = hasTail(note.type) && tail == head ? NoteType::Tap : note.type;
    if (unit == PasteUnit::Rows) {
        note.row = Row(static_cast<int>(head));
        note.length = Row(hasTail(note.type) ? static_cast<int>(tail - head) : 0);
    }
    return {static_cast<std::size_t>(column % longForm), note, Seconds(head), Seconds(tail)};
}

std::optional<Clip> readNotes(const QByteArray& bytes, SnapByte ending)
{
    Reader in(bytes);
    const PasteUnit unit = in.get<quint8>() == 0 ? PasteUnit::Rows : PasteUnit::Time;
    Clip clip;
    for (int count = in.getCount(); count > 0 && in.isSound(); --count) {
        const TimedNote timed = readNote(in, unit, ending);
        if (unit == PasteUnit::Time) {
            clip.timed.push_back(timed);
        } else {
            clip.items.notes.resize(std::max(clip.items.notes.size(), timed.column + 1));
            clip.items.notes[timed.column].push_back(timed.note);
        }
    }
    for (NoteColumn& column : clip.items.notes) {
        std::ranges::stable_sort(column, {}, &Note::row);
    }
    return in.isDone() ? std::optional(clip) : std::nullopt;
}

/// Nothing names the dialect. A few notes without snaps can also be read as other notes with odd ones, so that is tried
/// last.
std::optional<Clip> readNotes(const QByteArray& bytes)
{
    for (const SnapByte ending : {SnapByte::Usual, SnapByte::None, SnapByte::Any}) {
        if (std::optional<Clip> clip = readNotes(bytes, ending)) {
            return clip;
        }
    }
    return std::nullopt;
}

void writeSegment(Writer& out, const Segment& segment, std::string_view fields, ClipDialect dialect)
{
    out.put<qint32>(segment.row.value);
    for (std::size_t index = 0; const char field : fields) {
        const double number = segment.numbers.at(index++);
        if (field == 't') {
            out.putText(segment.texts.value(0).toUtf8());
        } else if (field == 'd') {
            out.put(number);
        } else {
            const bool isInRows = field == 'r' || (field == 'c' && dialect == ClipDialect::ArrowVortex);
            out.put<qint32>(qRound(std::clamp(number * (isInRows ? rowsPerBeat : 1), -1e9, 1e9)));
        }
    }
}

Segment readSegment(Reader& in, std::string_view fields)
{
    const Row row(in.get<qint32>());
    Segment segment = Segment().movedTo(in.require(allRows.contains(row)) ? row : Row(0));
    for (std::size_t index = 0; const char field : fields) {
        double& number = segment.numbers.at(index++);
        if (field == 't') {
            segment.texts += in.getText();
        } else if (field == 'd') {
            number = in.get<double>();
        } else {
            const auto whole = in.get<qint32>();
            // Nothing names the dialect, but no bar counts to 48.
            const bool isInRows = field == 'r' || (field == 'c' && whole % rowsPerBeat == 0);
            number = isInRows ? std::round(toBeat(Row(whole)).value * 1e6) / 1e6 : whole;
        }
    }
    return segment;
}

std::optional<Clip> readTempo(const QByteArray& bytes)
{
    Reader in(bytes);
    Clip clip;
    for (int count = in.getCount(); count > 0 && in.isSound(); count = in.getCount()) {
        const auto code = in.get<quint8>();
        if (in.require(code < records.size())) {
            SegmentList& list = clip.items.segments[records.at(code).kind];
            for (; count > 0 && in.isSound(); --count) {
                list.push_back(readSegment(in, records.at(code).fields));
            }
            std::ranges::stable_sort(list, {}, &Segment::row);
        }
    }
    return in.isDone() ? std::optional(clip) : std::nullopt;
}

QString writeTempo(const SegmentLists& lists, ClipDialect dialect)
{
    Writer out;
    bool hasAny = false;
    for (std::size_t code = 0; code < records.size(); ++code) {
        if (const SegmentList& list = lists[records.at(code).kind]; !list.empty()) {
            hasAny = true;
            out.putCount(list.size());
            out.put(static_cast<quint8>(code));
            for (const Segment& segment : list) {
                writeSegment(out, segment, records.at(code).fields, dialect);
            }
        }
    }
    out.putCount(0);
    return hasAny ? out.text(tempoPrefix) : QString();
}

} // namespace

QString writeClipText(const Clip& clip, PasteUnit unit, ClipDialect dialect)
{
    std::vector<TimedNote> notes = clip.timed;
    std::erase_if(notes, [](const TimedNote& timed) { return timed.note.type == NoteType::Keysound; });
    if (notes.empty()) {
        return writeTempo(clip.items.segments, dialect);
    }
    Writer out;
    out.put<quint8>(unit == PasteUnit::Time ? 1 : 0);
    out.putCount(notes.size());
    for (const TimedNote& timed : notes) {
        writeNote(out, timed, unit, dialect);
    }
    return out.text(notesPrefix);
}

Clip readClipText(const QString& text)
{
    const QString trimmed = text.trimmed().remove(QChar::ByteOrderMark);
    const bool hasNotes = trimmed.startsWith(notesPrefix, Qt::CaseInsensitive);
    if (!hasNotes && !trimmed.startsWith(tempoPrefix, Qt::CaseInsensitive)) {
        return {};
    }
    const QByteArray bytes = fromAscii85(trimmed.section(':', 2).toUtf8()).value_or(QByteArray());
    std::optional<Clip> clip = hasNotes ? readNotes(bytes) : readTempo(bytes);
    if (!clip) {
        throw refusal(Text::tr("The ArrowVortex text on the clipboard is cut short or damaged. Copy it again."));
    }
    clip->length = clip->items.extent().end;
    return *clip;
}

} // namespace footwork
