#include "core/theme/choice_words.h"

#include "core/text/views.h"

#include <algorithm>
#include <iterator>

namespace footwork::theme {
namespace {

Words wordsOf(std::string_view text)
{
    const Pieces pieces = split(text, ' ');
    return {pieces.begin(), pieces.end()};
}

Words operator+(Words words, std::string_view more)
{
    std::ranges::copy(wordsOf(more), std::back_inserter(words));
    return words;
}

} // namespace

Words earlyStyles(std::string_view game)
{
    return wordsOf(game == "pump" ? "single versus double couple" : "single versus double couple solo");
}

Words earlyPlayModes()
{
    return wordsOf("arcade nonstop oni endless battle");
}

Words earlyDifficulties()
{
    return wordsOf("beginner easy medium hard challenge");
}

Words earlyDifficultiesAndAliases()
{
    return earlyDifficulties() + "basic light another trick standard ssr maniac heavy smaniac";
}

Words earlyGames()
{
    return wordsOf("dance pump ez2 para ds3ddx bm");
}

Words anyStyles()
{
    return earlyStyles("dance") + "halfdouble couple-edit threepanel routine real versusreal small single4 single5 "
                                  "single7 single8 versus4 versus5 versus7 versus8 double4 double5 double7 double8 "
                                  "pnm-five pnm-nine popn-five popn-nine cabinet human quadarm insect arachnid "
                                  "hversus qversus iversus aversus";
}

Words gameCommands(Dialect dialect)
{
    Words words = wordsOf("style playmode difficulty announcer name mod song steps course screen setenv");
    if (dialect == Dialect::Sm39) {
        return words + "game";
    }
    words = words + "lua trail songgroup sort weight goalcalories goaltype sound preparescreen insertcredit "
                    "clearcredits stopmusic applydefaultoptions";
    return words + (dialect == Dialect::Itg ? "game theme unlock deletepreparedscreens"
                                            : "text stagemod profileid url urlnoexit setpref fademusic pushscreen");
}

Words gameCommandArguments(std::string_view command, Dialect dialect)
{
    if (command == "difficulty") {
        return dialect == Dialect::Sm5 ? earlyDifficulties() + "edit"
                                       : earlyDifficultiesAndAliases() + "edit difficult expert oni";
    }
    if (command == "playmode") {
        return wordsOf("regular nonstop oni endless battle rave");
    }
    return command == "style" ? anyStyles() : Words();
}

} // namespace footwork::theme
