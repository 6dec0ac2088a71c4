import QtQuick

// Reads the shadows of a string, as S3dCss describes them. `context` is as CssColors describes it.
QtObject {
    property CssSyntax syntax
    property CssRule rule
    property CssVariables variables
    property CssMath math
    property CssColors colors
    readonly property int mostShadows: 32

    function read(css: string, bareKind: string, context: var): var {
        const properties = /^(box-shadow|text-shadow|filter)$/;
        const found = rule.read(css, properties);
        const scope = variables.scopeOf(found.declarations);
        const parse = each => listOf(each, variables.wordsOf(each.value, scope), bareKind, context);
        const chosen = rule.select(found.declarations, properties);
        const lists = (chosen.length === 0 ? fromTokens(variables.unused(found.declarations), parse)
            : found.braced ? cascaded(chosen, parse) : added(chosen.map(parse))).filter(list => list);
        if (lists.length === 0 && found.declarations.length > 0)
            throw syntax.faultAt(chosen[0]?.value || css, qsTr("Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions."));

        const shadows = [].concat(...lists);
        if (shadows.length > mostShadows)
            throw new Error(qsTr("css has %1 shadows, so nothing is drawn. Keep it to %2.").arg(shadows.length).arg(mostShadows));
        return shadows;
    }

    // Returns the list that wins for each property.
    function cascaded(declarations: var, parse: var): var {
        return Array.from(new Set(declarations.map(each => each.name)), name => rule.winner(declarations.filter(each => each.name === name), parse));
    }

    // Figma writes a declaration for each effect, and repeats one in a wider gamut after its fallback.
    function added(lists: var): var {
        const lengthsOf = list => list.map(each => `${each.kind} ${each.inset} ${each.x} ${each.y} ${each.blur} ${each.spread}`).join();
        return Array.from(new Map(lists.filter(list => list).map(list => [lengthsOf(list), list])).values());
    }

    // Returns the list of the one token that is a shadow, since a theme's colours and sizes may be pasted with it.
    function fromTokens(tokens: var, parse: var): var {
        const lists = tokens.map(each => {
            try {
                return parse(each);
            } catch (error) {
                return null;
            }
        }).filter(list => list);
        if (lists.filter(list => list.length > 0).length > 1)
            throw rule.several();
        // If none can be read, the longest is taken for the shadow, and gives its fault.
        return lists.length > 0 ? lists : tokens.sort((a, b) => b.value.length - a.value.length).slice(0, 1).map(parse);
    }

    // Returns null for a filter that has no drop-shadow().
    function listOf(declaration: var, words: var, bareKind: string, context: var): var {
        if (syntax.meansNone(words))
            return [];
        const name = declaration.name;
        const drops = words.filter(word => word.lower === "drop-shadow(");
        if (name === "filter" || drops.length > 0) {
            const stray = drops.length > 0 && words.find(word => !word.inner);
            if (stray)
                throw syntax.faultAt(stray.text, qsTr("Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions."));
            return drops.length > 0 ? drops.map(word => shadowOf(word.inner, word.text, "filter", context)) : null;
        }
        // A token, such as Tailwind's --drop-shadow-md, has its kind in its name.
        const kind = /text-?shadow/i.test(name) ? "text" : /drop-?shadow/i.test(name) ? "filter" : name ? "box" : bareKind;
        const items = syntax.items(words);
        const isUndefined = item => item.length === 1 && item[0].lower === "var(";
        if (items.every(isUndefined))
            throw variables.missing(words[0]);
        // An undefined shadow keeps its place, so that a transition pairs the others as a browser does.
        return items.map(item => isUndefined(item) ? blank(kind, false) : shadowOf(item, syntax.textOf(item) || declaration.value || name, kind, context));
    }

    // Returns a shadow that draws nothing.
    function blank(kind: string, inset: bool): var {
        return { x: 0, y: 0, blur: 0, spread: 0, color: Qt.rgba(0, 0, 0, 0), tone: colors.fromHex("0000"), inset: inset, kind: kind };
    }

    // `quoted` is the text that a warning shows.
    function shadowOf(words: var, quoted: string, kind: string, context: var): var {
        variables.requireValues(words);
        // A letter for each word: a length, a colour or inset.
        const form = words.map(word => word.lower === "inset" ? "i" : math.isNumeric(word) ? "l" : /^[#a-z]/.test(word.lower) ? "c" : "?").join("");
        if (kind === "box" && (form.length > 6 || !/^[ci]*l{2,4}[ci]*$/.test(form) || /c.*c|i.*i/.test(form)))
            throw syntax.faultAt(quoted, qsTr("A box-shadow is two to four lengths, and may have a colour and inset."));
        if (kind !== "box" && !/^(cl{2,3}|l{2,3}c?)$/.test(form))
            throw syntax.faultAt(quoted, qsTr("A text-shadow or a drop-shadow() is two or three lengths, and may have a colour."));

        const lengths = words.filter((word, i) => form[i] === "l").map(word => math.lengthOf(word));
        // A blur that is calculated is clamped instead.
        if (lengths[2] < 0 && !words[form.indexOf("l") + 2].inner)
            throw syntax.faultAt(quoted, qsTr("The third length is the blur, which cannot be negative."));
        const tone = toneOf(words[form.indexOf("c")], context);
        return {
            x: lengths[0],
            y: lengths[1],
            blur: Math.max(lengths[2] ?? 0, 0) * (kind === "filter" ? 2 : 1),
            spread: lengths[3] ?? 0,
            color: tone ? colors.tones.toColor(tone) : null,
            tone: tone,
            inset: form.includes("i"),
            kind: kind
        };
    }

    // Returns null for the current colour.
    function toneOf(word: var, context: var): var {
        if (!word || word.lower === "currentcolor")
            return null;
        const tone = colors.toneOf(word, context);
        if (!tone)
            throw syntax.faultAt(word.text, qsTr("Write a colour as a name, in hex, or with rgb(), hsl() or oklch()."));
        return tone;
    }
}
