import QtQuick

// Parses CSS colours. fromName(), fromHex() and fromFunction() return [red, green, blue, alpha], or null. The other
// conversions return [red, green, blue]. A channel may be NaN or out of range.
QtObject {
    function unit(value: real): real {
        return Math.max(0, Math.min(value, 1));
    }

    function fromName(name: string): var {
        try {
            // rebeccapurple is the only CSS colour name that Qt lacks.
            const named = Qt.color(name === "rebeccapurple" ? "#663399" : name);
            return [named.r, named.g, named.b, named.a];
        } catch (error) {
            return null;
        }
    }

    function fromHex(digits: string): var {
        if (!/^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(digits))
            return null;
        const full = digits.length < 6 ? digits.replace(/./g, "$&$&") : digits;
        return [0, 2, 4, 6].map(at => parseInt(`${full}ff`.slice(at, at + 2), 16) / 255);
    }

    // `words` are the tokens between the brackets, and `quantity` is CssSyntax.quantity().
    function fromFunction(name: string, words: var, quantity: var): var {
        const isSeparator = word => word === "," || word === "/";
        if (!/^(x,x,x(,x)?|xxx(\/x)?)$/.test(words.map(word => isSeparator(word) ? word : "x").join("")))
            return null;
        const values = words.filter(word => !isSeparator(word)).map(word => word.toLowerCase() === "none" ? "0" : word);
        // `bare` is the value of a unitless 1, and `whole` is the value of 100%.
        const number = (index, bare, whole) => quantity(values[index], { "": bare, "%": whole / 100 });
        const turns = index => quantity(values[index], { "": 1 / 360, deg: 1 / 360, grad: 1 / 400, rad: 0.5 / Math.PI, turn: 1 });
        const alpha = values.length > 3 ? number(3, 1, 1) : 1;
        switch (name) {
        case "rgb":
        case "rgba":
            return [...[0, 1, 2].map(index => number(index, 1 / 255, 1)), alpha];
        case "hsl":
        case "hsla":
            return [...fromHsl(turns(0), unit(number(1, 0.01, 1)), unit(number(2, 0.01, 1))), alpha];
        case "oklab":
            return [...fromOklab(unit(number(0, 1, 1)), number(1, 1, 0.4), number(2, 1, 0.4)), alpha];
        case "oklch":
            return [...fromOklch(unit(number(0, 1, 1)), Math.max(number(1, 1, 0.4), 0), 2 * Math.PI * turns(2)), alpha];
        default:
            return null;
        }
    }

    function fromHsl(turns: real, saturation: real, lightness: real): var {
        const mixed = Qt.hsla(turns - Math.floor(turns), saturation, lightness, 1);
        return isNaN(turns + saturation + lightness) ? [NaN] : [mixed.r, mixed.g, mixed.b];
    }

    function fromOklch(lightness: real, chroma: real, radians: real): var {
        return fromOklab(lightness, chroma * Math.cos(radians), chroma * Math.sin(radians));
    }

    // The matrices are those of CSS Color 4.
    function fromOklab(lightness: real, a: real, b: real): var {
        const cones = Array.from([[0.3963377774, 0.2158037573], [-0.1055613458, -0.0638541728], [-0.0894841775, -1.291485548]], row => Math.pow(lightness + row[0] * a + row[1] * b, 3));
        const linear = Array.from([[4.0767416621, -3.3077115913, 0.2309699292], [-1.2684380046, 2.6097574011, -0.3413193965], [-0.0041960863, -0.7034186147, 1.707614701]], row => row[0] * cones[0] + row[1] * cones[1] + row[2] * cones[2]);
        return linear.map(value => value > 0.0031308 ? 1.055 * Math.pow(value, 1 / 2.4) - 0.055 : 12.92 * value);
    }
}
