#pragma once

#include "core/demo/edits/object_settings.h"
#include "editor/demo/building/workbench.h"
#include "editor/shell/form_panel.h"

namespace footwork::demo {

/// The settings of the selected objects, or of the one that is placed next, or else the level's name and author.
class LevelInspector : public FormPanel {
    Q_OBJECT

public:
    LevelInspector(DemoDocument& document, Workbench& bench);

protected:
    QString shape() const override;
    void build() override;

private:
    std::vector<Placement> subjects() const;
    QString title() const;
    /// Those that all of the subjects have. Where several are is changed by moving them.
    std::vector<ObjectSetting> sharedSettings() const;
    void addSetting(const ObjectSetting& setting);
    void change(const ObjectSetting& setting, const QString& text);
    void addRecordFields();

    DemoDocument& m_document;
    Workbench& m_bench;
};

} // namespace footwork::demo
