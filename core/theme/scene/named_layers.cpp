#include "core/theme/scene/animation.h"

#include <QRandomGenerator>

#include <numbers>

namespace footwork::theme {
namespace {

constexpr double driftSpeed = 300;  ///< Of particles and tiles, in units a second.
constexpr double scrollSpeed = 0.5; ///< Of a stretched picture, in its sizes a second.

/// Which way the word after `verb` sends things.
QPointF directionIn(const QString& name, const QString& verb)
{
    const auto has = [&](const char* word) { return name.contains(verb + word) ? 1.0 : 0.0; };
    return {has("right") - has("left"), has("down") - has("up")};
}

bool hasAny(const QString& name, const QString& stem, const QStringList& endings)
{
    return std::ranges::any_of(endings, [&](const QString& ending) { return name.contains(stem + ending); });
}

Swarm particlesOf(const QString& name, QSizeF screen, QSizeF picture, QRandomGenerator& random)
{
    const bool bounces = name.contains("particlesbounce");
    QPointF direction = directionIn(name, "particlesfloat");
    if (name.contains("particlesspiral")) {
        direction = {0, name.contains("spiralin") ? 1.0 : -1.0};
    }
    const double most = (screen.width() / 32 + 2) * (screen.height() / 32 + 2);
    const double room = screen.width() * screen.height() / (picture.width() * picture.height());
    const int count = static_cast<int>(std::min({room, most, double{mostInSwarm}}));
    Swarm swarm{bounces ? Swarm::Motion::Bounce : Swarm::Motion::Wrap, {{}, screen}};
    for (int i = 0; i < count; ++i) {
        const double zoom = bounces ? 1 : 0.7 + 0.6 * i / count;
        const double angle = random.bounded(2 * std::numbers::pi);
        const QPointF velocity = (bounces ? QPointF(std::cos(angle), std::sin(angle)) : direction * zoom) * driftSpeed;
        swarm.members.push_back({{random.bounded(screen.width()), random.bounded(screen.height()), 0},
                                 {velocity.x(), velocity.y(), 0},
                                 zoom});
    }
    return swarm;
}

void startEffect(Effect& effect, const QString& name)
{
    using enum Effect::Kind;
    if (name.contains("cyclealpha")) {
        effect.start(DiffuseShift);
        effect.setPeriod(2);
        effect.colour1 = white;
        effect.colour2 = {1, 1, 1, 0};
    } else if (name.contains("cyclecolor")) {
        effect.start(Rainbow);
        effect.setPeriod(5);
    } else if (name.contains("tilepulse")) {
        effect.start(Pulse);
        effect.setPeriod(1);
        effect.magnitude = {0.3, 1, 1};
    } else if (name.contains("tileflip")) {
        effect.start(Spin);
        effect.magnitude = name.contains("tileflipx") ? Vector3{180, 0, 0} : Vector3{0, 180, 0};
    } else if (name.contains("stretchspin")) {
        effect.start(Spin);
        effect.magnitude = {0, 0, 60};
    }
}

void place(Actor& actor, const QString& name, QSizeF screen)
{
    TweenState& state = actor.queue.current();
    const QSizeF own = actor.look.size;
    state.position = {screen.width() / 2, screen.height() / 2, 0};
    if (name.contains("stretchspin")) {
        state.zoom.fill(std::max((screen.width() + 400) / own.width(), (screen.height() + 400) / own.height()));
    } else if (name.contains("usesongbg") || hasAny(name, "stretch", {"still", "scroll", "water", "bubble", "twist"})) {
        state.zoom = {screen.width() / own.width(), screen.height() / own.height(), 1};
        actor.look.sprite.textureVelocity = -directionIn(name, "stretchscroll") * scrollSpeed;
        actor.look.sprite.wrapsTexture = !actor.look.sprite.textureVelocity.isNull();
    }
}

} // namespace

void addNamedLayer(Troupe& troupe, const QString& path, const Slot& slot)
{
    const QString fileName = QFileInfo(path).fileName();
    const QString name = fileName.toLower();
    const QSizeF screen = troupe.production().screen;
    QRandomGenerator random(static_cast<quint32>(troupe.size()));
    const ArtPointer art =
        name.contains("usesongbg") ? songArt(troupe, false) : troupe.finder().graphic({path}, fileName);
    const int frames = name.contains("startonrandomframe") ? art->sheet.frameCount() : 1;
    SceneActor entry{fileName, "Sprite", slot.parent, {}, path, 0, {}, art};
    std::shared_ptr<Swarm> swarm;
    if (hasAny(name, "particles", {"spiral", "float", "bounce"})) {
        swarm = std::make_shared<Swarm>(particlesOf(name, screen, art->size, random));
        entry.kind = "Particles";
    } else if (hasAny(name, "tile", {"still", "scroll", "flip", "pulse"})) {
        swarm = std::make_shared<Swarm>(tilesOf(screen, QPointF(art->size.width(), art->size.height()) / 2, art->size,
                                                directionIn(name, "tilescroll") * driftSpeed));
        entry.kind = "Tiles";
    }
    entry.swarm = swarm;
    const std::size_t index = troupe.addStill(std::move(entry));
    Actor& actor = troupe.roles()[index]->actor;
    if (swarm) {
        for (Swarm::Member& member : swarm->members) {
            member.frame = random.bounded(frames);
        }
    } else {
        place(actor, name, screen);
    }
    startEffect(actor.effect, name);
    actor.look.sprite.firstFrame = random.bounded(frames);
    actor.look.sprite.isAnimating = !name.contains("dontanimate");
    actor.look.blend = name.contains("add") ? BlendMode::Add : BlendMode::Normal;
}

} // namespace footwork::theme
