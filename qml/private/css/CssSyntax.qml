import QtQml

// Tokenises a CSS value. A fault is thrown as an Error, whose message is for the user.
//
// A word is a number with its unit, a name, a hex colour, a whole function or bracket, or one other character. It is an
// object with `text` as it was written, and `lower`, which is that text in lower case. For a function, `lower` is the
// name with its opening bracket, and `inner` holds the words between the brackets.
QtObject {
    readonly property int mostDepth: 32

    function faultAt(part: string, advice: string): var {
        const line = part.replace(/[\s\x00-\x1f]+/g, " ").trim();
        // The quoted text is substituted last, since it may contain a % and a digit.
        return new Error(qsTr("css cannot be read at \"%2\", so nothing is drawn. %1").arg(advice).arg(line.length > 80 ? `${line.slice(0, 80)}…` : line));
    }

    function tooDeep(part: string): var {
        return faultAt(part, qsTr("Nest brackets and variables at most %1 deep.").arg(mostDepth));
    }

    function words(text: string): var {
        const pattern = /#\w*|[+-]?(?:\d*\.\d+|\d+)(?:e[+-]?\d+)?[a-z%]*|[a-z_-][\w-]*\(?|\S/gi;
        const open = [{ inner: [] }];
        for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
            const token = match[0];
            if (token === ")" && open.length > 1) {
                const closed = open.pop();
                closed.text = text.slice(closed.start, pattern.lastIndex);
                continue;
            }
            const word = { text: token, lower: token.toLowerCase(), start: match.index, inner: token.endsWith("(") ? [] : null };
            open[open.length - 1].inner.push(word);
            if (word.inner && open.push(word) > mostDepth + 1)
                throw tooDeep(text.slice(open[1].start));
        }
        if (open.length > 1)
            throw faultAt(text.slice(open[1].start), qsTr("Close its bracket."));
        return open[0].inner;
    }

    // Splits words into lists at the commas.
    function items(list: var): var {
        const found = [[]];
        for (const word of list) {
            if (word.lower === ",")
                found.push([]);
            else
                found[found.length - 1].push(word);
        }
        return found;
    }

    function meansNone(list: var): bool {
        return list.length === 1 && /^(none|initial|unset|revert)$/.test(list[0].lower);
    }

    function textOf(list: var): string {
        return list.map((word, i) => (i > 0 && word.start > list[i - 1].start + list[i - 1].text.length ? " " : "") + word.text).join("");
    }
}
