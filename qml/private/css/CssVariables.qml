import QtQml

// Replaces var() by its value.
QtObject {
    property CssSyntax syntax
    // Variables can double a text at each step, so one string may take only this many characters from them.
    readonly property int mostCharacters: 65536
    // Tailwind's rules use these without a fallback, and declare them in another part of its style sheet.
    readonly property var presets: [["--tw-ring-inset", ""], ["--tw-ring-offset-width", "0px"], ["--tw-ring-offset-color", "#fff"],
        ["--tw-shadow-alpha", "100%"], ["--tw-inset-shadow-alpha", "100%"], ["--tw-drop-shadow-alpha", "100%"], ["--tw-text-shadow-alpha", "100%"]]

    // Returns the scope that wordsOf() takes.
    function scopeOf(declarations: var): var {
        const values = new Map(presets);
        for (const each of declarations.filter(one => one.name.startsWith("--")))
            values.set(each.name, /^initial$/i.test(each.value) ? undefined : each.value);
        return { values: values, room: mostCharacters };
    }

    // Returns the words of a value. A var() that has neither a value nor a fallback stays in place.
    function wordsOf(value: string, scope: var): var {
        const words = syntax.words(value);
        return /var\(/i.test(value) ? syntax.words(substituted(words, scope, [])) : words;
    }

    // `path` has an entry for each bracket and variable that the words lie in.
    function substituted(words: var, scope: var, path: var): string {
        if (path.length > 2 * syntax.mostDepth)
            throw syntax.tooDeep(syntax.textOf(words));
        return words.map(word => {
            if (!word.inner || !/var\(/i.test(word.text))
                return word.text;
            if (word.lower !== "var(")
                return `${word.lower}${substituted(word.inner, scope, [...path, ""])})`;
            // Figma's names may hold any character, so all before the comma is the name.
            const comma = word.inner.findIndex(each => each.lower === ",");
            const name = syntax.textOf(comma < 0 ? word.inner : word.inner.slice(0, comma));
            const value = path.includes(name) ? undefined : scope.values.get(name);
            if (value === undefined)
                return comma >= 0 ? substituted(word.inner.slice(comma + 1), scope, [...path, ""]) : word.text;
            scope.room -= value.length + 1;
            if (scope.room < 0)
                throw missing(word);
            return substituted(syntax.words(value), scope, [...path, name]);
        }).join(" ");
    }

    // Throws if a var() is left among the words.
    function requireValues(words: var): void {
        for (const word of words.filter(each => each.inner)) {
            if (word.lower === "var(")
                throw missing(word);
            requireValues(word.inner);
        }
    }

    function missing(word: var): var {
        return syntax.faultAt(word.text, qsTr("Paste the variable's value, or give var() a fallback."));
    }

    // Returns the tokens that no other token refers to. Of those with one name, the last counts.
    function unused(declarations: var): var {
        const tokens = new Map(declarations.filter(each => each.isToken).map(each => [each.name, each]));
        for (const each of Array.from(tokens.values())) {
            for (const call of each.value.match(/var\( ?[^ ,()]+/gi) ?? [])
                tokens.delete(call.slice(4).trim());
        }
        return Array.from(tokens.values());
    }
}
