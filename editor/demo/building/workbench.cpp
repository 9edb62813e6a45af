#include "editor/demo/building/workbench.h"

#include "editor/demo/demo_settings.h"

#include <QScopedValueRollback>

namespace footwork::demo {

Workbench::Workbench(DemoDocument& document, Settings& settings) : m_document(document), m_settings(settings)
{
    connect(&document, &DemoDocument::leavingLevel, this, [this] { m_selection = {}; });
    connect(&document, &DemoDocument::levelChanged, this, &Workbench::followLevel);
    connect(&document, &DemoDocument::changed, this, [this] {
        if (!m_isEditing) {
            endDrag();
        }
    });
    followLevel();
}

const Level* Workbench::level() const
{
    const std::optional<Level>& level = m_document.level();
    return level ? &*level : nullptr;
}

void Workbench::setOn(bool isOn)
{
    endDrag();
    const bool wasOn = std::exchange(m_isOn, isOn && level());
    if (!m_isOn) {
        m_selection = {};
        m_tool = m_tool == Tool::Paste ? Tool::Select : m_tool;
    }
    if (m_isOn != wasOn) {
        emit switched();
    }
    emit changed();
}

void Workbench::setTool(Tool tool)
{
    m_tool = tool;
    if (tool != Tool::Select && tool != Tool::Area) {
        m_selection = {};
    }
    setOn(true);
}

void Workbench::setTile(int tile)
{
    m_tile = tile;
    setTool(Tool::Tiles);
}

void Workbench::setStamp(const Placement& stamp)
{
    m_stamp = stamp;
    setTool(Tool::Objects);
}

void Workbench::changeStamp(const std::function<void(Placement&)>& change)
{
    try {
        change(m_stamp);
    } catch (const Failure& failure) {
        emit refused(failure.diagnostic().message);
    }
    emit changed();
}

void Workbench::setClip(LevelClip clip)
{
    if (clip.selection.empty()) {
        emit refused(tr("Select some tiles or objects first. The ninja is not copied."));
        return;
    }
    m_clip = std::move(clip);
    setTool(Tool::Paste);
}

int Workbench::grid() const
{
    return std::clamp(m_settings.get(settings::levelGrid), 1, cellSize);
}

void Workbench::select(LevelSelection selection)
{
    m_selection = std::move(selection);
    emit changed();
}

void Workbench::edit(const QString& label, const Change& change)
{
    if (!level()) {
        return;
    }
    Origin edited = m_drag.value_or(Origin{*level(), m_selection, DemoDocument::Gesture::None});
    const LevelSelection before = m_selection;
    try {
        change(edited.level, edited.selection);
        const QScopedValueRollback editing(m_isEditing, true);
        m_selection = std::move(edited.selection);
        m_document.setLevel(edited.level, label, edited.gesture);
    } catch (const Failure& failure) {
        m_selection = before;
        emit refused(failure.diagnostic().message);
    }
    emit changed();
}

void Workbench::beginDrag()
{
    if (level()) {
        m_drag = Origin{*level(), m_selection, m_document.newGesture()};
    }
}

void Workbench::cancelDrag()
{
    edit({}, [](Level&, LevelSelection&) {});
    endDrag();
}

void Workbench::turn(Turn how)
{
    endDrag();
    try {
        if (m_tool == Tool::Tiles) {
            setTile(turnedTile(m_tile, how));
        } else if (m_tool == Tool::Objects) {
            changeStamp([how](Placement& stamp) { turnFacing(stamp, how); });
        } else if (m_tool == Tool::Paste) {
            demo::turn(m_clip.level, m_clip.selection, how);
            emit changed();
        } else {
            const QStringList labels{tr("Turn clockwise"), tr("Turn anticlockwise"), tr("Mirror"), tr("Flip")};
            edit(labels.at(static_cast<int>(how)),
                 [how](Level& level, LevelSelection& selection) { demo::turn(level, selection, how); });
        }
    } catch (const Failure& failure) {
        emit refused(failure.diagnostic().message);
    }
}

void Workbench::erase()
{
    endDrag();
    const std::size_t objects = m_objectCount;
    const bool isObjectsOnly = m_selection.cells.isEmpty() && !m_selection.parts.empty();
    edit(tr("Delete from the level"), demo::erase);
    if (isObjectsOnly && m_objectCount == objects) {
        emit refused(tr("A level needs its ninja. Move it instead."));
    }
}

void Workbench::nudge(Vec direction, bool isFine)
{
    endDrag();
    edit(tr("Nudge"), [&](Level& level, LevelSelection& selection) {
        const int step = isFine ? 1 : grid();
        move(level, selection, direction * (keepsToCells(level, selection) ? cellSize : step));
    });
}

void Workbench::pickUp(Vec point, double reach)
{
    if (!level()) {
        return;
    }
    if (const std::optional<Part> part = partAt(*level(), point, reach)) {
        setStamp(level()->objects[part->object]);
    } else {
        setTile(level()->tiles.number(innerCellNear(point)));
    }
}

/// After an undo or typing, the selection stays only where it must mean the same objects.
void Workbench::followLevel()
{
    const std::size_t count = level() ? level()->objects.size() : 0;
    if (std::exchange(m_objectCount, count) != count && !m_isEditing) {
        m_selection = {};
    }
    std::erase_if(m_selection.parts,
                  [this](Part part) { return part.isSwitch && !hasSwitch(level()->objects[part.object]); });
    if (!m_isEditing) {
        m_selection.cells = {};
        setOn(m_isOn);
    }
}

} // namespace footwork::demo
