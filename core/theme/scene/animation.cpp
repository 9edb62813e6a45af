#include "core/theme/scene/animation.h"

#include "core/text/encoding.h"
#include "core/text/media_names.h"
#include "core/text/numbers.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/text/views.h"

#include <QDir>
#include <QRandomGenerator>

namespace footwork::theme {
namespace {

/// One `[LayerN]`, or the `[BGAnimation]` around them.
class LayerReader {
public:
    LayerReader(Troupe& troupe, std::shared_ptr<const Theme> ini, const QString& path, std::string_view group,
                Slot slot)
        : m_troupe(troupe),
          m_ini(std::move(ini)),
          m_folder(QFileInfo(path).path()),
          m_element(layerOf(*m_ini, group).value_or(Element())),
          m_slot(std::move(slot)),
          m_random(static_cast<quint32>(troupe.size()))
    {
        const MetricsFile& file = m_ini->file();
        const GroupHeader* header = file.headerOf(group);
        m_slot.file = path;
        m_slot.line = header ? file.lineOf(header->line.begin) : 0;
    }

    /// Where the layers go. They need a frame of their own only if the animation has settings.
    Slot addFrame()
    {
        if (!m_element.parts.empty() || value("FOV") || value("LengthSeconds")) {
            Performer& frame = add(QFileInfo(m_folder).fileName(), "BGAnimation", nullptr, nullptr);
            if (const double length = number("LengthSeconds"); length > 0) {
                frame.actor().queue.add(length, {});
            }
            m_slot.parent = m_troupe.size() - 1;
        }
        return m_slot;
    }

    bool applies()
    {
        for (const char* key : {"Condition", "Cond", "DrawCond"}) {
            if (const auto condition = value(key); condition && !m_troupe.holds(*condition)) {
                return false;
            }
        }
        const int player = readInteger(value("Player").value_or(""));
        return (player != 1 && player != 2) || m_troupe.production().game.players.at(player - 1).hasJoined;
    }

    void addLayer()
    {
        if (value("Import")) {
            if (const FoundFile found = resolve("Import"); !found.path.isEmpty()) {
                m_troupe.addFile(found.path, m_slot);
            }
            return;
        }
        QString inner;
        const ArtPointer art = artOf(inner);
        const QString type = text("Type").toLower();
        const int typeNumber = readInteger(value("Type").value_or(""));
        std::shared_ptr<Swarm> swarm;
        QString kind = art && art->kind == Art::Kind::Text ? "BitmapText" : "Sprite";
        if (type == "particles" || typeNumber == 2) {
            swarm = std::make_shared<Swarm>(particles());
            kind = "Particles";
        } else if (type == "tiles" || typeNumber == 3) {
            swarm = std::make_shared<Swarm>(tiles(art ? art->size : QSizeF(64, 64)));
            kind = "Tiles";
        }
        const int frames = art && number("StartOnRandomFrame") != 0 ? art->sheet.frameCount() : 1;
        if (swarm) {
            vary(*swarm, frames);
        }
        Actor& actor = add(QString::fromStdString(m_element.group), kind, art, swarm).actor();
        actor.look.sprite.firstFrame = m_random.bounded(frames);
        // Only in 3.9 is a folder within a layer placed like a picture.
        const bool isPlaced = inner.isEmpty() || actor.dialect == Dialect::Sm39;
        if (!swarm && isPlaced) {
            place(actor, typeNumber == 1 || number("Stretch") != 0);
        }
        if (!inner.isEmpty()) {
            m_troupe.addFile(inner, {m_troupe.size() - 1, m_slot.file, m_slot.line, m_slot.centres && !isPlaced});
        }
    }

private:
    std::optional<std::string_view> value(std::string_view key) const
    {
        const Metric* metric = m_ini->file().find(m_element.group, key);
        return metric ? std::optional(metric->value) : std::nullopt;
    }

    double number(const std::string& key, double otherwise = 0) const
    {
        const auto written = value(key);
        return written ? readNumber(*written) : otherwise;
    }

    QString text(std::string_view key) const
    {
        const std::string_view bytes = trim(value(key).value_or(""));
        return Encoding::of(bytes).decode(bytes);
    }

    double between(const std::string& stem, double otherwise)
    {
        return mix(number(stem + "Min", otherwise), number(stem + "Max", otherwise), m_random.generateDouble());
    }

    /// The file that a key names.
    FoundFile resolve(std::string_view key)
    {
        const FoundFile found = m_troupe.finder().files().resolve(m_folder, text(key));
        if (const MetricsFile& file = m_ini->file(); !found.problem.isEmpty()) {
            const int line = file.lineOf(file.find(m_element.group, key)->line.begin);
            m_troupe.report({Severity::Error, "no-file", found.problem, m_slot.file, line});
        }
        return found;
    }

    /// Null if the layer holds other actors, whose path `inner` then is.
    ArtPointer artOf(QString& inner)
    {
        ArtFinder& finder = m_troupe.finder();
        const std::string_view key = value("Font") ? "Font" : "File";
        const QString file = text(key);
        const QString special = file.toLower();
        if (value("Text")) {
            return finder.text(text("Text").replace("::", "\n"), finder.files().findNamed(AssetKind::Font, file).path);
        }
        if (text("Type").toLower() == "quad") {
            return ArtFinder::quad();
        }
        if (special == "songbackground" || special == "songbanner" || special == "coursebanner") {
            return songArt(m_troupe, special != "songbackground");
        }
        if (file.isEmpty()) {
            return value("Sound") ? nullptr : ArtFinder::box(text("Type"), Text::tr("The layer names no file."));
        }
        const FoundFile found = resolve(key);
        inner = holdsActors(found.path) ? found.path : QString();
        return inner.isEmpty() ? finder.graphic(found, file) : nullptr;
    }

    Performer& add(const QString& name, const QString& kind, ArtPointer art, std::shared_ptr<const Swarm> swarm)
    {
        Performer& performer = m_troupe.addPerformer(
            {name, kind, m_slot.parent, {}, m_slot.file, m_slot.line, m_element, std::move(art), std::move(swarm)},
            m_troupe.stageFor(*m_ini, m_element), m_ini, Seconds(number("CommandRepeatSeconds")));
        Look& look = performer.actor().look;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::string letter(1, std::string_view("XYZ")[axis]);
            look.baseZoom.at(axis) = number("BaseZoom" + letter, 1);
            look.baseRotation.at(axis) = number("BaseRotation" + letter + "Degrees");
        }
        look.sprite.textureVelocity = {number("TexCoordVelocityX", number("StretchTexCoordVelocityX")),
                                       number("TexCoordVelocityY", number("StretchTexCoordVelocityY"))};
        look.sprite.wrapsTexture = !look.sprite.textureVelocity.isNull() || kind == "Tiles";
        if (value("FOV")) {
            look.lens = {number("FOV")};
        }
        return performer;
    }

    void place(Actor& actor, bool stretches) const
    {
        const QSizeF screen = m_troupe.production().screen;
        TweenState& state = actor.queue.current();
        if (stretches || (m_slot.centres && actor.dialect != Dialect::Sm5)) {
            state.position = {screen.width() / 2, screen.height() / 2, 0};
        }
        if (stretches && actor.look.art) {
            state.zoom = {screen.width() / actor.look.size.width(), screen.height() / actor.look.size.height(), 1};
        }
    }

    Swarm particles()
    {
        const QSizeF screen = m_troupe.production().screen;
        Swarm swarm{number("ParticlesBounce") != 0 ? Swarm::Motion::Bounce : Swarm::Motion::Wrap, {{}, screen}};
        swarm.members.resize(static_cast<std::size_t>(std::clamp<double>(number("NumParticles", 10), 0, mostInSwarm)));
        for (Swarm::Member& member : swarm.members) {
            member.start = {m_random.bounded(screen.width()), m_random.bounded(screen.height()), 0};
            Vector3& velocity = member.velocity;
            velocity = {between("VelocityX", 10), between("VelocityY", 0), between("VelocityZ", 0)};
            const double speed = std::hypot(velocity[0], velocity[1], velocity[2]);
            if (const double wanted = number("OverrideSpeed"); wanted != 0 && speed > 0) {
                velocity = mix(Vector3{}, velocity, wanted / speed);
            }
        }
        return swarm;
    }

    Swarm tiles(QSizeF picture) const
    {
        const auto spacing = [this](const char* key, double own) { return number(key) > 0 ? number(key) : own; };
        return tilesOf(m_troupe.production().screen, {number("TilesStartX"), number("TilesStartY")},
                       {spacing("TilesSpacingX", picture.width()), spacing("TilesSpacingY", picture.height())},
                       {number("TileVelocityX"), number("TileVelocityY")});
    }

    void vary(Swarm& swarm, int frames)
    {
        const Script on(std::string(value("OnCommand").value_or(value("Command").value_or(""))), m_ini->dialect());
        const bool setsZoom = std::ranges::any_of(
            on.statements, [](const Statement& s) { return s.spec && s.spec->overwrites.testFlag(Handle::ZoomX); });
        for (Swarm::Member& member : swarm.members) {
            member.zoom = setsZoom ? 1 : between("Zoom", 1);
            member.frame = m_random.bounded(frames);
        }
    }

    Troupe& m_troupe;
    std::shared_ptr<const Theme> m_ini;
    QString m_folder;
    Element m_element;
    Slot m_slot;
    QRandomGenerator m_random; ///< Seeded, so that an edit elsewhere moves no particle.
};

} // namespace

void addAnimation(Troupe& troupe, const QString& folder, const Slot& slot)
{
    troupe.watch(folder);
    const ThemeFiles& files = troupe.finder().files();
    for (const char* name : {"default.lua", "default.xml", "BGAnimation.ini"}) {
        if (const QString path = files.resolve(folder, name).path; !path.isEmpty()) {
            troupe.addFile(path, slot);
            return;
        }
    }
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        const QString name = file.fileName();
        if (!name.startsWith('_') && (isPictureName(name) || isMovieName(name)) && files.isInside(file.filePath())) {
            addNamedLayer(troupe, file.filePath(), slot);
        }
    }
}

void addLayers(Troupe& troupe, const QString& path, const Slot& slot)
{
    const std::string bytes = troupe.read(path);
    if (isUtf16(bytes)) {
        return; // Reading it has said so.
    }
    // With no path it has no fallbacks.
    const auto ini = std::make_shared<const Theme>(std::make_shared<MetricsFile>(bytes, troupe.production().engine()));
    LayerReader whole(troupe, ini, path, "BGAnimation", slot);
    if (!whole.applies()) {
        return;
    }
    const Slot inside = whole.addFrame();
    std::set<std::pair<int, std::string_view>> layers;
    constexpr std::string_view prefix = "Layer";
    for (const GroupHeader& header : ini->file().headers()) {
        if (header.name.starts_with(prefix)) {
            layers.emplace(readInteger(header.name.substr(prefix.size())), header.name);
        }
    }
    if (layers.empty() && contains(bytes, "Layer")) {
        troupe.report(
            {Severity::Warning, "no-layers",
             Text::tr("The game finds no layer here. [Layer1] must be alone on a line that ends in LF or CRLF."),
             path});
    }
    for (const auto& [number, group] : layers) {
        if (LayerReader layer(troupe, ini, path, group, inside); layer.applies()) {
            layer.addLayer();
        }
    }
}

ArtPointer songArt(Troupe& troupe, bool isBanner)
{
    const GameState::Song& song = troupe.production().game.song;
    const QString name = isBanner ? "banner" : "background";
    FoundFile file{isBanner ? song.banner : song.background};
    file = file.path.isEmpty() ? troupe.finder().find(AssetKind::Graphic, "Common", "fallback " + name) : file;
    return file.path.isEmpty() ? ArtFinder::box(name, Text::tr("The song has none."),
                                                isBanner ? QSizeF(256, 80) : troupe.production().screen)
                               : troupe.finder().graphic(file, name);
}

Swarm tilesOf(QSizeF screen, QPointF start, QSizeF spacing, QPointF velocity)
{
    const auto count = [](double length, double step) { return 2 + static_cast<int>(std::min(length / step, 62.0)); };
    const int across = count(screen.width(), spacing.width());
    const int down = count(screen.height(), spacing.height());
    Swarm swarm{Swarm::Motion::Tile,
                {-spacing.width() / 2, -spacing.height() / 2, across * spacing.width(), down * spacing.height()}};
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            swarm.members.push_back({{start.x() + column * spacing.width(), start.y() + row * spacing.height(), 0},
                                     {velocity.x(), velocity.y(), 0}});
        }
    }
    return swarm;
}

} // namespace footwork::theme
