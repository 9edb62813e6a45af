#pragma once

#include "preview/controllers.h"

#include <QTimer>

namespace footwork {

/// The program's game controllers, as signals. It polls only while someone listens.
class ControllerFeed : public QObject {
    Q_OBJECT

public:
    ControllerFeed();

    /// While the ticket lives, changes are reported. An eager listener gets them well within a frame.
    std::shared_ptr<void> listen(bool isEager);
    void poll();
    const QStringList& names() const { return m_names; }
    const std::vector<ControlChange>& held() const { return m_held; }

signals:
    void changed(const footwork::ControlChange& change);
    void namesChanged();

private:
    void pace();

    Controllers m_controllers;
    QTimer m_timer;
    QStringList m_names;
    std::vector<ControlChange> m_held;
    int m_listeners = 0;
    int m_eagerListeners = 0;
};

} // namespace footwork
