import QtQml

// Converts three channels between the colour spaces of CSS Color 4.
QtObject {
    // The spaces form a tree, with xyz-d65 at its root. Each has the name of its `base`, the functions `toBase` and
    // `fromBase`, and in `roles` a letter for what each channel means. Channels with the same letter are analogous.
    readonly property var all: tree()

    function converted(channels: var, from: string, to: string): var {
        const up = lineOf(from);
        const down = lineOf(to);
        const common = up.filter(name => !down.includes(name)).reduce((values, name) => all.get(name).toBase(values), channels);
        return down.filter(name => !up.includes(name)).reduceRight((values, name) => all.get(name).fromBase(values), common);
    }

    // Returns a space's name and the names of all its bases.
    function lineOf(name: string): var {
        const line = [];
        for (let each = name; each; each = all.get(each).base)
            line.push(each);
        return line;
    }

    function tree(): var {
        const d65 = xyzOf(0.3127, 0.329);
        const d50 = xyzOf(0.3457, 0.3585);
        const srgbCurve = curve(2.4, 0.055, 12.92, 0.04045);
        return new Map([
            ["xyz-d65", { base: "", roles: "rgb" }],
            ["xyz-d50", linear("xyz-d65", adaptation(d50, d65))],
            ["srgb-linear", linear("xyz-d65", primaries([[0.64, 0.33], [0.3, 0.6], [0.15, 0.06]], d65))],
            ["srgb", encoded("srgb-linear", srgbCurve)],
            ["display-p3-linear", linear("xyz-d65", primaries([[0.68, 0.32], [0.265, 0.69], [0.15, 0.06]], d65))],
            ["display-p3", encoded("display-p3-linear", srgbCurve)],
            ["linear a98-rgb", linear("xyz-d65", primaries([[0.64, 0.33], [0.21, 0.71], [0.15, 0.06]], d65))],
            ["a98-rgb", encoded("linear a98-rgb", curve(563 / 256, 0, 1, 0))],
            ["linear prophoto-rgb", linear("xyz-d50", primaries([[0.734699, 0.265301], [0.159597, 0.840403], [0.036598, 0.000105]], d50))],
            ["prophoto-rgb", encoded("linear prophoto-rgb", curve(1.8, 0, 16, 1 / 32))],
            ["linear rec2020", linear("xyz-d65", primaries([[0.708, 0.292], [0.17, 0.797], [0.131, 0.046]], d65))],
            ["rec2020", encoded("linear rec2020", curve(1 / 0.45, 0.0992968268, 4.5, 0.0812428583))],
            ["lab", lab(d50)],
            ["lch", polar("lab", 0.0015)],
            ["oklab", oklab()],
            ["oklch", polar("oklab", 0.000004)],
            ["hsl", { base: "srgb", roles: "HCL", toBase: fromHsl, fromBase: toHsl }],
            ["hwb", { base: "srgb", roles: "HWK", toBase: fromHwb, fromBase: toHwb }]
        ]);
    }

    function times(matrix: var, values: var): var {
        return matrix.map(row => row[0] * values[0] + row[1] * values[1] + row[2] * values[2]);
    }

    function transposed(matrix: var): var {
        return matrix.map((row, i) => matrix.map(each => each[i]));
    }

    function inverse(matrix: var): var {
        const at = (row, column) => matrix[row % 3][column % 3];
        const cofactors = matrix.map((row, i) => row.map((value, j) => at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1)));
        const determinant = times(matrix, cofactors[0])[0];
        return transposed(cofactors).map(row => row.map(value => value / determinant));
    }

    function xyzOf(x: real, y: real): var {
        return [x / y, 1, (1 - x - y) / y];
    }

    // Returns the matrix from linear RGB with these chromaticities to XYZ.
    function primaries(points: var, white: var): var {
        const matrix = transposed(points.map(point => xyzOf(point[0], point[1])));
        const scales = times(inverse(matrix), white);
        return matrix.map(row => row.map((value, i) => value * scales[i]));
    }

    // Returns Bradford's matrix from XYZ under one white to XYZ under another.
    function adaptation(from: var, to: var): var {
        const cones = Array.from([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]);
        const scaled = cones.map((row, i) => row.map(value => value * times(cones, to)[i] / times(cones, from)[i]));
        return inverse(cones).map(row => times(transposed(scaled), row));
    }

    function linear(base: string, matrix: var): var {
        const back = inverse(matrix);
        return { base: base, roles: "rgb", toBase: values => times(matrix, values), fromBase: values => times(back, values) };
    }

    // Returns a transfer function that is straight up to the encoded value `knee`, and a power beyond it.
    function curve(gamma: real, offset: real, slope: real, knee: real): var {
        return {
            decode: value => value <= knee ? value / slope : Math.pow((value + offset) / (1 + offset), gamma),
            encode: value => value <= knee / slope ? value * slope : (1 + offset) * Math.pow(value, 1 / gamma) - offset
        };
    }

    function encoded(base: string, transfer: var): var {
        const mirrored = convert => values => values.map(value => value < 0 ? -convert(-value) : convert(value));
        return { base: base, roles: "rgb", toBase: mirrored(transfer.decode), fromBase: mirrored(transfer.encode) };
    }

    function lab(white: var): var {
        const knee = 6 / 29;
        const expand = value => value > knee ? value * value * value : 3 * knee * knee * (value - 4 / 29);
        const compress = value => value > knee * knee * knee ? Math.cbrt(value) : value / (3 * knee * knee) + 4 / 29;
        return {
            base: "xyz-d50",
            roles: "LAB",
            toBase: values => Array.from([values[1] / 500, 0, -values[2] / 200], (shift, i) => white[i] * expand((values[0] + 16) / 116 + shift)),
            fromBase: values => {
                const roots = values.map((value, i) => compress(value / white[i]));
                return [116 * roots[1] - 16, 500 * (roots[0] - roots[1]), 200 * (roots[1] - roots[2])];
            }
        };
    }

    function oklab(): var {
        const roots = linear("", [[1, 0.3963377774, 0.2158037573], [1, -0.1055613458, -0.0638541728], [1, -0.0894841775, -1.291485548]]);
        const cones = linear("", [[4.0767416621, -3.3077115913, 0.2309699292], [-1.2684380046, 2.6097574011, -0.3413193965], [-0.0041960863, -0.7034186147, 1.707614701]]);
        return {
            base: "srgb-linear",
            roles: "LAB",
            toBase: values => cones.toBase(roots.toBase(values).map(value => value * value * value)),
            fromBase: values => roots.fromBase(cones.fromBase(values).map(value => Math.cbrt(value)))
        };
    }

    // A colour whose chroma is at most `grey` has no hue, which is NaN.
    function polar(base: string, grey: real): var {
        return {
            base: base,
            roles: "LCH",
            toBase: values => [values[0], values[1] * Math.cos(values[2] * Math.PI / 180), values[1] * Math.sin(values[2] * Math.PI / 180)],
            fromBase: values => {
                const chroma = Math.hypot(values[1], values[2]);
                return [values[0], chroma, chroma > grey ? wrapped(Math.atan2(values[2], values[1]) * 180 / Math.PI) : NaN];
            }
        };
    }

    function wrapped(degrees: real): real {
        return degrees - 360 * Math.floor(degrees / 360);
    }

    // Returns the sRGB colour with this hue whose channels span from `least` to `most`.
    function withHue(hue: real, least: real, most: real): var {
        return Array.from([0, 120, 240], primary => least + (most - least) * Math.max(0, Math.min(Math.abs(wrapped(hue - primary) - 180) / 60 - 1, 1)));
    }

    function hueOf(rgb: var): real {
        const most = Math.max(...rgb);
        const span = most - Math.min(...rgb);
        const top = rgb.indexOf(most);
        return span > 1e-5 ? wrapped(120 * top + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / span) : NaN;
    }

    function fromHsl(values: var): var {
        const lightness = values[2] / 100;
        const reach = values[1] / 100 * Math.min(lightness, 1 - lightness);
        return withHue(values[0], lightness - reach, lightness + reach);
    }

    function toHsl(rgb: var): var {
        const lightness = (Math.max(...rgb) + Math.min(...rgb)) / 2;
        const room = Math.min(lightness, 1 - lightness);
        const hue = hueOf(rgb);
        const saturation = room === 0 || isNaN(hue) ? 0 : (Math.max(...rgb) - lightness) / room;
        // Far outside sRGB the saturation comes out negative, which stands for the opposite hue.
        return [saturation < 0 ? wrapped(hue + 180) : hue, 100 * Math.abs(saturation), 100 * lightness];
    }

    function fromHwb(values: var): var {
        const whole = Math.max(values[1] + values[2], 100);
        return withHue(values[0], values[1] / whole, 1 - values[2] / whole);
    }

    function toHwb(rgb: var): var {
        return [hueOf(rgb), 100 * Math.min(...rgb), 100 - 100 * Math.max(...rgb)];
    }
}
