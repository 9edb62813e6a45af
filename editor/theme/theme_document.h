#pragma once

#include "core/theme/decoded_text.h"
#include "core/theme/review.h"
#include "editor/shell/document.h"
#include "editor/shell/one_shot_timer.h"
#include "editor/shell/worker.h"

namespace footwork::theme {

/// A metrics.ini, BGAnimation.ini or Lua actor file that is being edited. Typing and dragging both change its bytes, so
/// they share one history.
class ThemeDocument : public Document {
    Q_OBJECT

public:
    enum class Kind { Metrics, Animation, Lua, Redirect };
    enum class Cause { Typing, Drag, Edit, History, Reload };

    /// Of its contents.
    static constexpr const char* format = "theme";

    /// By the file's name.
    static Kind kindOf(const QString& path);

    /// A `file` with no path of its own has no fallbacks, and only a theme's metrics may have one. For Lua it is just
    /// the text. An empty `encoding` is detected. Throws a Failure.
    ThemeDocument(const QString& path, std::shared_ptr<const MetricsFile> file, const QByteArray& encoding, bool isNew);

    Kind kind() const { return m_kind; }
    /// Whether its text is made of groups and keys.
    bool isIni() const { return m_kind == Kind::Metrics || m_kind == Kind::Animation; }
    /// The theme that it is, or else lies in. Null if there is none.
    const std::shared_ptr<const Theme>& host() const { return m_kind == Kind::Metrics ? m_theme : m_around; }
    /// Never changes: each edit makes a new one.
    const std::shared_ptr<const Theme>& theme() const { return m_theme; }
    const MetricsFile& file() const { return m_theme->file(); }
    Dialect dialect() const { return m_theme->dialect(); }
    const DecodedText& decoded() const { return m_decoded; }
    QString decode(std::string_view bytes) const { return m_decoded.encoding().decode(bytes); }
    /// The offset at which the last change ended.
    std::size_t lastChangeEnd() const { return m_lastChangeEnd; }
    /// Whether the findings are of the present text.
    bool isReviewed() const { return m_isReviewed; }
    /// The problems, with their extents.
    const std::vector<Finding>& findings() const { return m_findings; }

    /// Replaces part of the decoded text. Throws a Failure for a character that the encoding lacks.
    void type(Range<qsizetype> range, const QString& inserted);
    void change(const QString& label, const Splice& splice);
    void change(const QString& label, const std::vector<Splice>& splices);
    void convertToUtf8();

    /// Shows the text that a drag would give, until it is ended or cancelled.
    void drag(const std::string& text);
    void endDrag(const QString& label);
    void cancelDrag();

    void setDialect(Dialect dialect);
    /// Reads the fallback themes again.
    void reload();
    /// What playing the present text has shown.
    void setSceneProblems(std::vector<Diagnostic> problems);

    QString tabName() const override;
    QString suffix() const override;
    std::function<Contents()> snapshot() const override;
    void restore(const Contents& contents, const QString& label) override;
    void fix(const Diagnostic& problem) override;

signals:
    void changed(footwork::theme::ThemeDocument::Cause cause);

protected:
    SharedBytes write(const QString& path) override;

private:
    class Replacement;

    void push(const QString& label, const Splice& splice, Cause cause, const Encoding& encoding);
    void apply(const Splice& splice, Cause cause, const Encoding& encoding);
    void rebuild(std::shared_ptr<const MetricsFile> file, const Theme* earlier, const Encoding& encoding, Cause cause);
    /// `m_decoded` is of that file already.
    void adopt(std::shared_ptr<const MetricsFile> file, const Theme* earlier, Cause cause);
    void checkFolder();
    void startReview();
    void finishReview(std::vector<Finding> findings);
    void publishProblems();
    void findHost(Dialect dialect);

    Kind m_kind;
    std::shared_ptr<const Theme> m_around;
    std::shared_ptr<const Theme> m_theme;
    DecodedText m_decoded;
    std::size_t m_lastChangeEnd = 0;
    std::shared_ptr<const Theme> m_beforeDrag;

    std::shared_ptr<Reviewer> m_reviewer = std::make_shared<Reviewer>(); ///< For `m_review`'s jobs alone.
    bool m_isReviewed = false;
    std::vector<Finding> m_reviewFindings;
    std::vector<Diagnostic> m_sceneProblems;
    std::vector<Finding> m_findings;          ///< Of both.
    std::vector<Diagnostic> m_folderProblems; ///< Of the theme's other files.
    Worker m_folderCheck;
    OneShotTimer m_reviewDelay{std::chrono::milliseconds(120)};
    Worker m_review;
};

} // namespace footwork::theme
