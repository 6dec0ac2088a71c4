// Another View3D may import the scene and see it from elsewhere, where the shadow's pictures do not fit.
bool s3dIsOwnView()
{
    return distance(CAMERA_POSITION, s3dEye) <= 1e-4 * length(s3dEye) + 1e-6;
}
