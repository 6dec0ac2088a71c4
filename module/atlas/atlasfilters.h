#pragma once

#include "atlas/atlaspass.h"

namespace Shadows3D {

// A cell of an atlas on its way through some filters, with its lengths in the cell's own coordinates.
struct Softening
{
    int cell = 0; // each filter replaces it by the cell of the result
    double sigma = 0;
    double growth = 0; // negative shrinks
    // As in Blur.qml.
    double leastSigma = 2.5;
    double cutoff = 3;

    // The most texels of the source by which the filters widen the cell on each side.
    [[nodiscard]] double margin() const;
};

// Spread.qml and then Blur.qml, for the cells of an atlas whose texels are 1 wide. A pass is left out if no cell needs
// it, and otherwise copies the cells that do not.
class AtlasSoftener
{
public:
    explicit AtlasSoftener(QQuickItem *parent) : m_parent(parent) { }

    // Returns the atlas of the results, which is `source` if there is nothing to do.
    const Atlas &run(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid);

private:
    const Atlas &spread(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid);
    const Atlas &shrink(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid);
    const Atlas &blur(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid);
    AtlasPass &begin(const QString &shader, int index, const Atlas &source);

    QQuickItem *m_parent;
    QHash<std::pair<QString, int>, AtlasPass *> m_passes; // children of the parent
};

} // namespace Shadows3D
