import QtQuick
import QtQuick3D

// Keeps proxies of some nodes up to date.
QtObject {
    // Maps each original to an entry: the proxy `node`, its `type`, and the `names` of the properties to copy.
    property var kept: new Map()
    // Whether the copy of a node that casts when hidden is always visible.
    property bool showsHidden: false
    // Maps an original to the opacity that its proxy has in place of the original's.
    property var opacities: new Map()
    readonly property Component node: Node {}
    readonly property Component model: Model {}
    readonly property Component directionalLight: DirectionalLight {}
    readonly property Component pointLight: PointLight {}
    readonly property Component spotLight: SpotLight {}
    readonly property Node plain: Node {}

    // Copies the models and lights in `originals` into `scene`. Their ancestors and the `places` become plain Nodes.
    function follow(scene: Node, originals: var, places: var): void {
        const entries = new Map();
        const wanted = new Set(originals);
        const proxyOf = original => {
            if (original && !entries.has(original)) {
                const entry = entryFor(original, wanted.has(original) ? typeOf(original) : node, scene);
                entries.set(original, entry);
                entry.node.parent = proxyOf(S3dPreview.homeOf(original));
                S3dPreview.mirror(original, entry.node, entry.names);
                entry.node.opacity = opacities.get(original) ?? original.opacity;
                entry.node.visible = original.visible || (showsHidden && S3dPreview.castsWhenHidden(original));
                S3dPreview.setRotation(entry.node, original.rotation);
                if (entry.type === model)
                    entry.node.source = meshOf(original);
            }
            return entries.get(original)?.node ?? scene;
        };
        [...originals, ...places].forEach(proxyOf);
        keepOnly(entries);
    }

    // Keeps a proxy of each model as the model's child, where it has exactly the same depth.
    function cover(models: var, depthBias: real): void {
        keepOnly(new Map(models.map(original => [original, entryFor(original, model, original)])));
        kept.forEach((entry, original) => {
            S3dPreview.mirror(original, entry.node, ["geometry", "instancing", "skin", "skeleton", "inverseBindPoses"]);
            S3dPreview.assign(entry.node, { source: meshOf(original), depthBias, castsShadows: false,
                                            castsReflections: false });
        });
    }

    // Copies the `lights` that shine from outside on `content`, which lists the nodes of `root`.
    function followLights(scene: Node, lights: var, content: var, root: Node): void {
        const above = S3dPreview.lineage(root);
        const reaches = light => !light.scope || above.includes(light.scope) || content.includes(light.scope);
        const reaching = lights.filter(light => !content.includes(light) && reaches(light));
        follow(scene, reaching, []);
        reaching.forEach(light => of(light).scope = above.includes(light.scope) ? null : light.scope);
    }

    function of(original: Node): Node {
        return kept.get(original)?.node ?? null;
    }

    // The source of a RuntimeLoader's model is a key, not a path. A made-up URL scheme stops Qt resolving the key.
    function meshOf(original: Model): string {
        const mesh = String(original.source);
        return /^(#|$)/.test(mesh) ? mesh : mesh.startsWith("!") ? "mesh:" + mesh : Qt.resolvedUrl(mesh, original);
    }

    function typeOf(original: Node): Component {
        return original instanceof Model ? model : original instanceof SpotLight ? spotLight
             : original instanceof PointLight ? pointLight : directionalLight;
    }

    // The kept entry of `original` if its type is right, or else a new one.
    function entryFor(original: Node, type: Component, parent: Node): var {
        if (kept.get(original)?.type === type)
            return kept.get(original);
        const proxy = type.createObject(parent, { objectName: S3dPreview.mark });
        const skipped = ["source", "bounds", "instanceRoot", "pickable", "bakedLightmap", "scope"];
        const own = S3dPreview.ownProperties(proxy, plain, skipped);
        return { type, node: proxy, names: ["position", "scale", "pivot", ...own] };
    }

    function keepOnly(entries: var): void {
        kept.forEach((entry, original) => {
            if (entries.get(original) !== entry)
                Object.assign(entry.node, { parent: null }).destroy();
        });
        kept = entries;
    }
}
