#include "preview/theme/scene_art.h"

#include "core/text/text.h"
#include "preview/theme/sprite_art.h"

#include <QPolygonF>

namespace footwork::theme {
namespace {

/// A scene holds on to its pictures, whatever the cache drops.
constexpr qsizetype mostBytes = qsizetype{384} << 20;

/// The pictures of one scene, each read once.
class Pictures {
public:
    explicit Pictures(PictureCache& cache) : m_cache(&cache) {}

    QImage get(const QString& path)
    {
        if (!m_held.contains(path)) {
            if (!m_cache || m_bytes > mostBytes) {
                throw Failure("too-large", Text::tr("A scene's pictures may take at most %1 MB.").arg(mostBytes >> 20),
                              path);
            }
            m_bytes += m_held.insert(path, m_cache->picture(path))->sizeInBytes();
        }
        return m_held[path];
    }
    void close() { m_cache = nullptr; }

private:
    PictureCache* m_cache;
    QHash<QString, QImage> m_held;
    qsizetype m_bytes = 0;
};

/// Text and boxes take memory of their own, each glyph or each box, so only so many are made for one scene.
class Allowance {
public:
    /// False for art that is past it.
    bool admits(const Look& look)
    {
        constexpr std::size_t mostGlyphs = 300'000;
        constexpr std::size_t paintedGlyphs = 1000; // What a painted picture counts as.
        const Art& art = *look.art;
        std::size_t cost = 0;
        if (art.font) {
            cost = look.text.text ? look.text.text->size() : static_cast<std::size_t>(art.text.size());
        } else if (art.kind == Art::Kind::Box || art.kind == Art::Kind::Movie || art.kind == Art::Kind::Text) {
            cost = paintedGlyphs;
        }
        std::size_t& paid = m_paid[&art];
        if (cost > paid && m_total + cost - paid > mostGlyphs) {
            return false;
        }
        m_total += cost - std::min(cost, paid);
        paid = std::max(paid, cost);
        return true;
    }

private:
    std::map<const Art*, std::size_t> m_paid;
    std::size_t m_total = 0;
};

bool showsAnything(const Pose& pose)
{
    const auto isSeen = [](const Rgba& colour) { return colour[alpha] > 0; };
    return pose.look.art && pose.look.isVisible && pose.look.blend != BlendMode::NoEffect &&
           (isSeen(pose.state.glow) || std::ranges::any_of(pose.state.diffuse, isSeen));
}

} // namespace

SceneArt::SceneArt(Scene scene, PictureCache& pictures) : m_scene(std::move(scene))
{
    const auto held = std::make_shared<Pictures>(pictures);
    const PictureReader read = [held](const QString& path) { return held->get(path); };
    Allowance allowance;
    SharedArt spare; // For all that is past it.
    for (const SceneActor& actor : m_scene.actors) {
        const Look* last = nullptr;
        for (const Take::Snapshot& snapshot : actor.take->snapshots()) {
            const Look& look = snapshot.actor.look;
            if (!look.art) {
                continue;
            }
            SharedArt& art = m_arts[look.art.get()];
            if (!allowance.admits(look)) {
                if (!spare) {
                    spare = placeholderArt("…");
                    m_scene.problems.push_back({Severity::Note, "placeholder",
                                                Text::tr("The scene has too much text to draw it all."), actor.file,
                                                actor.line});
                }
                art = spare;
            }
            try {
                art = art ? art : artOf(*look.art, read);
            } catch (const Failure& failure) {
                art = placeholderArt(look.art->text, look.art->size);
                m_scene.problems.push_back(
                    {Severity::Warning, "unreadable", failure.diagnostic().message, actor.file, actor.line});
            }
            if (!last || last->art != look.art || last->text != look.text) {
                art->prepare(look);
            }
            last = &look;
        }
    }
    held->close();
}

std::vector<Appearance> SceneArt::at(Seconds time, const SceneStyle& style) const
{
    std::vector<Appearance> appearances = m_scene.at(time * style.rate, style.beat);
    std::erase_if(appearances, [&](const Appearance& appearance) {
        std::optional<std::size_t> actor = appearance.actor;
        while (actor && !style.hidden.contains(*actor)) {
            actor = m_scene.actors[*actor].parent;
        }
        return actor.has_value();
    });
    for (auto& [actor, pose] : appearances) {
        if (pose.look.art && pose.look.art->kind == Art::Kind::Text) {
            pose = m_arts.at(pose.look.art.get())->fitted(pose);
        }
        for (Rgba& corner : pose.state.diffuse) {
            std::transform(corner.begin(), corner.begin() + alpha, style.tint.begin(), corner.begin(),
                           std::multiplies());
        }
    }
    return appearances;
}

void SceneArt::draw(DrawList& list, Seconds time, const SceneStyle& style) const
{
    const auto clearMasks = [&list] {
        const auto isMask = [](const DrawList::Batch& batch) { return batch.material.masking == Masking::Write; };
        if (std::ranges::any_of(list.batches, isMask)) {
            list.batches.push_back({{.masking = Masking::Clear}, {}});
        }
    };
    constexpr std::size_t mostPoints = 400'000;
    std::size_t points = 0;
    for (const auto& [actor, pose] : at(time, style)) {
        if (pose.look.isVisible && pose.look.mask.clears) {
            clearMasks();
        }
        const Art* art = pose.look.art.get();
        if (!art || !pose.look.isVisible) {
            continue;
        }
        // Particles and proxies can repeat the longest text or largest shape thousands of times.
        points += art->mesh.size() + (pose.look.text.text ? pose.look.text.text->size() : 0);
        if (points > mostPoints) {
            break;
        }
        if (art->kind != Art::Kind::Movie || !style.movieFrame) {
            m_arts.at(art)->draw(list, pose, style.tint[alpha] * (style.faint.contains(actor) ? 0.22 : 1));
        } else if (QImage frame = style.movieFrame(art->path, Seconds(pose.look.sprite.animationTime));
                   !frame.isNull()) {
            SpriteArt(std::move(frame), {}).draw(list, pose, style.tint[alpha]);
        }
    }
    clearMasks();
}

std::vector<std::size_t> SceneArt::actorsAt(QPointF point, Seconds time, const SceneStyle& style) const
{
    std::vector<std::size_t> found;
    for (const auto& [actor, pose] : at(time, style)) {
        const auto corners = showsAnything(pose) ? pose.corners() : std::nullopt;
        QPolygonF outline;
        for (const std::size_t corner : {0, 1, 3, 2}) {
            if (corners) {
                outline += QPointF(corners->at(corner)[0], corners->at(corner)[1]);
            }
        }
        if (outline.containsPoint(point, Qt::OddEvenFill)) {
            std::erase(found, actor);
            found.insert(found.begin(), actor);
        }
    }
    return found;
}

} // namespace footwork::theme
