import QtQuick

QtObject {
    enum Step { MaterialClipItems, MaterialClips, MaskedLayers, Layers, ProxyItems, ProxyViews, SecondLayers,
                Amounts, Fills, UsersView }
}
