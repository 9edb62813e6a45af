#pragma once

// Records assembled by hand, and encoded with Python's base64.a85encode. They are here because moc cannot read them.
namespace footwork {

/// Four notes, as ArrowVortex 1.0.1 lays them out.
constexpr const char* notesText = R"(ArrowVortex:notes:!!E9%"G%E*!<<CW0JEM1K7F!<!>5e)";
/// The same without their snaps, as SMEditor does.
constexpr const char* olderNotesText = R"(ArrowVortex:notes:!!E9%JJc0'!.lmY!J>n'^]>&)";
/// A BPM, a warp, a time signature, a speed and a label.
constexpr const char* timingText =
    R"x(ArrowVortex:tempo:!<<*"z!!!#G@R'qr0E;(Q(]XO9!<cd1!!&)\!!!-%!!!$)zz!!!!az!!(qA!<<*"!=HUB!!!-iEc5ms)x";

} // namespace footwork
