using System;
using UnderstudyUnity;
using UnityEngine;

static class Game {
    static void Main() {
        var cat = new GameObject("tom").AddComponent<UnderstudyBody>().gameObject.AddComponent<CatAgent>();
        var dog = new GameObject("rex").AddComponent<UnderstudyBody>().gameObject.AddComponent<DogAgent>();
        cat.decisionsPerSecond = 0;
        dog.transform.position = new Vector3(5, 0, 0);
        string ended = "";
        cat.Body.Ended += deed => ended = deed.Action;
        Action step = () => {
            Player.Step();
            Console.WriteLine(cat.Deeds[0].Action + " " + dog.Deeds[0].Action);
        };
        step();
        cat.nearMetres = 6;
        if (cat.Load(new UnderstudyRuntime.Program("{"))) return;
        step();
        cat.Load(new UnderstudyRuntime.Program(System.IO.File.ReadAllText("later.json")));
        step();
        Console.WriteLine(cat.core.View == dog.core.View ? ended : "each has a scene of its own");
    }
}
