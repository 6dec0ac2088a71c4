import QtQuick

QtObject {
    enum Step { MaterialClipItems, MaterialClips, MaskedLayers, Layers, ProxyItems, ProxyViews, Amounts, Fills,
                UsersView }
}
