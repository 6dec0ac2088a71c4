#include "scenes.h"

#include "scene.h"

namespace {

Group group(const QString &name, const QVariantMap &shared, QList<Variant> variants, QSize size = {1280, 720})
{
    for (Variant &variant : variants)
        variant.properties.insert(shared);
    return {name, variants, size};
}

Variant noShadows()
{
    return {"no shadows", "Plain.qml", {}, false};
}

Variant cardsWith(const QString &name, const QString &shadow)
{
    return {name, "Cards.qml", {{"shadow", shadow}}};
}

Group large(Group group)
{
    group.isLarge = true;
    return group;
}

QList<Variant> castShadowsIn(const QString &file)
{
    // Qt's default shadow is so faint that it takes a low tolerance to see it.
    return {{"no shadows", file, {}, false},
            {"Qt's shadow map", file, {{"shadowMap", true}}, true, 1},
            {"CastShadow3D", file, {{"cast", true}}}};
}

Group towers(const QString &motion, const QVariantMap &properties)
{
    const Variant crisp{"CastShadow3D, softness 0", "Towers.qml", {{"cast", true}, {"crisp", true}}};
    const Variant high{"Qt's shadow map, High", "Towers.qml", {{"shadowMap", true}, {"highQuality", true}}, true, 1};
    return group("towers, " + motion, properties, castShadowsIn("Towers.qml") << crisp << high);
}

Group field(int boxes, int seen)
{
    return group(QString("field of %1 models, %2 in sight").arg(boxes).arg(seen), {{"boxes", boxes}, {"seen", seen}},
                 castShadowsIn("Field.qml"));
}

Group lights(int count)
{
    return group(QString("lights: %1 over 100 models").arg(count), {{"lights", count}}, castShadowsIn("Field.qml"));
}

// `shadow` is as in Crowd.qml.
Group crowd(const QString &type, const QString &shadow, bool tumbles = false)
{
    const auto variant = [&](const QString &name, int owners, bool each) {
        return Variant{name, "Crowd.qml", {{"shadow", shadow}, {"owners", owners}, {"each", each}}};
    };
    return group(QString("crowd of 200%1, %2").arg(tumbles ? " that tumble" : "", type), {{"tumbles", tumbles}},
                 {{"no shadows", "Crowd.qml", {}, false},
                  variant("one each", 200, true),
                  variant("one for all", 200, false),
                  variant("25 owners, one each", 25, true)});
}

// `property` switches the module's effect on.
Group besideMultiEffect(const QString &name, const QString &file, const QString &type, const QString &property,
                        const QVariantMap &shared = {})
{
    QList<Variant> variants{{"no effect", file, {}, false}, {type, file, {{property, true}}}};
    if (runsQt(5))
        variants.append({"Qt's MultiEffect", file, {{"peer", true}}});
    return group(name, shared, variants);
}

} // namespace

QList<Group> frameGroups()
{
    const Variant plain = noShadows();
    const Variant drop{"DropShadow3D", "Layered.qml", {}};
    const Variant cast{"CastShadow3D", "Layered.qml", {{"cast", true}}};
    const Variant shadowMap{"Qt's shadow map, High", "Plain.qml", {{"shadowMap", true}}};
    QList<Variant> peers{shadowMap};
    if (runsQt(5))
        peers.append({"two View3Ds, MultiEffect", "Stacked.qml", {}});
    QList<Variant> rows{
        {"no shadows", "Rows.qml", {}, false},
        {"a two-part BoxShadow each", "Rows.qml", {{"css", "0 4px 6px -1px #0004, 0 2px 4px -2px #0004"}}},
        {"a one-part BoxShadow each", "Rows.qml", {{"css", "0 4px 6px #0004"}}}};
    if (runsQt(9))
        rows.append({"Qt's RectangularShadow", "Rows.qml", {{"peer", true}}});
    const Variant toon{"ToonMaterial", "Plain.qml", {{"toon", true}}};
    const Variant unlayered{"ShadowView, no layer", "Unlayered.qml", {}, false};
    // In a cropped view, an edge that runs through a sample can round the other way: one sample in four.
    const Variant bareCards{"a layer each, no shadow", "Cards.qml", {{"shadow", "none"}}, false, 64};
    const Variant softCards = cardsWith("a layer each, blur 24", "drop");
    const Variant castCards = cardsWith("a CastShadow3D each", "cast");
    const Variant raisedCards = cardsWith("an ElevationShadow3D each", "elevation");
    const auto blur = [](int value) {
        return Variant{QString("blur %1").arg(value), "Layered.qml", {{"blur", value}}};
    };
    const auto tiles = [](int count) {
        return Variant{QString("%1 layers").arg(count), "Cards.qml", {{"cards", count}}, count > 8};
    };
    return {
        towers("all moving", {}),
        large(towers("all and the camera moving", {{"cameraMoves", true}})),
        large(towers("only the camera moving", {{"cameraMoves", true}, {"modelsMove", false}})),
        group("in the scene, all moving", {{"backgroundMoves", true}, {"cameraMoves", true}},
              {plain,
               {"CastShadow3D, softness 0", "InScene.qml", {{"cast", true}, {"softness", 0}}},
               {"CastShadow3D", "InScene.qml", {{"cast", true}}},
               {"DropShadow3D on the sign", "InScene.qml", {{"drop", true}}},
               shadowMap}),
        group("cel shading, all moving", {{"backgroundMoves", true}, {"cameraMoves", true}},
              {plain,
               {"Outline3D on the sign", "InScene.qml", {{"outline", 2}}},
               {"the same, width 32", "InScene.qml", {{"outline", 32}}},
               {"ToonStyle", "InScene.qml", {{"toon", true}}},
               {"ToonStyle, CastShadow3D", "InScene.qml", {{"toon", true}, {"cast", true}, {"softness", 0}}}}),
        crowd("Outline3D", "outline"),
        crowd("ContactShadow3D", "contact"),
        large(crowd("ContactShadow3D", "contact", true)),
        crowd("DropShadow3D", "drop"),
        large(crowd("CastShadow3D", "cast")),
        large(group("30 cars on a road", {},
                    castShadowsIn("Road.qml") << Variant{"ContactShadow3D", "Road.qml", {{"contact", true}}}
                                              << Variant{"both", "Road.qml", {{"cast", true}, {"contact", true}}})),
        large(field(100, 100)),
        large(field(1024, 1024)),
        large(field(10000, 10000)),
        large(field(10000, 100)),
        large(lights(1)),
        lights(2),
        large(lights(4)),
        large(lights(8)),
        group("sign, camera moving", {{"cameraMoves", true}}, QList{plain, drop, cast} + peers),
        group("12 cards, camera moving", {{"cameraMoves", true}, {"cards", 12}},
              {plain, bareCards, softCards, castCards, raisedCards, shadowMap}),
        group("100 rows, camera moving", {}, rows),
        besideMultiEffect("100 labels, scrolling", "Labels.qml", "an ItemShadow each", "shadowed"),
        large(besideMultiEffect("100 labels, five new in each frame", "Labels.qml", "an ItemShadow each", "shadowed",
                                {{"pixelsPerStep", 36}})),
        besideMultiEffect("a Dialog, camera moving", "Frosted.qml", "BackdropBlur", "frosted"),
        group("3 glass cards, camera moving", {},
              {{"no shadows", "Panes.qml", {}, false},
               {"a layer each", "Panes.qml", {{"layered", true}}, false, 64},
               {"a BackdropBlur3D each", "Panes.qml", {{"layered", true}, {"frosted", true}}}}),
        group("tiles with a CastShadow3D each, camera moving",
              {{"cameraMoves", true}, {"tiled", true}, {"shadow", "cast"}}, {tiles(8), tiles(64)}),
        group("sign, all moving", {{"backgroundMoves", true}}, QList{plain, drop, cast, toon, unlayered} + peers),
        group("sign, background still", {}, QList{plain, drop, cast, blur(8), blur(128)} + peers),
        group("12 cards, background still", {{"cards", 12}}, {plain, softCards}),
        group("120 cards, background still", {{"cards", 120}}, {plain, softCards}),
        group("sign at 4K, background still", {}, {plain, drop}, {3840, 2160}),
        group("poster", {}, {{"no shadows", "PlainPoster.qml", {}, false}, {"two layers", "LayeredPoster.qml", {}}},
              {960, 600}),
        group("fills, all moving", {{"backgroundMoves", true}, {"toon", true}},
              {{"ToonMaterial, solid shade", "Plain.qml", {}, false},
               {"default VolumeFill", "Plain.qml", {{"volume", true}}}}),
    };
}

Group loadingGroup()
{
    return group("loading 12 cards", {{"cards", 12}, {"cameraMoves", true}},
                 {noShadows(), cardsWith("a layer each, no shadow", "none"), cardsWith("a layer each, blur 24", "drop"),
                  cardsWith("a CastShadow3D each", "cast")});
}
