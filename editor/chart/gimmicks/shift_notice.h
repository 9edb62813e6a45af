#pragma once

#include "core/chart/gimmicks/time_shift.h"
#include "editor/chart/chart_document.h"
#include "editor/shell/notice_bar.h"
#include "editor/shell/one_shot_timer.h"

namespace footwork {

/// Says how far a timing edit moved the later notes, and offers to bring them back.
class ShiftNotice : public QObject {
    Q_OBJECT

public:
    ShiftNotice(ChartDocument& document, NoticeBar& notices);

    /// For an edit that knows its own effect. The notice lasts until the next edit.
    void post(const QString& text, std::vector<Notice::Offer> offers = {});
    /// Takes the notice's offer, as its button does.
    void acceptOffer();

signals:
    void offerChanged(bool isOffered);

private:
    void measure();
    void report(const TimeShift& shift);
    void report(const std::optional<Strays>& strays);
    void setOffer(std::function<void()> accept);

    ChartDocument& m_document;
    NoticeBar& m_notices;
    std::shared_ptr<const GameTiming> m_before;
    std::function<void()> m_offer;
    OneShotTimer m_pause{std::chrono::milliseconds(250)};
    Worker m_worker;
};

/// Such as "250 ms later".
QString describeShift(Seconds amount);

} // namespace footwork
