#pragma once

#include "core/chart/pack/release.h"
#include "editor/pack/pack_forms.h"
#include "editor/shell/editor.h"

namespace footwork {

/// The choices for a release, and its export in the background.
class ReleaseForm : public PackForm {
public:
    ReleaseForm(PackDocument& document, NoticeBar& notices, Settings& settings, QAction* exportAction);

    /// Offers to save those of the open documents that are part of the pack, and asks where the zip goes.
    void exportZip(const QList<Editor*>& open);

protected:
    void build() override;

private:
    bool settleEditsOf(Document& part);
    void addChoice(const Setting<bool>& setting, const QString& label, const QString& hint);
    QString readiness() const;
    void report(const ReleaseReport& release, const QString& zipPath);

    NoticeBar& m_notices;
    Settings& m_settings;
    Worker m_worker;
};

} // namespace footwork
