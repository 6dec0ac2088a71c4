#pragma once

#include "scene.h"

#include <functional>

// Whether the functions below can measure: that takes glibc's malloc, which the sanitizers replace.
bool canMeasureMemory();

// The bytes that malloc has handed out.
double heapInUse();

// By how many bytes the process grows in each of `times` steps, a multiple of `stretches`. A leak shows in full in two
// figures for the whole run, and the smaller is returned. One leaves out the stretch that grew most, since any cache
// may fill once. The other compares the lowest levels near the start and near the end, since textures change size.
//
// The measure is what malloc has handed out. In a thousand steps of `./run leaks` it is the resident size if that
// grows more: that holds JavaScript's heap too, but moves by megabytes.
constexpr int stretches = 6;
double growthOf(Scene &scene, int times, const std::function<void()> &step);
