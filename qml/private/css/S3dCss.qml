// qmllint disable unqualified
pragma Singleton
import QtQuick
import Shadows3D

// Reads CSS strings. It is QML so that it runs in Design Studio's preview too.
//
// A shadow is an object with `x`, `y`, `blur` (twice σ) and `spread` in px; `color`, and the `tone` that it was clipped
// from, which are both null for the current colour; `inset`; and `kind`, which is "box", "text" or "filter". Lists of them
// are topmost first, and are shared, so they must not be changed.
QtObject {
    id: root

    readonly property int mostCharacters: 16384
    readonly property CssSyntax syntax: CssSyntax {}
    readonly property CssTones tones: CssTones {}
    readonly property CssRule rule: CssRule {
        syntax: root.syntax
    }
    readonly property CssVariables variables: CssVariables {
        syntax: root.syntax
    }
    readonly property CssMath math: CssMath {
        syntax: root.syntax
    }
    readonly property CssShadowReader shadowReader: CssShadowReader {
        syntax: root.syntax
        rule: root.rule
        variables: root.variables
        math: root.math
        colors: CssColors {
            syntax: root.syntax
            math: root.math
            tones: root.tones
        }
    }
    readonly property CssBackdropReader backdropReader: CssBackdropReader {
        syntax: root.syntax
        rule: root.rule
        variables: root.variables
        math: root.math
    }
    // A list makes its transition when it first needs one, so that delegates at rest have none.
    readonly property Component transition: CssTransition {
        reader: root.shadowReader
        tones: root.tones
    }
    // A cache of results, since the delegates of a list all ask for the same few.
    readonly property var recent: new Map()

    // Returns `shadows`; the `fault`, which is empty if there is none; and as `usesCurrent` and `usesScheme` whether
    // `current` and `dark` made a difference.
    function shadowsOf(css: string, bareKind: string, current: color, dark: bool): var {
        return attempt(`${bareKind} ${current} ${dark}`, css, { shadows: [] }, () => {
            const context = { current: tones.fromColor(current), dark: dark, usesCurrent: false, usesScheme: false };
            const shadows = shadowReader.read(css, bareKind, context);
            return { shadows: shadows, usesCurrent: context.usesCurrent, usesScheme: context.usesScheme };
        });
    }

    // Returns `blur`, `saturation` and the `fault`.
    function backdropOf(css: string): var {
        return attempt("backdrop", css, { blur: 0, saturation: 1 }, () => backdropReader.read(css));
    }

    // Returns the result of `read`, or else `otherwise`, with a `fault` added.
    function attempt(purpose: string, css: string, otherwise: var, read: var): var {
        if (css.length > mostCharacters)
            return Object.assign(otherwise, { fault: qsTr("css has %1 characters, so nothing is drawn. Keep it to %2.").arg(css.length).arg(mostCharacters) });
        const key = `${purpose}:${css}`;
        if (!recent.has(key)) {
            if (recent.size >= 32)
                recent.clear();
            try {
                recent.set(key, Object.assign(read(), { fault: "" }));
            } catch (error) {
                recent.set(key, Object.assign(otherwise, { fault: error.message }));
            }
        }
        return recent.get(key);
    }

    // Warns at `owner` if a result has a fault, and returns the result.
    function checked(owner: QtObject, result: var): var {
        if (result.fault)
            S3dReport.warnIfNew(owner, "css", result.fault);
        return result;
    }

    // Whether a shadow takes the previous one's result as its input, as each drop-shadow() of a filter does.
    function isChained(shadows: var, index: int): bool {
        return shadows[index]?.kind === "filter" && shadows[index - 1]?.kind === "filter";
    }

    // On Qt 6.10, a stored reference to a colour property can later read as black.
    function copyOf(value: color): color {
        return Qt.rgba(value.r, value.g, value.b, value.a);
    }

    // Leaves out the shadows that only hold a place, as Tailwind's 0 0 #0000 does.
    function drawn(shadows: var): var {
        return shadows.filter(each => each.x || each.y || each.blur || each.spread || each.color?.a !== 0);
    }
}
