import QtQml
// Qt Creator 9 finds QtObject only through this: see designer/standins/editor.qmltypes.
import Shadows3D // qmllint disable

// What every `fill` and `shadowFill` property takes: a pattern painted over a shadow's colour. One fill can serve any
// number of shadows and materials. By itself it paints nothing: use one of the built-in fills, or a CustomFill.
QtObject {
    // Lets a fill hold its textures, animations and timers.
    default property list<QtObject> s3dChildren
}
