#pragma once

#include "editor/demo/demo_state.h"

#include <QWidget>

namespace footwork::demo {

/// The keys and controller buttons that play. Click one, then press what should take its place.
class ControlsPanel : public QWidget {
    Q_OBJECT

public:
    ControlsPanel(Settings& settings, ControllerFeed& controllers);

signals:
    void captureChanged();

protected:
    bool event(QEvent* event) override;

private:
    struct Capture {
        Device device;
        Key key;
        std::shared_ptr<void> controllerTicket;
    };

    QWidget* makeButton(Device device, Key key);
    void take(Device device, const QString& control);
    void endCapture();

    Settings& m_settings;
    ControllerFeed& m_controllers;
    Bindings m_bindings;
    std::optional<Capture> m_capture;
};

} // namespace footwork::demo
