#pragma once

#include "core/text/files.h"
#include "tests/bench/harness/meters.h"
#include "tests/bench/harness/suite.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QDir>
#include <QPointer>
#include <QTest>

#include <map>
#include <ranges>

namespace footwork::bench {

/// A file at each size, written when it is first asked for.
struct MadeFile {
    QString folder;
    QString name;
    Sizes sizes;
    std::function<std::string(int size)> make;

    QString path(int size) const
    {
        const QString path = QString("%1/%2/made/%3").arg(folder, QString::number(size), name);
        if (!QFileInfo::exists(path)) {
            QDir().mkpath(QFileInfo(path).path());
            writeFile(path, make(size));
        }
        return path;
    }
};

inline void undoAll(TestWindow& w)
{
    w.window().currentEditor()->document().history().setIndex(0);
    settle();
}

/// Closes it without saving.
inline void closeTab(TestWindow& w)
{
    w.window().currentEditor()->document().history().setClean();
    w.window().closeEditor(w.window().currentEditor());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Large files are slow to open, so their tabs stay open from one piece of work to the next.
inline void showTab(TestWindow& w, const QString& path)
{
    w.window().open(path);
    w.window().currentEditor()->setFocus();
    settle();
}

/// Each move goes to the other of two points, with the button held since `from`.
inline void
timeDrag(Case& c, QWidget* widget, QPoint from, std::array<QPoint, 2> points, const Case::Job& await = [] {})
{
    QWindow* top = widget->window()->windowHandle();
    const auto inWindow = [&](QPoint point) { return widget->mapTo(widget->window(), point); };
    QTest::mousePress(top, Qt::LeftButton, {}, inWindow(from));
    std::size_t moves = 0;
    c.timeWindow([&] {
        QTest::mouseMove(top, inWindow(points.at(moves++ % 2)));
        await();
    });
    QTest::mouseRelease(top, Qt::LeftButton, {}, inWindow(points.front()));
}

/// Triggers each enabled action that asks for nothing, after `prepare`, and undoes it. Gives the figures of the one
/// that blocked the window longest, and names the slowest.
inline void timeEveryAction(Case& c, TestWindow& w, const Case::Job& prepare)
{
    Editor& editor = *w.window().currentEditor();
    std::multimap<double, QString, std::greater<>> blocks;
    Cost worst;
    const auto run = [&](const QString& name, const Case::Job& job) {
        BlockWatch watch;
        const Stopwatch stopwatch;
        job();
        repaint();
        Cost cost = stopwatch.cost();
        editor.transport().pause();
        settle();
        watch.addTo(cost);
        blocks.emplace(cost.blockCpu, name);
        worst = cost.blockCpu > worst.blockCpu ? cost : worst;
    };
    QList<QPointer<QAction>> actions;
    std::ranges::copy(editor.findChildren<QAction*>(QRegularExpression(R"(^\w+\.)")), std::back_inserter(actions));
    c.atMost(1).record([&] {
        for (const QPointer<QAction>& action : actions) {
            prepare();
            repaint();
            if (!action || !action->isEnabled() || !action->isVisible() || action->text().endsWith(u'…')) {
                continue;
            }
            const bool wasChecked = action->isChecked();
            run(action->objectName(), [&] { action->trigger(); });
            if (editor.document().history().canUndo()) {
                run("undoing " + action->objectName(), [&] { editor.document().history().setIndex(0); });
            }
            if (action->isChecked() != wasChecked) {
                action->trigger();
            }
        }
        return worst;
    });
    QStringList slowest;
    for (const auto& [milliseconds, name] : blocks | std::views::take(4)) {
        slowest += QString("%1 %2").arg(name).arg(milliseconds, 0, 'f', 0);
    }
    c.note(QString("longest blocks of %1: %2").arg(blocks.size()).arg(slowest.join(", ")));
}

} // namespace footwork::bench
