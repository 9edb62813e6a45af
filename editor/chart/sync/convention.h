#pragma once

#include "core/chart/sync_convention.h"
#include "editor/chart/chart_document.h"
#include "editor/shell/notice_bar.h"
#include "editor/shell/settings.h"

namespace footwork {

/// Which sync convention the open song is taken to be in: its pack's, or else the one that the user chose.
class Convention : public QObject {
    Q_OBJECT

public:
    Convention(ChartDocument& document, NoticeBar& notices, Settings& settings);

    SyncConvention current() const { return m_current; }
    SyncConvention other() const
    {
        return m_current == SyncConvention::Itg ? SyncConvention::Null : SyncConvention::Itg;
    }
    /// What Pack.ini says.
    std::optional<SyncConvention> ofPack() const { return m_ofPack; }
    /// The time in the sound, less the time in the song.
    Seconds bias() const { return biasOf(m_current); }

    /// Says what the song is in already, and changes nothing in it.
    void declare(SyncConvention convention);
    /// Moves the offsets to the other convention, as one step of the history.
    void convert();
    /// Reads Pack.ini again.
    void refresh();

signals:
    void changed();

private:
    class Step;

    void set(SyncConvention convention);
    SyncConvention chosen() const;
    void remember();

    ChartDocument& m_document;
    NoticeBar& m_notices;
    Settings& m_settings;
    QString m_path;
    std::optional<SyncConvention> m_ofPack;
    SyncConvention m_current;
};

/// Such as "null sync".
QString describeConvention(SyncConvention convention);

} // namespace footwork
