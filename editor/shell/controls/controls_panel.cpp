#include "editor/shell/controls/controls_panel.h"

#include "editor/shell/actions.h"
#include "editor/shell/appearance.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace footwork {
namespace {

/// SDL's name for a control, in words.
QString spoken(const QString& control)
{
    if (control.size() > 2 && control[1] == ':') {
        return ControlsPanel::tr("P%1 %2").arg(control[0], spoken(control.mid(2)));
    }
    const QMap<QString, QString> names{
        {"hat0left", ControlsPanel::tr("Hat ←")}, {"hat0right", ControlsPanel::tr("Hat →")},
        {"hat0up", ControlsPanel::tr("Hat ↑")},   {"hat0down", ControlsPanel::tr("Hat ↓")},
        {"dpleft", ControlsPanel::tr("Pad ←")},   {"dpright", ControlsPanel::tr("Pad →")},
        {"dpup", ControlsPanel::tr("Pad ↑")},     {"dpdown", ControlsPanel::tr("Pad ↓")},
        {"-leftx", ControlsPanel::tr("Stick ←")}, {"+leftx", ControlsPanel::tr("Stick →")}};
    return names.value(control, control.left(1).toUpper() + control.mid(1));
}

} // namespace

ControlsPanel::ControlsPanel(Settings& settings, ControlBindings bindings, ControllerFeed& controllers)
    : m_settings(settings), m_controllers(controllers), m_bindings(std::move(bindings))
{
    auto* grid = new QGridLayout(this);
    grid->setSpacing(spacing::small);
    for (const Device device : {Device::Keyboard, Device::Controller}) {
        grid->addWidget(headingLabel(device == Device::Keyboard ? tr("Keyboard") : tr("Controller")), grid->rowCount(),
                        0, 1, 2);
        for (const GameButton& played : m_bindings.buttons()) {
            const int row = grid->rowCount();
            grid->addWidget(plainLabel(played.name), row, 0);
            grid->addWidget(makeButton(device, played), row, 1);
        }
    }
    QLabel* plugged = hintLabel();
    plugged->setObjectName("controllers");
    const auto list = [plugged, &controllers] {
        plugged->setText(controllers.names().isEmpty() ? tr("None is plugged in.") : controllers.names().join(", "));
    };
    connect(&controllers, &ControllerFeed::namesChanged, this, list);
    list();
    grid->addWidget(plugged, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(1, 1);
    connect(&controllers, &ControllerFeed::changed, this, [this](const ControlChange& change) {
        if (change.isDown) {
            take(Device::Controller, m_bindings.controlOf(change));
        }
    });
}

bool ControlsPanel::event(QEvent* event)
{
    if (m_capture && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (m_capture && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        key == Qt::Key_Escape ? endCapture() : take(Device::Keyboard, ControlBindings::controlOf(key));
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        endCapture();
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_listTicket = event->type() == QEvent::Show ? m_controllers.listen(false) : nullptr;
    }
    return QWidget::event(event);
}

QWidget* ControlsPanel::makeButton(Device device, const GameButton& played)
{
    auto* button = new QPushButton;
    button->setObjectName(QString("bind.%1.%2").arg(static_cast<int>(device)).arg(played.code));
    button->setToolTip(tr("Click, then press what should play this. Esc keeps it as it is."));
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [this, button, device, played] {
        QStringList names = m_bindings.controls(device, played);
        std::ranges::transform(names, names.begin(), spoken);
        const bool isAsking = m_capture && m_capture->device == device && m_capture->code == played.code;
        const QString question = device == Device::Keyboard ? tr("Press a key…") : tr("Press a button…");
        const QString bound = names.isEmpty() ? tr("None") : withoutMnemonic(names.join(", "));
        button->setText(isAsking ? question : bound);
    };
    connect(&m_settings, &Settings::changed, button, follow);
    connect(this, &ControlsPanel::captureChanged, button, follow);
    connect(button, &QPushButton::clicked, this, [this, device, code = played.code] {
        m_controllers.poll();
        setFocus();
        m_capture = Capture{device, code, m_controllers.listen(true)};
        emit captureChanged();
    });
    follow();
    return button;
}

void ControlsPanel::take(Device device, const QString& control)
{
    if (m_capture && m_capture->device == device && !control.isEmpty()) {
        m_bindings.bind(device, m_capture->code, control);
        endCapture();
    }
}

void ControlsPanel::endCapture()
{
    m_capture.reset();
    emit captureChanged();
}

} // namespace footwork
