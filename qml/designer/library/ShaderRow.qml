import HelperWidgets 2.0

// Picks a GLSL file of the project.
PropertyRow {
    id: row

    SecondColumnLayout {
        UrlChooser {
            backendValue: row.backendValue
            filter: "*.glsl *.frag"
        }

        ExpandingSpacer {}
    }
}
