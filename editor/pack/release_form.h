#pragma once

#include "core/chart/pack/release.h"
#include "editor/pack/pack_forms.h"
#include "editor/shell/settings.h"

namespace footwork {

/// The choices for a release, and its export in the background.
class ReleaseForm : public PackForm {
public:
    ReleaseForm(PackDocument& document, NoticeBar& notices, Settings& settings, QAction* exportAction);

    /// Saves the pack if need be, and asks where the zip goes.
    void exportZip();

protected:
    void build() override;

private:
    void addChoice(const Setting<bool>& setting, const QString& label, const QString& hint);
    QString readiness() const;
    void report(const ReleaseReport& release, const QString& zipPath);

    NoticeBar& m_notices;
    Settings& m_settings;
    Worker m_worker;
};

} // namespace footwork
