// Does what each beat says, and prints what began in it.
using System;
using System.Collections.Generic;
using System.Linq;
using UnderstudyUnity;
using UnityEngine;

static class Life {
    static readonly List<string> begun = new List<string>();
    static UnderstudyBody me, cart, grenade;
    static Vector3 place;
    static UnderstudyAgent.Saved saved;

    static GuardAgent Agent => me.GetComponent<GuardAgent>();

    static UnderstudyBody Thing(string name, string kind, Vector3 at) {
        var body = new GameObject(name).AddComponent<UnderstudyBody>();
        body.kind = kind;
        body.transform.position = at;
        return body;
    }

    static UnderstudyBody Guard(string name) {
        UnderstudyBody body = Thing(name, "", Vector3.zero);
        body.gameObject.AddComponent<GuardAgent>();
        var walk = body.gameObject.AddComponent<UnderstudyAction>();
        walk.action = "walk";
        walk.motion = UnderstudyAction.Movement.Forward;
        body.Began += deed => {
            if (deed.Channel != "dice") begun.Add(name == "me" ? deed.Action : name + ":" + deed.Action);
        };
        if (name == "me") body.gameObject.AddComponent<UnderstudyRecorder>();
        return body;
    }

    static void SetActive(Component part, bool active) {
        foreach (Behaviour each in part.GetComponents<Behaviour>()) each.enabled = active;
    }

    static void Main(string[] beats) {
        me = Guard("me");
        cart = Thing("cart", "cart", new Vector3(20, 0, 0));
        grenade = Thing("grenade", "grenade", new Vector3(9, 0, 0));
        foreach (string verb in beats) {
            Perform(verb);
            for (int i = 0; i < 10; i++) Player.Step();
            Console.WriteLine("> " + string.Join(" ", begun));
            begun.Clear();
        }
        SetActive(me, false);
    }

    static void Perform(string verb) {
        switch (verb) {
        case "teleport": case "nudge":
            cart.transform.position += new Vector3(0.2f, 0, 0);
            if (verb == "teleport") cart.Teleport();
            break;
        case "spawn": me.Spawn(); break;
        case "bang":
            grenade.Emit("bang");
            SetActive(grenade, false);
            UnderstudyBody brief = Thing("brief", "grenade", new Vector3(8, 0, 0));
            SetActive(brief, false);
            brief.Emit("bang"); // as from another component's OnDisable
            break;
        case "leave": case "return": SetActive(me, verb == "return"); break;
        case "recycle":
            SetActive(me, false);
            SetActive(me, true);
            break;
        case "reparent": me.transform.SetParent(new GameObject("boat").transform); break;
        case "replace":
            SetActive(me, false);
            me = Guard("me");
            break;
        case "save": saved = Agent.Save(); break;
        case "load":
            Perform("replace");
            Agent.Restore(saved);
            break;
        case "freeze": case "thaw": Agent.frozen = verb == "freeze"; break;
        case "off": case "on": Agent.enabled = verb == "on"; break;
        case "reset": Agent.Restart(); break;
        case "slow": case "quick": Agent.decisionsPerSecond = verb == "slow" ? 0.001 : -1; break;
        case "mark": place = me.transform.position; break;
        case "compare": begun.Add(me.transform.position == place ? "stood" : "moved"); break;
        case "cover": Thing("cover", "cover", me.transform.position); break;
        case "join": Guard("you"); break;
        }
    }
}
