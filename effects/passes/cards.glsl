// The opacity of the card at `position`: see module/layers/cardfades.h. `cardsMap` is 0 if the layer has no faded card.
layout(binding = 3) uniform sampler2D cards;

float cardOpacity()
{
    return cardsMap.x == 0.0 ? 1.0 : max(textureLod(cards, position * cardsMap.xy + cardsMap.zw, 0.0).r, 1e-3);
}
