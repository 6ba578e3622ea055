#pragma once

#include "CoreMinimal.h"

class UPawnMovementComponent;

class AActor {
public:
    FTransform Transform;
    FBox Box;
    UPawnMovementComponent* Movement = nullptr;
    template <class T> T* FindComponentByClass() const { return Movement; }
    void AddActorWorldOffset(FVector Delta, bool) { Transform.Location = Transform.Location + Delta; }
    bool SetActorRotation(FRotator Rotation) { Transform.Yaw = Rotation.Yaw; return true; }
    const FTransform& GetTransform() const { return Transform; }
    FRotator GetActorRotation() const { return {0, Transform.Yaw, 0}; }
    FVector GetActorScale3D() const { return Transform.Scale; }
    FBox CalculateComponentsBoundingBoxInLocalSpace(bool, bool) const { return Box; }
};
