#include "inscene/look.h"

#include "core/objects.h"
#include "core/report.h"

namespace Shadows3D {

Look::Look(QObject *owner)
{
    using namespace Qt::StringLiterals;
    const auto values = read<QVariantMap>(owner, "s3dLook");
    if (values.isEmpty())
        return;
    kind = Kind(QStringList{u"screen"_s, u"contact"_s, u"outline"_s}.indexOf(values[u"kind"_s].toString()) + 1);
    color = read<QColor>(owner, "color");
    fill = readObject<QObject>(owner, "fill");
    blendMode = int(Report::limited(owner, u"blendMode"_s, read<int>(owner, "blendMode"), 0, 3, 0));
    inSceneUnits = Report::limited(owner, u"units"_s, values[u"units"_s].toInt(), 0, 1, 0) == 1;
    for (const QVariant &each : values[u"paints"_s].toList()) {
        const QVariantMap paint = each.toMap();
        paints.append({{paint[u"horizontalOffset"_s].toDouble(), paint[u"verticalOffset"_s].toDouble()},
                       paint[u"blur"_s].toDouble(),
                       paint[u"spread"_s].toDouble(),
                       paint.value(u"strength"_s, 1).toDouble(),
                       paint[u"faint"_s].toBool()});
    }
    range = values[u"range"_s].toFloat();
    softness = values[u"softness"_s].toFloat();
    width = values[u"width"_s].toDouble();
    creaseAngle = values[u"creaseAngle"_s].toDouble();
    hiddenColor = values[u"hiddenColor"_s].value<QColor>();
}

} // namespace Shadows3D
