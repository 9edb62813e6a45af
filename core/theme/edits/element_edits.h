#pragma once

#include "core/theme/elements.h"
#include "core/theme/take.h"

namespace footwork::theme {

/// Changes to an element's metrics, made from what its preview shows. An inherited metric gets an override in the
/// theme's own file. Each function throws a Failure when the text has no number to change.
class ElementEdit {
public:
    /// The take is of this element of this theme. All three must outlast the edit.
    ElementEdit(const Theme& theme, const Element& element, const Take& take)
        : m_theme(theme), m_element(element), m_take(take)
    {
    }

    // These change the numbers in force at `time`. Part-way through a step, that is at both of its ends.
    void move(Seconds time, QPointF distance);
    void scale(Seconds time, double factor);
    void rotate(Seconds time, double degrees);

    void retime(const Step& step, Seconds duration);
    void setCurve(const Step& step, const CommandSpec& curve);

    /// The theme's own metrics.ini after the changes. Refuses those that would make a value fail.
    std::string result() const;

private:
    using NumberEdit = std::function<std::string(std::string_view number)>;

    void shift(Seconds time, Handle axis, double distance);
    /// False if the deed has no number for the handle.
    bool editNumber(const Deed& deed, Handle handle, const NumberEdit& edit);
    /// After a deed, or else at the start of the actor's first command.
    void insert(const Deed* after, const std::string& command);
    void change(const std::string& part, Span span, std::string replacement);
    std::string_view valueOf(const std::string& part) const;
    /// How often the part would fail with this value.
    std::ptrdiff_t faultsOf(const std::string& part, std::string_view value) const;

    const Theme& m_theme;
    const Element& m_element;
    const Take& m_take;
    std::map<std::string, std::vector<Splice>> m_changes; ///< By part, into its value.
};

} // namespace footwork::theme
