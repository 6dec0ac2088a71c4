#pragma once

#include <QImage>

#include <functional>
#include <vector>

// A value from 0 to 1 for each pixel, for working out on the CPU what a shadow should be. It is 0 outside.
class Plane
{
public:
    Plane(QSize size, const std::function<double(int, int)> &value);
    // How black each pixel of a picture is.
    static Plane darkness(const QImage &image);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] double at(int x, int y) const;
    [[nodiscard]] double sum() const;
    [[nodiscard]] QPointF centroid() const;

    [[nodiscard]] Plane moved(int x, int y) const;
    // Each pixel is a square, blurred by a true Gaussian.
    [[nodiscard]] Plane blurred(double sigma) const;

    // Where the values along a line first cross `level`, as a distance from `from`; or NaN.
    [[nodiscard]] double crossing(QPointF from, QPointF to, double level = 0.5) const;
    // Interpolated, with pixel centres at halves.
    [[nodiscard]] double sample(QPointF point) const;

private:
    QSize m_size;
    std::vector<double> m_values;
};

// The largest difference, from 0 to 255.
double difference(const Plane &a, const Plane &b);

// The share of a Gaussian that falls within [low, high].
double gaussianShare(double low, double high, double sigma);

// A picture blurred by a true Gaussian. Past its edges the picture is mirrored.
QImage gaussianOf(const QImage &image, double sigma);

// A ShadowView with the id `view`, whose orthographic camera `camera` puts the scene's origin in its middle, one unit
// to a px. The materials `black`, `white` and `red` are unlit.
QString flatView(const QString &content, const QString &environment = {});

// The same as a plain View3D.
QString plainView(const QString &content, const QString &environment = {});

// An unlit rectangle whose middle is at x, y in the scene.
QString slab(double x, double y, double width, double height, const QString &more = QStringLiteral("materials: black"));
