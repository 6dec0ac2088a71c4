import QtQuick

// Converts and mixes tones.
//
// A tone is a colour as CSS computes it, before it is clipped to sRGB. It is an object with the name of its `space`,
// three `channels`, an `alpha`, and `legacy`, which is true for the colours that CSS had before Color 4. A channel or an
// alpha that is missing, as `none` is, is NaN.
QtObject {
    readonly property CssSpaces spaces: CssSpaces {}

    function unit(value: real): real {
        return Math.max(0, Math.min(value || 0, 1));
    }

    // Returns a tone with 0 for what is missing.
    function filled(tone: var): var {
        return { space: tone.space, channels: tone.channels.map(value => value || 0), alpha: tone.alpha || 0, legacy: tone.legacy };
    }

    function fromColor(value: color): var {
        return { space: "srgb", channels: [value.r, value.g, value.b], alpha: value.a, legacy: true };
    }

    function toColor(tone: var): color {
        const rgb = spaces.converted(filled(tone).channels, tone.space, "srgb");
        return Qt.rgba(unit(rgb[0]), unit(rgb[1]), unit(rgb[2]), unit(tone.alpha));
    }

    // Returns a tone's channels for mixing in a space. A missing one stays missing, if that space has an analogous one.
    function channelsIn(tone: var, space: string): var {
        const from = spaces.all.get(tone.space).roles;
        const to = spaces.all.get(space).roles;
        const channels = spaces.converted(filled(tone).channels, tone.space, space);
        // Chromium drops the hue of a colour that comes out nearly grey, so that a mixture takes the other's hue.
        if (to === "LCH" && tone.space !== space && channels[1] <= 0.02)
            channels[2] = NaN;
        return channels.map((value, i) => from.includes(to[i]) && isNaN(tone.channels[from.indexOf(to[i])]) ? NaN : value);
    }

    // Returns the tone that lies `share` of the way from `first` to `second`, with premultiplied alpha. `way` says how
    // the hue goes round: "shorter", "longer", "increasing" or "decreasing".
    function mixed(first: var, second: var, share: real, space: string, way: string): var {
        const either = (value, other) => isNaN(value) ? other : value;
        const between = (from, to) => from + (to - from) * share;
        const alphas = [either(first.alpha, second.alpha), either(second.alpha, first.alpha)];
        const alpha = between(alphas[0], alphas[1]);
        const weight = alpha > 0 ? share * alphas[1] / alpha : share;
        const ends = channelsIn(second, space);
        const channels = channelsIn(first, space).map((start, i) => {
            const from = either(start, ends[i]);
            const to = either(ends[i], start);
            return spaces.all.get(space).roles[i] === "H" ? spaces.wrapped(from + share * turn(from, to, way)) : from + (to - from) * weight;
        });
        return { space: space, channels: channels, alpha: isNaN(alpha) ? NaN : unit(alpha), legacy: false };
    }

    // Returns the signed angle from one hue to another.
    function turn(from: real, to: real, way: string): real {
        const direct = to - from;
        const round = direct > 0 ? direct - 360 : direct + 360;
        switch (way) {
        case "longer":
            return Math.abs(direct) < 180 ? round : direct;
        case "increasing":
            return direct < 0 ? round : direct;
        case "decreasing":
            return direct > 0 ? round : direct;
        default:
            return Math.abs(direct) > 180 ? round : direct;
        }
    }
}
