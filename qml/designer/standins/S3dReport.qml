pragma Singleton
import QtQml

// QML does not know where an object is declared, so a warning names its type.
QtObject {
    readonly property var given: new WeakMap()

    function warn(object: QtObject, topic: string, message: string): void {
        const topics = given.get(object) ?? [];
        if (!object || topics.includes(topic))
            return;
        given.set(object, [...topics, topic]);
        console.warn(`${String(object).split(/[_(]/)[0]}: ${message}`);
    }

    function warnIfNew(object: QtObject, topic: string, message: string): void {
        warn(object, topic + message, message);
    }

    function limited(object: QtObject, name: string, value: real, minimum: real, maximum: real, fallback: real): real {
        if (isNaN(value)) {
            warn(object, name, qsTranslate("Shadows3D::Report",
                "%1 is not a number, so it is drawn as %2. Check its binding.").arg(name).arg(fallback));
            return fallback;
        }
        const drawn = Math.max(minimum, Math.min(value, maximum));
        if (drawn !== value)
            warn(object, name, qsTranslate("Shadows3D::Report",
                "%1 is %2, so it is drawn as %3. Keep it between %4 and %5.")
                .arg(name).arg(value).arg(drawn).arg(minimum).arg(maximum));
        return drawn;
    }
}
