#pragma once

#include "editor/shell/playback/transport.h"
#include "editor/shell/settings.h"

#include <QPointer>
#include <QToolBar>

class QComboBox;
class QToolButton;

namespace footwork {

/// Play, rate, volume and latency for the current editor, around that editor's own tools.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    explicit TransportBar(Settings& settings);

    /// Pauses the transport that was attached before.
    void attach(Transport* transport, const QList<QAction*>& tools);

    void showSoundControls(bool areShown);
    const QList<QAction*>& menuActions() const { return m_menuActions; }

private:
    void togglePlaying();
    void showPlaying(bool isPlaying);
    void stepRate(int steps);
    void stepVolume(int percent);
    QToolButton* makeSoundButton();

    Settings& m_settings;
    QPointer<Transport> m_transport;
    QAction* m_play;
    QComboBox* m_rate;
    QAction* m_afterTools = nullptr;
    QList<QPointer<QAction>> m_tools;
    QList<QAction*> m_menuActions;
    QList<QAction*> m_soundActions;
};

} // namespace footwork
