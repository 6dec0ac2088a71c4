// The radii of a box.
SettingGroup {
    NumberSetting { name: "radius"; to: 75 }
    NumberSetting { name: "topLeftRadius"; follows: "radius"; to: 75 }
    NumberSetting { name: "topRightRadius"; follows: "radius"; to: 75 }
    NumberSetting { name: "bottomLeftRadius"; follows: "radius"; to: 75 }
    NumberSetting { name: "bottomRightRadius"; follows: "radius"; to: 75 }
}
