#include "editor/shell/transport_bar.h"

#include "editor/shell/actions.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/shell/keys/key_map.h"
#include "editor/shell/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>
#include <QWidgetAction>

namespace footwork {
namespace {

/// Keeps a slider or spin box and a setting equal.
template <class Input>
Input* boundTo(Input* input, Settings& settings, const Setting<int>& setting, Range<int> limits)
{
    input->setObjectName(setting.key);
    input->setRange(limits.begin, limits.end);
    const auto follow = [input, &settings, setting] { input->setValue(settings.get(setting)); };
    follow();
    QObject::connect(&settings, &Settings::changed, input, follow);
    QObject::connect(input, &Input::valueChanged, &settings,
                     [&settings, setting](int value) { settings.set(setting, value); });
    return input;
}

/// Qt makes a tool bar's buttons for the mouse alone.
void putInTabOrder(const QToolBar& bar)
{
    QWidget* before = nullptr;
    for (QAction* action : bar.actions()) {
        QWidget* control = bar.widgetForAction(action);
        if (qobject_cast<QToolButton*>(control)) {
            control->setFocusPolicy(Qt::TabFocus);
        }
        if (control && control->focusPolicy() != Qt::NoFocus) {
            QWidget::setTabOrder(before ? before : control, control);
            before = control;
        }
    }
}

} // namespace

TransportBar::TransportBar(Settings& settings)
    : QToolBar(tr("Transport")),
      m_settings(settings),
      m_play(makeAction(this, {"playback.play", tr("&Play or Pause"), "Space", "play"}, [this] { togglePlaying(); })),
      m_rate(new QComboBox)
{
    setObjectName("transport");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    m_play->setAutoRepeat(false);
    addAction(m_play);

    for (const double rate : {0.25, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0}) {
        m_rate->addItem(QString("%1×").arg(rate), rate);
    }
    m_rate->setFocusPolicy(Qt::TabFocus);
    connect(m_rate, &QComboBox::currentIndexChanged, this, [this] {
        if (m_transport) {
            m_transport->setRate(m_rate->currentData().toDouble());
        }
    });
    addWidget(m_rate);
    QAction* keepPitch = makeToggle(this, {"playback.keepPitch", tr("&Keep the Pitch at Other Rates"), "", "pitch"},
                                    settings, settings::keepsPitch);
    addAction(keepPitch);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_afterTools = addWidget(gap);
    auto* volume = boundTo(new QSlider(Qt::Horizontal), settings, settings::musicVolume, {0, 100});
    volume->setFocusPolicy(Qt::TabFocus);
    volume->setFixedWidth(96);
    QToolButton* sound = makeSoundButton();
    m_soundActions = {addWidget(volume), addWidget(sound)};

    m_menuActions = {
        m_play,
        makeAction(this, {"playback.slower", tr("&Slower"), "Shift+Left"}, [this] { stepRate(-1); }),
        makeAction(this, {"playback.faster", tr("&Faster"), "Shift+Right"}, [this] { stepRate(1); }),
        keepPitch,
        makeAction(this, {"playback.louder", tr("Volume &Up"), "Shift+Up"}, [this] { stepVolume(10); }),
        makeAction(this, {"playback.quieter", tr("Volume &Down"), "Shift+Down"}, [this] { stepVolume(-10); }),
        makeAction(this, {"playback.sound", tr("Tick Volume and L&atency…")}, [sound] { sound->showMenu(); }),
    };
    m_soundActions += m_menuActions.last(4);
    tellKeys(*m_rate, tr("Playback rate"), m_menuActions.mid(1, 2));
    tellKeys(*volume, tr("Music volume"), m_menuActions.mid(4, 2));
}

void TransportBar::attach(Transport* transport, const QList<QAction*>& tools)
{
    if (m_transport) {
        m_transport->pause();
        m_transport->disconnect(this);
    }
    for (QAction* tool : std::exchange(m_tools, {tools.begin(), tools.end()})) {
        removeAction(tool);
    }
    insertActions(m_afterTools, tools);
    putInTabOrder(*this);
    m_transport = transport;
    setVisible(transport != nullptr);
    if (transport) {
        connect(transport, &Transport::playingChanged, this, &TransportBar::showPlaying);
        m_rate->setCurrentIndex(m_rate->findData(transport->rate()));
        showPlaying(transport->isPlaying());
    }
}

void TransportBar::showSoundControls(bool areShown)
{
    for (QAction* action : m_soundActions) {
        action->setVisible(areShown);
    }
}

void TransportBar::togglePlaying()
{
    if (m_transport && m_transport->isPlaying()) {
        m_transport->pause();
    } else if (m_transport) {
        m_transport->play();
    }
}

void TransportBar::showPlaying(bool isPlaying)
{
    m_play->setIcon(icon(isPlaying ? "pause" : "play"));
}

void TransportBar::stepRate(int steps)
{
    m_rate->setCurrentIndex(std::clamp(m_rate->currentIndex() + steps, 0, m_rate->count() - 1));
}

void TransportBar::stepVolume(int percent)
{
    m_settings.set(settings::musicVolume, std::clamp(m_settings.get(settings::musicVolume) + percent, 0, 100));
}

QToolButton* TransportBar::makeSoundButton()
{
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->addRow(tr("Tick volume"), boundTo(new QSlider(Qt::Horizontal), m_settings, settings::tickVolume, {0, 100}));
    auto* latency = boundTo(new QSpinBox, m_settings, settings::latency, {-500, 1000});
    latency->setSuffix(tr(" ms"));
    rows->addRow(tr("Latency"), latency);
    rows->addRow(hintLabel(tr("Raise the latency if you hear a note after it crosses the line, as with wireless "
                              "headphones. It never changes a chart.")));
    form->setFixedWidth(280);
    form->setFocusProxy(latency);

    QToolButton* button = iconButton("volume", tr("Tick volume and latency"));
    auto* menu = new QMenu(button);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(form);
    menu->addAction(holder);
    connect(menu, &QMenu::aboutToShow, latency, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace footwork
