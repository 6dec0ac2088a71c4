// The four lengths of a CSS box-shadow.
SettingGroup {
    NumberSetting { name: "horizontalOffset"; from: -100; to: 100 }
    NumberSetting { name: "verticalOffset"; from: -100; to: 100 }
    NumberSetting { name: "blur"; to: 160 }
    NumberSetting { name: "spread"; from: -40; to: 40 }
}
