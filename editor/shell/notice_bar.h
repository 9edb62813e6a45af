#pragma once

#include "core/progress.h"
#include "core/text/diagnostic.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace footwork {

struct Notice {
    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    QString id; ///< A notice replaces the one with the same id.
    Severity severity = Severity::Note;
    QString text;
    std::vector<Offer> offers;
    /// Goes away by itself after a few seconds.
    bool isPassing = false;
};

/// Messages that do not interrupt, each with the buttons that deal with it.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    void post(const Notice& notice);
    /// Posts a passing notice.
    void mention(const QString& id, const QString& text, Severity severity = Severity::Note);
    /// Shows a job's progress and a way to cancel it, unless it ends before anyone could have waited.
    void track(const QString& id, const QString& text, const std::weak_ptr<Progress>& progress);
    void withdraw(const QString& id);

private:
    QWidget* addRow(const Notice& notice, QWidget* extra);
};

} // namespace footwork
