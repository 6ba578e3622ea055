// The shepherd faces +X, so his left is +Z in 3D and +Y in 2D. A metre is two units.
using System;
using UnderstudyUnity;
using UnityEngine;

static class Moving {
    static void Play(int steps) {
        for (int i = 0; i < steps; i++) Player.Step();
    }

    static void Tell(string what, Vector3 v) => Console.WriteLine($"{what} {Tenths(v.x)} {Tenths(v.y)} {Tenths(v.z)}");

    static int Tenths(float x) => (int)Math.Round(x * 10);

    static void Main(string[] args) {
        bool flat = args[0] == "2D";
        var shepherd = new GameObject("him").AddComponent<UnderstudyBody>();
        shepherd.kind = "shepherd";
        shepherd.transform.position = new Vector3(8, 0, 0);
        if (!flat) shepherd.transform.Rotate(new Vector3(0, 1, 0), 90, Space.World);
        var dog = new GameObject("me");
        if (flat) dog.AddComponent<Rigidbody2D>(); else dog.AddComponent<CharacterController>();
        var agent = dog.AddComponent<DogAgent>();
        var recorder = dog.AddComponent<UnderstudyRecorder>();
        agent.twoDimensional = recorder.twoDimensional = flat;
        agent.unitsPerMetre = recorder.unitsPerMetre = 2;

        agent.appliesMovement = false;
        Play(5);
        Tell("stays", dog.transform.position);
        Tell("wants", agent.Velocity);
        Tell("to face", agent.Facing);
        agent.appliesMovement = true;
        Play(50);
        recorder.EndTake();
        agent.frozen = true;
        Play(5);
        Tell("frozen", agent.Velocity);
        agent.frozen = false;
        recorder.movedFreely = true;
        recorder.StartTake();
        Play(5);
        recorder.EndTake();
        Tell("has gone", dog.transform.position);
        Play(150);
        Tell("ends", dog.transform.position);
        Tell("facing", flat ? dog.transform.right : dog.transform.forward);
    }
}
