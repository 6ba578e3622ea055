using System;
using Understudy.Cat;

static class Game {
    static void Main() {
        var scene = new Scene();
        var cat = new Agent("tom", 0);
        var dog = new Understudy.Dog.Agent("rex", 0);
        Action<double> step = seconds => {
            scene.Begin(seconds);
            scene.Add("tom", "cat");
            Body rex = scene.Add("rex", "dog");
            rex.Place(5, 0, 0);
            if (cat.Step(scene) && dog.Step(scene)) Console.WriteLine(cat.Action() + " " + dog.Action());
        };
        step(0);
        cat.Tuning.NearMetres = 6;
        if (cat.Load(new UnderstudyRuntime.Program("{"))) return;
        step(1);
        cat.Load(new UnderstudyRuntime.Program(System.IO.File.ReadAllText("later.json")));
        step(2);
        foreach (Act act in cat.Cancelled) Console.WriteLine(act.Action);
    }
}
