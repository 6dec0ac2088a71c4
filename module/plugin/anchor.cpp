// Linked into every app that links the module.
#include "linkedplugin.h"

namespace {

const struct Anchor
{
    Anchor() noexcept { Shadows3D::keepLinked(); }
} anchor;

} // namespace
