#include "reference.h"

#include <QLineF>

#include <cmath>
#include <numeric>

Plane::Plane(QSize size, const std::function<double(int, int)> &value) : m_size(size)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            m_values.push_back(value(x, y));
    }
}

Plane Plane::darkness(const QImage &image)
{
    return {image.size(), [&](int x, int y) { return 1 - qGreen(image.pixel(x, y)) / 255.0; }};
}

double Plane::at(int x, int y) const
{
    return QRect({}, m_size).contains(x, y) ? m_values[size_t(y) * m_size.width() + x] : 0;
}

double Plane::sum() const
{
    return std::accumulate(m_values.begin(), m_values.end(), 0.0);
}

QPointF Plane::centroid() const
{
    QPointF moment;
    for (int y = 0; y < m_size.height(); ++y) {
        for (int x = 0; x < m_size.width(); ++x)
            moment += at(x, y) * QPointF(x + 0.5, y + 0.5);
    }
    return moment / sum();
}

Plane Plane::moved(int x, int y) const
{
    return {m_size, [&](int i, int j) { return at(i - x, j - y); }};
}

Plane Plane::blurred(double sigma) const
{
    const int radius = int(std::ceil(4 * sigma));
    std::vector<double> weights;
    for (int i = -radius; i <= radius; ++i)
        weights.push_back(gaussianShare(i - 0.5, i + 0.5, sigma));
    const auto along = [&](const Plane &source, int dx, int dy) {
        return Plane(m_size, [&](int x, int y) {
            double total = 0;
            for (int i = -radius; i <= radius; ++i)
                total += weights[i + radius] * source.at(x + i * dx, y + i * dy);
            return total;
        });
    };
    return along(along(*this, 1, 0), 0, 1);
}

double Plane::sample(QPointF point) const
{
    const int x = int(std::floor(point.x() - 0.5));
    const int y = int(std::floor(point.y() - 0.5));
    const double u = point.x() - 0.5 - x;
    const double v = point.y() - 0.5 - y;
    return (1 - v) * ((1 - u) * at(x, y) + u * at(x + 1, y)) + v * ((1 - u) * at(x, y + 1) + u * at(x + 1, y + 1));
}

double Plane::crossing(QPointF from, QPointF to, double level) const
{
    const QLineF line(from, to);
    const bool above = sample(from) > level;
    const int steps = int(line.length() * 50);
    for (int i = 0; i <= steps; ++i) {
        if ((sample(line.pointAt(double(i) / steps)) > level) != above)
            return line.length() * i / steps;
    }
    return std::nan("");
}

double difference(const Plane &a, const Plane &b)
{
    double worst = a.size() == b.size() ? 0 : 1;
    for (int y = 0; y < a.size().height(); ++y) {
        for (int x = 0; x < a.size().width(); ++x)
            worst = std::max(worst, std::abs(a.at(x, y) - b.at(x, y)));
    }
    return worst * 255;
}

double gaussianShare(double low, double high, double sigma)
{
    return (std::erf(high / sigma / std::sqrt(2.0)) - std::erf(low / sigma / std::sqrt(2.0))) / 2;
}

QImage gaussianOf(const QImage &image, double sigma)
{
    const int reach = int(std::ceil(4 * sigma));
    std::vector<float> weights;
    for (int i = -reach; i <= reach; ++i)
        weights.push_back(sigma > 0 ? float(gaussianShare(i - 0.5, i + 0.5, sigma)) : 1);
    // Each turn blurs along the rows, and makes columns of them.
    QImage result = image.convertToFormat(QImage::Format_RGBA32FPx4);
    for (int turn = 0; turn < 2; ++turn) {
        QImage next(result.size().transposed(), result.format());
        const int width = result.width();
        std::vector<QVector4D> row(width + 2 * reach);
        for (int y = 0; y < result.height(); ++y) {
            for (int x = 0; x < int(row.size()); ++x) {
                const int wrapped = (x - reach + 64 * width) % (2 * width);
                row[x] = reinterpret_cast<const QVector4D *>(
                    result.constScanLine(y))[std::min(wrapped, 2 * width - 1 - wrapped)];
            }
            for (int x = 0; x < width; ++x) {
                QVector4D sum;
                for (size_t i = 0; i < weights.size(); ++i)
                    sum += weights[i] * row[x + i];
                reinterpret_cast<QVector4D *>(next.scanLine(x))[y] = sum;
            }
        }
        result = next;
    }
    return result.convertToFormat(QImage::Format_RGB32);
}

QString flatView(const QString &content, const QString &environment)
{
    // The content comes first, so that it keeps its line numbers.
    return QStringLiteral(R"(ShadowView { id: view; %1
        environment: SceneEnvironment { id: env; %2 }
        OrthographicCamera { id: camera; z: 500 }
        PrincipledMaterial { id: black; lighting: PrincipledMaterial.NoLighting; baseColor: "black" }
        PrincipledMaterial { id: white; lighting: PrincipledMaterial.NoLighting; baseColor: "white" }
        PrincipledMaterial { id: red; lighting: PrincipledMaterial.NoLighting; baseColor: "red" }
    })")
        .arg(content, environment);
}

QString plainView(const QString &content, const QString &environment)
{
    return flatView(content, environment).replace(0, int(qstrlen("ShadowView")), QStringLiteral("View3D"));
}

QString slab(double x, double y, double width, double height, const QString &more)
{
    return QStringLiteral(R"( Model { source: "#Rectangle"; x: %1; y: %2; scale: Qt.vector3d(%3, %4, 1); %5 } )")
        .arg(x)
        .arg(y)
        .arg(width / 100)
        .arg(height / 100)
        .arg(more);
}
