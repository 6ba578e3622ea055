// Small games, set up as a designer would in the inspector. Each prints what happens.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using UnderstudyUnity;
using UnityEngine;
using UnityEngine.AI;
using Movement = UnderstudyUnity.UnderstudyAction.Movement;

class Vitals : MonoBehaviour {
    public enum Mood { Bored, Keen }
    private float health = 100;
    public Mood Temper => health < 50 ? Mood.Keen : Mood.Bored;
    public void Hurt() => health = 40.1f;
}

static class Games {
    static void Main(string[] args) {
        // A designer's computer may write decimal commas.
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        switch (args[0]) {
        case "street": Street(args[1] == "2D", int.Parse(args[2]), args[3] == "keys"); break;
        case "yard": Yard(); break;
        case "camp": Camp(args[1] == "2D", args[1] == "smoke"); break;
        case "drill": Drill(); break;
        case "names": Names(File.ReadAllText("names").Split('\0')); break;
        }
        Player.Awake.OfType<UnderstudyRecorder>().Single().enabled = false;
    }

    static UnderstudyBody Put(string name, string kind, Vector3 place) {
        var body = new GameObject(name).AddComponent<UnderstudyBody>();
        body.kind = kind;
        body.transform.position = place;
        return body;
    }

    static UnderstudyAction Bind(Component host, string action, Movement motion, float speed) {
        var binding = host.gameObject.AddComponent<UnderstudyAction>();
        binding.action = action;
        binding.motion = motion;
        binding.speed = speed;
        return binding;
    }

    static void Run(int steps) {
        for (int i = 0; i < steps; i++) Player.Step();
    }

    static void Street(bool flat, int side, bool keys) {
        Vector3 axis = flat ? new Vector3(0, 0, 1) : new Vector3(0, 1, 0);
        UnderstudyBody car = Put("me", "car", Vector3.zero);
        car.transform.Rotate(axis, 115, Space.World);
        Vector3 ahead = flat ? car.transform.right : car.transform.forward, right = flat ? car.transform.up * -1 : car.transform.right;
        if (flat) car.gameObject.AddComponent<BoxCollider2D>().size = new Vector2(4.2f, 1.8f);
        else car.gameObject.AddComponent<BoxCollider>().size = new Vector3(1.8f, 1.5f, 4.2f);
        UnderstudyBody other = Put("other", side == 0 ? "pedestrian" : "car", ahead * 30 + right * (14 * side));
        other.front = UnderstudyBody.Side.WhereItMoves;
        if (side != 0) Put("crossroad", "crossroad", ahead * 30).size = new Vector3(7, 7, 0);
        Bind(car, "go", Movement.Forward, 9).acceleration = 9;
        Bind(car, "slow", Movement.Forward, 4).acceleration = 9;
        UnderstudyAction stop = Bind(car, "stop", Movement.Forward, 0);
        stop.key = "space";
        stop.began.AddListener(() => Console.WriteLine("stop for " + stop.Deed.Target?.name));
        var recorder = car.gameObject.AddComponent<UnderstudyRecorder>();
        recorder.twoDimensional = flat;
        recorder.otherwise = "go";
        recorder.scripted = keys;
        if (!keys) car.gameObject.AddComponent<CarAgent>().twoDimensional = flat;
        for (int i = 0; i < 400; i++) {
            if (keys && i == 100) Player.Keys.Add(KeyCode.Space);
            other.transform.position -= right * (side * Time.fixedDeltaTime);
            Player.Step();
        }
        Console.WriteLine(Vector3.Dot(car.transform.position, ahead) > 30 ? "past" : "short");
    }

    static void Yard() {
        UnderstudyBody guard = Put("Guard", "", Vector3.zero), crate = Put("Crate", "", new Vector3(3, 0, 12)), intruder = Put("Intruder", "", new Vector3(100, 0, 0));
        intruder.gameObject.tag = "intruder";
        guard.gameObject.AddComponent<NavMeshAgent>();
        guard.gameObject.AddComponent<Animator>();
        var vitals = guard.gameObject.AddComponent<Vitals>();
        guard.variables.Add(new UnderstudyBody.Variable { name = "health", from = new Reading { member = "health" } });
        guard.variables.Add(new UnderstudyBody.Variable { name = "far", ofTheWorld = true, from = new Reading { source = crate.gameObject, member = "Transform.position.z" } });
        guard.variables.Add(new UnderstudyBody.Variable { name = "wrong", from = new Reading { member = "helth" } });
        guard.boundStates.Add(new UnderstudyBody.State { from = new Reading { member = "Vitals.Temper" } });
        var agent = guard.gameObject.AddComponent<GuardAgent>();
        agent.seed = 5;
        agent.postBody = new GameObject("Post").transform;
        agent.beatRoute = new GameObject("Beat").transform;
        foreach (float x in new[] { 0f, 2f }) {
            Transform marker = new GameObject("marker").transform;
            marker.position = new Vector3(x, 0, 0);
            marker.SetParent(agent.beatRoute);
        }
        // As an earlier export left them in a scene: near as it was exported then, and nerve changed by the designer.
        agent.nearMetres = 2;
        typeof(GuardAgent).GetField("nearMetresAsExported", System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.NonPublic).SetValue(agent, 2.0);
        agent.nerveAmount = 50;
        guard.gameObject.AddComponent<UnderstudyRecorder>();
        Bind(guard, "patrol", Movement.RoundRoute, 2);
        Bind(guard, "go to", Movement.ToTarget, 10);
        Bind(guard, "look around", Movement.None, 0).animationState = "Look";
        Bind(guard, "flee", Movement.FromTarget, 3);
        guard.Began += deed => Console.WriteLine(deed.Action + (deed.Target != null ? " at " + deed.Target.name : "")
            + (deed.Values.ContainsKey("route") ? " with " + ((Transform)deed.Values["route"]).name : ""));
        agent.phaseChanged.AddListener(Console.WriteLine);
        Run(20);
        crate.Emit("noise");
        Run(10);
        UnderstudyAgent.Saved saved = agent.Save();
        Run(200);
        intruder.transform.position = guard.transform.position + new Vector3(4, 0, 0);
        Run(10);
        intruder.transform.position = new Vector3(100, 0, 0);
        Run(220);
        vitals.Hurt();
        intruder.transform.position = guard.transform.position + new Vector3(4, 0, 0);
        Run(50);
        Console.WriteLine(intruder.transform.position.x - guard.transform.position.x > 6.5 ? "fled" : "stayed");
        guard.GetComponent<UnderstudyRecorder>().EndTake();
        intruder.enabled = false;
        agent.Restore(saved);
        Run(2);
    }

    // The guard faces along our +X, towards a wall.
    static void Camp(bool flat, bool smoke) {
        Func<float, float, Vector3> at = (x, y) => flat ? new Vector3(x, y, 0) : new Vector3(x, 0, y);
        Func<GameObject, float, float, GameObject> solid = (host, width, height) => {
            if (flat) host.AddComponent<BoxCollider2D>().size = new Vector2(0.6f, width);
            else host.AddComponent<BoxCollider>().size = new Vector3(0.6f, height, width);
            return host;
        };
        if (!smoke) solid(new GameObject("Wall"), 4, 3).transform.position = at(4, 0);
        UnderstudyBody intruder = Put("Intruder", "intruder", at(8, 0)), gate = Put("Gate", "area", at(-30, 0));
        solid(intruder.gameObject, 0.6f, 1.8f);
        var agents = new[] { "Guard", "Watchman" }.Select(name => {
            UnderstudyBody body = Put(name, "", at(name == "Guard" ? 0 : -20, 0));
            solid(body.gameObject, 0.6f, 1.8f);
            if (!flat) body.transform.Rotate(new Vector3(0, 1, 0), 90, Space.World);
            body.Values["health"] = 100;
            if (smoke) body.Sees = other => other.transform.position.z > 3;
            Bind(body, "chase", Movement.FaceTarget, 0);
            Bind(body, "search", Movement.ToTarget, 8).targetKind = "intruder";
            Bind(body, "join", Movement.ToTarget, 2);
            Bind(body, "alert", Movement.None, 0).emits = "alert";
            body.Began += deed => Console.WriteLine(name + ": " + deed.Action + (deed.Target != null ? " at " + deed.Target.name : "") + (deed.UnseenId != "" ? " for " + deed.UnseenId : ""));
            var agent = body.gameObject.AddComponent<SentryAgent>();
            agent.twoDimensional = flat;
            agent.postBody = agent.beatRoute = gate.transform;
            agent.sightMetres = 11;
            return agent;
        }).ToArray();
        agents[0].gameObject.AddComponent<UnderstudyRecorder>().twoDimensional = flat;
        foreach (Vector3 next in new[] { at(8, 6), at(4.7f, 0), at(-60, 0) }) {
            Run(next.x < 0 ? 8 : 25);
            Console.WriteLine("senses " + agents[0].Senses(intruder) + ", remembers " + agents[0].Remembers(intruder));
            intruder.transform.position = next;
        }
        Run(80);
        Console.WriteLine((agents[0].transform.position - at(8, 6)).magnitude < 1 ? "found the place" : "went astray");
    }

    // The first soldier knows the second and the third, and the last is only within earshot.
    static void Drill() {
        var agents = new[] { 0, 2, 4, 20 }.Select(x => {
            UnderstudyAction tell = Bind(Put("At" + x, "", new Vector3(x, 0, 0)), "tell", Movement.None, 0);
            tell.emits = "orders";
            tell.emitsToTarget = true;
            return tell.gameObject.AddComponent<DrillAgent>();
        }).ToArray();
        agents[0].gameObject.AddComponent<UnderstudyRecorder>();
        Run(5);
        agents[2].transform.position = new Vector3(40, 0, 0);
        Run(5);
        agents[0].Believe("orders", 7);
        Run(5);
        foreach (DrillAgent agent in agents) Console.WriteLine(agent.Belief("orders", agent == agents[0] ? null : agents[0].Body) ?? "none");
    }

    static void Names(string[] names) {
        UnderstudyBody me = Put(names[0], "", Vector3.zero);
        me.gameObject.AddComponent<UnderstudyRecorder>();
        me.gameObject.AddComponent<OddAgent>();
        foreach (string text in names.Skip(1)) {
            UnderstudyBody other = Put(text, text, Vector3.zero);
            other.SetState(text);
            other.Values[text] = text;
            other.Emit(text, me, text);
            other.Emit("and", "", -1.5);
            Run(3);
            other.enabled = false;
        }
    }
}
