#pragma once

#include "core/theme/take.h"

namespace footwork::theme {

/// Changes to the text of an actor's commands, made from what its preview shows. Each function throws a Failure when
/// the text has no number to change. A subclass knows where the text is kept.
class ActorEdit {
public:
    virtual ~ActorEdit() = default;

    // These change the numbers in force at `time`. Part-way through a step, that is at both of its ends.
    /// `distance` is in the units of the actor's frame.
    void move(Seconds time, QPointF distance);
    void scale(Seconds time, double factor);
    void rotate(Seconds time, double degrees);

    void retime(const Step& step, Seconds duration);
    void setCurve(const Step& step, const CommandSpec& curve);

    /// The whole file after the changes.
    virtual std::string result() const = 0;

protected:
    using NumberEdit = std::function<std::string(std::string_view number)>;

    /// The take must outlast the edit.
    ActorEdit(const Take& take, Dialect dialect) : m_take(take), m_dialect(dialect) {}

    const Take& take() const { return m_take; }
    /// Adds to `changes`, unless they have that span: one number may serve two axes, or be run twice.
    static void addOnce(std::vector<Splice>& changes, Splice splice);

    /// For an axis that no command sets. False if where it starts is not written.
    virtual bool shiftStart(Handle axis, const NumberEdit& edit) = 0;
    /// `command` is as in a list, such as `zoom,2`. It goes after a deed, or else where the actor starts.
    virtual void insert(const Deed* after, const std::string& command) = 0;
    /// The span is in the origin's script.
    virtual void change(const Origin& origin, Span span, std::string replacement) = 0;
    /// May refuse to change a coordinate that is written so.
    virtual void vetCoordinate(const Origin& /*origin*/, Span /*span*/) const {}
    virtual Failure refusal(const QString& why, const Origin* origin) const = 0;
    Failure noNumberIn(const Deed& deed) const;

private:
    void shift(Seconds time, Handle axis, double distance);
    /// False if the deed has no number for the handle.
    bool editNumber(const Deed& deed, Handle handle, const NumberEdit& edit);
    const Statement& statementOf(const Step& step) const;

    const Take& m_take;
    Dialect m_dialect;
};

} // namespace footwork::theme
