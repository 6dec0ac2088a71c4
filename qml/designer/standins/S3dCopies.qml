import QtQuick
import QtQuick3D

// Keeps copies of some nodes, each under copies of its ancestors, in another view's scene.
QtObject {
    id: copies

    // A copy's objectName, by which a compositor knows to pass it over.
    readonly property string mark: "s3dCopy"
    property var kept: new Map()

    readonly property Component node: Node {}
    readonly property Component model: Model {}
    readonly property Component directionalLight: DirectionalLight {}
    readonly property Component pointLight: PointLight {}
    readonly property Component spotLight: SpotLight {}
    readonly property Node plain: Node {}

    // Copies the models and lights among `whole` as what they are, and the nodes in `places` as plain Nodes.
    function follow(scene: Node, whole: var, places: var): void {
        const earlier = kept;
        const now = new Map();
        const wanted = new Set(whole);
        const copy = original => {
            if (!original)
                return scene;
            if (now.has(original))
                return now.get(original).node;
            const type = wanted.has(original) ? typeOf(original) : node;
            let entry = earlier.get(original);
            if (entry?.type === type)
                earlier.delete(original);
            else
                entry = make(type, scene);
            now.set(original, entry);
            entry.node.parent = copy(S3dPreview.homeOf(original));
            S3dPreview.mirror(original, entry.node, entry.names);
            S3dPreview.turn(entry.node, original.rotation);
            if (type === model)
                entry.node.source = meshOf(original);
            return entry.node;
        };
        [...whole, ...places].forEach(copy);
        kept = now;
        earlier.forEach(entry => {
            entry.node.parent = null;
            entry.node.destroy();
        });
    }

    // Keeps a copy of each model as its child, where it has the very same depth.
    function cover(models: var, depthBias: real): void {
        const earlier = kept;
        kept = new Map(models.map(original => [original, earlier.get(original) ?? make(model, original)]));
        earlier.forEach((entry, original) => kept.has(original) || Object.assign(entry.node, { parent: null }).destroy());
        kept.forEach((entry, original) => {
            S3dPreview.mirror(original, entry.node, ["geometry", "instancing", "skin", "skeleton", "inverseBindPoses"]);
            S3dPreview.assign(entry.node, { source: meshOf(original), depthBias: depthBias, castsShadows: false, castsReflections: false });
        });
    }

    // Copies those of `lights` that reach the content of `root`, whose nodes are `content`.
    function followLights(scene: Node, lights: var, content: var, root: Node): void {
        const above = S3dPreview.lineage(root);
        const reaching = lights.filter(light => !content.includes(light) && (!light.scope || above.includes(light.scope) || content.includes(light.scope)));
        follow(scene, reaching, []);
        for (const light of reaching)
            of(light).scope = above.includes(light.scope) ? null : light.scope;
    }

    function of(original: Node): Node {
        return kept.get(original)?.node ?? null;
    }

    // The source of a model that RuntimeLoader has made is a key, which Qt takes as it is from any other kind of URL.
    function meshOf(original: Model): string {
        const source = String(original.source);
        return /^(#|$)/.test(source) ? source : source.startsWith("!") ? "mesh:" + source : Qt.resolvedUrl(source, original);
    }

    function typeOf(original: Node): Component {
        return original instanceof Model ? model : original instanceof SpotLight ? spotLight : original instanceof PointLight ? pointLight : directionalLight;
    }

    function make(type: Component, scene: Node): var {
        const made = type.createObject(scene, { objectName: mark });
        const own = S3dPreview.ownProperties(made, plain, ["source", "bounds", "instanceRoot", "pickable", "bakedLightmap", "scope"]);
        return { type: type, node: made, names: ["position", "scale", "pivot", "opacity", "visible", ...own] };
    }
}
