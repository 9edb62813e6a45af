#include "editor/demo/building/level_inspector.h"

#include "editor/demo/building/tool_drags.h"
#include "editor/shell/appearance.h"

#include <QFormLayout>
#include <QLabel>

namespace footwork::demo {

LevelInspector::LevelInspector(DemoDocument& document, Workbench& bench) : m_document(document), m_bench(bench)
{
    setObjectName("levelInspector");
    connect(&bench, &Workbench::changed, this, &LevelInspector::refresh);
    connect(&document, &DemoDocument::changed, this, &LevelInspector::refresh);
}

QString LevelInspector::shape() const
{
    QStringList rows{m_bench.selection().empty() && m_bench.tool() != Tool::Objects ? "level" : "objects"};
    for (const ObjectSetting& setting : sharedSettings()) {
        rows << setting.name << setting.choices;
    }
    return rows.join('\n');
}

void LevelInspector::build()
{
    QLabel* heading = headingLabel();
    heading->setObjectName("levelInspector.title");
    form().addRow(heading);
    addUpdate([this, heading] { heading->setText(title()); });
    if (shape() == "level") {
        addRecordFields();
    }
    for (const ObjectSetting& setting : sharedSettings()) {
        addSetting(setting);
    }
    addHint([this] { return toolHint(m_bench); });
}

std::vector<Placement> LevelInspector::subjects() const
{
    if (m_bench.tool() == Tool::Objects) {
        return {m_bench.stamp()};
    }
    std::vector<Placement> objects;
    for (const std::size_t index : m_bench.selection().objects()) {
        objects.push_back(m_bench.level()->objects[index]);
    }
    return objects;
}

QString LevelInspector::title() const
{
    const std::vector<std::size_t> objects = m_bench.selection().objects();
    if (m_bench.tool() == Tool::Objects) {
        return tr("To place: %1").arg(nameOf(m_bench.stamp()));
    }
    if (const QRect cells = m_bench.selection().cells; !cells.isEmpty()) {
        return tr("%1 × %2 tiles, objects: %3").arg(cells.width()).arg(cells.height()).arg(objects.size());
    }
    if (objects.size() == 1) {
        const std::vector<Placement>& all = m_bench.level()->objects;
        return tr("%1 (object %2 of %3)").arg(nameOf(all[objects[0]])).arg(objects[0] + 1).arg(all.size());
    }
    return objects.empty() ? tr("Level") : tr("%n objects", nullptr, static_cast<int>(objects.size()));
}

std::vector<ObjectSetting> LevelInspector::sharedSettings() const
{
    const std::vector<Placement> objects = subjects();
    if (objects.empty() || std::ranges::count(objects, objects[0].type, &Placement::type) != std::ssize(objects)) {
        return {};
    }
    std::vector<ObjectSetting> settings = settingsOf(objects[0]);
    if (objects.size() > 1 || m_bench.tool() == Tool::Objects) {
        std::erase_if(settings, [](const ObjectSetting& setting) { return setting.isPlace; });
    }
    return settings;
}

void LevelInspector::addSetting(const ObjectSetting& setting)
{
    const auto kind = setting.choices.isEmpty() ? ValueField::Kind::Line : ValueField::Kind::Choice;
    const auto value = [this, setting] {
        const std::vector<Placement> objects = subjects();
        const QString first = setting.read(objects.at(0));
        return std::ranges::count(objects, first, setting.read) == std::ssize(objects) ? first : tr("Mixed");
    };
    addField(setting.name, new ValueField(setting.name, kind, setting.choices), value,
             [this, setting](const QString& text) { change(setting, text); });
}

void LevelInspector::change(const ObjectSetting& setting, const QString& text)
{
    if (m_bench.tool() == Tool::Objects) {
        m_bench.changeStamp([&](Placement& stamp) { setting.write(stamp, text); });
        return;
    }
    m_bench.edit(tr("Set %1").arg(setting.name), [&](Level& level, LevelSelection& selection) {
        for (const std::size_t index : selection.objects()) {
            setting.write(level.objects[index], text);
        }
    });
}

void LevelInspector::addRecordFields()
{
    for (const auto& [name, field] :
         {std::pair(tr("Name"), RecordField::Name), std::pair(tr("Author"), RecordField::Author),
          std::pair(tr("Type"), RecordField::Type)}) {
        addField(
            name, new ValueField(name), [this, which = field] { return m_document.field(which); },
            [this, which = field](const QString& text) { m_document.setField(which, text); });
    }
}

} // namespace footwork::demo
