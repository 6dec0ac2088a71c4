import QtQml

// Reads the `blur` (twice σ, in px) and the `saturation` of a backdrop-filter.
QtObject {
    property CssSyntax syntax
    property CssRule rule
    property CssVariables variables
    property CssMath math

    function read(css: string): var {
        const name = /^backdrop-filter$/;
        const declarations = rule.read(css, name).declarations;
        if (declarations.length === 0)
            return { blur: 0, saturation: 1 };
        const named = rule.select(declarations, name);
        const chosen = named.length > 0 ? named : variables.unused(declarations);
        if (chosen.length === 0)
            throw faultAt(css);
        const scope = variables.scopeOf(declarations);
        return rule.winner(chosen, each => filterOf(variables.wordsOf(each.value, scope), each.value || each.name));
    }

    function faultAt(part: string): var {
        return syntax.faultAt(part, qsTr("Paste a backdrop-filter with blur() or saturate(), and no negative value."));
    }

    // `quoted` is the text that a warning shows.
    function filterOf(words: var, quoted: string): var {
        if (syntax.meansNone(words))
            return { blur: 0, saturation: 1 };
        const blurs = words.filter(word => word.lower === "blur(");
        const saturations = words.filter(word => word.lower === "saturate(");
        const known = [...blurs, ...saturations];
        variables.requireValues(known.length > 0 ? known : words);
        if (known.length === 0 || words.some(word => !word.inner))
            throw faultAt(quoted);
        return {
            // The variances of successive blurs add up.
            blur: 2 * blurs.reduce((sigma, call) => Math.hypot(sigma, argumentOf(call, 0, word => math.lengthOf(word))), 0),
            saturation: saturations.reduce((product, call) => product * argumentOf(call, 1, factorOf), 1)
        };
    }

    function argumentOf(call: var, otherwise: real, parse: var): real {
        if (call.inner.length === 0)
            return otherwise;
        const value = call.inner.length === 1 ? parse(call.inner[0]) : NaN;
        // A value that is calculated is clamped instead.
        if (isNaN(value) || (value < 0 && !call.inner[0].inner))
            throw faultAt(call.text);
        return Math.max(value, 0);
    }

    function factorOf(word: var): real {
        const found = math.quantity(word, null);
        return found?.type === math.plain ? found.value : found?.type === math.percentage ? found.value / 100 : NaN;
    }
}
