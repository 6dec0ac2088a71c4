import QtQml

// Undoes what happens to CSS on its way through documents, chats and other languages.
QtObject {
    function cleaned(pasted: string): string {
        // In order: full-width ASCII, invisible characters and Markdown's fences, dashes, quotes, and spaces of any kind.
        const text = pasted.replace(/[\uff01-\uff5e]/g, wide => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
            .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]|```\w*/g, "")
            .replace(/[\u2010-\u2013\u2212]/g, "-")
            .replace(/\u2014/g, "--")
            .replace(/[`\u2018-\u201b]/g, "'")
            .replace(/[\u201c-\u201f]/g, "\"")
            .replace(/\s+/g, gap => gap.includes("\n") ? "\n" : " ")
            .trim();
        const quoted = /^(?:style ?= ?)?(?:"([^"]*)"|'([^']*)')[\s,;]*$/.exec(text);
        // Tailwind's classes, such as shadow-[0_2px_red], have an underscore for each space.
        return (quoted ? quoted[1] ?? quoted[2] : text).replace(/^([a-z-]{0,16}shadow)-\[(.*)\]$/, (all, name, value) => `--${name}: ${value.replace(/_/g, " ")}`);
    }

    function isDesignToken(text: string): bool {
        return /^[{["]/.test(text) && /"(\$?value|\$?type|offsetX|offset|blur)"\s?:/.test(text);
    }

    // Returns CSS's name for a property, which JavaScript writes as boxShadow.
    function propertyName(name: string): string {
        // Qt 6.4's qmllint can crash if these two calls are in the other order.
        return name.replace(/(box|text|backdrop)(shadow|filter)$/i, "$1-$2").toLowerCase();
    }

    // Returns a value without its trailing comma, and without JavaScript's quotes, arrays and concatenation.
    function plainValue(value: string): string {
        const bare = isQuoted(value) ? value.replace(/["'] ?\+ ?["']/g, "").replace(/["'[\]]/g, " ").replace(/ +/g, " ") : value;
        return bare.replace(/( ?,){1,2} ?$/, "").trim();
    }

    function isQuoted(value: string): bool {
        return /^\[? ?["']/.test(value);
    }
}
