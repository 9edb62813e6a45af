#include "editor/theme/selection.h"

#include "core/theme/scene/picking.h"
#include "editor/theme/theme_settings.h"

namespace footwork::theme {

Selection::Selection(ThemeDocument& document, Focus& focus, Rehearsal& rehearsal, Settings& settings)
    : m_document(document), m_focus(focus), m_rehearsal(rehearsal), m_settings(settings)
{
    connect(&rehearsal, &Rehearsal::changed, this, &Selection::followRecording);
    connect(&focus, &Focus::changed, this, &Selection::followFocus);
    connect(&focus, &Focus::lineReached, this, &Selection::followLine);
    connect(&settings, &Settings::changed, this, &Selection::restyle);
}

const SceneActor* Selection::actor() const
{
    return m_index ? &m_rehearsal.recording()->scene().actors[*m_index] : nullptr;
}

bool Selection::isOwn(const SceneActor& actor) const
{
    return elementOf(actor) || actor.file.isEmpty() || actor.file == m_document.path();
}

const Element* Selection::elementOf(const SceneActor& actor) const
{
    using enum ThemeDocument::Kind;
    if (!actor.element || m_document.kind() == Lua) {
        return nullptr;
    }
    const bool isHere = m_document.kind() == Metrics ? actor.element->group == m_rehearsal.recording()->group
                                                     : actor.file == m_document.path();
    return isHere ? &*actor.element : nullptr;
}

void Selection::select(std::optional<std::size_t> actor)
{
    const SceneActor* chosen = actor ? &m_rehearsal.recording()->scene().actors.at(*actor) : nullptr;
    if (const Element* element = chosen ? elementOf(*chosen) : nullptr) {
        m_rehearsal.focusOn(*element);
    } else if (chosen && chosen->file == m_document.path() && chosen->line > 0) {
        emit m_focus.lineWanted(chosen->line);
    }
    m_awaitsFocus = false;
    m_line.reset();
    take(actor);
}

void Selection::goToDefinition()
{
    const SceneActor* chosen = actor();
    if (chosen && !chosen->file.isEmpty() && !elementOf(*chosen)) {
        emit m_focus.fileWanted(QString(chosen->file), chosen->line);
    } else {
        m_focus.goToDefinition();
    }
}

void Selection::showAll()
{
    m_hidden.clear();
    m_solo.clear();
    restyle();
}

SceneStyle Selection::styleAlone() const
{
    SceneStyle alone;
    alone.hidden = m_index ? allBut({*m_index}) : m_style.hidden;
    return alone;
}

void Selection::followRecording()
{
    const std::shared_ptr<const Recording>& recording = m_rehearsal.recording();
    m_keys = recording ? keysOf(recording->scene()) : std::vector<std::string>();
    const auto found = std::ranges::find(m_keys, m_key);
    m_index = found == m_keys.end() ? std::nullopt : std::optional<std::size_t>(found - m_keys.begin());
    if (m_line) {
        followLine(*m_line);
    } else if (m_awaitsFocus) {
        followFocus();
    }
    restyle();
}

void Selection::followFocus()
{
    const std::shared_ptr<const Recording>& recording = m_rehearsal.recording();
    const Element* element = m_rehearsal.element();
    m_awaitsFocus = m_rehearsal.isBusy();
    take(recording && element ? actorOf(recording->scene(), *element) : std::nullopt);
}

void Selection::followLine(int line)
{
    m_line = line;
    if (const auto& recording = m_rehearsal.recording(); recording && m_rehearsal.holdReason().isEmpty()) {
        take(actorAtLine(recording->scene(), m_document.path(), line));
    }
}

void Selection::take(std::optional<std::size_t> actor)
{
    m_key = actor ? m_keys.at(*actor) : "";
    if (std::exchange(m_index, actor) != actor) {
        restyle();
    }
}

void Selection::toggle(std::set<std::string>& keys, std::size_t actor)
{
    if (keys.erase(m_keys.at(actor)) == 0) {
        keys.insert(m_keys.at(actor));
    }
    restyle();
}

std::set<std::size_t> Selection::allBut(const std::vector<std::size_t>& kept) const
{
    std::set<std::size_t> rest;
    for (std::size_t other = 0; other < m_keys.size(); ++other) {
        const Scene& scene = m_rehearsal.recording()->scene();
        const auto isKin = [&](std::size_t one) { return isWithin(scene, other, one) || isWithin(scene, one, other); };
        if (std::ranges::none_of(kept, isKin)) {
            rest.insert(rest.end(), other);
        }
    }
    return rest;
}

void Selection::restyle()
{
    std::vector<std::size_t> solos;
    std::set<std::size_t> hidden;
    for (std::size_t actor = 0; actor < m_keys.size(); ++actor) {
        if (isSolo(actor) || (actor == m_index && !m_settings.get(settings::showsWholeScreen))) {
            solos.push_back(actor);
        }
        if (isHidden(actor)) {
            hidden.insert(actor);
        }
    }
    m_style.hidden = solos.empty() ? std::set<std::size_t>() : allBut(solos);
    m_style.hidden.merge(hidden);
    m_style.faint.clear();
    if (!m_keys.empty() && solos.empty()) {
        const Recording& recording = *m_rehearsal.recording();
        const std::size_t selected = m_index.value_or(m_keys.size());
        m_style.faint = guessedActors(recording.scene());
        m_style.faint.erase(selected);
        std::set<std::size_t> unplaced = unplacedActors(recording.scene(), *recording.text);
        unplaced.erase(selected);
        m_style.hidden.merge(unplaced);
    }
    emit changed();
}

} // namespace footwork::theme
