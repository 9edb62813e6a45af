#include "editor/shell/editor.h"

#include "editor/shell/actions.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>

namespace footwork {

Editor::Editor(Settings& settings, const Transport::Clock& clock)
    : m_transport(clock ? std::make_unique<Transport>(clock) : std::make_unique<Transport>())
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_notices);

    const auto followSettings = [this, &settings] {
        m_transport->setVolume(settings.get(settings::musicVolume) / 100.0);
        m_transport->setTickVolume(settings.get(settings::tickVolume) / 100.0);
        m_transport->setKeepsPitch(settings.get(settings::keepsPitch));
        m_transport->setLatency(Seconds(settings.get(settings::latency) / 1000.0));
    };
    connect(&settings, &Settings::changed, this, followSettings);
    followSettings();

    connect(m_transport.get(), &Transport::silenceReasonChanged, this, [this] {
        if (const QString reason = m_transport->silenceReason(); reason.isEmpty()) {
            m_notices->withdraw("silence");
        } else {
            m_notices->post(
                {"silence", Severity::Note, tr("%1 Playback runs without sound until there is one.").arg(reason)});
        }
    });
}

void Editor::showProblem(const Diagnostic& problem)
{
    if (const QFileInfo file(problem.file); problem.line > 0 && file.isFile() && file != QFileInfo(document().path())) {
        emit openWanted(problem.file, problem.line);
    } else {
        showLine(problem.line);
    }
}

void Editor::setSurface(QWidget* surface, QWidget* focus)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, surface, 1);
    setFocusProxy(focus);
}

QMenu* makeEncodingMenu(Editor& editor)
{
    auto* menu = new QMenu(Editor::tr("Reopen with &Encoding"), &editor);
    for (const char* name :
         {"UTF-8", "windows-1252", "Shift_JIS", "EUC-KR", "GBK", "Big5", "windows-1250", "windows-1251"}) {
        menu->addAction(makeAction(&editor, {name, name}, [&editor, name] { emit editor.reopenWanted(name); }));
    }
    return menu;
}

} // namespace footwork
