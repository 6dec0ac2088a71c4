#pragma once

#include "scene.h"

#include <functional>

// Whether the functions below can measure: that takes glibc's malloc, which the sanitizers replace.
bool canMeasureMemory();

// The bytes that malloc has handed out.
double heapInUse();

// By how many bytes the process grows in each of `times` steps. That is the larger of two figures: what malloc has
// handed out, which is exact, and the resident size, which also holds JavaScript's heap.
double growthOf(Scene &scene, int times, const std::function<void()> &step);
