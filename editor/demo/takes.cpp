#include "editor/demo/takes.h"

#include "core/demo/edits/level_writer.h"
#include "core/text/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

namespace footwork::demo {
namespace {

constexpr int formatVersion = 1;

Take readTake(const QString& file)
{
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(readFile(file))).object();
    std::optional<Inputs> inputs = readDemo(json["demo"].toString().toStdString()).inputs;
    if (json["version"].toInt() != formatVersion || !inputs) {
        throw Failure("bad-take", Takes::tr("It is damaged, or from a newer Footwork, and is left as it is."), file);
    }
    return {file, json["name"].toString(), std::move(*inputs)};
}

QString unusedName(const QString& wanted, const std::vector<Take>& takes)
{
    QString name = wanted;
    for (int number = 2; std::ranges::find(takes, name, &Take::name) != takes.end(); ++number) {
        name = Takes::tr("%1 (%2)").arg(wanted, QString::number(number));
    }
    return name;
}

struct Played {
    std::vector<std::optional<Verdict>> verdicts;
    std::vector<Ghost> ghosts;
};

/// Plays the ghosts, and the takes that have no verdict yet.
Played playTakes(const Level& level, const std::vector<Take>& takes, const Progress& progress)
{
    Played played;
    for (const Take& take : takes) {
        played.verdicts.push_back(take.verdict);
        if (take.isGhost || !take.verdict) {
            const Run run(level, take.inputs, [&] { return progress.isCancelled(); });
            progress.throwIfCancelled();
            played.verdicts.back() = run.verdict();
            if (take.isGhost) {
                played.ghosts.push_back(
                    {run.path(), run.verdict().outcome, Takes::colourOf(played.verdicts.size() - 1)});
            }
        }
    }
    return played;
}

} // namespace

Takes::Takes(const DemoDocument& document, QString dataFolder)
    : m_document(document), m_dataFolder(std::move(dataFolder))
{
    connect(&m_settling, &QTimer::timeout, this, &Takes::gather);
    connect(&document, &DemoDocument::leftLevel, this, &Takes::leave);
    connect(&document, &DemoDocument::levelChanged, this, &Takes::followLevel);
    connect(&document, &Document::saved, this, &Takes::fileEdited);
}

QColor Takes::colourOf(std::size_t index)
{
    constexpr std::array<QRgb, 5> colours{0xf28cc8, 0x4fd1c5, 0xf29650, 0xb48cf2, 0xa8d65c};
    return colours.at(index % colours.size());
}

void Takes::keep(const Inputs& inputs, const QString& name)
{
    if (inputs.empty() || std::ranges::find(m_takes, inputs, &Take::inputs) != m_takes.end()) {
        return;
    }
    qint64 highest = 0;
    for (const Take& take : m_takes) {
        static const QRegularExpression digits(R"(\d+)");
        if (const int number = digits.match(take.name).captured().toInt(); take.name == tr("Take %1").arg(number)) {
            highest = std::max<qint64>(highest, number);
        }
    }
    const QString chosen = name.isEmpty() ? tr("Take %1").arg(highest + 1) : unusedName(name, m_takes);
    // The names sort in the order of keeping.
    const int last = m_takes.empty() ? 0 : QFileInfo(m_takes.back().file).fileName().section('-', 0, 0).toInt();
    const QString file =
        QString("%1-%2.json").arg(last + 1, 6, 10, QChar('0')).arg(QUuid::createUuid().toString(QUuid::Id128));
    // All new levels start from one text, and have nothing else in common.
    const QString home = m_home == folderFor(blankLevel()) ? folder() : m_home;
    m_takes.push_back({home + '/' + file, chosen, inputs});
    store(m_takes.back());
    publish();
}

void Takes::keepRecording(const Inputs& before, const Inputs& after)
{
    keep(before, tr("Before recording"));
    keep(after);
}

void Takes::rename(std::size_t index, const QString& name)
{
    if (!name.trimmed().isEmpty()) {
        m_takes.at(index).name = name.trimmed();
        store(m_takes.at(index));
    }
    publish();
}

bool Takes::remove(std::size_t index)
{
    if (QFile file(m_takes.at(index).file); file.exists() && !file.remove()) {
        emit failed(tr("The take was not deleted: %1").arg(file.errorString()));
        return false;
    }
    m_takes.erase(m_takes.begin() + static_cast<std::ptrdiff_t>(index));
    publish();
    return true;
}

void Takes::setGhost(std::size_t index, bool isGhost)
{
    m_takes.at(index).isGhost = isGhost;
    publish();
}

QJsonArray Takes::shelves() const
{
    QJsonArray stored;
    const auto add = [&](const QString& level, const std::vector<Take>& takes, const QString& home) {
        QJsonArray files;
        std::ranges::transform(takes, std::back_inserter(files), &Take::file);
        stored += QJsonObject{{"level", level}, {"home", home}, {"files", files}};
    };
    for (const auto& [level, shelf] : m_shelved) {
        add(level, shelf.takes, shelf.home);
    }
    if (m_home != folder()) {
        add(folder(), m_takes, m_home);
    }
    return stored;
}

void Takes::takeUp(const QJsonArray& shelves)
{
    for (const QJsonValue stored : shelves) {
        Shelf& shelf = m_shelved[stored["level"].toString()] = {{}, stored["home"].toString()};
        for (const QJsonArray files = stored["files"].toArray(); const QJsonValue file : files) {
            addFrom(file.toString(), shelf.takes);
        }
    }
    load();
}

void Takes::addFrom(const QString& file, std::vector<Take>& takes)
{
    try {
        takes.push_back(readTake(file));
    } catch (const Failure& failure) {
        emit failed(tr("The take %1 was not read. %2").arg(file, failure.diagnostic().message));
    }
}

QString Takes::folderFor(std::string_view levelText) const
{
    const QByteArray digest = QCryptographicHash::hash(levelText, QCryptographicHash::Sha256);
    return m_dataFolder + "/takes/" + digest.toHex().first(24);
}

void Takes::load()
{
    auto shelved = m_shelved.extract(folder());
    m_takes = shelved ? std::move(shelved.mapped().takes) : std::vector<Take>();
    m_home = shelved ? shelved.mapped().home : folder();
    gather();
}

void Takes::leave()
{
    if (m_home != folder()) {
        m_shelved[folder()] = {m_takes, m_home};
    }
    m_home.clear();
}

/// Demos that have no level share their takes, which do not go along when one is given a level.
void Takes::followLevel()
{
    if (m_home.isEmpty() || m_home == folderFor({}) || m_document.levelText().empty()) {
        load();
    } else {
        m_settling.start();
    }
}

/// Adds those that are filed under the level's present text, and plays them all on it.
void Takes::gather()
{
    m_settling.stop();
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const auto isCopy = [&](const Take& take) { return take.file.endsWith('/' + file.fileName()); };
        if (std::ranges::none_of(m_takes, isCopy)) {
            addFrom(file.filePath(), m_takes);
        }
    }
    for (Take& take : m_takes) {
        take.verdict.reset();
    }
    publish();
}

/// The old files stay, since another file may still hold the level as it was.
void Takes::fileUnder(const QString& folder, std::vector<Take>& takes)
{
    for (Take& take : takes) {
        if (const QString file = folder + '/' + QFileInfo(take.file).fileName(); file != take.file) {
            take.file = file;
            store(take);
        }
    }
}

void Takes::fileEdited()
{
    for (auto& [edited, shelf] : std::exchange(m_shelved, {})) {
        fileUnder(edited, shelf.takes);
    }
    m_home = folder();
    fileUnder(m_home, m_takes);
}

void Takes::store(const Take& take)
{
    const QJsonObject json{
        {"version", formatVersion}, {"name", take.name}, {"demo", QString::fromStdString(writeDemo(take.inputs))}};
    const QString folder = QFileInfo(take.file).path();
    try {
        QDir().mkpath(folder);
        writeFile(take.file, QJsonDocument(json).toJson().toStdString());
    } catch (const Failure& failure) {
        emit failed(tr("“%1” could not be stored in %2, and lasts only while this level is shown. %3")
                        .arg(take.name, folder, failure.diagnostic().message));
    }
}

/// Every change to the takes comes here, so those that the worker delivers are still the present ones.
void Takes::publish()
{
    m_playing.cancel();
    const std::optional<Level>& level = m_document.level();
    if (!level || std::ranges::none_of(m_takes, &Take::isGhost)) {
        m_ghosts.clear();
    }
    if (level && !m_takes.empty()) {
        m_playing.start(
            [on = *level, takes = m_takes](const Progress& progress) { return playTakes(on, takes, progress); },
            [this](Played played) {
                for (std::size_t index = 0; index < m_takes.size(); ++index) {
                    m_takes[index].verdict = played.verdicts.at(index);
                }
                m_ghosts = std::move(played.ghosts);
                emit changed();
            });
    }
    emit changed();
}

} // namespace footwork::demo
