// A stand-in for the little of Unreal that the helper uses. It knows only yaw.
#pragma once

#include <cmath>

struct FVector {
    double X, Y, Z;
    FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
    FVector operator+(const FVector& V) const { return FVector(X + V.X, Y + V.Y, Z + V.Z); }
    FVector operator*(double Scale) const { return FVector(X * Scale, Y * Scale, Z * Scale); }
    FVector operator/(double Scale) const { return FVector(X / Scale, Y / Scale, Z / Scale); }
};

struct FRotator {
    double Pitch, Yaw, Roll;
};

struct FMath {
    static double Abs(double A) { return std::fabs(A); }
};

struct FBox {
    FVector Min, Max;
    FVector GetCenter() const { return FVector((Min.X + Max.X) / 2, (Min.Y + Max.Y) / 2, (Min.Z + Max.Z) / 2); }
    FVector GetSize() const { return FVector(Max.X - Min.X, Max.Y - Min.Y, Max.Z - Min.Z); }
};

struct FTransform {
    double Yaw; // turns +X towards +Y, which is to the right
    FVector Location, Scale;
    FVector TransformPosition(const FVector& V) const {
        const double Angle = Yaw * std::acos(-1.0) / 180, X = V.X * Scale.X, Y = V.Y * Scale.Y;
        return FVector(Location.X + X * std::cos(Angle) - Y * std::sin(Angle), Location.Y + X * std::sin(Angle) + Y * std::cos(Angle), Location.Z + V.Z * Scale.Z);
    }
};
