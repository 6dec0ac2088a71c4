#include "compat/incubation.h"

#include "core/objects.h"

#include <QQmlContext>
#include <QQmlIncubator>

namespace Shadows3D {
namespace {

// Qt has no API for this test, so an empty object is made as a Loader makes its item, to see whether it has to wait.
bool isIncubating(const QObject *object)
{
    QQmlContext *context = qmlContext(object);
    if (!context || !context->isValid())
        return false;
    const QQmlIncubationController *controller = context->engine()->incubationController();
    if (!controller || controller->incubatingObjectCount() == 0)
        return false;
    QQmlIncubator probe(QQmlIncubator::AsynchronousIfNested);
    componentOf(context->engine(), "QtObject")->create(probe, context);
    const bool waits = probe.isLoading();
    delete probe.object();
    probe.clear();
    return waits;
}

} // namespace

bool Incubation::isOver(const QObject *object, FrameClock &clock)
{
    m_over = m_over || !isIncubating(object);
    if (!m_over)
        clock.requestNext();
    return m_over;
}

} // namespace Shadows3D
