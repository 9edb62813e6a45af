#pragma once

#include "core/theme/edits/actor_edit.h"
#include "core/theme/scene/scene.h"

#include <set>

namespace footwork::theme {

/// Changes the numbers in a Lua file's calls. A refusal has the file and line to look at instead, which is all that
/// an actor defined elsewhere gives.
class LuaEdit : public ActorEdit {
public:
    /// The actor is of a scene that was made with this text at this path. Both must outlast the edit.
    LuaEdit(QString path, std::string_view text, const SceneActor& actor)
        : ActorEdit(*actor.take, Dialect::Sm5), m_path(std::move(path)), m_text(text), m_actor(actor)
    {
    }

    std::string result() const override { return applySplices(m_text, m_changes); }

protected:
    bool shiftStart(Handle /*axis*/, const NumberEdit& /*edit*/) override { return false; }
    void insert(const Deed* after, const std::string& command) override;
    void change(const Origin& origin, Span span, std::string replacement) override;
    void vetCoordinate(const Origin& origin, Span span) const override;
    Failure refusal(const QString& why, const Origin* origin) const override;

private:
    Span own(const Origin& origin, Span span) const;
    /// The call of this file to add others to, among those that run before any tween.
    const Deed* firstCall() const;

    QString m_path;
    std::string_view m_text;
    const SceneActor& m_actor;
    std::vector<Splice> m_changes;
};

/// Where a span of an origin's script is in the text of a Lua file. Empty if the script is not that file.
std::optional<Span> spanInFile(const Origin& origin, Span span, std::string_view text);

/// The names before `Command` that a Lua text defines, sorted, such as "On" and "CoinInsertedMessage".
std::set<std::string> commandsDefinedIn(std::string_view text);

} // namespace footwork::theme
