#include "core/demo/demo_text.h"

#include "core/demo/fields.h"
#include "core/text/text.h"

#include <charconv>

namespace footwork::demo {

namespace {

constexpr std::string_view keyLetters = "LRJT";

std::optional<std::size_t> readCount(std::string_view text, ProblemLog& log)
{
    if (text.starts_with('A')) {
        log.add(Severity::Error, "old-demo", text,
                Text::tr("A demo that starts with “A” is in an older, compressed form, which Footwork does not read."));
        return {};
    }
    const std::size_t colon = text.find(':');
    const std::string_view number = trim(text.substr(0, colon));
    if (colon == std::string_view::npos || number.empty() ||
        number.find_first_not_of(digits) != std::string_view::npos) {
        log.add(Severity::Error, "bad-frame-count", text.substr(std::min(text.find_first_not_of(digits), text.size())),
                Text::tr("A demo starts with its number of frames and a colon, as in “14:0|18247202|0”."));
        return {};
    }
    std::size_t count = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), count).ec != std::errc() || count > mostFrames) {
        log.add(Severity::Error, "too-many-frames", number, describeFrameLimit());
        return {};
    }
    return count;
}

/// Only the low 28 bits count, so a word of any length may wrap around.
std::optional<std::uint32_t> readWord(std::string_view word, ProblemLog& log)
{
    std::uint32_t value = 0;
    for (std::size_t place = 0; place < word.size(); ++place) {
        if (word[place] < '0' || word[place] > '9') {
            log.add(Severity::Error, "bad-word", word.substr(place),
                    Text::tr("%1 is not a digit. The game would read this whole number as 0.")
                        .arg(showCharacter(word.substr(place))));
            return {};
        }
        value = value * 10 + static_cast<std::uint32_t>(word[place] - '0');
    }
    return value;
}

std::optional<Inputs> readWords(std::string_view text, std::string_view words, std::size_t count,
                                std::vector<Span>& spans, ProblemLog& log)
{
    Inputs inputs(count);
    bool good = true;
    std::size_t frame = 0;
    if (std::ranges::count(words, '|') > mostFrames) {
        log.add(Severity::Error, "too-many-frames", words, describeFrameLimit());
        return {};
    }
    for (Fields fields(words, '|'); fields.hasMore();) {
        const std::string_view field = fields.take();
        const std::string_view word = trim(field);
        const std::optional<std::uint32_t> value = readWord(word, log);
        good = good && value;
        if (!word.empty() && isSpace(field.back())) {
            log.add(Severity::Warning, "space-after-word", word.substr(word.size()),
                    Text::tr("The game reads a number followed by white space as 0."),
                    log.replacing(field, std::string(word), Text::tr("Remove the white space")));
        }
        if (spans.size() <= mostFrames / framesPerWord) {
            spans.push_back(spanOf(word, text));
        }
        for (int place = 0; place < framesPerWord && frame < count; ++place) {
            inputs[frame++].bits = (value.value_or(0) >> (4 * place)) & 15;
        }
    }
    return good ? std::optional(std::move(inputs)) : std::nullopt;
}

std::optional<Input> readFrameLine(std::string_view line)
{
    if (line.size() != keyLetters.size()) {
        return {};
    }
    Input input;
    for (std::size_t place = 0; place < line.size(); ++place) {
        if (QChar(QLatin1Char(line[place])).toUpper() != QLatin1Char(keyLetters[place]) && line[place] != '.') {
            return {};
        }
        input = input.with(static_cast<Key>(1 << place), line[place] != '.');
    }
    return input;
}

} // namespace

QString describeFrameLimit()
{
    return Text::tr("A demo may have at most %L1 frames.").arg(mostFrames);
}

DemoText readDemo(std::string_view text, Span part)
{
    DemoText demo;
    ProblemLog log(text);
    const std::string_view string = trim(withoutByteOrderMark(slice(text, part)));
    Fields halves(string, ':');
    demo.count = spanOf(trim(halves.take()), text);
    if (const auto count = readCount(string, log)) {
        demo.inputs = readWords(text, halves.rest(), *count, demo.words, log);
    }
    demo.problems = log.finish();
    return demo;
}

std::uint32_t wordOf(std::span<const Input> inputs, std::size_t index)
{
    std::uint32_t word = 0;
    for (int place = 0; place < framesPerWord; ++place) {
        const Frame frame(static_cast<int>(index) * framesPerWord + place);
        word |= std::uint32_t{inputAt(inputs, frame).bits} << (4 * place);
    }
    return word;
}

std::string writeDemo(std::span<const Input> inputs)
{
    std::string text = std::to_string(inputs.size());
    // The game opens the next word as soon as one is full, so a multiple of seven frames ends in a bare 0.
    for (std::size_t index = 0; index <= inputs.size() / framesPerWord; ++index) {
        text += index == 0 ? ':' : '|';
        text += std::to_string(wordOf(inputs, index));
    }
    return text;
}

DemoText readFrameLines(std::string_view text)
{
    ProblemLog log(text);
    Inputs inputs;
    for (Fields lines(trim(withoutByteOrderMark(text)), '\n'); !lines.rest().empty();) {
        const std::string_view line = trim(lines.take());
        const std::optional<Input> input = readFrameLine(line);
        if (!input) {
            log.add(Severity::Error, "bad-frame-line", line,
                    Text::tr("A frame is written “LRJT”, with a dot for each key that is up, as in “.RJ.”."));
            return {.problems = log.finish()};
        }
        if (inputs.size() == mostFrames) {
            log.add(Severity::Error, "too-many-frames", line, describeFrameLimit());
            return {.problems = log.finish()};
        }
        inputs.push_back(*input);
    }
    return {std::move(inputs)};
}

std::string writeFrameLines(std::span<const Input> inputs)
{
    std::string text;
    for (const Input input : inputs) {
        for (std::size_t place = 0; place < keyLetters.size(); ++place) {
            text += input.has(static_cast<Key>(1 << place)) ? keyLetters[place] : '.';
        }
        text += '\n';
    }
    return text;
}

} // namespace footwork::demo
