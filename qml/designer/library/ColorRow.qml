import HelperWidgets 2.0

// A colour, with its alpha.
PropertyRow {
    id: row

    ColorEditor {
        backendValue: row.backendValue
        supportGradient: false
    }
}
