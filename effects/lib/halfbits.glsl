// Stores a whole number from 0 to 30719 in a half float, as its exponent and mantissa. The sign is left free.
float s3dHalfOf(int code)
{
    return intBitsToFloat((code + (113 << 10)) << 13);
}

int s3dCodeOf(float value)
{
    return max((floatBitsToInt(abs(value)) >> 13) - (113 << 10), 0);
}
