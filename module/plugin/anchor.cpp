// Linked into every app that links the module.
#include "plugin/linkedplugin.h"

namespace {

const struct Anchor
{
    Anchor() noexcept { Shadows3D::keepLinked(); }
} anchor;

} // namespace
