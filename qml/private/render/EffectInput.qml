import QtQuick

// Gives a value to the effect of a hidden view, which can have no bindings of its own: it outlives that view.
Binding {
    restoreMode: Binding.RestoreNone
}
