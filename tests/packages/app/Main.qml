// Draws a blue square with a red shadow, and exits with 0 if the pixels are right and the module speaks German.
import QtQuick
import QtQuick3D
import Shadows3D

Window {
    id: window

    width: 200
    height: 200
    visible: true

    function check(context: var, x: int, y: int, name: string): bool {
        const expected = Qt.color(name)
        const pixel = context.getImageData(x, y, 1, 1).data
        const right = [expected.r, expected.g, expected.b].every((value, i) => Math.abs(value * 255 - pixel[i]) < 1.5)
        if (!right)
            console.error(`At ${x}, ${y}: ${pixel[0]}, ${pixel[1]}, ${pixel[2]}, not ${expected}`)
        return right
    }

    function isTranslated(): bool {
        Qt.uiLanguage = "de"
        const text = "%1 is not a number, so it is drawn as %2. Check its binding."
        const translated = qsTranslate("Shadows3D::Report", text) !== text
        if (!translated)
            console.error("The module's translations are missing")
        return translated
    }

    Item {
        id: picture
        anchors.fill: parent

        ShadowView {
            anchors.fill: parent
            camera: camera
            environment: SceneEnvironment { backgroundMode: SceneEnvironment.Color; clearColor: "white" }

            OrthographicCamera { id: camera; z: 300 }

            ShadowLayer {
                DropShadow3D { color: "#d02040"; horizontalOffset: 30; verticalOffset: 30; blur: 0 }
                Model {
                    source: "#Rectangle"
                    materials: PrincipledMaterial { baseColor: "blue"; lighting: PrincipledMaterial.NoLighting }
                }
            }
        }
    }

    // QML can read pixels only from a Canvas.
    Canvas {
        id: canvas

        property url grabbed

        anchors.fill: parent
        onImageLoaded: requestPaint()
        onPaint: {
            if (!isImageLoaded(grabbed))
                return
            const context = getContext("2d")
            context.drawImage(grabbed, 0, 0, width, height)
            const right = window.check(context, 100, 100, "blue") && window.check(context, 165, 165, "#d02040")
                && window.check(context, 35, 35, "white") && window.isTranslated()
            window.hide()
            Qt.exit(right ? 0 : 1)
        }
    }

    Timer {
        running: canvas.available
        interval: 200
        onTriggered: picture.grabToImage(result => {
            canvas.grabbed = result.url
            canvas.loadImage(result.url)
            canvas.requestPaint()
        })
    }

    Timer {
        running: true
        interval: 60000
        onTriggered: {
            console.error("Nothing was drawn")
            Qt.exit(1)
        }
    }
}
