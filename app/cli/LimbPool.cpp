#include "app/cli/LimbPool.h"

#include <gmp.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <mutex>
#include <new>
#include <utility>

namespace maximin {

namespace {

/// The place of one limb, while no number holds it.
struct Slot {
    Slot* next;
};

constexpr std::size_t slotBytes = std::max(sizeof(Slot), sizeof(mp_limb_t));
constexpr std::size_t chunkBytes = 4096;

void* (*formerAllocate)(std::size_t) = nullptr;
void* (*formerReallocate)(void*, std::size_t, std::size_t) = nullptr;
void (*formerRelease)(void*, std::size_t) = nullptr;

thread_local Slot* freeSlots = nullptr;
std::mutex spareMutex;
Slot* spareSlots = nullptr; ///< Left by the threads that have ended

void push(Slot*& list, void* place)
{
    list = new (place) Slot{list};
}

void* pop(Slot*& list)
{
    return std::exchange(list, list->next);
}

struct ReturnAtThreadEnd {
    ~ReturnAtThreadEnd()
    {
        const std::lock_guard lock(spareMutex);
        while (freeSlots)
            push(spareSlots, pop(freeSlots));
    }
};

void refill()
{
    thread_local const ReturnAtThreadEnd returner;
    const std::lock_guard lock(spareMutex);
    freeSlots = std::exchange(spareSlots, nullptr);
    if (freeSlots)
        return;
    auto* const chunk = static_cast<std::byte*>(formerAllocate(chunkBytes));
    for (std::size_t end = chunkBytes; end >= slotBytes; end -= slotBytes)
        push(freeSlots, chunk + end - slotBytes);
}

void* allocate(std::size_t bytes)
{
    if (bytes != slotBytes)
        return formerAllocate(bytes);
    if (!freeSlots)
        refill();
    return pop(freeSlots);
}

/// GMP tells the size of each block that it gives back. A limb that is older than the pool joins it.
void release(void* block, std::size_t bytes)
{
    if (bytes == slotBytes)
        push(freeSlots, block);
    else
        formerRelease(block, bytes);
}

void* reallocate(void* block, std::size_t oldBytes, std::size_t newBytes)
{
    if (oldBytes != slotBytes && newBytes != slotBytes)
        return formerReallocate(block, oldBytes, newBytes);
    void* const moved = allocate(newBytes);
    std::memcpy(moved, block, std::min(oldBytes, newBytes));
    release(block, oldBytes);
    return moved;
}

} // namespace

void poolSmallNumbers()
{
    if (formerAllocate)
        return;
    mp_get_memory_functions(&formerAllocate, &formerReallocate, &formerRelease);
    mp_set_memory_functions(allocate, reallocate, release);
}

} // namespace maximin
