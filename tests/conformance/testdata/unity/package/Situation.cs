// Each public method of a class that extends this is played in an empty scene. It passes if all that it expects holds,
// and if the console has nothing that it did not expect.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnderstudyUnity;
using UnityEditor;
using UnityEngine;
using Movement = UnderstudyUnity.UnderstudyAction.Movement;

abstract class Situation {
    static readonly StringWriter Printed = new StringWriter();
    protected readonly List<string> Begun = new List<string>();

    static void Main() {
        System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
        TextWriter results = Console.Out;
        Console.SetOut(Printed);
        foreach (Type type in typeof(Situation).Assembly.GetTypes().Where(each => each.IsSubclassOf(typeof(Situation)))) {
            foreach (MethodInfo method in type.GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)) {
                results.WriteLine(method.Name + ": " + Play(type, method).Replace("\n", " | "));
            }
        }
    }

    static string Play(Type type, MethodInfo method) {
        try {
            method.Invoke(Activator.CreateInstance(type), null);
            Says();
            return "ok";
        } catch (TargetInvocationException fault) {
            return fault.InnerException + " " + Printed;
        } finally {
            Clear();
        }
    }

    protected static void Clear() {
        foreach (Transform each in Resources.FindObjectsOfTypeAll<Transform>()) UnityEngine.Object.Destroy(each.gameObject);
        Printed.GetStringBuilder().Clear();
        Player.Keys.Clear();
        UnityEngine.InputSystem.Keyboard.Held.Clear();
        EditorApplication.isPlaying = false;
    }

    protected static void Equal<T>(T want, T got) {
        if (!Equals(want, got)) throw new Exception($"wanted {want}, got {got}");
    }

    protected static void Near(double want, double got, double within = 0.05) {
        if (!(Math.Abs(want - got) <= within)) throw new Exception($"wanted about {want}, got {got}");
    }

    // Since the last call, the console has had just one line with each of these in it.
    protected static void Says(params string[] parts) {
        string[] lines = Printed.ToString().Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);
        if (lines.Length != parts.Length || lines.Where((line, i) => !line.Contains(parts[i])).Any()) {
            throw new Exception("wanted the lines [" + string.Join("; ", parts) + "]");
        }
        Printed.GetStringBuilder().Clear();
    }

    protected void Began(string actions) {
        Equal(actions, string.Join(" ", Begun));
        Begun.Clear();
    }

    protected static void Run(double seconds) {
        for (int i = 0; i < Math.Round(seconds * 50); i++) Player.Step();
    }

    protected static UnderstudyBody Put(string name, string kind, float x, float y, float z) {
        var body = new GameObject(name).AddComponent<UnderstudyBody>();
        body.kind = kind;
        body.transform.position = new Vector3(x, y, z);
        return body;
    }

    protected static UnderstudyBehaviour Import(string name) => (UnderstudyBehaviour)Designer.Import("Assets/" + name + ".program.json");

    protected UnderstudyAssetAgent Knight(string behaviour, string name = "me") {
        var agent = Put(name, "", 0, 0, 0).gameObject.AddComponent<UnderstudyAssetAgent>();
        agent.behaviour = Resources.FindObjectsOfTypeAll<UnderstudyAssetAgent>().Select(other => other.behaviour)
            .FirstOrDefault(shared => shared != null && shared.name == behaviour) ?? Import(behaviour);
        agent.behaviour.name = behaviour;
        agent.Body.Values["health"] = 100;
        agent.Body.Began += deed => Begun.Add(deed.Action);
        return agent;
    }

    protected static T Add<T>(Component to) where T : Component => to.gameObject.AddComponent<T>();

    protected static UnderstudyAction Bind(Component to, string action, Movement motion = Movement.ToTarget) {
        var binding = Add<UnderstudyAction>(to);
        binding.action = action;
        binding.motion = motion;
        return binding;
    }

    protected static Vector3 Place(Component part) => part.transform.position;
}

class Script : MonoBehaviour {
    public enum Mood { Calm, VeryAngry }
    public Mood mood = Mood.Calm;
    public Action Work = () => { };
    internal int Reads;
    public float Counted => ++Reads;
    public IEnumerable<Vector3> Broken => new[] { 0 }.Select<int, Vector3>(_ => { throw new Exception("no path"); });
    void Update() => Work();
}
