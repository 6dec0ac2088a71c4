import QtQuick

RowSection {
    caption: qsTr("Transition")

    NumberRow {
        name: "transitionDuration"
        text: qsTr("Duration")
        tooltip: qsTr("How long a change of the CSS takes.")
        from: 0
        to: 1000000
        decimals: 0
        unit: "ms"
    }

    ChoiceRow {
        name: "transitionEasing"
        text: qsTr("Easing")
        tooltip: qsTr("BezierSpline is CSS's ease.")
        scope: "Easing"
        values: ["Linear", "InQuad", "OutQuad", "InOutQuad", "OutInQuad", "InCubic", "OutCubic", "InOutCubic", "OutInCubic", "InQuart", "OutQuart", "InOutQuart", "OutInQuart", "InQuint", "OutQuint", "InOutQuint", "OutInQuint", "InSine", "OutSine", "InOutSine", "OutInSine", "InExpo", "OutExpo", "InOutExpo", "OutInExpo", "InCirc", "OutCirc", "InOutCirc", "OutInCirc", "InElastic", "OutElastic", "InOutElastic", "OutInElastic", "InBack", "OutBack", "InOutBack", "OutInBack", "InBounce", "OutBounce", "InOutBounce", "OutInBounce", "InCurve", "OutCurve", "SineCurve", "CosineCurve", "BezierSpline"]
    }
}
