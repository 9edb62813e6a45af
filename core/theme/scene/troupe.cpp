#include "core/theme/scene/troupe.h"

#include "core/text/bounds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/scene/animation.h"
#include "core/theme/scene/lua/lua_actors.h"
#include "core/theme/scene/redirect.h"

namespace footwork::theme {
namespace {

constexpr std::size_t mostBytes = std::size_t{96} << 20;
constexpr std::size_t mostProblems = 200;
constexpr qsizetype mostInSwarms = 200'000;

/// A song's own folders get no trust of their own, since they may be links that lead out of it.
QStringList foldersFor(const Production& production, const QString& home)
{
    QStringList folders = production.folders;
    const QString& song = production.game.song.folder;
    if (!song.isEmpty()) {
        folders += song;
    }
    if (!home.isEmpty() && (song.isEmpty() || !home.startsWith(QFileInfo(song).absoluteFilePath() + '/'))) {
        folders += home;
    }
    return folders;
}

} // namespace

Troupe::Troupe(const Production& production, const QString& home)
    : m_production(production),
      m_finder(production.theme.get(), production.engine(), *production.assets, foldersFor(production, home)),
      m_scene{production.engine(), production.screen}
{
}

Troupe::~Troupe() = default;

void Troupe::throwIfCancelled() const
{
    if (m_production.progress) {
        m_production.progress->throwIfCancelled();
    }
}

LuaActors& Troupe::lua()
{
    if (!m_lua) {
        m_lua = std::make_unique<LuaActors>(*this);
    }
    return *m_lua;
}

Stage Troupe::stageFor(const Theme& metrics, const Element& element)
{
    Stage stage = stageOf(metrics, element, m_production.screen);
    if (stage.dialect != Dialect::Sm39) {
        lua().world().call("openScreen");
        stage.scripts = &lua().world().sandbox();
    }
    return stage;
}

bool Troupe::holds(std::string_view condition)
{
    return lua().world().call("holds", {QByteArrayView(condition).toByteArray()});
}

bool Troupe::isTaken(const Element& element) const
{
    return std::ranges::any_of(m_scene.actors,
                               [&](const SceneActor& a) { return a.element && a.element->isSame(element); });
}

std::size_t Troupe::add(SceneActor actor, Role& role)
{
    int depth = 0;
    for (std::optional<std::size_t> above = actor.parent; above; above = entry(*above).parent) {
        ++depth;
    }
    if (size() >= mostActors || depth > deepest) {
        throw Failure("too-many-actors",
                      Text::tr("A scene may have at most %1 actors, nested %2 deep.").arg(mostActors).arg(deepest));
    }
    if (actor.swarm) {
        std::size_t members = actor.swarm->members.size();
        for (const SceneActor& other : m_scene.actors) {
            members += other.swarm ? other.swarm->members.size() : 0;
        }
        requireAtMost(static_cast<qsizetype>(members), mostInSwarms,
                      Text::tr("A scene may have at most %L1 particles and tiles."));
    }
    throwIfCancelled();
    role.actor.look.art = actor.art;
    role.actor.look.size = actor.art ? actor.art->size : QSizeF(1, 1);
    if (actor.parent) {
        entry(*actor.parent).children.push_back(size());
    }
    m_roles.push_back(&role);
    m_scene.actors.push_back(std::move(actor));
    return size() - 1;
}

std::size_t Troupe::addStill(SceneActor actor)
{
    return add(std::move(actor), m_stills.emplace_back(Actor(m_scene.dialect, {})));
}

Performer& Troupe::addPerformer(SceneActor actor, Stage stage, std::shared_ptr<const Theme> metrics, Seconds repeat)
{
    stage.isText = actor.art && actor.art->kind == Art::Kind::Text;
    auto performer = std::make_unique<Performer>(std::move(stage));
    const std::size_t index = add(std::move(actor), performer->role());
    const auto frames = static_cast<std::size_t>(std::ceil(std::clamp(repeat.value, 0.0, 1e6) / frameTime - 1e-6));
    return *m_players.emplace_back(Player{std::move(performer), std::move(metrics), index, frames}).performer;
}

void Troupe::addFile(const QString& path, const Slot& slot)
{
    const bool isCircular = m_loading.contains(path) || m_loading.size() > deepest;
    m_loading += path;
    try {
        if (isCircular) {
            throw Failure("circular", Text::tr("“%1” loads itself.").arg(QFileInfo(path).fileName()));
        }
        load(path, slot);
    } catch (const Failure& failure) {
        Diagnostic problem = failure.diagnostic();
        if (problem.file.isEmpty()) {
            problem.file = slot.file;
            problem.line = slot.line;
        }
        report(problem);
    }
    m_loading.removeLast();
}

void Troupe::load(const QString& path, const Slot& slot)
{
    const QFileInfo file(path);
    if (!m_finder.files().isInside(path)) {
        throw Failure("no-file", Text::tr("“%1” is not in the theme or the song's folder.").arg(file.fileName()));
    }
    if (file.isDir()) {
        addAnimation(*this, path, slot);
    } else if (file.suffix().compare("ini", Qt::CaseInsensitive) == 0) {
        addLayers(*this, path, slot);
    } else if (file.suffix().compare("lua", Qt::CaseInsensitive) == 0) {
        lua().load(path, slot);
    } else if (file.suffix().compare("redir", Qt::CaseInsensitive) == 0) {
        addRedirect(*this, path, slot);
    } else {
        addStill({file.fileName(),
                  "Sprite",
                  slot.parent,
                  {},
                  slot.file,
                  slot.line,
                  {},
                  m_finder.graphic({path}, file.fileName())});
    }
}

std::string Troupe::read(const QString& path)
{
    watch(path);
    for (const auto& [name, bytes] : m_production.unsaved.asKeyValueRange()) {
        if (name == path || QFileInfo(name) == QFileInfo(path)) {
            return bytes;
        }
    }
    std::string bytes = readFileUpTo(path, largestSourceMegabytes);
    for (Diagnostic& problem : formProblems(path, bytes, m_scene.dialect)) {
        problem.fix.reset(); // It is made in the file's own tab.
        report(problem);
    }
    return bytes;
}

void Troupe::watch(const QString& path)
{
    m_scene.files += path;
}

void Troupe::report(const Diagnostic& problem)
{
    const auto isSame = [&](const Diagnostic& other) {
        return other.line == problem.line && other.message == problem.message && other.file == problem.file;
    };
    const std::size_t most = problem.severity == Severity::Error ? 2 * mostProblems : mostProblems;
    if (m_scene.problems.size() < most && std::ranges::none_of(m_scene.problems, isSame)) {
        m_scene.problems.push_back(problem);
    }
}

std::vector<const Troupe::Player*> Troupe::players() const
{
    std::vector<const Player*> all(m_players.size());
    std::ranges::transform(m_players, all.begin(), [](const Player& player) { return &player; });
    return all;
}

void Troupe::open()
{
    for (const Player* player : players()) {
        player->performer->open();
    }
}

void Troupe::play(const std::string& command)
{
    for (const Player* player : players()) {
        playOn(*player, command);
    }
    if (m_lua) {
        m_lua->play(command);
    }
    if (command == "On" && m_production.isBackground) {
        play("GainFocus");
    }
}

void Troupe::playOn(const Player& player, const std::string& command)
{
    // A layer's plain `Command` is its On.
    const std::optional<Element>& element = entry(player.index).element;
    const bool isPlain = command == "On" && element && element->name.empty() && !element->partOf("OnCommand");
    player.performer->play(isPlain ? "" : command);
}

void Troupe::update()
{
    throwIfCancelled();
    ++m_frame;
    passOnPace();
    if (m_lua) {
        m_lua->update();
    }
    for (Role& still : m_stills) {
        still.actor.update(frameTime);
    }
    for (const Player* player : players()) {
        player->performer->update(frameTime);
        if (player->repeatFrames > 0 && m_frame % player->repeatFrames == 0) {
            playOn(*player, "On");
        }
    }
}

void Troupe::passOnPace()
{
    for (std::size_t index = 0; index < size(); ++index) {
        Role& role = *m_roles[index];
        double pace = role.rate;
        if (const std::optional<std::size_t> parent = entry(index).parent) {
            const Actor& frame = m_roles[*parent]->actor;
            pace *= frame.hibernation > 0 ? 0 : frame.pace;
        }
        role.changes += std::exchange(role.actor.pace, pace) == pace ? 0 : 1;
    }
}

bool Troupe::hasStopped() const
{
    return m_lua && m_lua->world().sandbox().isTired();
}

bool Troupe::isRestless() const
{
    return (m_lua && m_lua->isRestless()) ||
           std::ranges::any_of(m_players, [](const Player& player) { return player.repeatFrames > 0; });
}

void Troupe::reportComplaints(const Player& player)
{
    const SceneActor& actor = entry(player.index);
    for (const Complaint& complaint : player.performer->complaints()) {
        Diagnostic problem{complaint.severity, complaint.code, complaint.message, actor.file, actor.line};
        if (const auto found = actor.element
                                   ? player.metrics->find(actor.element->group, actor.element->key(complaint.name))
                                   : std::nullopt) {
            const std::size_t start = std::min(complaint.span.begin, found->metric->value.size());
            problem.file = found->file->path();
            problem.line = found->file->lineOf(found->file->fileSpan(*found->metric, {start, start}).begin);
        }
        report(problem);
    }
}

void Troupe::reportArt(const SceneActor& actor)
{
    const Art* last = nullptr;
    for (const Take::Snapshot& snapshot : actor.take->snapshots()) {
        const Art* art = snapshot.actor.look.art.get();
        if (!art || art == std::exchange(last, art)) {
            continue;
        }
        m_scene.files += art->font ? art->font->files : QStringList(art->path);
        const auto explainsIt = [art](const Diagnostic& problem) {
            return problem.code == "no-file" && art->note.endsWith(problem.message);
        };
        // An element's graphic is only guessed at, so a box for one is no news.
        if (art->kind == Art::Kind::Box && (!actor.element || actor.element->name.empty()) &&
            std::ranges::none_of(m_scene.problems, explainsIt)) {
            report({Severity::Note, "placeholder", art->text + ": " + art->note, actor.file, actor.line});
        }
    }
}

Scene Troupe::record()
{
    Recorder recorder(*this, m_production.commands, m_production.duration, mostBytes);
    throwIfCancelled();
    for (const Player& player : m_players) {
        reportComplaints(player);
    }
    if (const std::optional<Seconds> end = recorder.cutShortAt(); end && size() > 0) {
        report({Severity::Note, "cut-short",
                Text::tr("The preview follows this for %1 s, and then repeats its later part.")
                    .arg(showNumber(end->value, 1)),
                entry(0).file});
    }
    m_scene.length = recorder.length();
    m_scene.marks = recorder.marks();
    std::vector<Take> takes = recorder.finish();
    for (std::size_t index = 0; index < takes.size(); ++index) {
        entry(index).take = std::make_shared<const Take>(std::move(takes[index]));
        reportArt(entry(index));
    }
    m_scene.files.removeDuplicates();
    m_scene.files.removeAll(QString());
    return std::move(m_scene);
}

} // namespace footwork::theme
