import QtQuick
import Shadows3D

// The shadows that a `css` property shows at this moment.
QtObject {
    id: root

    // The object that warnings name.
    property QtObject owner
    // An item of the window whose palette light-dark() follows.
    property Item host
    property string css
    // The shadows to show while `css` is empty. They need no `tone` or `kind`.
    property var plain: []
    // The kind of a value that has no property's name before it.
    property string bareKind: "box"
    property color currentColor: "black"
    property real transitionDuration: 0
    // Easing.BezierSpline stands for CSS's `ease`.
    property int transitionEasing: Easing.BezierSpline

    // Shadow objects, as S3dCss describes them.
    readonly property alias shadows: root.shown

    readonly property real duration: S3dReport.limited(owner, "transitionDuration", transitionDuration, 0, 1e6, 0)
    readonly property int easing: S3dReport.limited(owner, "transitionEasing", transitionEasing, 0, 45, 45)
    // The `shadows` to end at, and the `css` and `dark` that they were read with.
    readonly property var goal: css ? read() : ({ shadows: plain, css: "", dark: false })
    property var lastGoal: null
    property var shown: []
    property bool completed: false
    property CssTransition transition

    // The colour and the palette are read only if the string uses them, since reading a palette creates it.
    function read(): var {
        const black = Qt.rgba(0, 0, 0, 1);
        const usual = S3dCss.checked(owner, S3dCss.shadowsOf(css, bareKind, black, false));
        const dark = Boolean(usual.usesScheme) && isDark();
        const result = dark || usual.usesCurrent ? S3dCss.shadowsOf(css, bareKind, usual.usesCurrent ? currentColor : black, dark) : usual;
        return { shadows: result.shadows, css: css, dark: dark };
    }

    function isDark(): bool {
        const window = host ? host.Window.window : null;
        return (window?.palette.window.hslLightness ?? 1) < 0.5;
    }

    function follow(): void {
        const before = lastGoal;
        lastGoal = goal;
        // As in a browser, a change of the current colour starts no transition.
        const changed = completed && (before.css !== goal.css || before.dark !== goal.dark);
        if (changed && duration > 0 && !transition)
            makeTransition();
        if (changed)
            transition?.head(before.shadows, goal.shadows);
        else
            transition?.amend(goal.shadows);
        show();
    }

    function makeTransition(): void {
        transition = S3dTypes.narrowed(S3dCss.transition.createObject(root, { bareKind: bareKind }));
        transition.duration = Qt.binding(() => duration);
        transition.easing = Qt.binding(() => easing);
        transition.currentColor = Qt.binding(() => currentColor);
        transition.moved.connect(show);
    }

    function show(): void {
        const all = transition?.now() ?? lastGoal.shadows;
        shown = all === plain ? all : S3dCss.drawn(all);
    }

    onGoalChanged: follow()
    Component.onCompleted: completed = true
}
