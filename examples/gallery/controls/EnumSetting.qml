import QtQuick

ChoiceSetting {
    id: setting

    // The type that names the values, and those names with the default first.
    required property string scope
    required property var keys

    options: keys.map(key => option.createObject(setting, { key: key, code: `${scope}.${key}` }))

    Component { id: option; Option {} }
}
