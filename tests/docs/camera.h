#pragma once

#include "tests/support/test_window.h"

#include <QDir>

namespace footwork {

/// The smallest screen on which Footwork must be usable.
constexpr QSize smallestScreen(1366, 768);

/// Waits until the process has had nothing to do for a while: no job, no repaint.
void settle(int milliseconds = 100);

/// Writes pictures of a window as `NAME.png` and `NAME-PART.png`, and prints the text in them that does not fit.
class Camera {
public:
    Camera(TestWindow& test, const QDir& folder, QString name);

    /// The window, with any dialog or pop-up over it.
    void shoot(const QString& part = {});
    /// Each panel that no picture has shown yet.
    void shootPanels();
    /// All menus, side by side in one picture.
    void shootMenus();
    /// What each command that ends in an ellipsis opens, and each of the Help menu, unless its id is among `known`.
    void shootDialogs(QSet<QString>& known);

private:
    void shootWhatOpens(QAction& action);
    void save(const QImage& picture, const QString& part) const;
    void reportMisfits(const QString& part);
    /// Each only once.
    void report(const QString& part, const QString& misfit);

    TestWindow& m_test;
    QDir m_folder;
    QString m_name;
    QSet<QString> m_shownPanels;
    QSet<QString> m_misfits;
};

} // namespace footwork
