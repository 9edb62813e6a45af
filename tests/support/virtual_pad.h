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
        m_index = SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 1);
        m_stick = SDL_JoystickOpen(m_index);
        feed.poll();
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad()
    {
        SDL_JoystickClose(m_stick);
        SDL_JoystickDetachVirtual(m_index);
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
    int m_index = 0;
    SDL_Joystick* m_stick = nullptr;
};

} // namespace footwork
