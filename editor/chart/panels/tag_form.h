#pragma once

#include "editor/chart/chart_document.h"
#include "editor/shell/form_panel.h"

namespace footwork {

/// Every tag of the song, or of the current chart.
class TagForm : public FormPanel {
    Q_OBJECT

public:
    TagForm(ChartDocument& document, TagLevel level);

protected:
    QString shape() const override;
    void build() override;

private:
    ChartIndex owner() const { return m_level == TagLevel::Chart ? m_document.chart() : std::nullopt; }
    bool hasOwner() const { return m_level == TagLevel::Song || m_document.chart(); }
    QStringList otherTags() const;
    void addKnownTag(const TagInfo& info);
    void addOtherTag(const QString& name);
    void addNewTagRow();
    void set(const QString& name, const QString& value);

    ChartDocument& m_document;
    TagLevel m_level;
};

} // namespace footwork
