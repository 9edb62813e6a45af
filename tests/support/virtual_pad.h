#pragma once

#include "editor/shell/controls/controller_feed.h"

#include <SDL.h>

namespace footwork {

/// A controller that is plugged in while it lives. The window has started SDL by then.
class VirtualPad {
public:
    explicit VirtualPad(ControllerFeed& feed, SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER) : m_feed(feed)
    {
        feed.poll();
        m_stick =
            SDL_JoystickOpen(SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 1));
        feed.poll();
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad()
    {
        const SDL_JoystickID id = SDL_JoystickInstanceID(m_stick);
        SDL_JoystickClose(m_stick);
        // Its index changes as others come and go.
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        m_feed.poll();
    }

    void button(int which, bool isDown)
    {
        SDL_JoystickSetVirtualButton(m_stick, which, isDown ? SDL_PRESSED : SDL_RELEASED);
        m_feed.poll();
    }
    void hat(Uint8 directions)
    {
        SDL_JoystickSetVirtualHat(m_stick, 0, directions);
        m_feed.poll();
    }
    void stick(Sint16 x)
    {
        SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_LEFTX, x);
        m_feed.poll();
    }

private:
    ControllerFeed& m_feed;
    SDL_Joystick* m_stick = nullptr;
};

} // namespace footwork
