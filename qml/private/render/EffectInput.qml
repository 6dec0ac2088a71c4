import QtQuick

// Sets a property of a hidden view's effect. The effect is pooled and outlives the HiddenView, so it has no bindings.
Binding {
    restoreMode: Binding.RestoreNone
}
