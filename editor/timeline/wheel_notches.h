#pragma once

namespace footwork {

/// In eighths of a degree, as a wheel event counts.
inline constexpr int wheelNotch = 120;

/// Adds up the small turns of a touchpad or a fine wheel.
class WheelNotches {
public:
    /// The whole notches that this turn completes.
    int turn(int angle)
    {
        const int sum = m_remainder + angle;
        m_remainder = sum % wheelNotch;
        return sum / wheelNotch;
    }

private:
    int m_remainder = 0;
};

} // namespace footwork
