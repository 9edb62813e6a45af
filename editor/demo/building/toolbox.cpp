#include "editor/demo/building/toolbox.h"

#include "editor/demo/building/level_inspector.h"
#include "editor/demo/building/palette.h"
#include "editor/demo/demo_settings.h"
#include "editor/shell/appearance.h"
#include "editor/shell/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace footwork::demo {

Toolbox::Toolbox(DemoState& state, BuildActions actions, QWidget& level)
    : m_state(state), m_actions(std::move(actions)), m_level(level)
{
    setObjectName("toolbox");
    hide();
    connect(&state.workbench, &Workbench::switched, this, [this] {
        if (m_state.workbench.isOn() && !layout()) {
            build();
        }
        setVisible(m_state.workbench.isOn());
    });
}

void Toolbox::build()
{
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(spacing::medium, 0, spacing::medium, 0);
    buttons->setSpacing(0);
    for (const QList<QAction*>& group : {m_actions.tools, m_actions.turns}) {
        buttons->addStretch(buttons->count() > 0 ? 1 : 0);
        for (QAction* action : group) {
            QToolButton* button = flatButtonFor(action);
            button->setIconSize({20, 20});
            button->setFocusPolicy(Qt::TabFocus);
            buttons->addWidget(button);
        }
    }
    auto* snap = new QHBoxLayout;
    snap->setContentsMargins(spacing::medium, 0, spacing::medium, 0);
    snap->addWidget(plainLabel(tr("Snap")));
    snap->addWidget(snapList(), 1);
    auto* pieces = new Palette(m_state.workbench);
    auto* inspector = new LevelInspector(m_state.document, m_state.workbench);
    connect(inspector, &FormPanel::finished, &m_level, qOverload<>(&QWidget::setFocus));
    for (const QAbstractButton* swatch : pieces->findChildren<QAbstractButton*>()) {
        connect(swatch, &QAbstractButton::pressed, &m_level, qOverload<>(&QWidget::setFocus));
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, spacing::small, 0, 0);
    column->setSpacing(spacing::medium);
    column->addLayout(buttons);
    column->addWidget(pieces);
    column->addLayout(snap);
    column->addWidget(inspector, 1);
    setFixedWidth(std::max(pieces->sizeHint().width(), buttons->sizeHint().width()));
}

QWidget* Toolbox::snapList()
{
    Settings& settings = m_state.settings;
    auto* list = new QComboBox;
    list->setObjectName("level.snapList");
    list->setAccessibleName(tr("Snap"));
    list->setFocusPolicy(Qt::TabFocus);
    list->addItems({tr("Centres of cells"), tr("Half cells"), tr("Quarter cells"), tr("Pixels")});
    const auto follow = [list, &settings] {
        const auto grid = std::ranges::find(settings::levelGrids, settings.get(settings::levelGrid));
        list->setCurrentIndex(static_cast<int>(grid - settings::levelGrids.begin()));
    };
    connect(&settings, &Settings::changed, list, follow);
    connect(list, &QComboBox::activated, list, [&settings](int index) {
        settings.set(settings::levelGrid, settings::levelGrids.at(static_cast<std::size_t>(index)));
    });
    follow();
    return list;
}

QWidget* makeScrubber(DemoState& state)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("scrubber");
    slider->setAccessibleName(Toolbox::tr("Frame"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setPageStep(framesPerSecond);
    slider->hide();
    const auto follow = [slider, &state] {
        const QSignalBlocker quiet(slider);
        slider->setMaximum(state.shown().lastFrame().value);
        slider->setValue(state.playhead.frame().value);
    };
    QObject::connect(&state.document, &DemoDocument::changed, slider, follow);
    QObject::connect(&state.playhead, &Playhead::moved, slider, follow);
    QObject::connect(slider, &QSlider::valueChanged, slider,
                     [&state](int frame) { state.playhead.seek(Frame(frame)); });
    follow();
    return slider;
}

} // namespace footwork::demo
