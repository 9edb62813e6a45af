#pragma once

#include "editor/shell/controls/control_bindings.h"
#include "editor/shell/controls/controller_feed.h"

#include <QWidget>

namespace footwork {

/// The keys and controller buttons that play. Click one, then press what should take its place.
class ControlsPanel : public QWidget {
    Q_OBJECT

public:
    ControlsPanel(Settings& settings, ControlBindings bindings, ControllerFeed& controllers);

signals:
    void captureChanged();

protected:
    bool event(QEvent* event) override;

private:
    struct Capture {
        Device device;
        int code;
        std::shared_ptr<void> controllerTicket;
    };

    QWidget* makeButton(Device device, const GameButton& played);
    void take(Device device, const QString& control);
    void endCapture();

    Settings& m_settings;
    ControllerFeed& m_controllers;
    ControlBindings m_bindings;
    std::optional<Capture> m_capture;
    /// While the panel is shown, so that it lists what is plugged in.
    std::shared_ptr<void> m_listTicket;
};

} // namespace footwork
