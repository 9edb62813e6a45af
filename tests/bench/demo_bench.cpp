#include "core/demo/demo_text.h"
#include "core/demo/record.h"
#include "core/demo/run.h"
#include "core/text/files.h"
#include "tests/bench/measure.h"
#include "tests/bench/recorded_runs.h"

// The baseline is nv14_TAS's Python engine, at 69,000 frames a second.
using namespace footwork;
using namespace footwork::demo;

namespace {

struct Case {
    Level level;
    Inputs inputs;
};

void addCase(std::vector<Case>& cases, LevelText level, DemoText demo)
{
    if (level.level && demo.inputs) {
        cases.push_back({std::move(*level.level), std::move(*demo.inputs)});
    }
}

std::vector<Case> casesIn(const QString& folder)
{
    std::vector<Case> cases;
    for (const QJsonDocument& run : recordedRunsIn(folder)) {
        addCase(cases, readLevel(run["level"].toString().toStdString()),
                readDemo(run["demo"].toString().toStdString()));
    }
    return cases;
}

std::vector<Case> sampleCases()
{
    std::vector<Case> cases;
    const std::string text = readFile(SAMPLE_LEVELS);
    for (const Record& record : findRecords(text).records) {
        addCase(cases, readLevel(text, record.level), readDemo(text, record.demo));
    }
    return cases;
}

void timeSimulation(const std::vector<Case>& cases)
{
    std::vector<State> starts;
    std::vector<std::size_t> sizes;
    double frames = 0;
    for (const Case& run : cases) {
        const State end = play(starts.emplace_back(run.level), run.inputs);
        frames += end.verdict().frame.value + 1;
        sizes.push_back(end.bytes());
    }
    const int rounds = 1 + static_cast<int>(1e6 / frames);
    const double milliseconds = medianMilliseconds(15, [&] {
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t index = 0; index < cases.size(); ++index) {
                play(starts[index], cases[index].inputs);
            }
        }
    });
    const double nanoseconds = milliseconds * 1e6 / (frames * rounds);
    std::printf("%zu runs, %.0f frames\n", cases.size(), frames);
    report("Simulate a frame", nanoseconds, "ns", Baseline{1e9 / 69'000, 150});
    report("Frames a second, on one thread", 1e3 / nanoseconds, "M");
    const auto setUp = [&] {
        for (const Case& run : cases) {
            const State start(run.level);
        }
    };
    report("Set a level up, which the above leaves out", medianMilliseconds(5, setUp) * 1e3 / std::ssize(cases), "us");
    std::ranges::sort(sizes);
    report("Snapshot, median (target under 4)", static_cast<double>(sizes[sizes.size() / 2]) / 1024, "KB");
    report("Snapshot, largest", static_cast<double>(sizes.back()) / 1024, "KB");
}

/// Few real runs are long, so this takes the level with most drones in which a ninja who stands still survives ten
/// minutes.
void timeEditing(std::vector<Case> cases)
{
    const Inputs tenMinutes(std::size_t{600} * framesPerSecond);
    std::ranges::sort(cases, std::greater(), [](const Case& run) {
        return std::ranges::count(run.level.objects, ObjectType::Drone, &Placement::type);
    });
    const auto safe =
        std::ranges::find_if(cases, [&](const Case& run) { return !play(State(run.level), tenMinutes).isOver(); });
    if (safe == cases.end()) {
        return;
    }
    Inputs inputs(3600);
    Run run(safe->level, inputs);
    const auto edit = [&] {
        inputs[0] = inputs[0].with(Key::Jump, !inputs[0].has(Key::Jump)); // without a trigger, it moves nothing
        run.setInputs(inputs);
    };
    report("Edit frame 0 of 3,600 and replay (target under 16)", medianMilliseconds(21, edit), "ms");

    run.setInputs(tenMinutes);
    const auto seek = [&] {
        for (int count = 0; count < 1000; ++count) {
            run.stateAt(Frame(count * 7919 % static_cast<int>(tenMinutes.size())));
        }
    };
    report("Seek in ten minutes (target under 16,000)", medianMilliseconds(5, seek), "us");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::vector<Case> cases = argc > 1 ? casesIn(QCoreApplication::arguments().at(1)) : std::vector<Case>();
    if (cases.empty()) {
        cases = sampleCases();
    }
    timeSimulation(cases);
    timeEditing(std::move(cases));
}
