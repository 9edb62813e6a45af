#include "editor/chart/game/game_panel.h"

#include "editor/chart/game/game_settings.h"
#include "editor/shell/actions.h"
#include "editor/shell/appearance.h"
#include "editor/shell/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QToolButton>

namespace footwork {

GamePanel::GamePanel(GameView* view, Settings& settings)
{
    auto* kinds = new QComboBox;
    kinds->setObjectName("speedMod");
    kinds->setAccessibleName(tr("Speed mod"));
    kinds->setFocusPolicy(Qt::TabFocus);
    kinds->addItems({tr("X-mod"), tr("C-mod"), tr("M-mod")});
    auto* value = new QDoubleSpinBox;
    value->setObjectName("speedModValue");
    value->setAccessibleName(tr("Speed"));
    value->setKeyboardTracking(false);
    QToolButton* wide = flatButtonFor(makeToggle(this, {"preview.wide", tr("16:9")}, settings, settings::widePreview));
    wide->setToolTip(tr("Show a wide screen"));

    const auto show = [kinds, value, &settings] {
        const SpeedMod mod = speedModIn(settings);
        const bool isMultiplier = mod.kind == SpeedMod::Kind::X;
        const QSignalBlocker quiet(value);
        kinds->setCurrentIndex(static_cast<int>(mod.kind));
        value->setDecimals(isMultiplier ? 2 : 0);
        value->setRange(isMultiplier ? 0.1 : 10, isMultiplier ? 20 : 5000);
        value->setSingleStep(isMultiplier ? 0.25 : 25);
        value->setValue(mod.value);
    };
    show();
    connect(&settings, &Settings::changed, this, show);
    connect(kinds, &QComboBox::activated, this, [&settings](int kind) { settings.set(settings::speedModKind, kind); });
    connect(value, &QDoubleSpinBox::valueChanged, this, [kinds, &settings](double speed) {
        settings.set(settings::speedModValues.at(static_cast<std::size_t>(kinds->currentIndex())), speed);
    });
    connect(value, &QDoubleSpinBox::editingFinished, this, [this, value] {
        if (value->hasFocus()) {
            emit finished();
        }
    });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::small);
    bar->setSpacing(spacing::small);
    bar->addWidget(kinds);
    bar->addWidget(value);
    bar->addStretch();
    bar->addWidget(wide);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(view, 1);
    rows->addLayout(bar);
}

} // namespace footwork
