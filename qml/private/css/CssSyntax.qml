import QtQml

// Tokenises CSS. A fault is thrown as an Error, whose message is for the user.
QtObject {
    function faultAt(part: string, advice: string): var {
        const line = part.replace(/[\s\x00-\x1f]+/g, " ").trim();
        // The quoted text is substituted last, since it may contain a % and a digit.
        return new Error(qsTr("css cannot be read at \"%2\", so nothing is drawn. %1").arg(advice).arg(line.length > 80 ? `${line.slice(0, 80)}…` : line));
    }

    // Returns the index after the bracket that closes the function at `start`.
    function endOf(text: string, start: int): int {
        let end = start;
        for (let depth = 0; text[end] !== ")" || --depth > 0; ++end) {
            if (end === text.length)
                throw faultAt(text.slice(text.slice(0, start).search(/[\w-]*$/)), qsTr("Close its bracket."));
            if (text[end] === "(")
                ++depth;
        }
        return end + 1;
    }

    // Splits text into numbers with their units, names, hex colours, whole functions, and single other characters.
    function words(text: string): var {
        const pattern = /#\w*|[+-]?(?:\d*\.\d+|\d+)(?:e[+-]?\d+)?[a-z%]*|[a-z_-][\w-]*\(?|\S/gi;
        const found = [];
        for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
            if (match[0].length > 1 && match[0].endsWith("("))
                pattern.lastIndex = endOf(text, match.index);
            found.push(text.slice(match.index, pattern.lastIndex));
        }
        return found;
    }

    // Splits text at the commas that are outside any function.
    function items(text: string): var {
        const found = [];
        let start = 0;
        for (let i = 0; i < text.length; ++i) {
            if (text[i] === "(") {
                i = endOf(text, i) - 1;
            } else if (text[i] === ",") {
                found.push(text.slice(start, i));
                start = i + 1;
            }
        }
        return [...found, text.slice(start)];
    }

    // Returns the lower-case name of a function token, or "" for any other token.
    function functionName(word: string): string {
        return word.slice(0, Math.max(word.indexOf("("), 0)).toLowerCase();
    }

    function between(word: string): string {
        return word.slice(word.indexOf("(") + 1, -1);
    }

    // A word's number times the factor that `units` has for its unit, or NaN.
    function quantity(word: string, units: var): real {
        const match = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z%]*)$/.exec(word.toLowerCase());
        const value = match ? Number(match[1]) * units[match[2]] : NaN;
        return isFinite(value) ? value : NaN;
    }

    // Replaces each var() by its value in `variables`, a Map, or else by its fallback.
    function substituted(text: string, variables: var): string {
        for (let round = 0, start = text.search(/\bvar\(/i); start >= 0; start = text.search(/\bvar\(/i)) {
            const call = text.slice(start, endOf(text, start));
            const parts = items(between(call));
            const value = variables.get(parts[0].trim()) ?? (parts.length > 1 ? parts.slice(1).join() : null);
            // The limits stop variables that refer to each other in a cycle.
            if (value === null || ++round > 512 || text.length > 16384)
                throw faultAt(call, qsTr("Paste the variable's value, or give var() a fallback."));
            text = `${text.slice(0, start)} ${value} ${text.slice(start + call.length)}`;
        }
        return text;
    }
}
