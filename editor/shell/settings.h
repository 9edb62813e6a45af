#pragma once

#include <QObject>
#include <QSettings>

namespace footwork {

/// A stored value's key, and what it is until the user changes it. Keys are never renamed or reused.
template <class T>
struct Setting {
    const char* key;
    T standard;
};

namespace settings {
inline constexpr Setting<bool> lightScheme{"appearance/light", false};
inline constexpr Setting<int> musicVolume{"playback/musicVolumePercent", 80};
inline constexpr Setting<int> tickVolume{"playback/tickVolumePercent", 80};
inline constexpr Setting<bool> keepsPitch{"playback/keepsPitch", true};
inline constexpr Setting<int> latency{"playback/latencyMilliseconds", 0};
} // namespace settings

/// The user's preferences, kept in an INI file.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& file) : m_store(file, QSettings::IniFormat) {}

    template <class T>
    T get(const Setting<T>& setting) const
    {
        return m_store.value(setting.key, setting.standard).template value<T>();
    }

    template <class T>
    void set(const Setting<T>& setting, const T& value)
    {
        if (value != get(setting)) {
            store(setting.key, value);
        }
    }

    /// The latest first.
    QStringList recentFiles() const { return m_store.value(recentFilesKey).toStringList(); }
    void addRecentFile(const QString& path);

signals:
    void changed();

private:
    static constexpr const char* recentFilesKey = "files/recent";

    void store(const char* key, const QVariant& value);

    QSettings m_store;
};

} // namespace footwork
