#pragma once

#include "CoreMinimal.h"

class AActor {
public:
    FTransform Transform;
    FBox Box;
    const FTransform& GetTransform() const { return Transform; }
    FRotator GetActorRotation() const { return {0, Transform.Yaw, 0}; }
    FVector GetActorScale3D() const { return Transform.Scale; }
    FBox CalculateComponentsBoundingBoxInLocalSpace(bool, bool) const { return Box; }
};
