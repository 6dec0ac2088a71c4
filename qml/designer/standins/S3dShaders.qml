pragma Singleton
import QtQml

// QML cannot expand includes, so joined() names the files that joiner.cpp has expanded at build time.
QtObject {
    function joined(path: string): url {
        return Qt.resolvedUrl("effects/joined/" + path.replace("/", "-"));
    }
}
