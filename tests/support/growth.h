#pragma once

#include "scene.h"

#include <functional>

// Whether the functions below can measure: that takes glibc's malloc, which the sanitizers replace.
bool canMeasureMemory();

// The bytes that malloc has handed out.
double heapInUse();

// The sizes of the process in bytes, after a garbage collection.
struct Memory
{
    explicit Memory(Scene &scene);

    // The most that any size has grown by. The last two grow and shrink in large steps, which are allowed for.
    [[nodiscard]] double growthSince(const Memory &before) const;

    double heap = 0;
    double script = 0; // the resident pages of JavaScript's heap
    double resident = 0;
};

// By how many bytes the process grows for each of `times` steps, from before the first to after the last.
double growthOf(Scene &scene, int times, const std::function<void()> &step);
