#pragma once

#include "editor/demo/demo_editor.h"

namespace footwork::demo {

/// Text that has no file yet is opened through one in the data folder, which opening takes away again.
QString stageText(const QString& dataFolder, const QString& name, std::string_view text);
bool isStaged(const QString& dataFolder, const QString& path);
/// Stages what is on the clipboard. Throws a Failure when that is no text.
QString stageClipboard(const QString& dataFolder);

/// What comes in and goes out by the clipboard, and as libTAS input.
struct Exchange {
    DemoEditor& editor;
    DemoState& state;
    SourceBox& demoBox;
    QString dataFolder;

    void copyDemo() const;
    void copyRecord() const;
    void copyFrames() const;
    /// The selected tiles and objects.
    void copyPiece() const;
    /// A piece of a level follows the pointer until it is put down.
    /// Copied frames go to the playhead and a demo string replaces the demo. A level joins a demo that has none;
    /// otherwise it gets a tab of its own, as records do, so that a paste never writes over a level.
    void paste(bool inserts) const;
    void importLibtas() const;
    void exportLibtas() const;

private:
    bool mayCopy() const;
    void pasteFrames(const Inputs& frames, bool inserts) const;
};

} // namespace footwork::demo
