#include "editor/pack/release_form.h"

#include "core/text/text.h"
#include "editor/pack/file_notice.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/saving.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>

namespace footwork {
namespace {

constexpr Setting<bool> smCopies{"release/smCopies", false};
constexpr Setting<bool> oggMusic{"release/oggMusic", false};
constexpr Setting<bool> unusedFiles{"release/unusedFiles", false};

constexpr const char* resultId = "release";
constexpr const char* problemsId = "releaseProblems";

} // namespace

ReleaseForm::ReleaseForm(PackDocument& document, NoticeBar& notices, Settings& settings, QAction* exportAction)
    : PackForm(document, {exportAction}), m_notices(notices), m_settings(settings)
{
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& cause) {
        m_notices.post({resultId, Severity::Error, Text::tr("No zip was written. %1").arg(cause.message)});
    });
}

void ReleaseForm::exportZip(const QList<Editor*>& open)
{
    if (!std::ranges::all_of(open, [this](Editor* editor) { return settleEditsOf(editor->document()); })) {
        return;
    }
    const QString zipPath = chooseSavePath(this, Text::tr("Export Release"), document().path() + ".zip", "zip");
    if (zipPath.isEmpty()) {
        return;
    }
    m_notices.withdraw(resultId);
    m_notices.withdraw(problemsId);
    const ReleaseOptions options{m_settings.get(smCopies), m_settings.get(oggMusic), m_settings.get(unusedFiles)};
    const auto work = [=, folder = document().path(), audio = document().audio()](Progress& progress) {
        return exportRelease(folder, zipPath, options, audio, progress);
    };
    m_notices.track("export", Text::tr("Exporting %1…").arg(QFileInfo(zipPath).fileName()),
                    m_worker.start(work, [this, zipPath](const ReleaseReport& release) { report(release, zipPath); }));
}

void ReleaseForm::build()
{
    addHint(Text::tr("A zip of the pack without backups and stray files. The pack’s own files stay as they are."));
    addChoice(oggMusic, Text::tr("Convert music to Ogg"), Text::tr("The sync stays exactly as the game plays it."));
    addChoice(smCopies, Text::tr("Add .sm copies"), Text::tr("For older cabinets, where the timing allows."));
    addChoice(unusedFiles, Text::tr("Keep unused files"), Text::tr("Also takes the files that no song uses."));
    addButtons();
    addHint([this] { return readiness(); });
}

bool ReleaseForm::settleEditsOf(Document& part)
{
    if (!part.isModified() || !QString(part.path() + '/').startsWith(document().path() + '/')) {
        return true;
    }
    const std::optional<int> answer =
        ask(this, Text::tr("Save %1 first?").arg(part.label()), Text::tr("A release is made from the files on disk."),
            {Text::tr("&Save"), Text::tr("&Leave the Changes Out")});
    return answer == 1 || (answer == 0 && save(part, this));
}

void ReleaseForm::addChoice(const Setting<bool>& setting, const QString& label, const QString& hint)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(setting.key);
    const auto follow = [this, box, &setting] { box->setChecked(m_settings.get(setting)); };
    follow();
    connect(&m_settings, &Settings::changed, box, follow);
    connect(box, &QCheckBox::toggled, this, [this, &setting](bool isOn) { m_settings.set(setting, isOn); });
    form().addRow(box);
    addHint(hint);
}

QString ReleaseForm::readiness() const
{
    const Pack& pack = document().pack();
    const auto faulty = std::ranges::count_if(pack.songs, [](const PackSong& song) {
        return !song.isTwin && std::ranges::count(song.current->problems, Severity::Error, &Diagnostic::severity) > 0;
    });
    QString text = faulty == 0 ? Text::tr("No song has errors.") : Text::tr("Songs with errors: %1.").arg(faulty);
    if (!pack.ini.sync()) {
        text += ' ' + Text::tr("Pack.ini names no sync, so each player’s game will guess.");
    }
    return text;
}

void ReleaseForm::report(const ReleaseReport& release, const QString& zipPath)
{
    QString text = Text::tr("Wrote %1. Songs: %2. Files: %3.")
                       .arg(QDir::toNativeSeparators(zipPath), QString::number(release.songs),
                            QString::number(release.included.size()));
    if (!release.leftOut.isEmpty()) {
        text += ' ' + Text::tr("Left out (%1):").arg(release.leftOut.size());
    }
    postWithList(m_notices, {resultId, Severity::Note, text}, release.leftOut);
    std::vector<Diagnostic> problems = release.problems;
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    if (!problems.empty()) {
        postWithList(m_notices,
                     {problemsId, problems.front().severity, Text::tr("To look into (%1):").arg(problems.size())},
                     linesOf(problems, document().path()));
    }
}

} // namespace footwork
