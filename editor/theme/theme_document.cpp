#include "editor/theme/theme_document.h"

#include "core/text/files.h"
#include "core/text/plain_text.h"
#include "core/text/views.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/checks/folder_checks.h"
#include "core/theme/scene/production.h"

#include <QDir>

namespace footwork::theme {
namespace {

/// The games read bytes as ASCII, whatever they were meant as.
Encoding shownIn(const Encoding& encoding)
{
    return encoding.keepsAscii() ? encoding : Encoding("ISO-8859-1");
}

/// Without the white space around it.
Span spanOfLine(const MetricsFile& file, int line)
{
    return spanOf(trim(slice(file.text(), {file.startOfLine(line), file.startOfLine(line + 1)})), file.text());
}

} // namespace

/// Undo and redo are the same swap. Typing along one line is one step.
class ThemeDocument::Replacement : public QUndoCommand {
public:
    Replacement(ThemeDocument& document, const QString& label, Splice splice, Cause cause, Encoding encoding)
        : QUndoCommand(label),
          m_document(document),
          m_splice(std::move(splice)),
          m_cause(cause),
          m_encoding(std::move(encoding)),
          m_isTyping(cause == Cause::Typing && !contains(m_splice.replacement, "\n"))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        m_document.cancelDrag();
        const Span span = m_splice.span;
        Splice inverse{{span.begin, span.begin + m_splice.replacement.size()},
                       std::string(slice(m_document.file().text(), span))};
        m_document.apply(std::exchange(m_splice, std::move(inverse)), std::exchange(m_cause, Cause::History),
                         std::exchange(m_encoding, m_document.decoded().encoding()));
    }

    int id() const override { return m_isTyping ? 1 : -1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        // Both have been done, so each holds what would undo it.
        const Splice& next = static_cast<const Replacement*>(command)->m_splice;
        if (next.span.begin + next.replacement.size() != m_splice.span.end) {
            return false;
        }
        if (next.span.begin < m_splice.span.begin) {
            m_splice.replacement.insert(0, next.replacement, 0, m_splice.span.begin - next.span.begin);
        }
        m_splice.span = {std::min(m_splice.span.begin, next.span.begin), next.span.end};
        setObsolete(slice(m_document.file().text(), m_splice.span) == m_splice.replacement);
        return true;
    }

private:
    ThemeDocument& m_document;
    Splice m_splice;
    Cause m_cause;
    Encoding m_encoding;
    bool m_isTyping;
};

ThemeDocument::Kind ThemeDocument::kindOf(const QString& path)
{
    if (path.endsWith(".lua", Qt::CaseInsensitive)) {
        return Kind::Lua;
    }
    if (path.endsWith(".redir", Qt::CaseInsensitive)) {
        return Kind::Redirect;
    }
    return QFileInfo(path).fileName().compare("BGAnimation.ini", Qt::CaseInsensitive) == 0 ? Kind::Animation
                                                                                           : Kind::Metrics;
}

ThemeDocument::ThemeDocument(const QString& path, std::shared_ptr<const MetricsFile> file, const QByteArray& encoding,
                             bool isNew)
    : Document(path, isNew),
      m_kind(kindOf(path)),
      m_theme(std::make_shared<const Theme>(std::move(file))),
      m_decoded(m_theme->file().text(),
                shownIn(encoding.isEmpty() ? Encoding::of(m_theme->file().text()) : Encoding(encoding)))
{
    setBytesOnDisk(std::make_shared<const std::string>(m_theme->file().text()));
    findHost(dialect());
    connect(&m_reviewDelay, &QTimer::timeout, this, &ThemeDocument::startReview);
    m_reviewDelay.start();
    checkFolder();
}

void ThemeDocument::type(Range<qsizetype> range, const QString& inserted)
{
    endDrag(tr("Drag"));
    const Splice splice{{m_decoded.offsetOf(range.begin), m_decoded.offsetOf(range.end)},
                        m_decoded.encoding().encode(inserted)};
    push(tr("Type on line %1").arg(file().lineOf(splice.span.begin)), splice, Cause::Typing, m_decoded.encoding());
}

void ThemeDocument::change(const QString& label, const Splice& splice)
{
    endDrag(tr("Drag"));
    push(label, splice, Cause::Edit, m_decoded.encoding());
}

void ThemeDocument::change(const QString& label, const std::vector<Splice>& splices)
{
    change(label, combined(file().text(), splices));
}

void ThemeDocument::convertToUtf8()
{
    endDrag(tr("Drag"));
    const std::string& text = file().text();
    push(tr("Convert to UTF-8"), differenceOf(text, isUtf16(text) ? fromUtf16(text) : m_decoded.text().toStdString()),
         Cause::Edit, {});
}

void ThemeDocument::drag(const std::string& text)
{
    if (text != file().text()) {
        m_beforeDrag = m_beforeDrag ? m_beforeDrag : m_theme;
        apply(differenceOf(file().text(), text), Cause::Drag, m_decoded.encoding());
    }
}

void ThemeDocument::endDrag(const QString& label)
{
    if (const std::shared_ptr<const Theme> before = std::exchange(m_beforeDrag, nullptr)) {
        const Splice splice = differenceOf(before->file().text(), file().text());
        m_decoded.follow(before->file().text(), differenceOf(file().text(), before->file().text()));
        m_theme = before;
        push(label, splice, Cause::Drag, m_decoded.encoding());
    }
}

void ThemeDocument::cancelDrag()
{
    if (const std::shared_ptr<const Theme> before = std::exchange(m_beforeDrag, nullptr)) {
        apply(differenceOf(file().text(), before->file().text()), Cause::Drag, m_decoded.encoding());
    }
}

void ThemeDocument::setDialect(Dialect dialect)
{
    cancelDrag();
    findHost(dialect);
    if (dialect == this->dialect()) {
        adopt(m_theme->layers().front().files.back(), nullptr, Cause::Reload);
    } else {
        rebuild(std::make_shared<const MetricsFile>(file().text(), dialect, file().path()), nullptr,
                m_decoded.encoding(), Cause::Reload);
    }
}

void ThemeDocument::reload()
{
    setDialect(dialect());
}

void ThemeDocument::setSceneProblems(std::vector<Diagnostic> problems)
{
    // A theme's own metrics are reviewed, and what its screens load is the business of those files.
    if (m_kind != Kind::Metrics) {
        m_sceneProblems = std::move(problems);
        publishProblems();
    }
}

QString ThemeDocument::tabName() const
{
    if (m_kind == Kind::Animation || name().compare("default.lua", Qt::CaseInsensitive) == 0) {
        return QFileInfo(path()).dir().dirName() + '/' + name();
    }
    return file().path().isEmpty() ? name() : m_theme->layers().front().name + '/' + name();
}

QString ThemeDocument::suffix() const
{
    return std::array{"ini", "ini", "lua", "redir"}.at(static_cast<std::size_t>(m_kind));
}

std::function<Contents()> ThemeDocument::snapshot() const
{
    return [theme = m_theme, encoding = m_decoded.encoding()] {
        return Contents{format, std::string(theme->file().text()), encoding.name()};
    };
}

void ThemeDocument::restore(const Contents& contents, const QString& label)
{
    refuseUtf16(contents.bytes, path());
    cancelDrag();
    const Encoding encoding = shownIn(encodingFor(contents, m_decoded.encoding(), file().text()));
    push(label, differenceOf(file().text(), contents.bytes), Cause::Edit, encoding);
    emit restored();
}

void ThemeDocument::fix(const Diagnostic& problem)
{
    if (isUtf16(file().text())) {
        convertToUtf8();
        return;
    }
    for (const Diagnostic& fresh : formProblems(path(), file().text(), dialect())) {
        if (fresh.fix && fresh.toString() == problem.toString()) {
            change(fresh.fix->label, fresh.fix->splices);
            return;
        }
    }
    // A fix is made for one text, and the review lags behind typing.
    if (problem.fix && isReviewed()) {
        change(problem.fix->label, problem.fix->splices);
    }
}

SharedBytes ThemeDocument::write(const QString& path)
{
    endDrag(tr("Drag"));
    writeFile(path, file().text());
    if (const QString absolute = QFileInfo(path).absoluteFilePath();
        !file().path().isEmpty() && absolute != file().path()) {
        rebuild(std::make_shared<const MetricsFile>(file().text(), dialect(), absolute), nullptr, m_decoded.encoding(),
                Cause::Reload);
    }
    return std::make_shared<const std::string>(file().text());
}

void ThemeDocument::push(const QString& label, const Splice& splice, Cause cause, const Encoding& encoding)
{
    if (slice(file().text(), splice.span) != splice.replacement || encoding != m_decoded.encoding()) {
        history().push(new Replacement(*this, label, splice, cause, encoding));
    }
}

void ThemeDocument::apply(const Splice& splice, Cause cause, const Encoding& encoding)
{
    m_lastChangeEnd = splice.span.begin + splice.replacement.size();
    auto edited = std::make_shared<const MetricsFile>(file(), splice);
    if (encoding == m_decoded.encoding()) {
        m_decoded.follow(edited->text(), splice);
        adopt(std::move(edited), m_theme.get(), cause);
    } else {
        rebuild(std::move(edited), m_theme.get(), encoding, cause);
    }
}

void ThemeDocument::rebuild(std::shared_ptr<const MetricsFile> file, const Theme* earlier, const Encoding& encoding,
                            Cause cause)
{
    m_decoded = {file->text(), encoding};
    adopt(std::move(file), earlier, cause);
}

void ThemeDocument::adopt(std::shared_ptr<const MetricsFile> file, const Theme* earlier, Cause cause)
{
    m_theme = std::make_shared<const Theme>(std::move(file), earlier);
    m_sceneProblems.clear();
    if (cause == Cause::Reload) {
        checkFolder();
    }
    m_isReviewed = false;
    m_review.cancel();
    m_reviewDelay.start();
    emit changed(cause);
}

void ThemeDocument::checkFolder()
{
    m_folderCheck.start([theme = m_theme](const Progress& progress) { return folderProblems(*theme, progress); },
                        [this](std::vector<Diagnostic> problems) {
                            m_folderProblems = std::move(problems);
                            publishProblems();
                        });
}

void ThemeDocument::startReview()
{
    if (isIni()) {
        m_review.start(
            [reviewer = m_reviewer, theme = m_theme, kind = m_kind](const Progress& progress) {
                return kind == Kind::Animation ? reviewer->reviewAnimation(*theme, progress)
                                               : reviewer->review(*theme, progress);
            },
            [this](std::vector<Finding> findings) { finishReview(std::move(findings)); });
    }
}

void ThemeDocument::finishReview(std::vector<Finding> findings)
{
    m_isReviewed = true;
    m_reviewFindings = std::move(findings);
    for (Finding& finding : m_reviewFindings) {
        finding.diagnostic.file = path();
    }
    publishProblems();
}

void ThemeDocument::publishProblems()
{
    if (isIni() && !m_isReviewed) {
        return;
    }
    m_findings = m_reviewFindings;
    std::vector<Diagnostic> problems = digestOf(m_reviewFindings, m_folderProblems);
    // The scene's own word on the form of this file has no fix.
    std::vector<Diagnostic> others = formProblems(path(), file().text(), dialect());
    std::ranges::copy_if(m_sceneProblems, std::back_inserter(others), [forms = others](const Diagnostic& problem) {
        return std::ranges::count(forms, problem.toString(), &Diagnostic::toString) == 0;
    });
    for (const Diagnostic& problem : others) {
        const bool isHere = problem.file == path();
        if (isHere && std::ranges::any_of(m_reviewFindings, [&](const Finding& found) {
                return found.diagnostic.line == problem.line && found.diagnostic.code == problem.code;
            })) {
            continue;
        }
        problems.push_back(problem);
        if (isHere && problem.line > 0) {
            m_findings.push_back({spanOfLine(file(), problem.line), problem});
        }
    }
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    setProblems(std::move(problems));
}

void ThemeDocument::findHost(Dialect dialect)
{
    try {
        m_around = m_kind == Kind::Metrics ? nullptr : themeAround(path(), dialect);
    } catch (const Failure&) {
        m_around = nullptr; // The scene then says what it lacks.
    }
}

} // namespace footwork::theme
