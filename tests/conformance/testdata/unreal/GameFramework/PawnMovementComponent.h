#pragma once

#include "CoreMinimal.h"

class UPawnMovementComponent {
public:
    FVector Input{0, 0, 0};
    float GetMaxSpeed() const { return 600; }
    void AddInputVector(FVector WorldVector) { Input = Input + WorldVector; }
};
