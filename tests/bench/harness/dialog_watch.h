#pragma once

#include <QObject>

#include <stdexcept>

namespace footwork::bench {

struct UnexpectedDialog : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// While it lives, closes any modal dialog that the case leaves unanswered, which would otherwise wait for ever.
/// It knows dialogs by their meta-objects, so that the benchmarks without a window need not load Qt Widgets.
class DialogWatch : public QObject {
public:
    DialogWatch();

    /// Throws UnexpectedDialog, with the dialog's text, if the latest watch has closed one.
    static void check();

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace footwork::bench
