#include "editor/demo/takes.h"

#include "core/text/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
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

} // namespace

Takes::Takes(const DemoDocument& document, QString dataFolder)
    : m_document(document), m_dataFolder(std::move(dataFolder))
{
    connect(&document, &DemoDocument::levelChanged, this, &Takes::load);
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
        if (const int number = take.name.section(' ', -1).toInt(); take.name == tr("Take %1").arg(number)) {
            highest = std::max<qint64>(highest, number);
        }
    }
    const QString chosen = name.isEmpty() ? tr("Take %1").arg(highest + 1) : name;
    // The names sort in the order of keeping.
    const int last = m_takes.empty() ? 0 : QFileInfo(m_takes.back().file).fileName().section('-', 0, 0).toInt();
    const QString file =
        QString("%1-%2.json").arg(last + 1, 6, 10, QChar('0')).arg(QUuid::createUuid().toString(QUuid::Id128));
    m_takes.push_back({folder() + '/' + file, chosen, inputs, verdictOf(inputs)});
    store(m_takes.back());
    publish();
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

QString Takes::folder() const
{
    const QByteArray digest = QCryptographicHash::hash(m_document.levelText(), QCryptographicHash::Sha256);
    return m_dataFolder + "/takes/" + digest.toHex().first(24);
}

void Takes::load()
{
    m_takes.clear();
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            Take& take = m_takes.emplace_back(readTake(file.filePath()));
            take.verdict = verdictOf(take.inputs);
        } catch (const Failure& failure) {
            emit failed(tr("The take %1 was not read. %2").arg(file.filePath(), failure.diagnostic().message));
        }
    }
    publish();
}

void Takes::store(const Take& take)
{
    const QJsonObject json{
        {"version", formatVersion}, {"name", take.name}, {"demo", QString::fromStdString(writeDemo(take.inputs))}};
    try {
        QDir().mkpath(folder());
        writeFile(take.file, QJsonDocument(json).toJson().toStdString());
    } catch (const Failure& failure) {
        emit failed(tr("“%1” could not be stored in %2, and lasts only while this level is shown. %3")
                        .arg(take.name, folder(), failure.diagnostic().message));
    }
}

std::optional<Verdict> Takes::verdictOf(const Inputs& inputs) const
{
    const std::optional<Level>& level = m_document.level();
    return level ? std::optional(play(State(*level), inputs).verdict()) : std::nullopt;
}

void Takes::publish()
{
    m_ghosts.clear();
    const std::optional<Level>& level = m_document.level();
    for (std::size_t index = 0; level && index < m_takes.size(); ++index) {
        if (m_takes[index].isGhost) {
            const Run run(*level, m_takes[index].inputs);
            m_ghosts.push_back({run.path(), run.verdict().outcome, colourOf(index)});
        }
    }
    emit changed();
}

} // namespace footwork::demo
