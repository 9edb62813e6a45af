#include "core/theme/scene/makers.h"
#include "tests/fuzz/fuzzing.h"

namespace footwork {

void fuzz(std::string_view name, const std::string& bytes)
{
    using namespace theme;
    static const ScratchFile picture("animation/a 2x2.png");
    static const auto assets = std::make_shared<AssetCache>();
    const ScratchFile file(name.ends_with(".lua") ? "animation/default.lua" : "animation/BGAnimation.ini", bytes);
    Production production;
    production.dialect = allDialects.at(name.size() % allDialects.size());
    production.assets = assets;
    const Scene scene = expectNoFailure([&] { return fileScene(production, file.path()); });
    expectSound(scene.problems, bytes);
    for (const double share : {0.0, 0.4, 3.0}) {
        for (const Appearance& appearance : scene.at(scene.length * share)) {
            expect(appearance.actor < scene.actors.size(), "what appears is an actor of the scene");
        }
    }
}

} // namespace footwork
