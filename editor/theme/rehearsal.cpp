#include "editor/theme/rehearsal.h"

#include "core/theme/scene/picking.h"
#include "editor/theme/theme_settings.h"

#include <QScopedValueRollback>

namespace footwork::theme {
namespace {

using Kind = ThemeDocument::Kind;

constexpr std::size_t mostRecent = 4;

template <class Problem>
std::ptrdiff_t errorCount(const std::vector<Problem>& problems)
{
    return std::ranges::count(problems, Severity::Error, &Problem::severity);
}

/// What to play for the line of a part. X and Y show with the actors' entrance.
std::string commandFor(const Element& element, const std::optional<std::string>& part)
{
    const bool isLayersOn = element.name.empty() && part == "";
    return part && !isLayersOn && std::ranges::count(element.commands(), *part) > 0 ? *part : "On";
}

} // namespace

Rehearsal::Rehearsal(ThemeDocument& document, Focus& focus, Playhead& playhead, Settings& settings, ThemeMemory& memory)
    : m_document(document),
      m_focus(focus),
      m_playhead(playhead),
      m_settings(settings),
      m_memory(memory),
      m_game(memory.game())
{
    connect(&focus, &Focus::changed, this, &Rehearsal::followFocus);
    connect(&document, &ThemeDocument::changed, this, &Rehearsal::followText);
    connect(&settings, &Settings::changed, this, &Rehearsal::followSettings);
    record(false);
}

QStringList Rehearsal::files() const
{
    QStringList paths;
    for (const std::shared_ptr<const Recording>& recording : m_recent) {
        paths += recording->scene().files;
    }
    return paths;
}

Production Rehearsal::production() const
{
    Production wanted{m_document.host(), m_document.dialect(), m_screen, m_game, m_commands};
    wanted.assets = m_memory.pictures();
    if (m_document.kind() != Kind::Metrics) {
        wanted.unsaved.insert(m_document.path(), m_document.file().text());
    }
    return wanted;
}

ScreenOptions Rehearsal::screenOptions() const
{
    return {m_memory.artOf(m_document.path(), m_group), m_hasAnimations, m_choice};
}

void Rehearsal::focusOn(const Element& element)
{
    const QScopedValueRollback quiet(m_followsFocus, false);
    m_element = element;
    const std::string first = element.parts.empty() ? "" : element.parts.front();
    m_focus.choose(element.group, element.key(element.partOf(element.key(m_commands.front())).value_or(first)));
}

void Rehearsal::play(std::vector<std::string> commands)
{
    m_commands = std::move(commands);
    m_replays = true;
    recall();
}

void Rehearsal::setGame(const GameState& game)
{
    m_game = game;
    m_memory.setGame(game);
    record(false);
}

void Rehearsal::setChoice(int index)
{
    if (std::exchange(m_choice, index) != index) {
        recall();
    }
}

void Rehearsal::followFocus()
{
    if (!m_followsFocus) {
        return;
    }
    const std::optional<Element> before = std::exchange(m_element, findElement());
    const std::optional<std::string> part = m_element ? m_element->partOf(m_focus.metric()) : std::nullopt;
    const std::string wanted = m_element ? commandFor(*m_element, part) : "On";
    const bool isNewScreen =
        m_document.kind() == Kind::Metrics && std::exchange(m_group, m_focus.group()) != m_focus.group();
    const bool isNewElement = m_element && (!before || !before->isSame(*m_element));
    if (isNewScreen || ((isNewElement || part == wanted) && std::ranges::count(m_commands, wanted) == 0)) {
        play({wanted});
    } else if (!m_holdReason.isEmpty()) {
        record(false);
    } else if (isNewElement && m_recording) {
        m_playhead.replay();
    }
}

void Rehearsal::followText(ThemeDocument::Cause cause)
{
    using enum ThemeDocument::Cause;
    // The focus is about to follow a name that is being typed.
    if (std::optional<Element> found = findElement();
        cause != Typing || (found && m_element && found->isSame(*m_element))) {
        m_element = std::move(found);
    }
    if (cause == Reload) {
        const QString screenName = m_game.screenName;
        m_game = m_memory.game(); // It may have been changed in another tab.
        m_game.screenName = screenName;
    }
    const bool isLua = m_document.kind() == Kind::Lua;
    if (cause == Typing && !m_playhead.isParked() && (isLua || (m_element && m_element->partOf(m_focus.metric())))) {
        m_replays = true;
    }
    // A drag would never be seen if each of its moves cancelled the recording of the one before.
    if (cause == Drag && isBusy()) {
        m_isBehindDrag = true;
    } else {
        record(cause == Typing || (isLua && cause != Drag));
    }
}

void Rehearsal::followSettings()
{
    if (wantedScreen() != m_screen || m_settings.get(settings::showsAnimations) != m_hasAnimations) {
        record(false);
    }
}

std::optional<Element> Rehearsal::findElement() const
{
    if (m_document.kind() == Kind::Animation) {
        return layerOf(*m_document.theme(), m_focus.group());
    }
    const std::vector<Element> elements = elementsOf(*m_document.theme(), m_focus.group());
    const std::string& metric = m_focus.metric();
    auto found = std::ranges::find_if(elements,
                                      [&](const Element& e) { return metric.starts_with(e.name) && e.partOf(metric); });
    // On another line of the group the element stays.
    if (found == elements.end() && m_element) {
        found = std::ranges::find_if(elements, [&](const Element& e) { return e.isSame(*m_element); });
    }
    return found == elements.end() ? std::nullopt : std::optional(*found);
}

QSizeF Rehearsal::wantedScreen() const
{
    const auto aspect = static_cast<std::size_t>(m_settings.get(settings::previewAspect)) % settings::aspects.size();
    const std::shared_ptr<const Theme>& host = m_document.host();
    return screenSize(host ? *host : *m_document.theme(), settings::aspects.at(aspect).ratio);
}

void Rehearsal::record(bool mayHold)
{
    m_screen = wantedScreen();
    m_hasAnimations = m_settings.get(settings::showsAnimations);
    m_mayHold = mayHold;
    m_recent.clear();
    startWorker();
}

void Rehearsal::recall()
{
    m_mayHold = false;
    const auto found = std::ranges::find_if(m_recent, [this](const std::shared_ptr<const Recording>& one) {
        return one->text == m_document.theme() && one->group == m_group && one->commands == m_commands &&
               one->choice == m_choice;
    });
    if (found != m_recent.end() && !isBusy()) {
        show(*found);
        return;
    }
    // Playing on would only take time from the worker.
    if (m_replays) {
        m_playhead.stop();
    }
    startWorker();
}

void Rehearsal::startWorker()
{
    m_isBehindDrag = false;
    const QString file = m_document.kind() == Kind::Metrics ? QString() : m_document.path();
    m_worker.start(
        [wanted = production(), options = screenOptions(), text = m_document.theme(), group = m_group, file,
         pictures = m_memory.pictures()](Progress& progress) {
            Production cancellable = wanted;
            cancellable.progress = &progress;
            Scene scene = file.isEmpty() ? screenScene(cancellable, group, options) : sceneInContext(cancellable, file);
            return std::make_shared<const Recording>(
                Recording{text, group, wanted.commands, options.choice, SceneArt(std::move(scene), *pictures)});
        },
        [this](std::shared_ptr<const Recording> made) { show(std::move(made)); });
}

void Rehearsal::show(std::shared_ptr<const Recording> made)
{
    const Scene& scene = made->scene();
    std::erase(m_recent, made);
    m_recent.push_front(made);
    m_recent.resize(std::min(m_recent.size(), mostRecent));
    if (!m_isBehindDrag) {
        m_document.setSceneProblems(scene.problems);
    }
    m_holdReason = m_mayHold && m_recording && m_recording->group == made->group ? newFault(scene) : QString();
    if (m_holdReason.isEmpty()) {
        m_playhead.setLength(scene.length);
        m_recording = scene.actors.empty() ? nullptr : std::move(made);
    }
    if (!m_recording) {
        m_playhead.stop();
    } else if (std::exchange(m_replays, false) && m_holdReason.isEmpty()) {
        m_playhead.replay();
    }
    if (m_isBehindDrag) {
        record(false);
    }
    emit changed();
}

QString Rehearsal::newFault(const Scene& made) const
{
    const Scene& shown = m_recording->scene();
    if (m_document.kind() == Kind::Lua) {
        const auto error = std::ranges::find(made.problems, Severity::Error, &Diagnostic::severity);
        const bool isWorse = errorCount(made.problems) > errorCount(shown.problems) ||
                             (error != made.problems.end() && made.actors.size() <= 1 && shown.actors.size() > 1);
        return isWorse ? error->message : QString();
    }
    const std::optional<std::size_t> before = m_element ? actorOf(shown, *m_element) : std::nullopt;
    const std::optional<std::size_t> after = m_element ? actorOf(made, *m_element) : std::nullopt;
    if (!m_element || !before || !after) {
        return {};
    }
    const std::vector<Complaint>& old = shown.actors[*before].take->complaints();
    const std::vector<Complaint>& now = made.actors[*after].take->complaints();
    const MetricsFile& file = m_document.file();
    const Element& element = *m_element;
    const auto found = std::ranges::find_if(now, [&](const Complaint& complaint) {
        if (complaint.severity == Severity::Error) {
            return errorCount(now) > errorCount(old);
        }
        // An unknown name may be a real one, so it only holds the picture while it is being typed.
        const Metric* metric = file.find(element.group, element.key(complaint.name));
        const Span span = metric ? file.fileSpan(*metric, complaint.span) : Span();
        return now.size() > old.size() && Span{span.begin, span.end + 1}.contains(m_document.lastChangeEnd());
    });
    return found == now.end() ? QString() : found->message;
}

} // namespace footwork::theme
