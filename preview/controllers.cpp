#include "preview/controllers.h"

#include <SDL.h>

#include <map>
#include <set>

namespace footwork {
namespace {

// Of 32767. The gap between the two keeps a stick that rests on the line from chattering.
constexpr int pressedBeyond = 16'000;
constexpr int releasedWithin = 12'000;

struct Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle{nullptr, SDL_GameControllerClose};
    std::set<QString> held;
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
            names += QString::fromUtf8(SDL_GameControllerName(pad.handle.get()));
        }
        return names;
    }

private:
    void handle(const SDL_Event& event)
    {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            open(event.cdevice.which);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            close(event.cdevice.which);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            set(event.cbutton.which,
                SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                event.cbutton.state == SDL_PRESSED);
            break;
        case SDL_CONTROLLERAXISMOTION:
            move(event.caxis);
            break;
        default:
            break;
        }
    }

    void open(int index)
    {
        if (SDL_GameController* handle = SDL_GameControllerOpen(index)) {
            m_pads[SDL_JoystickGetDeviceInstanceID(index)].handle.reset(handle);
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

    void move(const SDL_ControllerAxisEvent& event)
    {
        const QString axis = SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.axis));
        for (const int sign : {-1, 1}) {
            if (const int reach = sign * event.value; reach > pressedBeyond || reach < releasedWithin) {
                set(event.which, (sign < 0 ? '-' : '+') + axis, reach > pressedBeyond);
            }
        }
    }

    void set(int device, const QString& control, bool isDown)
    {
        const auto pad = m_pads.find(device);
        if (pad != m_pads.end() &&
            (isDown ? pad->second.held.insert(control).second : pad->second.held.erase(control) > 0)) {
            m_changes.push_back({device, control, isDown});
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
