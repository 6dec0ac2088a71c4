#pragma once

#include "content/scenecontent.h"

namespace Shadows3D {

// Works out how the opacities of a layer's 2D items fade their frost and their shadows.
//
// A card is a faded item that lies on nothing else of the layer, as a label lies on its pane. Each card is drawn as
// one picture. A card that holds the layer's whole content is drawn unfaded, and the layer is faded in its place.
class CardFades
{
public:
    // `toTexels` maps the scene to the view's texels.
    CardFades(const SceneContent &content, const QMatrix4x4 &toTexels, const ItemPictures &drawer);

    // The opacity that has been taken off the content.
    double whole = 1;
    // The clipping items and the cards.
    QList<ItemPictures::Picture> pictures;
    // The cards that are drawn faded. Each is a map of `area`, `toTexels` and `opacity`.
    QVariantList cards;

private:
    // Something that the layer draws, and its rectangle in the view. A model has no item.
    struct Drawn
    {
        QQuickItem *item;
        QRectF seen;
    };

    void list(QQuickItem *item, const Extent::Part &part);
    void search(QQuickItem *holder, const Extent::Part &part, double inherited);
    void addCard(QQuickItem *item, const Extent::Part &part, double inherited, const QList<Drawn> &own);
    void addPicture(QQuickItem *item, const Extent::Part &part, double gain);

    QMatrix4x4 m_toTexels;
    const ItemPictures &m_drawer;
    QList<Drawn> m_drawn;
};

} // namespace Shadows3D
