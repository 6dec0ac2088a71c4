#pragma once

#include "atlas/recordtexture.h"
#include "inscene/sceneshadow.h"

#include <list>

namespace Shadows3D {

// The textures with which one kind of shadow is painted: see CrowdMaterial.qml.
struct CrowdInputs
{
    explicit CrowdInputs(const char *type) : material(type) { }

    const char *material; // the QML type
    TextureRegion amounts;
    TextureRegion casters;
    MovedRegion others;
    MovedRegion glass;
    MovedRegion colors;
    bool byDepth = false; // once true it stays true
};

// Paints the shadows of every Crowd of a view, as instances of a few meshes in the user's scene.
//
// Each shadow must keep its place among the models that Qt blends. So the shadows are sorted as Qt would sort them, and
// one joins an earlier run of instances only if it overlaps nothing that is drawn in between.
class CrowdPainter
{
public:
    struct Paint
    {
        SceneShadow *shadow;
        CrowdInputs *inputs;
        QRectF seen; // covers the paint in the view
        PaintOrder order;
        int index; // among the paints of its shadow
        QColor color;
        double strength;
        // The quad, in the coordinates of the amount; and from those to the amount's texture.
        QRectF area;
        QVector4D amountMap;
    };

    CrowdPainter(QQuickItem *parent, ViewState &state);

    // `values` are the record's vectors from the fifth on: see effects/crowd/record.glsl.
    void add(const Paint &paint, std::initializer_list<QVector4D> values);
    // Paints what has been added since the last call. The shadows must have their ranks.
    void finish(const SceneShadowList &list);
    void poll() const;
    [[nodiscard]] bool isPainting() const { return m_isPainting; }

private:
    // A material, and the meshes for its runs. Pens stay, since Qt 6.4 leaks with each new mesh or material.
    struct Pen
    {
        CrowdInputs *inputs;
        int blendMode;
        bool isSecondDraw;
        bool underItems;
        bool hasFill;
        QPointer<QObject> fill;
        std::unique_ptr<Object3D> material;
        std::vector<std::unique_ptr<Object3D>> meshes;
    };
    // The view's own scene, or the one that it imports.
    struct Site
    {
        Overlay overlay;
        float distance = 0;
        std::list<Pen> pens;
    };
    struct Added
    {
        QPointer<SceneShadow> shadow;
        Paint paint;
        int record;
    };
    struct Draw
    {
        Pen *pen;
        float distance; // that Qt sorts by
        float bias; // what the mesh adds to its node's distance
        ScreenBox area;
        int record;
    };
    using Run = std::vector<const Draw *>;

    Site &siteIn(Object3D *root);
    Pen &penFor(Site &site, const Paint &paint, bool isSecondDraw);
    std::vector<Draw> sortedDraws();
    void drawRuns(Site &site, Pen &pen, const std::vector<Run> &runs) const;

    QQuickItem *m_parent;
    ViewState &m_state;
    RecordTexture *m_texture; // a child of the parent
    TextureRegion m_records;
    QList<QVector4D> m_vectors;
    std::vector<Added> m_added;
    std::array<Site, 2> m_sites;
    bool m_isPainting = false;
};

} // namespace Shadows3D
