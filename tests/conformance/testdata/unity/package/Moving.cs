using System;
using UnderstudyUnity;
using UnityEngine;
using UnityEngine.AI;
using Movement = UnderstudyUnity.UnderstudyAction.Movement;

class Moving : Situation {
    UnderstudyAgent Chaser(float x, float y, float z) {
        UnderstudyAgent agent = Knight("chaser");
        Bind(agent, "chase");
        Put("p", "player", x, y, z);
        return agent;
    }

    UnderstudyAgent Fetcher(float x, float y, float z) {
        UnderstudyAgent agent = Knight("errand");
        Bind(agent, "fetch");
        Put("c", "coin", x, y, z);
        return agent;
    }

    public void ARigidBodyKeepsItsGravityAndStops() {
        UnderstudyAgent agent = Chaser(0, 0, 90);
        Add<Rigidbody>(agent).transform.position = new Vector3(0, 50, 0);
        Run(1);
        Near(2, Place(agent).z);
        Near(44.9, Place(agent).y);
        agent.frozen = true;
        Run(1);
        Near(2, Place(agent).z);
        Near(29.8, Place(agent).y);
        agent.frozen = false;
        Run(1);
        agent.Body.enabled = false;
        Run(1);
        Near(4, Place(agent).z);
    }

    public void AnInterpolatedRigidBodyIsTurnedThroughPhysics() {
        foreach (bool frozen in new[] { false, true }) {
            UnderstudyAgent agent = Chaser(90, 0, 0);
            var rigid = Add<Rigidbody>(agent);
            rigid.interpolation = RigidbodyInterpolation.Interpolate;
            rigid.constraints = frozen ? RigidbodyConstraints.FreezeRotationY : RigidbodyConstraints.None;
            agent.turnSpeed = 90;
            Run(0.5);
            Near(Math.Sqrt(0.5), (rigid.rotation * new Vector3(0, 0, 1)).x, 0.01);
            Run(1);
            Near(1, agent.transform.forward.x, 0.001);
            Equal(0, agent.transform.Rotations);
            Clear();
        }
    }

    public void AFlatOneIsToo() {
        foreach (bool frozen in new[] { false, true }) {
            UnderstudyAgent agent = Chaser(0, 90, 0);
            var flat = Add<Rigidbody2D>(agent);
            flat.interpolation = RigidbodyInterpolation2D.Interpolate;
            flat.freezeRotation = frozen;
            agent.twoDimensional = true;
            agent.turnSpeed = 90;
            Run(0.5);
            Near(45, flat.rotation);
            Run(1);
            Near(90, flat.rotation);
            Equal(0, agent.transform.Rotations);
            Clear();
        }
    }

    public void ACharacterFallsOnceWhoeverHasTheGravity() {
        foreach (bool own in new[] { false, true }) {
            UnderstudyAgent agent = Chaser(0, 0, 90);
            var character = Add<CharacterController>(agent);
            agent.transform.position = new Vector3(0, 50, 0);
            float speed = 0;
            if (own) Add<Script>(agent).Work = () => character.Move(new Vector3(0, (speed -= 0.2f) * 0.02f, 0));
            Run(1);
            Near(44.9, Place(agent).y);
            Near(2, Place(agent).z);
            Clear();
        }
    }

    public void AControllerOfTheGamesOwnIsOnlyTold() {
        UnderstudyAgent agent = Chaser(90, 0, 0);
        agent.appliesMovement = false;
        Run(1);
        Equal(true, agent.Moves);
        Equal(new Vector3(2, 0, 0), agent.Velocity);
        Equal(new Vector3(1, 0, 0), agent.Facing);
        Equal(Vector3.zero, Place(agent));
        agent.appliesMovement = true;
        agent.appliesFacing = false;
        Run(1);
        Near(2, Place(agent).x);
        Equal(new Vector3(0, 0, 1), agent.transform.forward);
    }

    public void AScriptThatPutsItBackIsReported() {
        UnderstudyAgent agent = Chaser(90, 0, 0);
        Add<Script>(agent).Work = () => agent.transform.position = Vector3.zero;
        Run(2);
        Says("puts it back after each step");
    }

    public void ANavMeshAgentArrivesAtItsStoppingDistanceAndKeepsItsSpeed() {
        foreach (float stopping in new[] { 0f, 2, 5 }) {
            UnderstudyAgent agent = Fetcher(0, 0, 8);
            var navigator = Add<NavMeshAgent>(agent);
            navigator.stoppingDistance = stopping;
            navigator.speed = 3.5f;
            Run(4);
            Began("fetch cheer");
            Near(8 - Math.Max(stopping, 0.5), Place(agent).z);
            Equal(3.5f, navigator.speed);
            Equal(false, navigator.hasPath);
            Equal(0, agent.transform.Rotations);
            Clear();
        }
    }

    public void TheEdgeOfTheMeshIsNoArrival() {
        UnderstudyAgent agent = Fetcher(0, 0, 110);
        agent.transform.position = new Vector3(0, 0, 97);
        Add<NavMeshAgent>(agent).stoppingDistance = 1;
        Run(5);
        Began("fetch shrug");
    }

    public void OneThatHasStoppedWaitsForItsReport() {
        UnderstudyAgent agent = Fetcher(0, 0, 4);
        Add<NavMeshAgent>(agent).stoppingDistance = 2;
        agent.GetComponent<UnderstudyAction>().waitsForReport = true;
        Run(12);
        Began("fetch");
        Says("has waited 10 s");
    }

    public void AMovementLeavesAvoidanceToANavMeshAgent() {
        UnderstudyAgent agent = Knight("strafer");
        var navigator = Add<NavMeshAgent>(agent);
        navigator.stoppingDistance = 2;
        UnderstudyBody player = Put("p", "player", 0, 0, 4);
        Run(3);
        Equal(true, navigator.hasPath);
        Vector3 apart = Place(player) - Place(agent);
        Near(4, apart.magnitude, 0.5);
        Equal(true, Place(agent).magnitude > 3);
        Near(1, Vector3.Dot(agent.transform.forward, apart / apart.magnitude));
        player.enabled = false;
        Run(0.2);
        Equal(true, navigator.updateRotation && !navigator.hasPath && navigator.speed == 0);
    }

    public void ArrivalHeedsHeight() {
        UnderstudyAgent agent = Fetcher(0, 6, 2);
        Run(5);
        Began("fetch shrug");
        Near(1.5, Place(agent).z);
        Clear();
        Fetcher(0, 0.9f, 2);
        Run(2);
        Began("fetch cheer");
    }

    public void AMovingTargetIsReachedAtItsEdge() {
        UnderstudyAgent agent = Fetcher(0, 0, 6);
        UnderstudyBody coin = Resources.FindObjectsOfTypeAll<UnderstudyBody>()[1];
        coin.size = new Vector3(4, 0, 1);
        Add<Script>(coin).Work = () => coin.transform.position += new Vector3(0, 0, 0.02f);
        while (Begun.Count < 2) Run(0.02);
        Near(2.5, Place(coin).z - Place(agent).z, 0.2);
    }

    public void SideOnUpIsHeightAndFacingIsAFlip() {
        foreach (bool bySprite in new[] { false, true }) {
            UnderstudyAgent agent = Chaser(-90, 30, 0);
            agent.twoDimensional = agent.sideOn = true;
            agent.Body.flipsSprite = bySprite;
            var sprite = Add<SpriteRenderer>(agent);
            Add<Rigidbody2D>(agent).gravityScale = 1;
            agent.transform.position = new Vector3(0, 50, 0);
            Run(1);
            Near(-2, Place(agent).x);
            Near(44.9, Place(agent).y);
            Equal(new Vector3(1, 0, 0), agent.transform.right);
            Equal(bySprite, sprite.flipX);
            Equal(bySprite ? 1f : -1, agent.transform.localScale.x);
            Equal(new Vector3(-1, 0, 0), agent.Facing);
            Clear();
        }
    }

    public void SideOnAFlippedSpriteLooksLeft() {
        UnderstudyAgent agent = Knight("watcher");
        var recorder = Add<UnderstudyRecorder>(agent);
        recorder.lesson = "side";
        agent.twoDimensional = agent.sideOn = recorder.twoDimensional = recorder.sideOn = true;
        agent.transform.position = new Vector3(2, 5, 0);
        Add<SpriteRenderer>(agent).flipX = true;
        UnderstudyBody left = Put("left", "player", -6, 5, 0), right = Put("right", "player", 10, 5, 0);
        Run(0.2);
        Equal(true, agent.Senses(left) && !agent.Senses(right));
    }

    public void SideOnIn3DItKeepsItsDepth() {
        UnderstudyAgent agent = Chaser(-90, 0, 30);
        agent.sideOn = true;
        Run(1);
        Near(-2, Place(agent).x);
        Near(0, Place(agent).z, 1e-4);
        Near(-1, agent.transform.forward.x, 1e-4);
    }

    public void AnActionThatNothingEndsIsReported() {
        foreach (Movement? motion in new Movement?[] { null, Movement.None, Movement.Forward }) {
            UnderstudyAgent agent = Knight("errand");
            if (motion.HasValue) Bind(agent, "fetch", motion.Value);
            Put("c", "coin", 0, 0, 9);
            Run(9.9);
            Says();
            Run(1);
            Says("the external action \"fetch\" has waited 10 s for a report. " + (motion.HasValue ? "Call" : "Add an Action"));
            agent.Body.Done("fetch");
            Run(0.04);
            Began("fetch cheer");
            Clear();
        }
    }

    public void AnAnimationThatNeverPlaysFailsItsAction() {
        UnderstudyAgent agent = Knight("errand");
        Add<Animator>(agent).parameters = new[] { new AnimatorControllerParameter { name = "Go", type = AnimatorControllerParameterType.Trigger } };
        Bind(agent, "fetch", Movement.None).animatorParameter = "Go";
        Put("c", "coin", 0, 0, 9);
        Run(10.2);
        Says("its animation has not played");
        Began("fetch shrug");
    }

    public void ALongWayIsNoHang() {
        Chaser(0, 0, 90);
        Run(12);
        Began("chase");
    }
}
