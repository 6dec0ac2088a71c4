import QtQuick
import QtQuick3D

// Stands in for module/compositor/compositor.h.
Item {
    id: compositor

    property Item view
    property var layerNodes: []
    readonly property real ratio: Screen.devicePixelRatio
    readonly property bool explicit: view?.explicitTextureWidth > 0 && view.explicitTextureHeight > 0
    readonly property size densities: explicit ? Qt.size(width / view.width, height / view.height) : Qt.size(ratio, ratio)
    readonly property int textureLimit: Math.max(width, height) <= 2048 ? 4096 : 8192
    readonly property matrix4x4 toTexels: Qt.matrix4x4(width / 2, 0, 0, width / 2, 0, -height / 2, 0, height / 2, 0, 0, 1, 0, 0, 0, 0, 1).times(projection).times(cameraPose.inverted())
    property matrix4x4 cameraPose
    property var visibleLights: []
    readonly property S3dSceneContent background: S3dSceneContent {}

    readonly property Item windowRoot: Window.contentItem
    property Camera camera
    readonly property matrix4x4 projection: {
        const m = Qt.matrix4x4;
        if (!camera || camera instanceof CustomCamera)
            return camera?.projection ?? m();
        const near = camera.clipNear;
        const far = camera.clipFar;
        if (camera instanceof OrthographicCamera)
            return m(2 * camera.horizontalMagnification * (explicit ? 1 : ratio) / width, 0, 0, 0, 0, 2 * camera.verticalMagnification * (explicit ? 1 : ratio) / height, 0, 0, 0, 0, -2 / (far - near), -(far + near) / (far - near), 0, 0, 0, 1);
        const half = near * Math.tan(camera.fieldOfView * Math.PI / 360);
        const y = camera.fieldOfViewOrientation === PerspectiveCamera.Vertical ? half : half * height / width;
        const [left, right, bottom, top] = camera instanceof FrustumCamera ? [camera.left, camera.right, camera.bottom, camera.top] : [-y * width / height, y * width / height, -y, y];
        return m(2 * near / (right - left), 0, (right + left) / (right - left), 0, 0, 2 * near / (top - bottom), (top + bottom) / (top - bottom), 0, 0, 0, -(far + near) / (far - near), -2 * far * near / (far - near), 0, 0, -1, 0);
    }
    // The layers' handles, bottom first.
    property var members: []
    property var lamps: []
    property bool hasEffects: false
    property string lens
    property int frame: 0
    readonly property S3dCopies lights: S3dCopies {}

    // Before every frame, whether anything has changed or not.
    signal read
    signal updated
    signal sizeChanged
    signal vacated
    signal extensionsDrawn

    function grown(area: rect, margin: real): rect {
        return isEmpty(area) ? Qt.rect(0, 0, 0, 0) : Qt.rect(area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin);
    }

    function moved(area: rect, x: real, y: real): rect {
        return Qt.rect(area.x + x, area.y + y, area.width, area.height);
    }

    function united(a: rect, b: rect): rect {
        if (isEmpty(a) || isEmpty(b))
            return isEmpty(a) ? b : a;
        return between(Math.min(a.left, b.left), Math.min(a.top, b.top), Math.max(a.right, b.right), Math.max(a.bottom, b.bottom));
    }

    function intersected(a: rect, b: rect): rect {
        return between(Math.max(a.left, b.left), Math.max(a.top, b.top), Math.min(a.right, b.right), Math.min(a.bottom, b.bottom));
    }

    function coarse(area: rect): rect {
        const stepped = length => Math.ceil((length + 1) / 32) * 32;
        return isEmpty(area) ? Qt.rect(0, 0, 0, 0) : Qt.rect(Math.floor(area.x), Math.floor(area.y), stepped(area.width), stepped(area.height));
    }

    // A whole number of logical pixels, in steps.
    function fitted(current: rect, needed: rect): rect {
        const kept = intersected(needed, Qt.rect((width - textureLimit) / 2, (height - textureLimit) / 2, textureLimit - 32, textureLimit - 32));
        const stepped = length => Math.round(Math.ceil((length + 1) / ratio / 8) * 8 * ratio);
        return isEmpty(kept) ? kept : Qt.rect(Math.floor(kept.x), Math.floor(kept.y), stepped(kept.width), stepped(kept.height));
    }

    function isEmpty(area: rect): bool {
        return !(area.width > 0 && area.height > 0);
    }

    function between(left: real, top: real, right: real, bottom: real): rect {
        return right > left && bottom > top ? Qt.rect(left, top, right - left, bottom - top) : Qt.rect(0, 0, 0, 0);
    }

    function retire(): void {
        members.forEach(handle => handle.detach());
    }

    function tidyAfter(hiddenView: Item): void {
    }

    function schedule(): void {
        Qt.callLater(refresh);
    }

    function forget(handle: QtObject): void {
        members = members.filter(each => each !== handle);
        for (const member of members)
            member.passes.forEach(pass => S3dPreview.assignList(pass, "receivers", pass.receivers.filter(each => each !== handle)));
        S3dPreview.assignList(compositor, "layerNodes", members.map(each => each.node));
    }

    // Adds a node and what is under it to a group: the background, or a layer. A layer starts a group inside it.
    function gather(node: Node, above: var, group: var): void {
        if (node.s3dLayer?.active && node.s3dLayer !== group.handle) {
            const inner = { handle: node.s3dLayer, entries: [], passes: [], inner: [] };
            group.inner.push(inner);
            gather(node, null, inner);
            return;
        }
        const own = { node: node, opacity: (above?.opacity ?? 1) * S3dPreview.opacityOf([node]), visible: (above?.visible ?? true) && node.visible };
        group.entries.push(own);
        if (node.s3dPass && group.handle) {
            const lineage = S3dPreview.lineage(node);
            group.passes.push({ pass: node.s3dPass, opacity: S3dPreview.opacityOf(lineage.slice(0, lineage.indexOf(group.handle.node))) });
        } else if (node.s3dPass && !S3dPreview.lineage(node).some(each => each.s3dLayer)) {
            S3dReport.warn(node, "layer", qsTranslate("Shadows3D::LayerEffect", "It is not inside a ShadowLayer, so nothing casts it. Move it into the ShadowLayer that holds the content."));
        }
        const children = Array.from(node.children).filter(child => child instanceof Node && child.objectName !== lights.mark);
        for (const member of members.filter(each => each.placed && each.home === node).sort((a, b) => a.place - b.place))
            children.splice(member.place, 0, member.node);
        children.forEach(child => gather(child, own, group));
    }

    // The layers inside a group, each followed by its own.
    function flattened(group: var, sorted: bool): var {
        const key = handle => Math.round(handle.depth * 64);
        const inner = group.inner.slice();
        if (sorted)
            inner.sort((a, b) => a.handle.order - b.handle.order || key(b.handle) - key(a.handle) || group.inner.indexOf(a) - group.inner.indexOf(b));
        return [].concat(...inner.map(each => [each, ...flattened(each, sorted)]));
    }

    function refresh(): void {
        if (!view || !Window.window || S3dPreview.editing)
            return;
        const all = { handle: null, entries: [], inner: [] };
        gather(view.scene, null, all);
        if (view.importScene && !all.entries.some(entry => entry.node === view.importScene))
            gather(view.importScene, null, all);
        const groups = view.renderMode === View3D.Offscreen ? flattened(all, false) : [];
        members.filter(handle => !groups.some(group => group.handle === handle)).forEach(handle => handle.detach());

        hasEffects = (view.environment?.effects.length ?? 0) > 0;
        camera = view.camera ?? all.entries.find(entry => entry.node instanceof Camera && entry.opacity > 0)?.node ?? null;
        if (camera)
            followCamera();
        let changed = background.take(all.entries, frame) || lens !== String(toTexels);
        lens = String(toTexels);
        lamps = [].concat(...[all, ...groups].map(group => group.entries.map(entry => entry.node))).filter(node => node instanceof Light);
        S3dPreview.assignList(compositor, "visibleLights", lamps.filter(lamp => S3dPreview.lineage(lamp).every(node => node.visible)));
        lights.followLights(view.scene, lamps, background.nodes, view.scene);

        for (const { handle, entries } of groups) {
            handle.attach(compositor);
            if (!members.includes(handle))
                members.push(handle);
            changed = handle.sceneContent.take(entries, frame) || changed;
            handle.measure();
            handle.lights.followLights(handle.view.scene, lamps, handle.sceneContent.nodes, handle.node);
        }
        stack(groups.length > 0 ? flattened(all, true) : []);
        read();
        if (changed) {
            members.forEach(handle => handle.passes.forEach(pass => pass.outdated()));
            updated();
        }
        if (background.waiting || members.some(handle => handle.sceneContent.waiting))
            Qt.callLater(view.update);
    }

    function followCamera(): void {
        const frame = camera.sceneTransform;
        const [a, b, c] = [0, 1, 2].map(index => frame.column(index).toVector3d().normalized());
        const pose = Qt.matrix4x4(a.x, b.x, c.x, frame.m14, a.y, b.y, c.y, frame.m24, a.z, b.z, c.z, frame.m34, 0, 0, 0, 1);
        if (!pose.fuzzyEquals(cameraPose))
            cameraPose = pose;
    }

    function stack(groups: var): void {
        members = groups.map(group => group.handle);
        S3dPreview.assignList(compositor, "layerNodes", members.map(handle => handle.node));
        const only = members.length === 1 && S3dPreview.compositors.length === 1 ? members[0] : null;
        groups.forEach(({ handle, passes }, index) => {
            const maskOutputs = S3dPreview.maskOutputs.filter(pass => (pass.source ?? (pass.owner instanceof Material ? only : null)) === handle);
            handle.picture.z = index;
            handle.run([...passes, ...maskOutputs.map(pass => ({ pass: pass, opacity: 1 }))], members.slice(0, index).filter(each => each.shown && each.contentVisible));
        });
    }

    width: explicit ? view.explicitTextureWidth : Math.round(Math.max(1, Math.floor(view?.width ?? 1)) * ratio)
    height: explicit ? view.explicitTextureHeight : Math.round(Math.max(1, Math.floor(view?.height ?? 1)) * ratio)

    onWidthChanged: sizeChanged()
    onHeightChanged: sizeChanged()
    Window.onWindowChanged: schedule()
    Component.onCompleted: {
        Array.from(resources).filter(each => each instanceof S3dViewFinder).forEach(finder => finder.compositor = compositor);
        // Design Studio would widen its picture of the view to take in the hidden items, and then misplace it.
        if (S3dPreview.picturing && view)
            view.clip = true;
        S3dPreview.compositors = [...S3dPreview.compositors, compositor];
        schedule();
    }
    Component.onDestruction: S3dPreview.compositors = S3dPreview.compositors.filter(each => each !== compositor)

    Connections {
        function onAfterAnimating(): void {
            ++compositor.frame;
            compositor.refresh();
        }

        target: compositor.Window.window
    }
}
