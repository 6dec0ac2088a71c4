import QtQml

// Works out numbers, units, calc(), min(), max() and clamp().
//
// A quantity is an object with a `value` in px, degrees or percent, and a `type`. The types are numbers so far apart
// that a product's type is the sum of its factors' types, and a quotient's is their difference.
QtObject {
    property CssSyntax syntax
    readonly property int plain: 0
    readonly property int distance: 1
    readonly property int angle: 1 << 14
    readonly property int percentage: 1 << 28
    // Infinity is clamped to this, which as a hue is a whole number of turns.
    readonly property real largest: 9e8
    readonly property var units: new Map([["", [1, plain]], ["%", [1, percentage]],
        ["px", [1, distance]], ["em", [16, distance]], ["rem", [16, distance]], ["pt", [4 / 3, distance]], ["pc", [16, distance]],
        ["in", [96, distance]], ["cm", [96 / 2.54, distance]], ["mm", [96 / 25.4, distance]],
        ["deg", [1, angle]], ["grad", [0.9, angle]], ["rad", [180 / Math.PI, angle]], ["turn", [360, angle]]])
    readonly property var constants: new Map([["pi", Math.PI], ["e", Math.E], ["infinity", Infinity], ["-infinity", -Infinity], ["nan", NaN]])

    function isNumeric(word: var): bool {
        return /^[+-]?\.?\d|^(calc|min|max|clamp)\($/.test(word.lower);
    }

    // Returns a word's quantity, which is finite, or null. `names` is a Map of a relative colour's channels, or null.
    function quantity(word: var, names: var): var {
        const found = isNumeric(word) || names?.has(word.lower) ? operand(word, names) : null;
        return found && { value: Math.max(-largest, Math.min(found.value || 0, largest)), type: found.type };
    }

    // Returns a length in px, or throws a fault.
    function lengthOf(word: var): real {
        const found = quantity(word, null);
        if (found?.type !== distance && Number(word.lower) !== 0)
            throw syntax.faultAt(word.text, word.inner ? qsTr("Calculate with px, pt, em or rem, and put spaces round + and -.") : qsTr("Write a length as a number of px, em or rem."));
        return found.value;
    }

    function operand(word: var, names: var): var {
        if (word?.inner)
            return called(word, names);
        const named = names?.get(word?.lower) ?? constants.get(word?.lower);
        if (named !== undefined)
            return { value: named, type: plain };
        const match = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z%]*)$/.exec(word?.lower ?? "");
        const unit = match && isFinite(Number(match[1])) ? units.get(match[2]) : null;
        return unit ? { value: Number(match[1]) * unit[0], type: unit[1] } : null;
    }

    function called(word: var, names: var): var {
        const terms = syntax.items(word.inner).map(item => sum(item, names));
        if (terms.some(each => !each || each.type !== terms[0]?.type))
            return null;
        const values = terms.map(each => each.value);
        const result = value => ({ value: value, type: terms[0].type });
        switch (word.lower) {
        case "(":
        case "calc(":
            return terms.length === 1 ? terms[0] : null;
        case "min(":
            return result(values.reduce((a, b) => Math.min(a, b)));
        case "max(":
            return result(values.reduce((a, b) => Math.max(a, b)));
        case "clamp(":
            return terms.length === 3 ? result(Math.max(values[0], Math.min(values[1], values[2]))) : null;
        default:
            return null;
        }
    }

    // Operands and operators take turns in `words`.
    function sum(words: var, names: var): var {
        const products = [];
        for (let i = 0; i <= words.length; i += 2) {
            const operator = i > 0 ? words[i - 1].lower : "+";
            const next = operand(words[i], names);
            if (!next || !/^[-+*\/]$/.test(operator))
                return null;
            if (operator === "+" || operator === "-") {
                products.push({ value: operator === "-" ? -next.value : next.value, type: next.type });
            } else {
                const last = products[products.length - 1];
                last.value = operator === "*" ? last.value * next.value : last.value / next.value;
                last.type += operator === "*" ? next.type : -next.type;
            }
        }
        const type = products[0].type;
        return products.every(each => each.type === type) ? { value: products.reduce((total, each) => total + each.value, 0), type: type } : null;
    }
}
