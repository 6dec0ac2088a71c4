import QtQml

// Finds the declarations in a pasted rule, a run of declarations or a bare value.
//
// A declaration is an object with `name`, which is empty for a bare value; `value`; `important`; and `isToken`, which
// tells a variable or an entry of a theme from a property.
QtObject {
    property CssSyntax syntax
    readonly property CssPaste paste: CssPaste {}

    function several(): var {
        return new Error(qsTr("css has several rules or tokens, so nothing is drawn. Paste only one."));
    }

    // Returns `declarations`, and whether they stood in braces as `braced`. Of nested rules it takes the outermost one
    // that has a property whose name matches the regular expression `wanted`.
    function read(css: string, wanted: var): var {
        const text = paste.cleaned(css);
        if (paste.isDesignToken(text))
            throw new Error(qsTr("css is a design token in JSON, so nothing is drawn. Export the token as CSS."));
        const top = blocksOf(text);
        const declarations = [];
        for (let block = top; ; block = block.blocks[0]) {
            const own = block.statements.map(declarationOf).filter(each => each.name || each.value);
            own.forEach(each => declarations.push(each));
            if (block.blocks.length === 0 || own.some(each => wanted.test(each.name)))
                return { declarations: declarations, braced: block !== top };
            if (block.blocks.length > 1)
                throw several();
        }
    }

    // Returns a tree of blocks, each with its `statements` and inner `blocks`. Comments, selectors and what a url() holds
    // are left out. Round brackets are not matched, so a declaration that is cut short spoils no other.
    function blocksOf(text: string): var {
        const pattern = /\/\*[\s\S]*?(?:\*\/|$)|(?:^|\s)\/\/(?!\*).*|url\(\s?(?:"[^"]*"|'[^']*')?[^)]*\)?|"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'|\\[\s\S]|[{};,\n]/gi;
        const open = [{ statements: [], blocks: [] }];
        let parts = [];
        let end = 0;
        const takeStatement = () => parts.splice(0).join("").replace(/\s+/g, " ").trim();
        for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
            const token = match[0];
            const block = open[open.length - 1];
            parts.push(text.slice(end, match.index));
            end = pattern.lastIndex;
            if (token === "{") {
                const inner = { statements: [], blocks: [] };
                // Braces in a variable's value are no rule.
                if (!takeStatement().startsWith("--"))
                    block.blocks.push(inner);
                open.push(inner);
            } else if (token === ";" || token === "}" || startsDeclaration(text[match.index - 1] + token + text.slice(end, end + 80))) {
                block.statements.push(takeStatement());
                if (token === "}" && open.length > 1)
                    open.pop();
            } else {
                parts.push(/^\s?\//.test(token) ? " " : /^url/i.test(token) ? "url()" : token);
            }
        }
        parts.push(text.slice(end));
        open[open.length - 1].statements.push(takeStatement());
        return open[0];
    }

    // Whether the second character of `ahead` ends a declaration without a semicolon: as a comma does in a JavaScript
    // object, and a new line in Sass.
    function startsDeclaration(ahead: string): bool {
        return /^(.\n[\w-]+: |["'],\s?["']?[\w&:-]+["']?:|.,\s?["']?[\w&:-]+["']?: ?["'[{\d])/.test(ahead);
    }

    function declarationOf(statement: string): var {
        const head = /^["']?(--[^ :"']+|[$@]?[\w-]+)["']? ?: ?/.exec(statement);
        const name = head ? head[1] : "";
        const value = statement.slice(head ? head[0].length : 0);
        const plain = paste.plainValue(value);
        const isVariable = /^(--|[$@])/.test(name);
        return {
            name: isVariable ? name : paste.propertyName(name),
            value: plain.replace(/ ?! ?(important|default)$/i, ""),
            important: /! ?important$/i.test(plain),
            isToken: isVariable || (name !== "" && paste.isQuoted(value) && /\d/.test(plain))
        };
    }

    // Returns the declarations whose name matches `wanted`, and the bare values, in their order.
    function select(declarations: var, wanted: var): var {
        const hasNamed = declarations.some(each => wanted.test(each.name));
        // Beside a named declaration, a heading or an at-rule is not taken for a value.
        const isValue = value => !value.startsWith("@") && (!hasNamed || /(^|[ (])[+-]?\.?\d|var\(/i.test(value));
        // A prefixed property is a copy for old browsers, so it counts only where the plain one is missing.
        return declarations.map(each => hasNamed ? each : Object.assign({}, each, { name: each.name.replace(/^-(webkit|moz)-/, "") }))
            .filter(each => each.name ? wanted.test(each.name) : isValue(each.value));
    }

    // Returns what `parse` makes of the declaration that wins in CSS: the last one that can be read, unless an earlier one
    // is important.
    function winner(declarations: var, parse: var): var {
        let fault = null;
        for (const each of [...declarations.filter(one => !one.important), ...declarations.filter(one => one.important)].reverse()) {
            try {
                return parse(each);
            } catch (error) {
                fault = fault ?? error;
            }
        }
        throw fault;
    }
}
