#include "editor/theme/theme_document.h"

#include "core/text/files.h"
#include "core/text/views.h"

#include <QtConcurrentRun>

namespace footwork::theme {
namespace {

constexpr int reviewDelayMilliseconds = 120;

Encoding encodingOf(const MetricsFile& file, const QByteArray& name)
{
    const Encoding encoding = name.isEmpty() ? Encoding::of(file.text()) : Encoding(name);
    return encoding.keepsAscii() ? encoding : Encoding("ISO-8859-1");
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

ThemeDocument::ThemeDocument(const QString& path, std::shared_ptr<const MetricsFile> file, const QByteArray& encoding)
    : Document(path, false),
      m_theme(std::make_shared<const Theme>(std::move(file))),
      m_decoded(m_theme->file().text(), encodingOf(m_theme->file(), encoding))
{
    m_reviewDelay.setSingleShot(true);
    m_reviewDelay.setInterval(reviewDelayMilliseconds);
    connect(&m_reviewDelay, &QTimer::timeout, this, &ThemeDocument::startReview);
    connect(&m_review, &QFutureWatcherBase::finished, this, &ThemeDocument::finishReview);
    m_reviewDelay.start();
}

ThemeDocument::~ThemeDocument()
{
    m_reviewStop.request_stop();
    m_review.waitForFinished();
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

void ThemeDocument::convertToUtf8()
{
    endDrag(tr("Drag"));
    push(tr("Convert to UTF-8"), differenceOf(file().text(), m_decoded.text().toStdString()), Cause::Edit, {});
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
        m_theme = before;
        m_decoded = {file().text(), m_decoded.encoding()};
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
    rebuild(std::make_shared<const MetricsFile>(file().text(), dialect, file().path()), nullptr, m_decoded.encoding(),
            Cause::Reload);
}

void ThemeDocument::reload()
{
    setDialect(dialect());
}

QString ThemeDocument::tabName() const
{
    return file().path().isEmpty() ? name() : m_theme->layers().front().name + '/' + name();
}

void ThemeDocument::fix(const Diagnostic& problem)
{
    // A fix is made for one text, and the review lags behind typing.
    if (problem.fix && m_reviewed == m_theme && !m_review.isRunning()) {
        change(problem.fix->label, differenceOf(file().text(), applySplices(file().text(), problem.fix->splices)));
    }
}

void ThemeDocument::write(const QString& path)
{
    endDrag(tr("Drag"));
    writeFile(path, file().text());
    if (const QString absolute = QFileInfo(path).absoluteFilePath();
        !file().path().isEmpty() && absolute != file().path()) {
        rebuild(std::make_shared<const MetricsFile>(file().text(), dialect(), absolute), nullptr, m_decoded.encoding(),
                Cause::Reload);
    }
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
    rebuild(std::make_shared<const MetricsFile>(applySplices(file().text(), {splice}), dialect(), file().path()),
            m_theme.get(), encoding, cause);
}

void ThemeDocument::rebuild(std::shared_ptr<const MetricsFile> file, const Theme* earlier, const Encoding& encoding,
                            Cause cause)
{
    m_decoded = {file->text(), encoding};
    m_theme = std::make_shared<const Theme>(std::move(file), earlier);
    m_reviewDelay.start();
    emit changed(cause);
}

void ThemeDocument::startReview()
{
    if (!m_review.isRunning()) {
        m_reviewed = m_theme;
        m_review.setFuture(QtConcurrent::run(
            [this, theme = m_theme, stop = m_reviewStop.get_token()] { return m_reviewer.review(*theme, stop); }));
    }
}

void ThemeDocument::finishReview()
{
    if (m_reviewed != m_theme) {
        m_reviewDelay.start();
        return;
    }
    m_findings = m_review.result();
    std::vector<Diagnostic> problems;
    for (Finding& finding : m_findings) {
        finding.diagnostic.file = path();
        problems.push_back(finding.diagnostic);
    }
    setProblems(std::move(problems));
}

} // namespace footwork::theme
