import QtQml
// Qt Creator 9 finds QtObject only through this import: see designer/standins/editor.qmltypes.
import Shadows3D // qmllint disable

// The type of every `fill` and `shadowFill` property: a pattern painted over a shadow's colour. One fill can serve any
// number of shadows and materials. A plain ShadowFill paints nothing: use a built-in fill, or a CustomFill.
QtObject {
    // Lets a fill hold its textures, animations and timers.
    default property list<QtObject> s3dChildren
}
