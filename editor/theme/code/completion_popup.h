#pragma once

#include "editor/theme/code/code_types.h"

#include <QTreeWidget>

namespace footwork {

/// The list of completions. Unlike QCompleter's it never takes the keyboard, so the window's shortcuts keep working.
class CompletionPopup : public QTreeWidget {
public:
    CompletionPopup(QWidget* editor, std::function<void(const Completion&)> accept);

    /// Lists the items that start with `typed`, then those that contain it, by a rectangle of the screen.
    void offer(const std::vector<Completion>& items, const QString& typed, const QRect& word);
    /// True if the key was the list's.
    bool handleKey(const QKeyEvent& key);

private:
    void acceptCurrent();
    void placeBy(const QRect& word);

    std::function<void(const Completion&)> m_accept;
};

} // namespace footwork
