import QtQuick

QtObject {
    // tst_studio looks for these values on one line.
    enum Step { MaterialClipItems, MaterialClips, MaskedLayers, Layers, ProxyItems, ProxyViews, Amounts, Fills, CastMasks, CastMaskInputs, UsersView }
}
