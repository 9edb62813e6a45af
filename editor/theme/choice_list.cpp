#include "editor/theme/choice_list.h"

namespace footwork::theme {

ChoiceList::ChoiceList(ThemeDocument& document, Focus& focus) : m_document(document), m_focus(focus)
{
    connect(&document, &ThemeDocument::changed, this, [this](ThemeDocument::Cause cause) {
        if (cause != ThemeDocument::Cause::Drag) {
            read();
        }
    });
    connect(&focus, &Focus::changed, this, [this] {
        if (std::exchange(m_group, m_focus.group()) != m_focus.group()) {
            m_index = 0;
            read();
        }
    });
}

const Choice* ChoiceList::current() const
{
    return m_choices && m_index < count() ? &m_choices->list[static_cast<std::size_t>(m_index)] : nullptr;
}

void ChoiceList::setIndex(int index)
{
    index = std::max(0, std::min(index, count() - 1));
    if (std::exchange(m_index, index) != index) {
        emit changed();
    }
}

void ChoiceList::setGame(std::string game)
{
    m_game = std::move(game);
    read();
}

void ChoiceList::setFormOpen(bool isOpen)
{
    m_isFormOpen = isOpen;
    emit changed();
}

void ChoiceList::change(const QString& label, const Edit& edit, int index)
{
    try {
        const std::string text = edit(*m_document.theme(), m_group);
        m_document.change(label, differenceOf(m_document.file().text(), text));
        setIndex(index);
    } catch (const Failure& failure) {
        emit refused(failure.diagnostic().message);
    }
    emit changed(); // A field may still show what was refused.
}

void ChoiceList::read()
{
    m_choices = choicesOf(*m_document.theme(), m_group, m_game);
    m_index = std::max(0, std::min(m_index, count() - 1));
    emit changed();
}

} // namespace footwork::theme
