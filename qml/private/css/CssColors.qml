import QtQuick

// Parses a CSS colour into a tone, as CssTones describes it. Each function returns null for what it cannot read.
//
// `context` has what a colour may depend on: `current`, a tone, and `dark`. Reading them sets its `usesCurrent` and
// `usesScheme`.
QtObject {
    property CssSyntax syntax
    property CssMath math
    property CssTones tones
    // For each function: its space, its channels' names, what 100% is in each, and the ranges that they are clamped to.
    // `commas` allows the older syntax.
    readonly property var forms: new Map([
        ["rgb(", { space: "srgb", names: "rgb", wholes: [255, 255, 255], lows: [0, 0, 0], highs: [255, 255, 255], scale: 255, legacy: true, commas: true }],
        ["hsl(", { space: "hsl", names: "hsl", wholes: [NaN, 100, 100], lows: [0, 0, 0], highs: [360, 100, 100], legacy: true, commas: true }],
        ["hwb(", { space: "hwb", names: "hwb", wholes: [NaN, 100, 100], lows: [0, 0, 0], legacy: true }],
        ["lab(", { space: "lab", names: "lab", wholes: [100, 125, 125], lows: [0], highs: [100] }],
        ["lch(", { space: "lch", names: "lch", wholes: [100, 150, NaN], lows: [0, 0], highs: [100] }],
        ["oklab(", { space: "oklab", names: "lab", wholes: [1, 0.4, 0.4], lows: [0], highs: [1], commas: true }],
        ["oklch(", { space: "oklch", names: "lch", wholes: [1, 0.4, NaN], lows: [0, 0], highs: [1], commas: true }]
    ])

    function toneOf(word: var, context: var): var {
        if (!word)
            return null;
        switch (word.lower) {
        case "currentcolor":
            context.usesCurrent = true;
            return context.current;
        case "light-dark(":
            return byScheme(syntax.items(word.inner), context);
        case "color-mix(":
            return mixture(syntax.items(word.inner), context);
        default:
            return word.inner ? fromFunction(word, context) : word.lower.startsWith("#") ? fromHex(word.lower.slice(1)) : fromName(word.lower);
        }
    }

    function fromName(name: string): var {
        try {
            // rebeccapurple is the only CSS colour name that Qt lacks.
            return tones.fromColor(Qt.color(name === "rebeccapurple" ? "#663399" : name));
        } catch (error) {
            return null;
        }
    }

    function fromHex(digits: string): var {
        if (!/^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(digits))
            return null;
        const full = digits.length < 6 ? digits.replace(/./g, "$&$&") : digits;
        const byteAt = at => parseInt(`${full}ff`.slice(at, at + 2), 16) / 255;
        return { space: "srgb", channels: [byteAt(0), byteAt(2), byteAt(4)], alpha: byteAt(6), legacy: true };
    }

    function byScheme(items: var, context: var): var {
        const both = items.map(item => item.length === 1 ? toneOf(item[0], context) : null);
        context.usesScheme = true;
        return both.length === 2 && both[0] && both[1] ? both[Number(context.dark)] : null;
    }

    // Returns the name of the space that a word names, or "".
    function spaceOf(word: var): string {
        const name = word?.lower === "xyz" ? "xyz-d65" : word?.lower;
        return tones.spaces.all.has(name) ? name : "";
    }

    // Returns the form of color() for the space that a word names.
    function predefined(word: var): var {
        const space = spaceOf(word);
        return tones.spaces.all.get(space)?.roles === "rgb" ? { space: space, names: space.startsWith("xyz") ? "xyz" : "rgb", wholes: [1, 1, 1] } : null;
    }

    function fromFunction(word: var, context: var): var {
        const words = word.inner.slice();
        const relative = words[0]?.lower === "from";
        const origin = relative ? toneOf(words.splice(0, 2)[1], context) : null;
        const form = word.lower === "color(" ? predefined(words.shift()) : forms.get(word.lower.replace(/^(rgb|hsl)a/, "$1"));
        const isSeparator = each => each.lower === "," || each.lower === "/";
        const shape = words.map(each => isSeparator(each) ? each.lower : "x").join("");
        if (!form || (relative && !origin) || !(/^xxx(\/x)?$/.test(shape) || (form.commas && !relative && /^x,x,x(,x)?$/.test(shape))))
            return null;

        const scale = form.scale ?? 1;
        const names = origin ? new Map([...tones.spaces.converted(tones.filled(origin).channels, origin.space, form.space).map((value, i) => [form.names[i], (value || 0) * scale]), ["alpha", origin.alpha || 0]]) : null;
        const values = words.filter(each => !isSeparator(each)).map((each, i) => channelOf(each, form.wholes[i] ?? 1, names));
        if (values.includes(null))
            return null;
        // A relative colour in the older functions may leave sRGB.
        const limits = relative && form.legacy ? {} : form;
        return {
            space: form.space,
            channels: values.slice(0, 3).map((value, i) => Math.max(limits.lows?.[i] ?? -Infinity, Math.min(value, limits.highs?.[i] ?? Infinity)) / scale),
            alpha: Math.max(0, Math.min(values[3] ?? origin?.alpha ?? 1, 1)),
            legacy: !relative && Boolean(form.legacy) && !values.some(isNaN)
        };
    }

    // `whole` is the value of 100%, and NaN for a hue.
    function channelOf(word: var, whole: real, names: var): var {
        if (word.lower === "none")
            return NaN;
        const found = math.quantity(word, names);
        if (isNaN(whole))
            return found?.type === math.plain || found?.type === math.angle ? tones.spaces.wrapped(found.value) : null;
        return found?.type === math.plain ? found.value : found?.type === math.percentage ? found.value * whole / 100 : null;
    }

    function mixture(items: var, context: var): var {
        const hasMethod = items[0][0]?.lower === "in";
        const space = hasMethod ? spaceOf(items[0][1]) : "oklab";
        const way = hasMethod ? items[0].slice(2).map(word => word.lower).join(" ") : "";
        const parts = items.slice(Number(hasMethod)).map(item => ingredient(item, context));
        if (!space || parts.length === 0 || parts.includes(null))
            return null;
        if (way && !(tones.spaces.all.get(space).roles.includes("H") && /^(shorter|longer|increasing|decreasing) hue$/.test(way)))
            return null;

        // The colours without a percentage share what the others leave.
        const given = parts.reduce((total, part) => total + (part.share ?? 0), 0);
        const rest = Math.max(1 - given, 0) / parts.filter(part => part.share === null).length;
        let total = parts[0].share ?? rest;
        let tone = tones.mixed(parts[0].tone, parts[0].tone, 0, space, "shorter");
        for (const part of parts.slice(1)) {
            const share = part.share ?? rest;
            total += share;
            tone = tones.mixed(tone, part.tone, total > 0 ? share / total : 0.5, space, way.split(" ")[0]);
        }
        tone.alpha *= Math.min(total, 1);
        return tone;
    }

    // Returns the `tone` and the `share` of one colour in color-mix(). The share is null where it is left out.
    function ingredient(item: var, context: var): var {
        const amounts = item.filter(word => math.isNumeric(word));
        const colors = item.filter(word => !math.isNumeric(word));
        const tone = colors.length === 1 && amounts.length <= 1 ? toneOf(colors[0], context) : null;
        if (!tone || amounts.length === 0)
            return tone && { tone: tone, share: null };
        const amount = math.quantity(amounts[0], null);
        // A percentage that is calculated is clamped, and one that is written out must be in range.
        const fits = amount?.type === math.percentage && (amounts[0].inner || (amount.value >= 0 && amount.value <= 100));
        return fits ? { tone: tone, share: tones.unit(amount.value / 100) } : null;
    }
}
