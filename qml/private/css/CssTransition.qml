import QtQuick

// Moves from one list of shadows to another, by the rules of CSS Transitions.
QtObject {
    id: root

    property CssShadowReader reader
    property CssTones tones
    property real duration
    property int easing
    property color currentColor
    property string bareKind

    property var from: []
    property var to: []
    // A change back to these shadows reverses the transition, and takes only as long as the way so far has taken.
    property var origin: []
    // The share of the duration that this transition takes.
    property real shortening: 1
    // The easing's output.
    property real progress: 0
    property bool running: false
    readonly property NumberAnimation clock: NumberAnimation {
        target: root
        property: "progress"
        from: 0
        to: 1
        onFinished: root.finish()
    }

    signal moved

    // Returns the shadows at this moment, or null at rest.
    function now(): var {
        return !running ? null : progress === 0 ? from : between(from, to, progress);
    }

    // Sets out for `goal`. `before` is where the list stands if it is at rest.
    function head(before: var, goal: var): void {
        const end = complete(goal);
        if (running && same(end, to))
            return;
        const start = now() ?? complete(before);
        const reverses = running && same(end, origin);
        shortening = reverses ? Math.min(Math.abs(progress * shortening + 1 - shortening), 1) : 1;
        origin = reverses ? to : start;
        running = false;
        clock.stop();
        from = start;
        to = end;
        progress = 0;
        if (!same(between(start, end, 0), between(start, end, 1)))
            begin();
    }

    // Changes the end without a new start.
    function amend(goal: var): void {
        if (running)
            to = complete(goal);
    }

    // A duration or an easing that changes together with `css` counts, whichever binding runs first.
    function retime(): void {
        if (running && progress === 0) {
            clock.stop();
            begin();
            moved();
        }
    }

    function begin(): void {
        clock.duration = Math.round(duration * shortening);
        // Setting the curve also sets the type, so the type comes second.
        clock.easing.bezierCurve = [0.25, 0.1, 0.25, 1, 1, 1];
        clock.easing.type = easing;
        running = clock.duration > 0;
        if (running)
            clock.start();
    }

    function finish(): void {
        running = false;
        moved();
    }

    // Gives a tone and a kind to the shadows that are set by single properties.
    function complete(shadows: var): var {
        return shadows.map(each => each.tone !== undefined ? each : Object.assign({ kind: bareKind, tone: tones.fromColor(each.color) }, each));
    }

    function same(first: var, second: var): bool {
        const printed = shadows => shadows.map(each => `${each.kind} ${each.inset} ${each.color} ${Array.from([each.x, each.y, each.blur, each.spread], value => Math.round(value * 1e4))}`).join();
        return printed(first) === printed(second);
    }

    // Each kind is a property of its own in CSS, so its shadows are paired among themselves.
    function between(first: var, second: var, share: real): var {
        const kinds = new Set([...second, ...first].map(each => each.kind));
        return [].concat(...Array.from(kinds, kind => {
            const starts = first.filter(each => each.kind === kind);
            const ends = second.filter(each => each.kind === kind);
            // An inset shadow cannot turn into an outer one, so such a list changes at once.
            if (starts.some((each, i) => i < ends.length && each.inset !== ends[i].inset))
                return ends;
            return (starts.length > ends.length ? starts : ends).map((each, i) => shadowBetween(starts[i] ?? reader.blank(kind, each.inset), ends[i] ?? reader.blank(kind, each.inset), share));
        }));
    }

    function shadowBetween(first: var, second: var, share: real): var {
        const along = (start, end) => start + (end - start) * share;
        const tone = first.tone || second.tone ? toneBetween(first.tone ?? tones.fromColor(currentColor), second.tone ?? tones.fromColor(currentColor), share) : null;
        return {
            x: along(first.x, second.x),
            y: along(first.y, second.y),
            // An easing may overshoot.
            blur: Math.max(along(first.blur, second.blur), 0),
            spread: along(first.spread, second.spread),
            color: tone ? tones.toColor(tone) : null,
            tone: tone,
            inset: first.inset,
            kind: first.kind
        };
    }

    // Two legacy colours mix in sRGB, and any others in Oklab. As in Chromium, `none` counts as 0.
    function toneBetween(first: var, second: var, share: real): var {
        const legacy = first.legacy && second.legacy;
        return Object.assign(tones.mixed(tones.filled(first), tones.filled(second), share, legacy ? "srgb" : "oklab", "shorter"), { legacy: legacy });
    }

    onDurationChanged: retime()
    onEasingChanged: retime()
    onProgressChanged: if (running) moved()
}
