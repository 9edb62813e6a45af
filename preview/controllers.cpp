#include "preview/controllers.h"

#include <SDL.h>

#include <algorithm>
#include <map>
#include <set>

namespace footwork {
namespace {

// Of 32767. The gap between the two keeps a stick that rests on the line from chattering.
constexpr int pressedBeyond = 16'000;
constexpr int releasedWithin = 12'000;

struct Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle{nullptr, SDL_GameControllerClose};
    /// In place of `handle`, when SDL has no layout for the device.
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> plain{nullptr, SDL_JoystickClose};
    std::set<QString> held;
    int place = 0;
};

} // namespace

class Controllers::Pads {
public:
    Pads()
    {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL's only window is the renderer's hidden one, which never has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_isStarted = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        for (int index = 0; m_isStarted && index < SDL_NumJoysticks(); ++index) {
            open(index);
        }
    }
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads()
    {
        m_pads.clear();
        if (m_isStarted) {
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
    }

    std::vector<ControlChange> poll()
    {
        for (SDL_Event event; m_isStarted && SDL_PollEvent(&event) != 0;) {
            handle(event);
        }
        return std::exchange(m_changes, {});
    }

    QStringList names() const
    {
        QStringList names;
        for (const auto& [id, pad] : m_pads) {
            names += QString::fromUtf8(pad.handle ? SDL_GameControllerName(pad.handle.get())
                                                  : SDL_JoystickName(pad.plain.get()));
        }
        return names;
    }

private:
    void handle(const SDL_Event& event)
    {
        switch (event.type) {
        case SDL_JOYDEVICEADDED:
            open(event.jdevice.which);
            break;
        case SDL_JOYDEVICEREMOVED:
            close(event.jdevice.which);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            set(event.cbutton.which,
                SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                event.cbutton.state == SDL_PRESSED);
            break;
        case SDL_CONTROLLERAXISMOTION:
            move(event.caxis.which,
                 SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis)),
                 event.caxis.value);
            break;
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            if (isPlain(event.jbutton.which)) {
                set(event.jbutton.which, QString("button%1").arg(event.jbutton.button),
                    event.jbutton.state == SDL_PRESSED);
            }
            break;
        case SDL_JOYAXISMOTION:
            if (isPlain(event.jaxis.which)) {
                move(event.jaxis.which, QString("axis%1").arg(event.jaxis.axis), event.jaxis.value);
            }
            break;
        case SDL_JOYHATMOTION:
            if (isPlain(event.jhat.which)) {
                tilt(event.jhat);
            }
            break;
        default:
            break;
        }
    }

    void open(int index)
    {
        const int device = SDL_JoystickGetDeviceInstanceID(index);
        if (m_pads.contains(device)) {
            return;
        }
        Pad pad;
        pad.handle.reset(SDL_GameControllerOpen(index));
        pad.plain.reset(pad.handle ? nullptr : SDL_JoystickOpen(index));
        // One that comes back gets the place that it left, and the others have kept theirs.
        while (std::ranges::any_of(m_pads, [&](const auto& other) { return other.second.place == pad.place; })) {
            ++pad.place;
        }
        if (pad.handle || pad.plain) {
            m_pads.emplace(device, std::move(pad));
        }
    }

    /// A game controller reports everything twice, once as a joystick.
    bool isPlain(int device) const { return m_pads.contains(device) && !m_pads.at(device).handle; }

    void tilt(const SDL_JoyHatEvent& event)
    {
        for (const auto& [bit, name] :
             {std::pair{SDL_HAT_LEFT, "left"}, {SDL_HAT_DOWN, "down"}, {SDL_HAT_UP, "up"}, {SDL_HAT_RIGHT, "right"}}) {
            set(event.which, QString("hat%1%2").arg(event.hat).arg(name), (event.value & bit) != 0);
        }
    }

    void close(int device)
    {
        if (const auto pad = m_pads.extract(device)) {
            for (const QString& control : pad.mapped().held) {
                m_changes.push_back({device, control, false});
            }
        }
    }

    void move(int device, const QString& axis, int value)
    {
        for (const int sign : {-1, 1}) {
            if (const int reach = sign * value; reach > pressedBeyond || reach < releasedWithin) {
                set(device, (sign < 0 ? '-' : '+') + axis, reach > pressedBeyond);
            }
        }
    }

    void set(int device, const QString& control, bool isDown)
    {
        const auto pad = m_pads.find(device);
        if (pad != m_pads.end() &&
            (isDown ? pad->second.held.insert(control).second : pad->second.held.erase(control) > 0)) {
            m_changes.push_back({device, control, isDown, pad->second.place});
        }
    }

    bool m_isStarted = false;
    std::map<int, Pad> m_pads;
    std::vector<ControlChange> m_changes;
};

Controllers::Controllers() = default;
Controllers::~Controllers() = default;

std::vector<ControlChange> Controllers::poll()
{
    if (!m_pads) {
        m_pads = std::make_unique<Pads>();
    }
    return m_pads->poll();
}

QStringList Controllers::names() const
{
    return m_pads ? m_pads->names() : QStringList();
}

} // namespace footwork
