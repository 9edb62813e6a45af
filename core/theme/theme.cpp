#include "core/theme/theme.h"

#include "core/text/folders.h"
#include "core/text/numbers.h"
#include "core/text/plain_text.h"
#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/lua/sandbox.h"
#include "core/theme/lua/tokens.h"

#include <QDir>

namespace footwork::theme {
namespace {

// Where the engines give up.
constexpr std::size_t mostThemes = 20;
constexpr std::size_t mostGroups = 100;

QString metricsPathIn(const QString& folder)
{
    return entryNamed(folder, "metrics.ini", QDir::Files);
}

QString folderOf(const QString& path)
{
    return path.isEmpty() ? QString() : QFileInfo(path).absolutePath();
}

QString siblingTheme(const QString& folder, const QString& name)
{
    return entryNamed(folderOf(folder), name, QDir::Dirs);
}

void addFile(Layer& layer, const QString& path, Dialect dialect)
{
    try {
        if (!path.isEmpty()) {
            layer.files.push_back(loadMetrics(path, dialect));
        }
    } catch (const Failure& failure) {
        layer.problems.push_back(failure.diagnostic());
        layer.problems.back().severity = Severity::Warning;
    }
}

/// Without its metrics.ini.
Layer overridesIn(const QString& name, const QString& folder, Dialect dialect)
{
    Layer layer{name, folder};
    if (dialect != Dialect::Sm5) {
        addFile(layer, entryNamed(entryNamed(folder, "Languages", QDir::Dirs), "english.ini", QDir::Files), dialect);
    }
    if (dialect == Dialect::Itg) {
        addFile(layer, entryNamed(folder, "ThemeInfo.ini", QDir::Files), dialect);
    }
    return layer;
}

Layer loadLayer(const QString& name, const QString& folder, Dialect dialect)
{
    Layer layer = overridesIn(name, folder, dialect);
    addFile(layer, metricsPathIn(folder), dialect);
    return layer;
}

std::optional<Definition> findInLayer(const Layer& layer, std::string_view group, std::string_view name)
{
    for (const auto& file : layer.files) {
        if (const Metric* metric = file->find(group, name)) {
            return Definition{&layer, file.get(), metric};
        }
    }
    return std::nullopt;
}

bool looksLikeSm5(const Metric& metric)
{
    const bool isQuoted = trimStart(metric.value).starts_with('"') || trimStart(metric.value).starts_with('\'');
    return metric.name == "IsBaseTheme" || (metric.name == "FallbackTheme" && metric.value == "_fallback") ||
           (isQuoted && (metric.name == "Fallback" || metric.name == "Class"));
}

bool looksLikeItg(const Metric& metric)
{
    const std::string_view value = metric.value;
    return value.starts_with('@') || (metric.isCommand() && value.starts_with('%')) ||
           contains(value, "SCREEN_CENTER") || contains(value, "SCREEN_WIDTH") || contains(value, "SCREEN_HEIGHT");
}

} // namespace

Theme::Theme(std::shared_ptr<const MetricsFile> file, const Theme* earlier)
{
    const Dialect dialect = file->dialect();
    const QString folder = folderOf(file->path());
    if (earlier && (earlier->dialect() != dialect || earlier->file().path() != file->path())) {
        earlier = nullptr;
    }
    if (earlier) {
        m_layers.push_back(earlier->m_layers.front());
        m_layers.front().files.pop_back();
    } else {
        m_layers.push_back(overridesIn(QFileInfo(folder).fileName(), folder, dialect));
    }
    m_layers.front().files.push_back(std::move(file));

    const QString base = dialect == Dialect::Sm5 ? "_fallback" : "default";
    bool hasPassedBase = false;
    while (m_layers.size() < mostThemes && !folder.isEmpty()) {
        const Layer& layer = m_layers.back();
        const auto claim = dialect == Dialect::Sm5 ? findInLayer(layer, "Global", "IsBaseTheme") : std::nullopt;
        hasPassedBase = hasPassedBase || layer.name.compare(base, Qt::CaseInsensitive) == 0 ||
                        (claim && readInteger(claim->metric->value) != 0);
        QString next = hasPassedBase ? QString() : base;
        if (const auto named = findInLayer(layer, "Global", "FallbackTheme")) {
            next = shown(named->metric->value);
        }
        const auto isNext = [&](const Layer& l) { return l.name.compare(next, Qt::CaseInsensitive) == 0; };
        if (next.isEmpty() || std::ranges::any_of(m_layers, isNext)) {
            break;
        }
        const std::size_t index = m_layers.size();
        const bool isRead = earlier && index < earlier->m_layers.size() && isNext(earlier->m_layers[index]);
        m_layers.push_back(isRead ? earlier->m_layers[index] : loadLayer(next, siblingTheme(folder, next), dialect));
    }
}

std::optional<Definition> Theme::find(std::string_view group, std::string_view name) const
{
    if (dialect() != Dialect::Sm5) {
        std::set<std::string_view> tried;
        return findThemeFirst(group, name, tried);
    }
    if (const auto found = findInGroup(group, name); found || name == "Fallback") {
        return found;
    }
    for (const std::string& link : groupChain(group)) {
        if (const auto found = findInGroup(link, name)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> Theme::value(std::string_view group, std::string_view name) const
{
    const std::optional<Definition> found = find(group, name);
    return found ? std::optional(found->metric->value) : std::nullopt;
}

std::vector<std::string> Theme::groupChain(std::string_view group) const
{
    std::vector<std::string> chain{std::string(group)};
    for (std::size_t index = 0; index < chain.size() && chain.size() < mostGroups; ++index) {
        for (const Layer& layer : m_layers) {
            const auto fallback = findInLayer(layer, chain[index], "Fallback");
            if (!fallback) {
                continue;
            }
            std::string next = fallbackGroup(fallback->metric->value, dialect());
            if (!next.empty() && std::ranges::find(chain, next) == chain.end()) {
                chain.push_back(std::move(next));
            }
            if (dialect() == Dialect::Sm5) {
                break; // Its themes are merged, so the uppermost Fallback hides the others.
            }
        }
    }
    return chain;
}

std::set<std::string_view> Theme::namesIn(std::string_view group) const
{
    std::set<std::string_view> names;
    for (const std::string& link : groupChain(group)) {
        for (const Layer& layer : m_layers) {
            for (const auto& file : layer.files) {
                for (const Metric* metric : file->metricsOf(link)) {
                    names.insert(metric->name);
                }
            }
        }
    }
    return names;
}

std::optional<Definition> Theme::findInGroup(std::string_view group, std::string_view name) const
{
    for (const Layer& layer : m_layers) {
        if (const auto found = findInLayer(layer, group, name)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Definition> Theme::findThemeFirst(std::string_view group, std::string_view name,
                                                std::set<std::string_view>& tried) const
{
    if (tried.size() >= mostGroups || !tried.insert(group).second) {
        return std::nullopt;
    }
    for (const Layer& layer : m_layers) {
        if (const auto found = findInLayer(layer, group, name)) {
            return found;
        }
        if (const auto fallback = findInLayer(layer, group, "Fallback")) {
            if (const auto found = findThemeFirst(fallback->metric->value, name, tried)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::string fallbackGroup(std::string_view value, Dialect dialect)
{
    if (dialect != Dialect::Sm5) {
        return std::string(value);
    }
    // Nearly all are one plain string, which needs no interpreter.
    const std::vector<Token> tokens = tokenize(value);
    if (const auto plain = tokens.size() == 1 ? plainString(tokens.front().text) : std::nullopt) {
        return std::string(*plain);
    }
    // This runs for many a look-up, so nothing that could take long is tried. A call would need the theme's scripts.
    const auto isCall = [](const Token& a, const Token& b) { return a.kind == Token::Kind::Name && b.text == "("; };
    return std::ranges::adjacent_find(tokens, isCall) == tokens.end() ? Sandbox().evaluateText(value).value_or("") : "";
}

QString metricsPathOf(const QString& path)
{
    QString file = QFileInfo(path).isDir() ? metricsPathIn(path) : path;
    if (file.isEmpty()) {
        throw Failure("unreadable", Text::tr("The folder has no metrics.ini, so it is not a theme."), path);
    }
    return file;
}

Dialect detectDialect(const std::string& text, const QString& path)
{
    const QString folder = folderOf(path);
    // Its first lines mostly tell, which spares reading a long file twice.
    constexpr std::size_t headBytes = 4096;
    const MetricsFile head(text.substr(0, text.rfind('\n', headBytes) + 1), Dialect::Sm5);
    if (!siblingTheme(folder, "_fallback").isEmpty() || std::ranges::any_of(head.metrics(), looksLikeSm5)) {
        return Dialect::Sm5;
    }
    const MetricsFile file(text, Dialect::Sm5);
    if (std::ranges::any_of(file.metrics(), looksLikeSm5)) {
        return Dialect::Sm5;
    }
    const auto isItg = [&](const QString& sibling) {
        Layer other;
        addFile(other, metricsPathIn(siblingTheme(folder, sibling)), Dialect::Itg);
        return !other.files.empty() && std::ranges::any_of(other.files.front()->metrics(), looksLikeItg);
    };
    const Metric* fallback = file.find("Global", "FallbackTheme");
    return std::ranges::any_of(file.metrics(), looksLikeItg) || (fallback && isItg(shown(fallback->value))) ||
                   isItg("default")
               ? Dialect::Itg
               : Dialect::Sm39;
}

void refuseUtf16(std::string_view text, const QString& path)
{
    if (isUtf16(text)) {
        throw Failure("utf-16", describeUtf16(), path);
    }
}

std::shared_ptr<const MetricsFile> loadMetrics(const QString& path, std::optional<Dialect> dialect)
{
    std::string text = readMetricsText(path);
    refuseUtf16(text, path);
    const Dialect chosen = dialect ? *dialect : detectDialect(text, path);
    return std::make_shared<const MetricsFile>(std::move(text), chosen, QFileInfo(path).absoluteFilePath());
}

} // namespace footwork::theme
