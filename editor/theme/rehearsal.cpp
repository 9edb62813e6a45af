#include "editor/theme/rehearsal.h"

#include "editor/theme/theme_settings.h"

#include <QtConcurrentRun>

namespace footwork::theme {
namespace {

std::ptrdiff_t errorCount(const Take& take)
{
    return std::ranges::count(take.complaints(), Severity::Error, &Complaint::severity);
}

/// What to play for the line of a part. X and Y show with the actor's entrance.
std::string commandFor(const Element& element, const std::optional<std::string>& part)
{
    const std::vector<std::string> commands = element.commands();
    if (part && std::ranges::count(commands, *part) > 0) {
        return *part;
    }
    return commands.empty() || std::ranges::count(commands, "On") > 0 ? "On" : commands.front();
}

} // namespace

Rehearsal::Rehearsal(ThemeDocument& document, Focus& focus, Playhead& playhead, Settings& settings, ThemeMemory& memory)
    : m_document(document), m_focus(focus), m_playhead(playhead), m_settings(settings), m_memory(memory)
{
    connect(&focus, &Focus::changed, this, &Rehearsal::followFocus);
    connect(&document, &ThemeDocument::changed, this, &Rehearsal::followText);
    connect(&settings, &Settings::changed, this, [this] { record(false); });
    connect(&m_loading, &QFutureWatcherBase::finished, this, [this] {
        if (std::exchange(m_isArtOutdated, false)) {
            loadArt();
        } else {
            m_art = m_loading.result();
            record(false);
        }
    });
    record(false);
}

QString Rehearsal::label() const
{
    return m_element ? m_document.decode(m_element->name.empty() ? m_element->group : m_element->name) : QString();
}

Pose Rehearsal::poseAt(Seconds time) const
{
    const Pose pose = m_take->actorAt(time).pose();
    return m_art.art ? m_art.art->fitted(pose) : pose;
}

void Rehearsal::play(std::vector<std::string> commands)
{
    m_commands = std::move(commands);
    record(false);
    if (m_take) {
        m_playhead.replay();
    }
}

ArtChoice Rehearsal::artChoice() const
{
    return m_element ? m_memory.art(m_document.path(), *m_element) : ArtChoice();
}

void Rehearsal::chooseArt(const ArtChoice& choice)
{
    if (m_element) {
        m_memory.setArt(m_document.path(), *m_element, choice);
        loadArt();
    }
}

void Rehearsal::followFocus()
{
    const std::optional<Element> before = std::exchange(m_element, findElement());
    if (!m_element) {
        m_playhead.stop();
        record(false);
        return;
    }
    const std::optional<std::string> part = m_element->partOf(m_focus.metric());
    const std::string wanted = commandFor(*m_element, part);
    if (!before || !before->isSame(*m_element)) {
        m_art = {};
        loadArt();
        play({wanted});
    } else if (part == wanted && std::ranges::count(m_commands, wanted) == 0) {
        play({wanted});
    } else if (!m_holdReason.isEmpty()) {
        record(false);
    }
}

void Rehearsal::followText(ThemeDocument::Cause cause)
{
    using enum ThemeDocument::Cause;
    const std::optional<Element> found = findElement();
    if (found && m_element && found->isSame(*m_element)) {
        m_element = found;
    } else if (cause != Typing) { // The focus is about to follow a name that is being typed.
        followFocus();
        return;
    }
    if (cause == Reload) {
        loadArt();
    }
    record(cause == Typing);
    if (cause == Typing && m_take && m_holdReason.isEmpty() && !m_playhead.isParked() && m_element &&
        m_element->partOf(m_focus.metric())) {
        m_playhead.replay();
    }
}

std::optional<Element> Rehearsal::findElement() const
{
    const std::vector<Element> elements = elementsOf(*m_document.theme(), m_focus.group());
    const auto owning = [&](std::string_view metric) {
        return std::ranges::find_if(elements,
                                    [&](const Element& e) { return metric.starts_with(e.name) && e.partOf(metric); });
    };
    auto found = owning(m_focus.metric());
    // On another line of the group the element stays, and a new group starts with its first.
    if (found == elements.end() && m_element) {
        found = std::ranges::find_if(elements, [&](const Element& e) { return e.isSame(*m_element); });
    }
    for (const Metric* metric : m_document.file().metricsOf(m_focus.group())) {
        found = found == elements.end() ? owning(metric->name) : found;
    }
    return found == elements.end() ? std::nullopt : std::optional(*found);
}

void Rehearsal::loadArt()
{
    m_isArtOutdated = m_loading.isRunning();
    if (m_element && !m_isArtOutdated) {
        m_loading.setFuture(
            QtConcurrent::run([theme = m_document.theme(), element = *m_element, name = label(), choice = artChoice()] {
                return loadElementArt(*theme, element, name, choice);
            }));
    }
}

void Rehearsal::record(bool mayHold)
{
    const Theme& theme = *m_document.theme();
    const auto aspect = static_cast<std::size_t>(m_settings.get(settings::previewAspect)) % settings::aspects.size();
    m_screen = screenSize(theme, settings::aspects.at(aspect).ratio);
    m_holdReason.clear();
    if (!m_element) {
        m_take.reset();
        emit changed();
        return;
    }
    Programme programme{stageOf(theme, *m_element, m_screen), {}, m_commands};
    programme.stage.actorSize = m_art.art ? m_art.art->size() : programme.stage.actorSize;
    programme.stage.isText = m_art.isText;
    programme.position[0] = theme.value(m_element->group, m_element->key("X"));
    programme.position[1] = theme.value(m_element->group, m_element->key("Y"));
    auto take = std::make_shared<const Take>(programme);
    if (const Complaint* fault = mayHold && m_take ? newFault(*take) : nullptr) {
        m_holdReason = fault->message;
    } else {
        m_take = std::move(take);
        m_playhead.setLength(m_take->length());
    }
    emit changed();
}

/// A fault that the shown take lacks, and that is the mark of a half-typed line.
const Complaint* Rehearsal::newFault(const Take& take) const
{
    const bool hasMoreErrors = errorCount(take) > errorCount(*m_take);
    const bool hasMoreComplaints = take.complaints().size() > m_take->complaints().size();
    const MetricsFile& file = m_document.file();
    const auto found = std::ranges::find_if(take.complaints(), [&](const Complaint& complaint) {
        if (complaint.severity == Severity::Error) {
            return hasMoreErrors;
        }
        // An unknown name may be a real one, so it only holds the picture while it is being typed.
        const Metric* metric = m_element ? file.find(m_element->group, m_element->key(complaint.name)) : nullptr;
        const Span span = metric ? file.fileSpan(*metric, complaint.span) : Span();
        return hasMoreComplaints && Span{span.begin, span.end + 1}.contains(m_document.lastChangeEnd());
    });
    return found == take.complaints().end() ? nullptr : &*found;
}

} // namespace footwork::theme
