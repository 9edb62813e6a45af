#include "core/demo/simulation/ninja.h"

namespace footwork::demo {

namespace {

Vec floorOf(const Contacts& contacts, Vec before)
{
    const Vec first = contacts.firstFloor;
    const Vec last = contacts.lastFloor;
    if (contacts.floors == 1) {
        return first;
    }
    if (dot(first, last) > 0.9) {
        return before == first ? first : last;
    }
    const Vec between = (first + last) * 0.5;
    return length(between) == 0 ? first : unit(between);
}

/// Finds slopes and arcs too, but no doors or objects.
void feelForWall(World& world)
{
    const Vec position = world.ninja.position;
    for (const double side : {-1.0, 1.0}) {
        if (world.terrain.tiles().isSolid({position.x - side * 10.1, position.y})) {
            world.contacts.wall = true;
            world.ninja.wallSide = side;
            return;
        }
    }
}

bool isGrounded(Mode mode)
{
    return mode == Mode::Standing || mode == Mode::Running || mode == Mode::Skidding;
}

/// One frame's input acting on the ninja.
class Control {
public:
    Control(World& world, Input input)
        : m_world(world),
          m_ninja(world.ninja),
          m_input(input),
          m_move(static_cast<int>(input.has(Key::Right)) - static_cast<int>(input.has(Key::Left))),
          m_velocity(m_ninja.velocity())
    {
    }

    void steer()
    {
        // The limit caps no speed. It only refuses the acceleration, braking included.
        const double wish = m_velocity.x + m_move * (m_ninja.airborne ? 0.1 : 0.15);
        m_belowLimit = std::abs(wish) < 5;
        if (m_belowLimit) {
            m_velocity.x = wish;
        }
        m_ninja.previous.x = m_ninja.position.x - m_velocity.x;
        if (m_move != 0) {
            m_ninja.facing = static_cast<std::int8_t>(m_move);
        }
    }

    void inAir()
    {
        if (m_ninja.mode == Mode::Jumping) {
            if (++m_ninja.jumpAge > 30 || !m_input.has(Key::Jump)) {
                m_ninja.mode = Mode::Falling;
            }
        } else if (m_world.contacts.wall && !isGrounded(m_ninja.mode)) {
            atWall();
        } else {
            m_ninja.mode = Mode::Falling;
        }
    }

    void onGround()
    {
        const Vec floor = m_ninja.floor;
        const bool uphill = m_move * floor.x < 0;
        const double pace = std::abs(dot(m_velocity, across(floor)));
        const bool pressingOn = m_velocity.x * pace * m_move > 0;
        if (!isGrounded(m_ninja.mode)) {
            m_ninja.mode = m_velocity.x * m_move > 0 ? Mode::Running : Mode::Skidding;
        } else if (m_input.has(Key::Trigger)) {
            jump(uphill ? Vec{0, -0.7} : floor);
        } else if (m_ninja.mode == Mode::Standing) {
            stand(pace);
        } else if (m_ninja.mode == Mode::Skidding) {
            skid(pace, pressingOn);
        } else if (!pressingOn) {
            m_ninja.mode = Mode::Skidding;
        } else if (uphill) {
            climb();
        }
    }

private:
    void atWall()
    {
        const double side = m_ninja.wallSide;
        const bool sliding = m_ninja.mode == Mode::Sliding;
        const bool pressingIn = m_move * side < 0;
        if (m_input.has(Key::Trigger)) {
            jump(sliding && pressingIn ? Vec{side, -0.5} : Vec{1.5 * side, -0.7});
        } else if (sliding && m_move * side > 0) {
            m_ninja.mode = Mode::Falling;
        } else if (sliding) {
            m_ninja.previous.y = m_ninja.position.y - (m_velocity.y - 0.13 * std::abs(m_velocity.y));
        } else if (m_velocity.y > 0 && pressingIn) {
            m_ninja.mode = Mode::Sliding;
        }
    }

    void stand(double pace)
    {
        if (m_move != 0) {
            m_ninja.mode = Mode::Running;
        } else if (pace >= 0.1) {
            m_ninja.mode = Mode::Skidding;
        } else {
            m_ninja.previous = m_ninja.position - m_velocity * 0.8;
        }
    }

    void skid(double pace, bool pressingOn)
    {
        if (pressingOn) {
            m_ninja.mode = Mode::Running;
        } else if (pace < 0.1) {
            m_ninja.mode = Mode::Standing;
        } else {
            m_ninja.previous.x = m_ninja.position.x - m_velocity.x * 0.92;
        }
    }

    void climb()
    {
        const Vec floor = m_ninja.floor;
        if (m_belowLimit) {
            const Vec upSlope{floor.x < 0 ? -floor.y : floor.y, -std::abs(floor.x)};
            m_velocity += upSlope * (0.5 * std::abs(floor.y)) * 0.15;
        }
        m_ninja.previous = m_ninja.position - m_velocity;
    }

    /// Motion against the jump is cancelled, and motion with it adds up.
    void jump(Vec direction)
    {
        m_world.report(Event::Type::Jump, m_ninja.position);
        const Vec velocity = m_ninja.velocity();
        if (velocity.x * direction.x < 0) {
            m_ninja.previous.x = m_ninja.position.x;
        }
        if (velocity.y * direction.y < 0) {
            m_ninja.previous.y = m_ninja.position.y;
        }
        m_ninja.position += {direction.x, direction.y * 3};
        m_ninja.mode = Mode::Jumping;
        m_ninja.jumpAge = 0;
    }

    World& m_world;
    Ninja& m_ninja;
    Input m_input;
    /// -1 for left, 1 for right, 0 for neither or both.
    double m_move;
    Vec m_velocity;
    bool m_belowLimit = false;
};

} // namespace

void moveNinja(World& world)
{
    Ninja& ninja = world.ninja;
    const Vec velocity = ninja.velocity();
    const double gravity = ninja.mode == Mode::Jumping ? 0.025 : 0.15;
    ninja.previous = ninja.position;
    ninja.position += {0.99 * velocity.x, 0.99 * velocity.y + gravity};
    world.contacts.floors = 0;
    world.contacts.wall = false;
}

void settleContacts(World& world, Vec arrival)
{
    Ninja& ninja = world.ninja;
    const bool wasAirborne = ninja.airborne;
    ninja.airborne = world.contacts.floors == 0;
    if (!ninja.airborne) {
        ninja.floor = floorOf(world.contacts, ninja.floor);
        if (wasAirborne && arrival.y > 0 && dot(arrival, ninja.floor) - 2 * std::abs(ninja.floor.y) < -9) {
            world.kill(Cause::HardLanding);
        }
    } else if (!world.contacts.wall) {
        feelForWall(world);
    }
}

void applyInput(World& world, Input input)
{
    Control control(world, input);
    control.steer();
    if (world.ninja.airborne) {
        control.inAir();
    } else {
        control.onGround();
    }
}

} // namespace footwork::demo
