// Loads and unloads a page with each type, while another View3D keeps Qt's caches alive.
// SHADOWS3D_TIMES, divided by ten, sets how often.
#include "growth.h"
#include "memorysubjects.h"

namespace {

constexpr double bytesForAPage = 10000;

double growthWith(const QString &delegate)
{
    Scene scene(R"(Loader { active: false
        View3D { id: living; width: 4; height: 4; OrthographicCamera { z: 200 } Model { source: '#Cube'; materials: DefaultMaterial {} } }
        sourceComponent: ShadowView {
            OrthographicCamera { z: 200 } DirectionalLight { eulerRotation.x: -20 }
            PrincipledMaterial { id: paint; baseColor: 'red' }
            Model { source: '#Rectangle'; z: -20; materials: PrincipledMaterial {} })"
                    + (delegate.contains("lasting") ? "ShadowLayer { id: lasting; x: 12; " + cube + "}" : QString())
                    + delegate + "} }",
                {32, 32});
    auto *living = qobject_cast<QQuickItem *>(scene.object("living"));
    const auto reload = [&] {
        for (const bool active : {true, false}) {
            scene.root()->setProperty("active", active);
            for (int frame = 0; frame < 2; ++frame) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                living->update();
                drawFrame(scene.window());
            }
        }
    };
    const int pages = std::max(qEnvironmentVariableIntValue("SHADOWS3D_TIMES") / 10, 24);
    for (int i = 0; i < pages / 3; ++i)
        reload();
    return growthOf(scene, pages, reload);
}

} // namespace

class TestPages : public QObject
{
    Q_OBJECT

    double m_plain = 0;

private slots:
    void initTestCase()
    {
        if (!canMeasureMemory())
            QSKIP("Only glibc's own malloc tells what it has handed out");
        m_plain = std::max(growthWith(cube), 0.0);
        qInfo("a plain page: %.0f bytes", m_plain);
    }

    void aPageLeavesNothing_data() { addSubjects(); }
    void aPageLeavesNothing()
    {
        QFETCH(const QString, delegate);
        const double growth = growthWith(delegate);
        qInfo("%.0f bytes a page", growth);
        // Qt 6.4 also keeps the buffers of a destroyed view's models, the app's too, which are as much as two draw
        // calls.
        QCOMPARE_LE(growth, m_plain + bytesForAPage + onQt64(16));
    }
};

QTEST_MAIN(TestPages)
#include "tst_pages.moc"
