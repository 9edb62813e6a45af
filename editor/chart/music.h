#pragma once

#include "editor/chart/chart_document.h"
#include "editor/shell/notice_bar.h"
#include "editor/shell/playback/sound_loader.h"

namespace footwork {

/// Keeps the sound of the current chart's MUSIC loaded, and offers to find it when it is missing.
class Music : public QObject {
    Q_OBJECT

public:
    Music(ChartDocument& document, NoticeBar& notices);

    std::shared_ptr<const Sound> sound() const { return m_loader.sound(); }
    bool isLoading() const { return m_loader.isLoading(); }
    /// As far as it is decoded.
    Seconds duration() const { return sound() ? sound()->duration() : Seconds(); }

    /// Asks for the file, and sets MUSIC to it.
    void find();

signals:
    void changed();

private:
    void refresh();
    void reportMissing(bool wasLeftBehind, const QString& substitute);
    /// The current chart if it has music of its own, and otherwise the song.
    ChartIndex owner() const;
    void use(const QString& name);

    ChartDocument& m_document;
    NoticeBar& m_notices;
    SoundLoader m_loader;
    std::optional<QString> m_name; ///< The tag's value,
    QString m_folder;              ///< and the folder that it was looked for in.
    QString m_loadedPath;
};

} // namespace footwork
