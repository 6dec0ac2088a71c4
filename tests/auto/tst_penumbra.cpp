// The penumbra of a cast shadow in the scene, against its definition.
#include "reference.h"
#include "scene.h"
#include "traced.h"

#include <QRandomGenerator>

namespace {

const QSize viewSize(400, 300);

// Things on a floor, plates at many heights, thin poles, a crown of leaves and a window, under a light of any kind.
TracedScene randomScene(quint32 seed)
{
    QRandomGenerator random(seed);
    const auto between = [&](float low, float high) { return low + float(random.generateDouble()) * (high - low); };
    const auto turned = [&](float tilt) {
        return QQuaternion::fromEulerAngles({between(-tilt, tilt), between(0, 180), between(-tilt, tilt)});
    };
    TracedScene scene;
    scene.eye = {0, 380, 330};
    scene.eyeRotation = {-50, 0, 0};
    scene.light = TracedScene::Light(seed % 3);
    scene.lightRotation = {between(-75, -40), between(50, 310), 0};
    const QQuaternion light = QQuaternion::fromEulerAngles(scene.lightRotation);
    const QVector3D toLight = light * QVector3D(0, 0, 1);
    scene.lightPosition = toLight * (between(750, 1000) / toLight.y());
    // A point at this height whose shadow the camera sees.
    const auto above = [&](float height) {
        const QVector3D foot{between(-230, 230), 0, between(-200, 150)};
        const QVector3D way = scene.light == TracedScene::Directional ? toLight : scene.lightPosition - foot;
        return foot + way * (height / way.y());
    };

    scene.solids = {{{0, 0, 0}, {1400, 0, 1400}}};
    for (int i = 0; i < 4; ++i) {
        const float height = between(20, 90);
        const QVector3D size =
            i == 0 ? QVector3D(height, height, height) : QVector3D{between(30, 90), height, between(30, 90)};
        scene.solids.append({above(0) + QVector3D(0, height / 2, 0), size, i == 0, {}, turned(0)});
    }
    for (int i = 0; i < 6; ++i)
        scene.solids.append({above(12 * std::exp2(float(i) * 0.9F + between(0, 0.6F))),
                             {between(30, 110), 2, between(15, 60)},
                             false,
                             {},
                             turned(10)});
    for (int i = 0; i < 3; ++i) {
        const float width = between(3, 8);
        scene.solids.append({above(0) + QVector3D(0, 125, 0), {width, 250, width}, false, {}, turned(0)});
    }
    const QVector3D crown = above(between(200, 320));
    for (int i = 0; i < 40; ++i)
        scene.solids.append({crown + QVector3D{between(-70, 70), between(-50, 50), between(-70, 70)},
                             {24, 0.5F, 13},
                             false,
                             {},
                             turned(50)});
    const QVector3D window = above(between(380, 450));
    const QQuaternion frame = light * QQuaternion::fromEulerAngles(between(-30, 30), 0, between(0, 90));
    for (const float offset : {-70.F, 0.F, 70.F}) {
        const float width = offset == 0 ? 5 : 24;
        scene.solids.append({window + frame * QVector3D(offset, 0, 0), {width, 164, 6}, false, {}, frame});
        scene.solids.append({window + frame * QVector3D(0, offset, 0), {164, width, 6}, false, {}, frame});
    }
    return scene;
}

} // namespace

class TestPenumbra : public QObject
{
    Q_OBJECT

private slots:
    void itIsWhatRaysFind_data()
    {
        QTest::addColumn<quint32>("seed");
        QTest::addColumn<float>("softness");
        const int count =
            qEnvironmentVariableIsSet("SHADOWS3D_PENUMBRAS") ? qEnvironmentVariableIntValue("SHADOWS3D_PENUMBRAS") : 6;
        for (int seed = 0; seed < count; ++seed)
            QTest::addRow("%d", seed) << quint32(seed) << std::array{0.1F, 0.3F, 0.05F, 0.2F}.at(seed / 3 % 4);
    }
    void itIsWhatRaysFind()
    {
        QFETCH(const quint32, seed);
        QFETCH(const float, softness);
        const TracedScene traced = randomScene(seed);
        Scene scene(traced.qml(QString("softness: %1").arg(softness)), viewSize);
        const QImage picture = scene.settled();
        const TracedScene::Errors errors = traced.compare(picture, softness);
        keep(picture, QString("penumbra %1").arg(seed));
        keep(errors.traced, QString("penumbra %1 traced").arg(seed));
        qInfo("mean %.2f %%, or %.2f %% in the %.0f %% that is penumbra; %.2f %% of pixels are off by a tenth",
              100 * errors.mean, 100 * errors.meanInPenumbra, 100 * errors.inPenumbra, 100 * errors.overTenth);
        QVERIFY(errors.inPenumbra > 0.1);
        COMPARE_NEAR(errors.mean, 0, 0.02);
        COMPARE_NEAR(errors.overTenth, 0, 0.01);
    }
};

QTEST_MAIN(TestPenumbra)
#include "tst_penumbra.moc"
