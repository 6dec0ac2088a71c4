#pragma once

#include "scene.h"

#include <functional>

// Whether the functions below can measure: that takes glibc's malloc, which the sanitizers replace.
bool canMeasureMemory();

// The bytes that malloc has handed out.
double heapInUse();

// By how many bytes the process grows in each of `times` steps, a multiple of `stretches`. The whole run counts, except
// the one stretch that grew most, since any cache may fill once. The measure is what malloc has handed out. In a run of
// a thousand steps it is the resident size if that grows more: it holds JavaScript's heap too, but moves by megabytes.
constexpr int stretches = 6;
double growthOf(Scene &scene, int times, const std::function<void()> &step);
