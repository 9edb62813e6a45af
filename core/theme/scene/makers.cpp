#include "core/theme/scene/makers.h"

#include "core/text/encoding.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/choices.h"
#include "core/theme/element_names.h"
#include "core/theme/scene/troupe.h"

namespace footwork::theme {
namespace {

/// The metric that stands for an element: the first of its parts that the top theme has, or else the first.
std::optional<Definition> definitionOf(const Theme& theme, const Element& element)
{
    std::optional<Definition> best;
    for (const std::string& part : element.parts) {
        const std::optional<Definition> found = theme.find(element.group, element.key(part));
        best = found && (!best || found->layer < best->layer) ? found : best;
    }
    return best;
}

/// The screen itself, or one of its layers, which show nothing of their own.
bool isScreenPart(const Element& element)
{
    constexpr std::array<std::string_view, 5> names{"Screen", "Background", "Underlay", "Decorations", "Overlay"};
    return std::ranges::count(names, element.name) > 0;
}

/// For `Slot::choice`. Empty if the element is the icon of none of the screen's choices.
QVariantMap choiceShownBy(const Theme& theme, const Element& element, int chosen)
{
    const std::optional<std::string_view> name = choiceOfIcon(element.name);
    if (!name || name->empty()) {
        return {};
    }
    Choices choices = choicesOf(theme, element.group).value_or(Choices());
    // What a script lists is taken to be whatever has an icon.
    for (const Element& other : choices.isScripted ? elementsToDraw(theme, element.group) : std::vector<Element>()) {
        if (const std::optional<std::string_view> listed = choiceOfIcon(other.name); listed && !listed->empty()) {
            const auto commands = theme.value(element.group, "Choice" + std::string(*listed));
            choices.list.push_back({std::string(*listed), Sandbox().evaluateText(commands.value_or("")).value_or("")});
        }
    }
    const auto found = std::ranges::find(choices.list, *name, &Choice::name);
    if (found == choices.list.end()) {
        return {};
    }
    const auto index = static_cast<int>(found - choices.list.begin());
    return {{"name", QByteArray::fromStdString(found->name)},
            {"index", index},
            {"commands", QByteArray::fromStdString(found->commands)},
            {"hasFocus", index == chosen}};
}

void addElement(Troupe& troupe, const Element& element, const ArtChoice& choice, int chosen,
                std::optional<std::size_t> parent)
{
    const Production& production = troupe.production();
    const Theme& theme = *production.theme;
    const std::string& bytes = element.name.empty() ? element.group : element.name;
    SceneActor actor{Encoding::of(bytes).decode(bytes), "Sprite"};
    actor.element = element;
    actor.parent = parent;
    if (const std::optional<Definition> found = definitionOf(theme, element)) {
        actor.file = found->file->path();
        actor.line = found->line();
    }
    const ArtPointer art = troupe.finder().element(element, actor.name, choice, chosen);
    const bool isFrame = holdsActors(art->path);
    if (isFrame || (art->kind == Art::Kind::Box && isScreenPart(element))) {
        actor.kind = "ActorFrame";
    } else {
        actor.art = art;
        actor.kind = art->kind == Art::Kind::Text ? "BitmapText" : "Sprite";
    }
    const Slot inside{troupe.size(), actor.file, actor.line, false, choiceShownBy(theme, element, chosen)};
    const Programme programme{troupe.stageFor(theme, element),
                              {std::optional<std::string>(theme.value(element.group, element.key("X"))),
                               std::optional<std::string>(theme.value(element.group, element.key("Y")))},
                              production.commands};
    Performer& performer = troupe.addPerformer(std::move(actor), programme.stage, production.theme);
    takePlace(performer, programme);
    if (const auto shown = theme.value(element.group, "Show" + element.name);
        shown && theme.dialect() == Dialect::Sm5) {
        performer.actor().look.isVisible = troupe.holds(*shown);
    }
    // The game makes an icon only for a listed choice. `Icon` and `IconChoice` hold the commands that they share.
    const bool isIcon =
        choiceOfIcon(element.name) || (element.name == "Icon" && theme.find(element.group, "ChoiceNames"));
    if (theme.dialect() == Dialect::Sm5 && isIcon && inside.choice.isEmpty()) {
        performer.actor().look.isVisible = false;
    } else if (isFrame) {
        troupe.addFile(art->path, inside);
    }
}

/// A frame that has slid the pages aside, if the choice is not on the first.
std::optional<std::size_t> addSecondPage(Troupe& troupe, const std::string& group, int chosen)
{
    const std::optional<int> count = choicesOnFirstPage(*troupe.production().theme, group);
    if (!count || chosen < std::max(*count, 1)) {
        return std::nullopt;
    }
    const std::size_t frame = troupe.addStill({Text::tr("Pages"), "ActorFrame"});
    troupe.roles()[frame]->actor.queue.current().position[0] = -troupe.production().screen.width();
    return frame;
}

void addScreenAnimation(Troupe& troupe, const QString& group, const QString& name, int drawOrder)
{
    const QString path = troupe.finder().find(AssetKind::Animation, group, name, NameMatch::Whole).path;
    if (!path.isEmpty()) {
        const std::size_t frame = troupe.addStill({name, "BGAnimation", {}, {}, path});
        troupe.roles()[frame]->actor.look.drawOrder = drawOrder;
        troupe.addFile(path, {frame, path});
    }
}

} // namespace

Scene screenScene(const Production& production, const std::string& group, const ScreenOptions& options)
{
    Production own = production;
    own.game.screenName = QString::fromStdString(group);
    Troupe troupe(own, {});
    try {
        if (options.hasAnimations) {
            addScreenAnimation(troupe, own.game.screenName, "background", -1000);
            addScreenAnimation(troupe, own.game.screenName, "underlay", -100);
            addScreenAnimation(troupe, own.game.screenName, "decorations", 100);
            addScreenAnimation(troupe, own.game.screenName, "overlay", 200);
        }
        const std::optional<std::size_t> pages = addSecondPage(troupe, group, options.choice);
        for (const Element& element : elementsToDraw(*production.theme, group)) {
            if (troupe.isTaken(element) || (element.commands().empty() && namesAmount(element.name))) {
                continue;
            }
            const auto choice = options.art.find(element.name);
            addElement(troupe, element, choice == options.art.end() ? ArtChoice() : choice->second, options.choice,
                       contains(element.name, "Page") ? pages : std::nullopt);
        }
    } catch (const Failure& failure) {
        troupe.report(failure.diagnostic());
    }
    return troupe.record();
}

} // namespace footwork::theme
