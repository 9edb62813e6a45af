#pragma once

class QObject;

namespace footwork {

/// While the owner lives, keeps the keys that work a menu, a list or a control from running a command as well.
void reserveControlKeys(QObject& owner);

} // namespace footwork
