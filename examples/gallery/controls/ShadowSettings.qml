// What every shadow has.
SettingGroup {
    id: group

    required property string type

    ColorSetting { name: "color" }
    FillSetting { name: "fill" }
    EnumSetting { name: "blendMode"; scope: group.type; keys: ["Normal", "Multiply", "Screen", "Add"] }
    NumberSetting { name: "opacity" }
}
