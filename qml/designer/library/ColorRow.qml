import HelperWidgets 2.0

PropertyRow {
    id: row

    ColorEditor {
        backendValue: row.backendValue
        supportGradient: false
    }
}
