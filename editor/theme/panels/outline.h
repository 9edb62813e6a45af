#pragma once

#include "editor/shell/one_shot_timer.h"
#include "editor/theme/theme_state.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace footwork::theme {

/// The theme's groups, elements and metrics, inherited ones dimmed, under a field that finds any of them.
class Outline : public QWidget {
    Q_OBJECT

public:
    explicit Outline(ThemeState& state);

signals:
    /// The keyboard can go back to the text.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void listGroups();
    void listMatches(const QStringList& words);
    void fillGroup(QTreeWidgetItem* item);
    QTreeWidgetItem* makeItem(std::string_view label, std::string_view group, std::string_view metric,
                              bool isOwn) const;
    void choose(const QTreeWidgetItem* item);
    /// Closes the one that it opened before.
    void openGroup(const std::string& group);
    void showFocus();

    ThemeState& m_state;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    OneShotTimer m_delay{std::chrono::milliseconds(300)};
    std::string m_openedGroup;
    std::size_t m_listed = 0; ///< A hash of the names that are listed.
};

} // namespace footwork::theme
