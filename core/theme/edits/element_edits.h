#pragma once

#include "core/theme/edits/actor_edit.h"
#include "core/theme/elements.h"

namespace footwork::theme {

/// Changes an element's metrics, or a BGAnimation's layer. An inherited metric gets an override in the theme's own
/// file.
class ElementEdit : public ActorEdit {
public:
    /// The take is of this element of this theme. All three must outlast the edit.
    ElementEdit(const Theme& theme, const Element& element, const Take& take)
        : ActorEdit(take, theme.dialect()), m_theme(theme), m_element(element)
    {
    }

    /// Refuses changes that would make a value fail.
    std::string result() const override;

protected:
    bool shiftStart(Handle axis, const NumberEdit& edit) override;
    void insert(const Deed* after, const std::string& command) override;
    void change(const Origin& origin, Span span, std::string replacement) override;
    Failure refusal(const QString& why, const Origin* origin = nullptr) const override;

private:
    /// The command that runs first, or that has run before those of the take.
    std::string firstCommand() const;
    std::string_view valueOf(const std::string& part) const;
    /// How often the part would fail with this value.
    std::ptrdiff_t faultsOf(const std::string& part, std::string_view value) const;

    const Theme& m_theme;
    const Element& m_element;
    std::map<std::string, std::vector<Splice>> m_changes; ///< By part, into its value.
};

} // namespace footwork::theme
