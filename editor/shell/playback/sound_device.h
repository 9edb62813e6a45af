#pragma once

#include "core/audio/sound.h"
#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <chrono>
#include <memory>

namespace footwork {

/// An open stream to the default sound device. No call waits for the device, and each throws a Failure once it is gone.
class SoundDevice {
public:
    static constexpr std::chrono::microseconds bufferLength{40'000};

    virtual ~SoundDevice() = default;

    virtual int sampleRate() const = 0;
    /// How many frames it takes now. None while it is still opening.
    virtual std::size_t room() = 0;
    virtual void write(std::span<const StereoSample> frames) = 0;
    /// How much has come out. Not above zero before the first frame does.
    virtual Seconds played() const = 0;

    static Failure missing() { return {"no-sound-device", Text::tr("No sound device was found.")}; }
    static Failure lost() { return {"no-sound-device", Text::tr("The sound device was lost.")}; }
};

// These open it at `sampleRate` if they can, and throw a Failure when there is no device.

/// For Linux. There Qt 6.4 never finds a server that was away for 3 s, and hangs on a sink that has just gone.
std::unique_ptr<SoundDevice> openPulseDevice(int sampleRate);
std::unique_ptr<SoundDevice> openQtDevice(int sampleRate);

} // namespace footwork
