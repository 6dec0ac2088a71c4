import Shadows3D

// A fill written in GLSL. The properties declared on it are the shader's uniforms, under the same names.
ShadowFill {
    // A file that defines `vec4 fill(ShadowPoint p)`, which returns straight sRGB and alpha.
    property url shader
}
