#include "inscene/look.h"

#include "core/objects.h"
#include "core/report.h"

namespace Shadows3D {

Look::Look(QObject *owner) : values(read<QVariantMap>(owner, "s3dLook"))
{
    using namespace Qt::StringLiterals;
    if (values.isEmpty())
        return;
    kind =
        Kind(QStringList{u"screen"_s, u"contact"_s, u"outline"_s, u"cast"_s}.indexOf(values.value(u"kind"_s).toString())
             + 1);
    color = read<QColor>(owner, "color");
    fill = readObject<QObject>(owner, "fill");
    blendMode = int(Report::limited(owner, u"blendMode"_s, read<int>(owner, "blendMode"), 0, 3, 0));
    inSceneUnits = Report::limited(owner, u"units"_s, values.value(u"units"_s).toInt(), 0, 1, 0) == 1;
    for (const QVariant &each : values.value(u"paints"_s).toList()) {
        const QVariantMap paint = each.toMap();
        paints.append({{paint[u"horizontalOffset"_s].toDouble(), paint[u"verticalOffset"_s].toDouble()},
                       paint[u"blur"_s].toDouble(),
                       paint[u"spread"_s].toDouble(),
                       paint.value(u"color"_s, color).value<QColor>(),
                       paint.value(u"strength"_s, 1).toDouble(),
                       paint[u"faint"_s].toBool()});
    }
    onlyOutside = values.value(u"onlyOutside"_s).toBool();
    range = values.value(u"range"_s).toFloat();
    softness = values.value(u"softness"_s).toFloat();
    width = values.value(u"width"_s).toDouble();
    creaseAngle = values.value(u"creaseAngle"_s).toDouble();
    silhouetteOnly = values.value(u"silhouetteOnly"_s).toBool();
    tint = values.value(u"tint"_s).toFloat();
    hiddenColor = values.value(u"hiddenColor"_s).value<QColor>();
}

} // namespace Shadows3D
