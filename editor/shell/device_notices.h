#pragma once

namespace footwork {

class ControllerFeed;
class Editor;
class PreviewView;

/// Tells of a controller that is unplugged while the editor is shown, until one is plugged in.
void reportControllerLoss(Editor& editor, const ControllerFeed& controllers);
/// Tells when the view's picture is lost, until it is back.
void reportPictureLoss(Editor& editor, const PreviewView& view);

} // namespace footwork
