#include "compat/treechanges.h"

#include <QtGlobal>

#include <utility>

namespace Shadows3D {
namespace {

// A render thread reads it only while the GUI thread waits.
unsigned count = 0;

} // namespace

void TreeChanges::note()
{
    if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 10, 0))
        ++count;
}

bool TreeChanges::take()
{
    return std::exchange(m_seen, count) != count;
}

} // namespace Shadows3D
