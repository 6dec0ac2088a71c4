pragma Singleton
import QtQuick
import Shadows3D

// Reads the shadows in a CSS string. It is QML so that it runs in Design Studio's preview too.
//
// A shadow is an object with `x`, `y`, `blur` (twice σ) and `spread` in px; `color`, which is null for the current
// colour; `inset`; and `kind`, which is "box", "text" or "filter".
QtObject {
    readonly property int mostCharacters: 4096
    readonly property int mostShadows: 32
    readonly property CssSyntax syntax: CssSyntax {}
    readonly property CssColors colors: CssColors {}
    // A cache of parsed strings, since the delegates of a list all ask for the same few.
    readonly property var recent: new Map()

    // Returns the shadows, topmost first. On a fault, returns an empty list and warns at `owner`.
    function read(owner: QtObject, css: string, bareKind: string): var {
        const key = `${bareKind}:${css}`;
        if (!recent.has(key)) {
            if (recent.size >= 32)
                recent.clear();
            recent.set(key, attempt(css, bareKind));
        }
        const result = recent.get(key);
        if (result.fault)
            S3dReport.warnIfNew(owner, "css", result.fault);
        return result.shadows;
    }

    function attempt(css: string, bareKind: string): var {
        try {
            return { shadows: parse(css, bareKind), fault: "" };
        } catch (error) {
            return { shadows: [], fault: error.message };
        }
    }

    function parse(css: string, bareKind: string): var {
        if (css.length > mostCharacters)
            throw new Error(qsTr("css has %1 characters, so nothing is drawn. Keep it to %2.").arg(css.length).arg(mostCharacters));
        const text = css.replace(/\/\*[\s\S]*?(\*\/|$)/g, " ").replace(/^[^{};]*\{([^{}]*)\}\s*$/, "$1");
        const declarations = text.split(";").filter(each => each.trim()).map(declarationOf);
        const variables = new Map(declarations.filter(each => each.name.startsWith("--")).map(each => [each.name, each.value]));
        // Figma writes a declaration for each effect, mixed with declarations that are not shadows.
        let chosen = declarations.filter(each => /^(box-shadow|text-shadow|filter|)$/i.test(each.name));
        if (chosen.length === 0 && variables.size === 1)
            chosen = declarations.filter(each => variables.has(each.name));
        if (chosen.length === 0 && declarations.length > 0)
            throw syntax.faultAt(text, qsTr("Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions."));

        const shadows = [].concat(...chosen.map(each => listOf(each.name.toLowerCase() || `${bareKind}-shadow`, syntax.substituted(each.value, variables).trim())));
        if (shadows.length > mostShadows)
            throw new Error(qsTr("css has %1 shadows, so nothing is drawn. Keep it to %2.").arg(shadows.length).arg(mostShadows));
        // Tailwind pads its lists with 0 0 #0000.
        return shadows.filter(each => each.x || each.y || each.blur || each.spread || each.color?.a !== 0);
    }

    // A bare value has an empty name.
    function declarationOf(text: string): var {
        const name = /^\s*([\w-]+)\s*:/.exec(text);
        return { name: name ? name[1] : "", value: text.slice(name ? name[0].length : 0).replace(/!\s*important\s*$/i, "") };
    }

    function listOf(name: string, value: string): var {
        if (value.toLowerCase() === "none")
            return [];
        if (name === "filter" || /^drop-shadow\(/i.test(value)) {
            return syntax.words(value).map(word => {
                if (syntax.functionName(word) !== "drop-shadow")
                    throw syntax.faultAt(word, qsTr("Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions."));
                return shadowOf(syntax.between(word), word, "filter");
            });
        }
        // Tailwind's tokens, such as --drop-shadow-md, have their kind in their name.
        const kind = name.includes("text-shadow") ? "text" : name.includes("drop-shadow") ? "filter" : "box";
        return syntax.items(value).map(item => shadowOf(item, item.trim() || value || name, kind));
    }

    // Parses one shadow. `quoted` is the text that a warning shows.
    function shadowOf(text: string, quoted: string, kind: string): var {
        const lengths = [];
        let color = null;
        // A letter for each word: a length, a colour or inset.
        let form = "";
        for (const word of syntax.words(text)) {
            if (/^inset$/i.test(word)) {
                form += "i";
            } else if (/^[+-]?\.?\d|^calc\(/i.test(word)) {
                form += "l";
                lengths.push(lengthOf(word));
            } else if (/^[#a-z]/i.test(word)) {
                form += "c";
                color = /^currentcolor$/i.test(word) ? null : Qt.rgba(...channelsOf(word));
            } else {
                form += "?";
            }
        }
        if (kind === "box" && (!/^[ci]*l{2,4}[ci]*$/.test(form) || /c.*c|i.*i/.test(form)))
            throw syntax.faultAt(quoted, qsTr("A box-shadow is two to four lengths, and may have a colour and inset."));
        if (kind !== "box" && !/^(cl{2,3}|l{2,3}c?)$/.test(form))
            throw syntax.faultAt(quoted, qsTr("A text-shadow or a drop-shadow() is two or three lengths, and may have a colour."));
        if (lengths[2] < 0)
            throw syntax.faultAt(quoted, qsTr("The third length is the blur, which cannot be negative."));
        return { x: lengths[0], y: lengths[1], blur: (lengths[2] ?? 0) * (kind === "filter" ? 2 : 1), spread: lengths[3] ?? 0, color: color, inset: form.includes("i"), kind: kind };
    }

    function channelsOf(word: string): var {
        const name = syntax.functionName(word);
        const channels = name ? colors.fromFunction(name, syntax.words(syntax.between(word)), syntax.quantity) : word.startsWith("#") ? colors.fromHex(word.slice(1)) : colors.fromName(word.toLowerCase());
        if (!channels || channels.some(isNaN))
            throw syntax.faultAt(word, qsTr("Write a colour as a name, in hex, or with rgb(), hsl() or oklch()."));
        return channels.map(value => colors.unit(value));
    }

    function lengthOf(word: string): real {
        const pixels = Number(word) === 0 ? 0 : syntax.quantity(word, { px: 1, em: 16, rem: 16 });
        if (isNaN(pixels))
            throw syntax.faultAt(word, qsTr("Write a length as a number of px, em or rem."));
        return pixels;
    }
}
