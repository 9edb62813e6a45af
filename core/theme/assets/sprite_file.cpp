#include "core/theme/assets/sprite_file.h"

#include "core/text/diagnostic.h"
#include "core/text/media_names.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/theme/assets/theme_files.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/metrics_file.h"

#include <QDir>

#include <numeric>

namespace footwork::theme {
namespace {

/// By its exact name in any case, or else by the start of it.
QString pictureBeside(const QString& path, const QString& name)
{
    const QDir home = QFileInfo(path).dir();
    const QFileInfo wanted(home.filePath(name));
    QString found;
    for (const QFileInfo& file : wanted.dir().entryInfoList(QDir::Files)) {
        if (!name.isEmpty() && file.fileName().startsWith(wanted.fileName(), Qt::CaseInsensitive) &&
            isPictureName(file.fileName()) && file.canonicalFilePath().startsWith(home.canonicalPath() + u'/') &&
            (found.isEmpty() || file.filePath().size() < found.size())) {
            found = file.filePath();
        }
    }
    if (found.isEmpty()) {
        throw Failure("no-picture", Text::tr("The sprite's texture “%1” is not in its folder.").arg(name), path);
    }
    return found;
}

} // namespace

int SpriteFile::frameAt(int first, double seconds, int frameCount) const
{
    first = std::max(first, 0);
    seconds = std::isfinite(seconds) ? std::max(seconds, 0.0) : 0;
    if (states.empty()) {
        return static_cast<int>(std::fmod(first + std::floor(seconds / SpriteState().seconds), frameCount));
    }
    const double cycle = std::accumulate(states.begin(), states.end(), 0.0,
                                         [](double sum, const SpriteState& state) { return sum + state.seconds; });
    std::size_t index = first % states.size();
    for (double left = cycle > 0 ? std::fmod(seconds, cycle) : -1; left >= states[index].seconds;) {
        left -= states[index].seconds;
        index = (index + 1) % states.size();
    }
    return states[index].frame;
}

SpriteFile readSpriteFile(const QString& path, Dialect dialect)
{
    if (!path.endsWith(".sprite", Qt::CaseInsensitive)) {
        return {path, {}};
    }
    const MetricsFile ini(readThemeFile(path), dialect);
    const Metric* texture = ini.find("Sprite", "Texture");
    SpriteFile sprite{pictureBeside(path, texture ? QString::fromUtf8(texture->value).trimmed() : QString()), {}};
    while (true) {
        const std::string number = QString::asprintf("%04zu", sprite.states.size()).toStdString();
        const Metric* frame = ini.find("Sprite", "Frame" + number);
        const Metric* delay = ini.find("Sprite", "Delay" + number);
        if (!frame || !delay) {
            return sprite;
        }
        sprite.states.push_back({readInteger(frame->value), std::max(readNumber(delay->value), 0.0)});
    }
}

} // namespace footwork::theme
