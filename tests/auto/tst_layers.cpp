#include "reference.h"
#include "scene.h"

#include "drawcounter.h"

namespace {

// A layer with a square in this colour, and a black shadow 20 px to its right.
QString card(const QString &id, const QString &color, const QString &more = {})
{
    return QString(" ShadowLayer { id: %1; objectName: '%1'; DropShadow3D { color: 'black'; horizontalOffset: 20; "
                   "verticalOffset: 0; blur: 0 }")
               .arg(id)
        + slab(0, 0, 40, 40,
               "materials: DefaultMaterial { lighting: DefaultMaterial.NoLighting; diffuseColor:" + color + "}")
        + more + " } ";
}

QString stack(Scene &scene)
{
    scene.frame();
    return scene.run("Array.from(view.shadowLayers, layer => layer.objectName).join(' ')").toString();
}

} // namespace

class TestLayers : public QObject
{
    Q_OBJECT

private slots:
    void layersStackByOrderThenDepthThenTree()
    {
        Scene scene(flatView(card("a", "'red'") + "Node {"
                             + card("b", "'lime'", card("inner", "'yellow'", "x: -30; z: -200")) + "}"
                             + card("c", "'blue'", "x: -15")));
        const QImage image = scene.settled();
        QCOMPARE(stack(scene), "a b inner c");
        COMPARE_COLOR(image.pixel(90, 75), Qt::blue, 1);
        COMPARE_COLOR(image.pixel(115, 75), Qt::black, 0);
        COMPARE_COLOR(image.pixel(55, 75), Qt::yellow, 1);

        scene.run("a.z = 10");
        QCOMPARE(stack(scene), "b inner c a");
        COMPARE_COLOR(scene.frame().pixel(90, 75), Qt::red, 1);
        scene.run("b.order = 0.5");
        QCOMPARE(stack(scene), "c a b inner");
        scene.run("camera.z = -500; camera.eulerRotation.y = 180");
        QCOMPARE(stack(scene), "a c b inner");
    }

    void aNestedLayerCastsOnlyItsOwnShadows()
    {
        Scene scene(flatView(card("outer", "'red'", "ShadowLayer { id: inner; y: 50;" + slab(0, 0, 40, 20) + "}")));
        COMPARE_COLOR(scene.settled().pixel(130, 25), Qt::white, 0);
        scene.run("inner.active = false");
        COMPARE_COLOR(scene.frame().pixel(130, 25), Qt::black, 0);
    }

    void aLayerCanBeSwitchedHiddenAndMoved()
    {
        Scene scene(flatView("Node { id: home;" + card("a", "'red'") + "} Node { id: other; y: 40 }"
                             + slab(-15, 0, 10, 10, "z: 50; materials: white")));
        const QImage start = scene.settled();
        const auto shows = [&](const char *change, int y, const QColor &content, const QColor &shadow) {
            scene.run(change);
            const QImage image = scene.frame();
            return difference(image.pixelColor(100, y), content) <= 2
                && difference(image.pixelColor(130, y), shadow) <= 2;
        };
        COMPARE_COLOR(start.pixel(85, 75), Qt::red, 1);
        QVERIFY(shows("a.active = false", 75, Qt::red, Qt::white));
        COMPARE_COLOR(scene.frame().pixel(85, 75), Qt::white, 1);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(viewsIn(scene.window()).size(), 1);
        QVERIFY(shows("a.active = true", 75, Qt::red, Qt::black));
        QVERIFY(shows("home.visible = false", 75, Qt::white, Qt::white));
        QVERIFY(shows("home.visible = true; home.opacity = 0.5", 75, QColor(255, 127, 127), QColor(127, 127, 127)));
        QVERIFY(shows("a.parent = other", 35, Qt::red, Qt::black));
        QVERIFY(shows("a.parent = other; other.y = -40", 115, Qt::red, Qt::black));
        QVERIFY(shows("a.contentVisible = false", 115, Qt::black, Qt::black));
        QVERIFY(shows("a.parent = null", 115, Qt::white, Qt::white));
        scene.run("a.parent = home; home.opacity = 1; a.contentVisible = true");
        QCOMPARE(difference(scene.frame(), start), 0);
    }

    void aNodeEntersALayerThatHasJustBeenSwitchedOff_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("the layer") << "holder.active = false; box.parent = holder";
        QTest::newRow("a node in it") << "holder.active = false; box.parent = inner";
        QTest::newRow("a new layer") << "box.parent = maker.createObject(view.scene); box.parent.active = false";
    }
    void aNodeEntersALayerThatHasJustBeenSwitchedOff()
    {
        QFETCH(const QString, change);
        Scene scene(flatView("ShadowLayer { id: holder; x: 60; Node { id: inner } }"
                             "Component { id: maker; ShadowLayer { x: 60 } }"
                             + slab(0, 0, 20, 20, "id: box; materials: red")));
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::red, 1);
        scene.run(change);
        const QImage picture = scene.frame();
        COMPARE_COLOR(picture.pixel(100, 75), Qt::white, 1);
        COMPARE_COLOR(picture.pixel(160, 75), Qt::red, 1);
    }

    void aModelThatChangesParentStaysWhole()
    {
        Scene scene(flatView("ShadowLayer { Node { x: -50;" + slab(0, 0, 40, 40, "id: box; materials: black")
                             + "} Node { id: right; x: 50 } }"));
        scene.settled();
        scene.run("box.parent = right");
        const Plane drawn = Plane::darkness(scene.settled());
        QCOMPARE(drawn.sum(), 1600);
        QCOMPARE(drawn.at(150, 75), 1);
    }

    void aLayersMaterialsServeModelsElsewhere()
    {
        const QString unlit = "lighting: DefaultMaterial.NoLighting }";
        Scene scene(flatView(slab(-10, 0, 10, 10, "materials: first") + "Node { id: other } ShadowLayer {"
                             + slab(10, 0, 10, 10, "materials: second")
                             + "} ShadowLayer { id: lender; Node { id: shelf; DefaultMaterial { id: first;" + unlit
                             + "DefaultMaterial { id: second;" + unlit + "} }"),
                    {40, 20});
        QList<QColor> colours{Qt::red, Qt::blue};
        for (const char *change : {"", "lender.active = false", "lender.active = true", "lender.parent = other",
                                   "shelf.parent = other", "shelf.parent = lender", "lender.active = false"}) {
            scene.settled();
            std::swap(colours[0], colours[1]);
            scene.run(QString("first.diffuseColor = '%1'; second.diffuseColor = '%2'; %3")
                          .arg(colours[0].name(), colours[1].name(), change));
            const QImage image = scene.settled();
            COMPARE_COLOR(image.pixel(10, 10), colours[0], 0);
            COMPARE_COLOR(image.pixel(30, 10), colours[1], 0);
        }
    }

    void whatIsDeletedGoesQuietly_data()
    {
        QTest::addColumn<QString>("victim");
        for (const char *victim : {"caster", "holder", "view"})
            QTest::newRow(victim) << victim;
    }
    void whatIsDeletedGoesQuietly()
    {
        QFETCH(const QString, victim);
        const QString caster = R"(ShadowLayer { id: caster; depthTest: true
            DropShadow3D { blur: 20; spread: 4 } InnerShadow3D { blur: 6 } LongShadow3D { length: 20 }
            CastShadow3D {} ContactShadow3D {} Node { z: 1; Rectangle { width: 9; height: 9 } })"
            + slab(0, 0, 40, 40, "materials: black") + "}";
        const QString catcher =
            slab(0, 0, 100, 100, "z: -50; materials: DropShadowMaterial { source: caster; blur: 8; spread: 2 }");
        Scene scene("Item {"
                    + flatView("anchors.fill: parent; DirectionalLight {} Node { id: holder;" + caster + catcher + "}")
                    + "}");
        COMPARE_COLOR(scene.settled().pixelColor(90, 70), Qt::black, 0);
        if (victim == "caster")
            expectWarning(3, "Set source to the ShadowLayer that casts");
        delete scene.object(victim);
        QCOMPARE(Plane::darkness(scene.settled()).sum(), 0);
    }

    void itemsShowOnceTheViewHasASize_data()
    {
        QTest::addColumn<QString>("collapsed");
        QTest::newRow("width") << "width: 0";
        QTest::newRow("scale") << "width: 200; scale: 0";
    }
    void itemsShowOnceTheViewHasASize()
    {
        QFETCH(const QString, collapsed);
        Scene scene("Item {" + flatView(collapsed + R"(; height: 150; ShadowLayer { Node { Item { x: 30; rotation: 90
            Rectangle { x: 10; width: 10; height: 5; scale: 2; color: 'black'; transform: Translate { y: 40 } } } } })")
                    + "}");
        scene.settled();
        scene.run("view.width = 200; view.scale = 1");
        const Plane drawn = Plane::darkness(scene.settled());
        COMPARE_NEAR(drawn.sum(), 200, 10);
        COMPARE_NEAR((drawn.centroid() - QPointF(130 - 42.5, 75 + 15)).manhattanLength(), 0, 1);
    }

    void itemsSurviveTheSwitch()
    {
        Scene scene(flatView("ShadowLayer { id: a; active: false; Node { Rectangle { id: box; width: 30; height: 30; "
                             "color: 'red' } } }"));
        for (const bool active : {false, true, false, true}) {
            scene.run(QString("a.active = %1").arg(active));
            COMPARE_COLOR(scene.settled().pixel(110, 85), Qt::red, 0);
            QVERIFY(scene.run("box.visible").toBool());
        }
    }

    void aRepeatersRowsCanBeClearedRefilledAndMoved()
    {
        QString delegate = card("row", "tint", "required property string tint");
        Scene scene(flatView("ListModel { id: rows } Repeater3D { model: rows;"
                             + delegate.replace("objectName: 'row'", "objectName: tint") + "}"));
        for (int round = 0; round < 3; ++round) {
            scene.run("for (const tint of ['red', 'lime', 'blue']) rows.append({tint})");
            QCOMPARE(stack(scene), "red lime blue");
            scene.run("rows.move(0, 2, 1)");
            QCOMPARE(stack(scene), "lime blue red");
            COMPARE_COLOR(scene.frame().pixel(100, 75), Qt::red, 1);
            scene.run("rows.insert(1, {tint: 'cyan'}); rows.remove(3)");
            QCOMPARE(stack(scene), "lime cyan blue");
            QTest::qWait(round * 10);
            scene.run("rows.clear()");
            QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
        }
    }

    void aLoaderMakesALayer()
    {
        Scene scene(flatView("Loader3D { id: loader; y: 40; active: false; sourceComponent:"
                             + card("a", "'red'", "Node { Text { text: 'a' } }") + "}"));
        scene.settled();
        for (const bool active : {true, false, true}) {
            scene.run(QString("loader.active = %1").arg(active));
            COMPARE_COLOR(scene.settled().pixel(130, 35), active ? Qt::black : Qt::white, 0);
        }
    }

    void aLayersViewIsNoLargerThanItsContent()
    {
        Scene scene(flatView(card("a", "'red'", "Model { source: 'data/wedge.mesh'; materials: black }")), {400, 300});
        scene.settled();
        const auto size = [&] {
            scene.frame();
            return viewsIn(scene.window()).constLast()->size();
        };
        const QSizeF first = size();
        QVERIFY(first.width() >= 40 && first.width() <= 96 && first.height() >= 50 && first.height() <= 96);
        for (int x = 0; x < 100; x += 9) {
            scene.run(QString("a.x = %1.3").arg(x));
            QCOMPARE(size(), first);
        }
        scene.run("a.x = 5000");
        QCOMPARE(size(), QSizeF(1, 1));
    }
};

QTEST_MAIN(TestLayers)
#include "tst_layers.moc"
