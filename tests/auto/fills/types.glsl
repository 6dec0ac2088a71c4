// Green if every uniform has the value that the test gives it, else red.
struct Pair
{
    float amount;
    float feather;
};

// ToonMaterial has a uniform of this name.
bool threshold(vec4 a, vec4 b)
{
    return distance(a, b) < 0.002;
}

vec4 fill(ShadowPoint p)
{
    Pair pair = Pair(amount, feather);
    bool right = pair.amount == 0.25 && pair.feather == 7.0 && p.amount == 1.0 && count == -3 && on
        && length(vec2(length)) > 2.8 && threshold(color, vec4(0.2, 0.4, 0.6, 0.8)) && spot == vec2(1, 2)
        && extent == vec2(3, 4) && box == vec4(1, 2, 3, 4) && two == vec2(5, 6) && three == vec3(7, 8, 9)
        && turn == vec4(2, 3, 4, 1) && matrix * vec4(0, 0, 0, 1) == vec4(4, 8, 12, 16)
        && threshold(texture(texture, vec2(0.25, 0.75)), vec4(1, 0, 0, 1));
    return right ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);
}
