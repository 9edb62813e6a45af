#pragma once

#include "core/demo/edits/level_edits.h"
#include "editor/demo/demo_document.h"
#include "editor/shell/settings.h"

namespace footwork::demo {

enum class Tool {
    Select, ///< Objects.
    Area,   ///< Tiles and the objects on them.
    Tiles,
    Objects,
    Paste, ///< A clip follows the pointer until it is put down.
};

/// The state of editing the level: the tool in hand, what it places, and what is selected.
class Workbench : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Level&, LevelSelection&)>;

    Workbench(DemoDocument& document, Settings& settings);

    /// Null when the record has no level that can be read.
    const Level* level() const;
    bool isOn() const { return m_isOn; }
    void setOn(bool isOn);

    /// These four turn editing on, and take up the tool that goes with them.
    void setTool(Tool tool);
    void setTile(int tile);
    void setStamp(const Placement& stamp);
    void setClip(LevelClip clip);
    Tool tool() const { return m_tool; }
    int tile() const { return m_tile; }
    /// The object that is placed next.
    const Placement& stamp() const { return m_stamp; }
    /// Emits `refused` if the change throws a Failure.
    void changeStamp(const std::function<void(Placement&)>& change);
    const LevelClip& clip() const { return m_clip; }

    /// In pixels. A whole cell means the centres of cells.
    int grid() const;
    const LevelSelection& selection() const { return m_selection; }
    void select(LevelSelection selection);

    /// One step in the history. During a drag it changes the level and selection as they were when that began, and
    /// replaces the drag's earlier change. Emits `refused` if the change throws a Failure.
    void edit(const QString& label, const Change& change);
    void beginDrag();
    bool isDragging() const { return m_drag.has_value(); }
    void endDrag() { m_drag.reset(); }
    void cancelDrag();

    /// Turns or mirrors what the tool places, or else the selection.
    void turn(Turn how);
    void erase();
    /// By steps of the grid, or by pixels.
    void nudge(Vec direction, bool isFine);
    /// Takes up the object or tile at a point, to place more like it.
    void pickUp(Vec point, double reach);

signals:
    /// Editing was turned on or off. `changed` follows.
    void switched();
    /// Also when the level has.
    void changed();
    void refused(const QString& why);

private:
    struct Origin {
        Level level;
        LevelSelection selection;
        DemoDocument::Gesture gesture;
    };

    void followLevel();

    DemoDocument& m_document;
    Settings& m_settings;
    bool m_isOn = false;
    Tool m_tool = Tool::Select;
    int m_tile = 1;
    Placement m_stamp;
    LevelClip m_clip;
    LevelSelection m_selection;
    std::optional<Origin> m_drag;
    bool m_isEditing = false;
    std::size_t m_objectCount = 0;
};

} // namespace footwork::demo
