// What every PatternFill has.
SettingGroup {
    id: group

    // With the fill's default first.
    property var spaces: ["Object", "World", "Screen"]

    ColorSetting { name: "color" }
    NumberSetting { name: "size"; from: 2; to: 120 }
    EnumSetting { name: "space"; scope: "PatternFill"; keys: group.spaces }
    VectorSetting { name: "offset" }
}
