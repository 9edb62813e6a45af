#include "core/demo/libtas.h"

#include "core/demo/demo_text.h"
#include "core/demo/fields.h"
#include "core/text/diagnostic.h"
#include "core/text/files.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace footwork::demo {

namespace {

/// X11 key symbols, as libTAS writes them.
constexpr std::array<std::pair<Key, std::string_view>, 3> keySymbols{
    {{Key::Left, "ff51"}, {Key::Right, "ff53"}, {Key::Jump, "ffe1"}}};
constexpr std::string_view spaceSymbol = "20";
constexpr int mostMembers = 1000;

/// A movie is a gzipped tar.
std::string inputsOfMovie(std::string_view bytes)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_entry* entry = nullptr;
    if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) == ARCHIVE_OK) {
        qint64 room = largestFile;
        for (int member = 0; member < mostMembers && archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;
             ++member) {
            if (archive_entry_size(entry) < 0 || archive_entry_size(entry) > room) {
                break;
            }
            room -= archive_entry_size(entry);
            const QByteArray name(archive_entry_pathname(entry));
            if (name == "inputs" || name == "./inputs") {
                std::string text(static_cast<std::size_t>(archive_entry_size(entry)), '\0');
                if (archive_read_data(reader.get(), text.data(), text.size()) == std::ssize(text)) {
                    return text;
                }
            }
        }
    }
    throw Failure("bad-movie", Text::tr("The libTAS movie is damaged or too large, or has no “inputs” in it."));
}

bool presses(std::string_view line, std::string_view symbol)
{
    const std::size_t start = line.find("|K");
    if (start == std::string_view::npos) {
        return false;
    }
    const std::string_view field = line.substr(start + 2);
    for (Fields keys(field.substr(0, field.find('|')), ':'); keys.hasMore();) {
        if (QByteArrayView(trim(keys.take())).compare(QByteArrayView(symbol), Qt::CaseInsensitive) == 0) {
            return true;
        }
    }
    return false;
}

Inputs readLines(std::string_view text)
{
    Inputs inputs;
    bool started = false;
    for (Fields lines(withoutByteOrderMark(text), '\n'); lines.hasMore();) {
        const std::string_view line = trim(lines.take());
        if (!line.starts_with('|')) {
            continue;
        }
        if (!started) {
            started = presses(line, spaceSymbol);
            continue;
        }
        if (inputs.size() == mostFrames) {
            throw Failure("too-many-frames", describeFrameLimit());
        }
        Input input;
        for (const auto& [key, symbol] : keySymbols) {
            input = input.with(key, presses(line, symbol));
        }
        inputs.push_back(input.following(inputs.empty() ? Input{} : inputs.back()));
    }
    if (!started) {
        throw Failure("no-start", Text::tr("No line of this libTAS input presses Space, which starts the level."));
    }
    return inputs;
}

} // namespace

Inputs readLibtas(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b") ? readLines(inputsOfMovie(bytes)) : readLines(asAsciiLines(bytes));
}

std::string writeLibtas(std::span<const Input> inputs)
{
    if (const std::vector<Frame> frames = unplayableFrames(inputs); !frames.empty()) {
        throw Failure("unplayable",
                      Text::tr("No keyboard could play the jump bits of frame %1, so libTAS cannot either.")
                          .arg(frames.front().value));
    }
    std::string text = "|K" + std::string(spaceSymbol) + "|\n";
    for (const Input input : inputs) {
        std::string keys;
        for (const auto& [key, symbol] : keySymbols) {
            if (input.has(key)) {
                keys.append(keys.empty() ? "|K" : ":").append(symbol);
            }
        }
        text += keys + "|\n";
    }
    return text;
}

} // namespace footwork::demo
