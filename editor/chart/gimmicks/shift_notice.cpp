#include "editor/chart/gimmicks/shift_notice.h"

#include "core/text/numbers.h"

#include <QGuiApplication>

namespace footwork {
namespace {

constexpr const char* noticeId = "shift";

} // namespace

QString describeShift(Seconds amount)
{
    const double size = std::abs(amount.value);
    const QString length = size < 1 ? ShiftNotice::tr("%1 ms").arg(showNumber(size * 1000, 1))
                                    : ShiftNotice::tr("%1 s").arg(showNumber(size, 3));
    return (amount.value > 0 ? ShiftNotice::tr("%1 later") : ShiftNotice::tr("%1 earlier")).arg(length);
}

ShiftNotice::ShiftNotice(ChartDocument& document, NoticeBar& notices)
    : QObject(&notices), m_document(document), m_notices(notices)
{
    // A notice resizes the timeline, so it waits until a drag or a run of keys is over.
    connect(&m_pause, &QTimer::timeout, this, &ShiftNotice::measure);
    connect(&document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testFlag(Aspect::Timing) || !m_before) {
            m_pause.stop();
            m_worker.cancel();
            m_before.reset();
            m_notices.withdraw(noticeId);
            setOffer({});
        }
    });
    connect(&document, &ChartDocument::retimed, this, [this](std::shared_ptr<const GameTiming> before) {
        m_before = std::move(before);
        m_pause.start();
    });
}

void ShiftNotice::post(const QString& text, std::vector<Notice::Offer> offers)
{
    setOffer(offers.empty() ? nullptr : offers.front().accept);
    m_notices.post({noticeId, Severity::Warning, text, std::move(offers)});
}

void ShiftNotice::acceptOffer()
{
    // Its edit ends the offer, so it must not run from the member.
    if (const std::function<void()> accept = m_offer) {
        accept();
    }
}

void ShiftNotice::setOffer(std::function<void()> accept)
{
    m_offer = std::move(accept);
    emit offerChanged(m_offer != nullptr);
}

void ShiftNotice::report(const std::optional<Strays>& strays)
{
    if (!strays) {
        return;
    }
    const QString amount = describeShift(strays->largest);
    post(strays->first == strays->last
             ? tr("The notes on beat %1 are now %2. The rest keep their times.").arg(showBeat(strays->first), amount)
             : tr("The notes from beat %1 to %2 are now up to %3. The rest keep their times.")
                   .arg(showBeat(strays->first), showBeat(strays->last), amount));
}

void ShiftNotice::measure()
{
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        m_pause.start();
        return;
    }
    const auto compare = [before = m_before, song = std::make_shared<const Song>(m_document.song()),
                          chart = m_document.chart()](const Progress&) {
        const std::optional<TimeShift> shift = shiftSince(*before, *song, chart);
        return std::pair(shift, shift ? std::nullopt : straysSince(*before, *song, chart));
    };
    m_worker.start(compare, [this](const auto& found) { found.first ? report(*found.first) : report(found.second); });
}

void ShiftNotice::report(const TimeShift& shift)
{
    const QString amount = describeShift(shift.amount);
    if (!shift.start) {
        m_notices.mention(noticeId, tr("The notes moved against the music: the last is %1.").arg(amount));
        return;
    }
    const auto accept = [this, row = *shift.start, before = m_before] {
        const auto pay = [before, target = m_document.target()](Transaction& edit) {
            compensate(edit, target, *before);
        };
        if (m_document.edit({.text = tr("Compensate"), .row = row, .meansToMoveNotes = true}, pay)) {
            report(straysSince(*before, m_document.song(), m_document.chart()));
        }
    };
    const QString beat = showBeat(shift.settled.value_or(*shift.start));
    if (shift.settled) {
        post(tr("The notes after beat %1 are now %2.").arg(beat, amount), {{tr("Compensate"), accept}});
    } else {
        post(tr("The notes after beat %1 drift: the last is now %2.").arg(beat, amount),
             {{tr("End It After a Measure and Compensate"), accept}});
    }
}

} // namespace footwork
