// How a change of `css` runs.
SettingGroup {
    NumberSetting { name: "transitionDuration"; to: 2000 }
    EnumSetting { name: "transitionEasing"; scope: "Easing"; keys: ["BezierSpline", "Linear", "OutCubic", "InOutQuad", "OutBack"] }
}
