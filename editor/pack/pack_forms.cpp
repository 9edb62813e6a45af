#include "editor/pack/pack_forms.h"

#include "core/chart/edits/tag_edits.h"
#include "core/text/text.h"
#include "editor/chart/song_folder.h"
#include "editor/shell/actions.h"
#include "editor/shell/keys/key_map.h"
#include "preview/picture_file.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

namespace footwork {
namespace {

QString sizeText(const QString& picture)
{
    if (picture.isEmpty()) {
        return Text::tr("none");
    }
    const QSize size = pictureSize(picture);
    return size.isEmpty() ? Text::tr("not a picture") : QString("%1×%2").arg(size.width()).arg(size.height());
}

/// The names of the tags that the songs do not all have alike. An empty tag is as good as none.
QSet<QString> variousTagsOf(const std::vector<const SongVersion*>& songs)
{
    QSet<QString> names;
    std::vector<Tag> unshared;
    for (const SongVersion* song : songs) {
        unshared.clear();
        std::ranges::set_symmetric_difference(
            songs.front()->tags, song->tags, std::back_inserter(unshared),
            [](const Tag& a, const Tag& b) { return a.name == b.name ? a.value < b.value : a.name < b.name; });
        for (const Tag& tag : unshared) {
            if (!tag.value.isEmpty()) {
                names.insert(tag.name);
            }
        }
    }
    return names;
}

} // namespace

PackForm::PackForm(PackDocument& document, QList<QAction*> actions)
    : m_document(document), m_actions(std::move(actions))
{
    connect(&document, &PackDocument::changed, this, &PackForm::refresh);
    connect(&document, &PackDocument::chosenChanged, this, &PackForm::refresh);
}

void PackForm::addButtons()
{
    for (QAction* action : m_actions) {
        auto* button = new QPushButton(plainText(*action));
        button->setObjectName(action->objectName() + ".button");
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, this, &FormPanel::finished);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        form().addRow(button);
    }
}

void SongsForm::build()
{
    if (document().chosen().empty()) {
        addHint([this] {
            return Text::tr("Select songs to edit their tags together; %1 selects all. Double-click one to open it.")
                .arg(keyOf(*this, "pack.selectAll"));
        });
        return;
    }
    addUpdate([this] {
        m_songs = songs();
        m_variousTags = variousTagsOf(m_songs);
    });
    addHint([this] { return summary(); });
    for (const TagInfo& info : knownTags(TagLevel::Song)) {
        if (info.name != "KEYSOUNDS" && info.name != "INSTRUMENTTRACK" && info.name != "ATTACKS") {
            addTag(info);
        }
    }
    const auto setAny = [this](const QString& text) {
        const auto [name, value] = splitTypedTag(text);
        set(name, value);
    };
    addField(
        Text::tr("Set a tag"), new ValueField("newTag"), [] { return QString(); }, setAny)
        ->setPlaceholder(Text::tr("NAME:value"));
    addHint(Text::tr("With nothing after the colon, it empties that tag in all of them."));
    addHeading(Text::tr("Sync"));
    addHint(Text::tr("For songs that were synced otherwise than their pack. Pack.ini stays as it is."));
    addButtons();
}

std::vector<const SongVersion*> SongsForm::songs() const
{
    std::vector<const SongVersion*> versions;
    for (const std::size_t index : document().chosen()) {
        if (const PackSong& song = document().pack().songs.at(index); !song.isTwin && song.current->isReadable) {
            versions.push_back(song.current.get());
        }
    }
    return versions;
}

QString SongsForm::summary() const
{
    if (m_songs.size() != 1) {
        return Text::tr("%n songs. What you type goes to all of them.", nullptr, static_cast<int>(m_songs.size()));
    }
    return Text::tr("Banner %1, background %2.")
        .arg(sizeText(m_songs.front()->banner), sizeText(m_songs.front()->background));
}

void SongsForm::addTag(const TagInfo& info)
{
    auto* field = new ValueField(info.label);
    const auto sharedValue = [this, field, &info] {
        const bool isShared = !m_variousTags.contains(info.name);
        field->setPlaceholder(isShared ? QString() : Text::tr("various"));
        return isShared && !m_songs.empty() ? m_songs.front()->tags.value(info.name) : QString();
    };
    addField(info.label, field, sharedValue, [this, &info](const QString& text) { set(info.name, text); });
    field->setObjectName(info.name);
    field->setToolTip(QString("#%1\n%2").arg(info.name, info.help));
}

void SongsForm::set(const QString& name, const QString& value)
{
    document().edit(Text::tr("Set #%1").arg(name.toUpper().remove('#')), document().chosen().size(),
                    [name, value, chosen = document().chosen()](const PackEdits& edits) {
                        return edits.setTag(chosen, name, value);
                    });
}

void IniForm::build()
{
    addHint(Text::tr("ITGmania reads these from Pack.ini, which is made when it is needed."));
    for (const PackKey& key : packKeys()) {
        auto* field = key.name == syncOffsetKey
                          ? new ValueField(key.label, ValueField::Kind::Choice,
                                           {{}, nameOf(SyncConvention::Null), nameOf(SyncConvention::Itg)})
                          : new ValueField(key.label);
        const auto set = [this, &key](const QString& text) {
            document().edit(Text::tr("Set %1 in Pack.ini").arg(key.name), 0,
                            [&key, text](const PackEdits& edits) { return edits.setIniValue(key.name, text); });
        };
        addField(key.label, field, [this, &key] { return document().pack().ini.value(key.name); }, set);
        field->setObjectName(key.name);
        field->setToolTip(key.name + '\n' + key.help);
        if (key.name == "Banner") {
            field->addPicker("folder", Text::tr("Choose a file"), [this](const QString&) {
                const QString path =
                    QFileDialog::getOpenFileName(this, Text::tr("Choose a File"), document().path(), pictureFilter());
                return path.isEmpty() ? path : QDir(document().path()).relativeFilePath(path);
            });
        }
    }
    addHint(Text::tr("Sync says what the songs already are, and moves none of them."));
    addHeading(Text::tr("Convert the pack"));
    addHint(Text::tr("ITG sync puts the steps 9 ms before the sound, and null sync on it. Converting shifts every "
                     "offset, and sets Sync."));
    addButtons();
}

} // namespace footwork
