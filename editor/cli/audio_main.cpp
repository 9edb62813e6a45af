// footwork-audio: the commands of footwork-cli that need libav.

#include "core/audio/tempo/changes.h"
#include "core/audio/tempo/detection.h"
#include "core/media/decoder.h"
#include "core/media/libav_tools.h"
#include "core/text/languages.h"
#include "core/text/text.h"
#include "editor/cli/audio_commands.h"
#include "editor/cli/json.h"
#include "editor/cli/release_commands.h"

namespace footwork {
namespace {

Seconds chosenTime(const QString& option, const QCommandLineParser& options, Seconds otherwise)
{
    if (!options.isSet(option)) {
        return otherwise;
    }
    const std::vector<double> times = numbersOf(option, options);
    if (times.size() != 1) {
        throw Failure(usageCode, Text::tr("--%1 must be one time in seconds, such as 12.5.").arg(option));
    }
    return Seconds(times.front());
}

void printConfidence(Json& json, double confidence)
{
    json.key("confidence").number(std::round(confidence * 1000) / 1000);
}

/// Returns the best one's confidence.
double printCandidates(Json& json, const std::vector<TempoCandidate>& candidates)
{
    json.objects("candidates", candidates, [&](const TempoCandidate& candidate) {
        json.key("bpm").number(candidate.bpm);
        json.key("offset").number(candidate.offset.value);
        printConfidence(json, candidate.confidence);
    });
    return candidates.front().confidence;
}

/// Returns their confidence.
double printChanges(Json& json, const FollowedTempo& tempo)
{
    json.key("offset").number(tempo.offset.value);
    json.key("bpms").array([&] {
        for (const BpmChange& change : tempo.bpms) {
            json.array([&] {
                json.number(change.beat.value);
                json.number(change.bpm);
            });
        }
    });
    printConfidence(json, tempo.confidence);
    return tempo.confidence;
}

void printTempo(const QStringList& arguments, const QCommandLineParser& options)
{
    const Range range{chosenTime("from", options, wholeSound.begin), chosenTime("to", options, wholeSound.end)};
    if (range.empty()) {
        throw Failure(usageCode, Text::tr("--to must be later than --from."));
    }
    Sound sound;
    decodeAudio(arguments[0], sound, {});
    if (range.begin > sound.duration()) {
        throw Failure("past-the-end", Text::tr("The sound ends at %1 s, before --from.").arg(sound.duration().value),
                      arguments[0]);
    }
    Progress progress;
    Json json;
    double confidence = 0;
    json.object([&] {
        confidence = options.isSet("changes") ? printChanges(json, followTempo(sound, range, {}, progress))
                                              : printCandidates(json, detectTempo(sound, range, progress));
    });
    json.endLine();
    if (confidence < lowConfidence) {
        const QString message = options.isSet("changes")
                                    ? Text::tr("No beat was found, so the answer is a guess.")
                                    : Text::tr("No steady beat was found, so the answer is a guess. If the tempo "
                                               "changes, add --changes.");
        printProblem({Severity::Warning, "no-beat", message, arguments[0]});
    }
}

} // namespace
} // namespace footwork

int main(int argc, char** argv)
{
    using namespace footwork;
    // It sets a UTF-8 locale, by which libarchive spells the names in a zip.
    const QCoreApplication application(argc, argv);
    const QStringList words = wordsOf(application);
    useLanguage();
    std::vector<Command> commands = audioCommands(printTempo);
    std::ranges::move(releaseCommands(libavTools()), std::back_inserter(commands));
    return runCommandLine(commands, words);
}
