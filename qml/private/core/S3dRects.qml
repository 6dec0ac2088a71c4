pragma Singleton
import QtQuick

// Arithmetic on rectangles, which QML lacks. An empty rectangle stays empty.
QtObject {
    function isEmpty(area: rect): bool {
        return !(area.width > 0 && area.height > 0);
    }

    function between(left: real, top: real, right: real, bottom: real): rect {
        return right > left && bottom > top ? Qt.rect(left, top, right - left, bottom - top) : Qt.rect(0, 0, 0, 0);
    }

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

    // The bounds of `area` after a transform, which may have perspective.
    function mapped(matrix: matrix4x4, area: rect): rect {
        if (matrix.m41 !== 0 || matrix.m42 !== 0 || matrix.m44 !== 1) {
            const at = (x, y) => matrix.times(Qt.vector3d(x, y, 0));
            const corners = [at(area.left, area.top), at(area.right, area.top), at(area.left, area.bottom), at(area.right, area.bottom)];
            const [xs, ys] = [Array.from(corners, each => each.x), Array.from(corners, each => each.y)];
            return between(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
        }
        const [a, b, c, d] = [matrix.m11 * area.width, matrix.m12 * area.height, matrix.m21 * area.width, matrix.m22 * area.height];
        return Qt.rect(matrix.m11 * area.x + matrix.m12 * area.y + matrix.m14 + Math.min(a, 0) + Math.min(b, 0),
                       matrix.m21 * area.x + matrix.m22 * area.y + matrix.m24 + Math.min(c, 0) + Math.min(d, 0),
                       Math.abs(a) + Math.abs(b), Math.abs(c) + Math.abs(d));
    }

    // Rounds `area` outwards to multiples of `step`. The size does not depend on the position.
    function aligned(area: rect, step: real): rect {
        return isEmpty(area) ? area : Qt.rect(Math.floor(area.x / step) * step, Math.floor(area.y / step) * step, (Math.ceil(area.width / step) + 1) * step, (Math.ceil(area.height / step) + 1) * step);
    }

    // Rounds `area` outwards to whole texels, and its size up to a multiple of 32, so that textures seldom resize.
    function coarse(area: rect): rect {
        return isEmpty(area) ? Qt.rect(0, 0, 0, 0) : Qt.rect(Math.floor(area.x), Math.floor(area.y), Math.ceil((area.width + 1) / 32) * 32, Math.ceil((area.height + 1) / 32) * 32);
    }
}
